"""Judging an action by doing it on a copy of the table, whose secrets are invented."""

from copy import copy
from random import Random

from engine.cardgame.base import CardAction
from engine.cardgame.rules.playing import Use
from engine.cardgame.state import State
from engine.cardgame.tactical.forecast import forecast
from engine.cardgame.tactical.worth import Worth
from engine.core.agenda import Table
from engine.core.dice import SeededDice

ROTATION, IDLE_ROTATION = 1.5, 0.05
"""What it costs to rotate a character who might yet move or attack, and one who might not."""
_NARROW = ("subject", "foe")


def _copy(state: State) -> State:
    """Events replace what lies deeper than a figure or a pile, so this depth is enough."""
    twin = copy(state)
    for field in state.__struct_fields__:
        value = getattr(state, field)
        if isinstance(value, dict) and field != "cards":
            setattr(twin, field, {key: copy(each) for key, each in value.items()})
    return twin


class Trials:
    def __init__(self, state: State, seat: str, worth: Worth, rng: Random) -> None:
        self._state, self._seat, self._worth, self._rng = state, seat, worth, rng
        self._tables: dict[frozenset[str], float] = {}
        self._expected: dict[str, float] = {}

    def _before(self, victims: set[str]) -> float:
        """What the attacks on `victims` are expected to do as things stand."""
        if new := victims - self._expected.keys():
            self._expected |= dict.fromkeys(new, 0.0) | forecast(self._state, self._worth, new)
        return sum(self._expected[id] for id in sorted(victims))

    def _is_narrow(self, action: CardAction) -> bool:
        """Whether it can change only the attacks by and on the figures that it names."""
        if not isinstance(action, Use):
            return True
        effects = self._state.cards[action.card].abilities[action.ability].effects
        return bool(action.figure) and all(effect.on in _NARROW for effect in effects)

    def _fighting(self, twin: State, action: CardAction, named: set[str]) -> float:
        state = self._state
        if not twin.attacks:
            return 0.0
        wide = not self._is_narrow(action)
        attacks = (*state.attacks, *twin.attacks)
        victims = named | {attack.target for attack in attacks if wide or attack.attacker in named}
        victims |= {attack.target for attack in twin.attacks[len(state.attacks) :]}
        after = forecast(twin, self._worth, victims)
        return sum(after.values()) - self._before(victims | after.keys())

    def _rotations(self, twin: State) -> float:
        state, worth = self._state, self._worth
        cost = IDLE_ROTATION if state.round == "search" else ROTATION
        both = ((f, twin.figures[id]) for id, f in state.figures.items() if id in twin.figures)
        turned = (
            worth.sign(state, old.seat) * (old.rotated - new.rotated)
            for old, new in both
            if old.rotated != new.rotated
        )
        # Once the attacks are declared, a character who is readied makes no more of them.
        return sum(
            each * (IDLE_ROTATION if state.attacks and each > 0 else cost) for each in turned
        )

    def gain(self, action: CardAction) -> float:
        state, twin = self._state, _copy(self._state)
        action.perform(Table(twin, [], SeededDice(self._rng)), self._seat)
        named = {getattr(action, field, "") for field in ("figure", "target")} - {""}
        if (key := frozenset(named)) not in self._tables:
            self._tables[key] = self._worth.table(state, named)
        lasting = self._worth.table(twin, named) - self._tables[key]
        return lasting + self._rotations(twin) + self._fighting(twin, action, named)
