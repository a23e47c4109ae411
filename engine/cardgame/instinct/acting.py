"""The automatic Aliens' seat. It is asked only so that the worker plays its part."""

from collections.abc import Callable, Sequence
from typing import Literal

from engine.cardgame.base import Answer, CardAction, CardChoice, CardTable
from engine.cardgame.instinct.fighting import (
    declare_attacks,
    engaged,
    play_combat_cards,
    spend_pool,
    wanted_pump,
)
from engine.cardgame.instinct.moving import move_groups
from engine.cardgame.instinct.regrouping import regroup
from engine.cardgame.instinct.spawning import spawn
from engine.cardgame.rules.attacks import attacks_from
from engine.cardgame.state import AUTOMATIC, State

Urge = Literal["spawn", "move", "regroup", "attack", "cards", "pool"]
_URGES: dict[Urge, tuple[str, Callable[[CardTable], None]]] = {
    "spawn": ("Roll for new Aliens", spawn),
    "move": ("Move the Aliens", move_groups),
    "regroup": ("Regroup the Aliens", regroup),
    "attack": ("Declare the Aliens' attacks", declare_attacks),
    "cards": ("Play the Aliens' combat cards", play_combat_cards),
    "pool": ("Spend the Aliens' pool", spend_pool),
}


class FollowInstinct(CardAction, frozen=True):
    urge: Urge

    def label(self, state: State) -> str:
        return _URGES[self.urge][0]

    def perform(self, table: CardTable, seat: str) -> None:
        _URGES[self.urge][1](table)


class Instinct(CardChoice, frozen=True):
    urge: Urge

    def prompt(self, state: State) -> str:
        return "The automatic Aliens act."

    def _is_idle(self, state: State) -> bool:
        aliens = state.of(self.seat)
        if self.urge == "regroup":
            return not any(figure.damage or figure.role == "token" for figure in aliens)
        if self.urge == "attack":
            return not any(attacks_from(state, f, f.place, ranged=False) for f in aliens)
        if self.urge == "pool":
            return wanted_pump(state) is None
        return self.urge == "cards" and not engaged(state)

    def offers(self, state: State) -> Sequence[CardAction]:
        return [] if self._is_idle(state) else [FollowInstinct(self.urge)]

    def automatic(self, state: State, options: Sequence[Answer]) -> Answer | None:
        return None


def instinct(state: State, urge: Urge) -> list[Instinct]:
    return [Instinct(AUTOMATIC, urge)] if state.terms.automatic else []
