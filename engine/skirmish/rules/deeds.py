"""Action & Movement: what all that a character can do in its activation has in common."""

from collections.abc import Iterable
from typing import Any, ClassVar, Literal, Self

from msgspec import structs

from engine.skirmish.base import SkirmishAction, SkirmishTable
from engine.skirmish.events.turn import ActivationChanged
from engine.skirmish.state import Character, State

Cost = Literal["move", "action", "round", "nothing"]


class Deed(SkirmishAction, frozen=True):
    character: str

    title: ClassVar[str]
    cost: ClassVar[Cost] = "action"
    """ "round" is the whole activation."""
    needs: ClassVar[str]
    """Why it is refused when it is affordable and not on offer."""
    combat_only: ClassVar[bool] = False
    provokes: ClassVar[bool] = True
    """Whether an enemy in overwatch may interrupt it."""

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable[Self]:
        """Every way of doing it, for a character that can afford it."""
        raise NotImplementedError

    def intent(self, state: State) -> str:
        """Say the deed as a phrase. The agenda stores it while overwatch may interrupt."""
        raise NotImplementedError

    def label(self, state: State) -> str:
        return str(self.intent(state))

    def perform(self, table: SkirmishTable, me: Character) -> None:
        raise NotImplementedError


def note(table: SkirmishTable, character: str, **fields: Any) -> None:
    """Change the current activation, if it is that character's."""
    active = table.state.active
    if active is None or active.character != character:
        return
    if (changed := structs.replace(active, **fields)) != active:
        table.emit(ActivationChanged(changed))


def ambushing(state: State, character: str) -> bool:
    active = state.active
    return active is not None and active.character == character and active.ambush


def affordable(state: State, me: Character, cost: Cost) -> bool:
    active = state.active
    assert active is not None
    if cost == "move":
        may_sprint = state.mode == "combat" and not (active.aimed or state.captive(me))
        return bool(active.moves or (active.actions and may_sprint))
    return {"action": active.actions > 0, "round": not active.begun, "nothing": True}[cost]


def pay(table: SkirmishTable, me: Character, cost: Cost) -> None:
    """In stealth mode, moves or one action. In combat a human has one of each, and may sprint;
    a Xenomorph has, for each point of Speed, one action or two moves."""
    state, active = table.state, table.state.active
    assert active is not None
    moves, actions = active.moves, active.actions
    xenomorph = state.kit(me).xenomorph
    if cost == "nothing":
        return
    if cost == "round":
        moves, actions = 0, 0
    elif state.mode == "stealth":
        moves, actions = (moves - 1 if cost == "move" else 0), 0
    elif cost == "action":
        moves, actions = (0 if xenomorph else moves), actions - 1
    elif moves:
        moves -= 1
    else:
        moves, actions = int(xenomorph), actions - 1
    note(table, me.id, moves=moves, actions=actions, begun=True)
