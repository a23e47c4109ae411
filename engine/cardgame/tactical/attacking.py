"""What one more attack adds to those that are declared."""

from functools import cached_property

from msgspec import structs

from engine.cardgame.rules.attacks import Declare, attacks_from
from engine.cardgame.rules.items import has_ready_rope
from engine.cardgame.rules.ropes import POWER_TO_DRAG, grip, quarry
from engine.cardgame.rules.stats import can_act, defence, is_a, power
from engine.cardgame.state import Attack, State
from engine.cardgame.tactical.forecast import GRIP, chance, coming, forecast
from engine.cardgame.tactical.worth import Worth

AT_A_MARKER = 0.3
FALLS_FIRST = 1.2
"""How much more a ranged attack is worth, since its victim may die before striking."""


class Attacking:
    def __init__(self, state: State, worth: Worth) -> None:
        self._state, self._worth = state, worth
        self._shots: dict[str, float] = {}

    @cached_property
    def _expected(self) -> dict[str, float]:
        return forecast(self._state, self._worth)

    @cached_property
    def _grip(self) -> float:
        """The Power that can be expected to hold the Queen after this combat."""
        state = self._state
        throws = coming(state, [attack for attack in state.attacks if attack.mode == "lasso"])
        return grip(state) + sum(hit * power(state, blow.attacker) for blow, hit in throws)

    @cached_property
    def _throwers(self) -> set[str]:
        """The weakest who can make up the grip, so that the strongest are left to fight."""
        state, queen = self._state, quarry(self._state)
        if queen is None:
            return set()
        able = (f for f in state.at(queen.place) if can_act(state, f) and has_ready_rope(state, f))
        hit, held, chosen = chance(defence(state, queen)), self._grip, set()
        for figure in sorted(able, key=lambda figure: (power(state, figure), figure.damage)):
            if held < POWER_TO_DRAG:
                held += hit * power(state, figure)
                chosen.add(figure.id)
        return chosen

    def _is_barred(self, attack: Attack) -> bool:
        state = self._state
        attacker, marker = state.figures[attack.attacker], state.markers.get(attack.target)
        victim = state.figures[marker.figure if marker else attack.target]
        if attack.mode == "capture" or state.allied(attacker.seat, victim.seat):
            return True
        if is_a(state, attacker, "Predator") and is_a(state, victim, "Predator"):
            return attacker.rival != victim.id and "dishonoured" not in attacker.marks
        if victim is not quarry(state):
            return False
        if attack.mode == "lasso":
            return attacker.id not in self._throwers
        # A Queen who is cut loose before she is held can run, and is harder to rope.
        return self._grip < POWER_TO_DRAG or victim.card != "alien-queen"

    def _gain(self, attack: Attack) -> float:
        state = self._state
        if self._is_barred(attack):
            return -1.0
        if attack.target in state.markers:
            return AT_A_MARKER
        if attack.mode == "lasso":
            return GRIP
        joined = structs.replace(state, attacks=(*state.attacks, attack))
        after = forecast(joined, self._worth, {attack.target})
        gain = sum(value - self._expected.get(id, 0.0) for id, value in after.items())
        return gain * (FALLS_FIRST if attack.at_range else 1)

    def _best_shot(self, id: str) -> float:
        if id not in self._shots:
            figure = self._state.figures[id]
            shots = attacks_from(self._state, figure, figure.place, True) if figure.place else []
            self._shots[id] = max(map(self._gain, shots), default=0.0)
        return self._shots[id]

    def score(self, action: Declare) -> float:
        """A close attack is declared first, so it must beat the shot that it forgoes."""
        gain = self._gain(action.attack)
        if gain > 0 and action.mode == "close" and self._best_shot(action.figure) > gain:
            return -0.5
        return gain
