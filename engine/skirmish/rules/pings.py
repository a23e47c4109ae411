"""Ping Tokens: turning them over, and back."""

from collections.abc import Iterable

from engine.skirmish.base import SkirmishTable
from engine.skirmish.events.figures import Concealed, FalsePingRemoved, Revealed
from engine.skirmish.profiles import FALSE_PING, PING
from engine.skirmish.rules.deeds import Deed, note
from engine.skirmish.rules.space import sees
from engine.skirmish.state import Character, State


def speed(state: State, xenomorph: Character) -> int:
    if xenomorph.ping:
        return state.kits[PING].speed
    return max(1, state.kit(xenomorph).speed - xenomorph.wounded)


def reveal(table: SkirmishTable, id: str) -> None:
    character = table.state.characters[id]
    if character.ping:
        kit = table.state.under.get(id, character.kit)
        table.emit(Revealed(id, kit))
        if kit == FALSE_PING:
            table.emit(FalsePingRemoved(id))


def reveal_those_seen(table: SkirmishTable) -> None:
    """In combat a token in an enemy's sight is revealed, and if it was moving, it is done."""
    state = table.state
    while state.mode == "combat" and (seen := _seen_pings(state)):
        for id in seen:
            note(table, id, moves=0, actions=0, begun=True)
            reveal(table, id)


def exposed(state: State, ping: Character) -> bool:
    return any(not e.broken and sees(state, e, ping) for e in state.enemies(ping.seat))


def _seen_pings(state: State) -> list[str]:
    return [each.id for each in state.characters.values() if each.ping and exposed(state, each)]


def conceal_all(table: SkirmishTable) -> None:
    for character in list(table.state.characters.values()):
        if table.state.kit(character).xenomorph and not character.ping:
            table.emit(Concealed(character.id))


class Reveal(Deed, frozen=True):
    title = "Reveal"
    cost = "nothing"
    needs = "Only a ping token with an action still to take can reveal itself."
    combat_only = True
    provokes = False

    def label(self, state: State) -> str:
        armed = state.true_kit(state.characters[self.character]).attacks
        return "Reveal this token" + ", so that it can attack" * bool(armed)

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Reveal"]:
        return [cls(me.id)] if me.ping and state.active and state.active.actions else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        state = table.state
        reveal(table, me.id)
        if me.id in state.characters and state.active:
            slower = speed(state, me) - speed(state, state.characters[me.id])
            note(table, me.id, actions=max(0, state.active.actions - slower))
