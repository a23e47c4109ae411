"""Dice, wounds and deaths."""

from msgspec import UNSET

from engine.core.outcome import Casualty
from engine.core.phrases import Phrases, Worded
from engine.hunt.base import PublicEvent
from engine.hunt.checks import Check
from engine.hunt.names import name, side_name
from engine.hunt.state import Body, Boost, State

_TESTS = {
    "rs": ("hit", "a hit", "a miss"),
    "cc": ("pass a CC test", "passed", "failed"),
    "con": ("pass a Con test", "passed", "failed"),
    "armour": ("save", "saved", "failed"),
    "dodge": ("dodge", "dodged", "failed"),
    "heal": ("heal", "healed", "failed"),
    "force": ("force the door", "forced", "it holds"),
    "damage": ("do damage", "done", "failed"),
    "treatment": ("treat its wound", "treated", "failed"),
}
"""What each test is for, and the words for passing and for failing it."""


class AttackDeclared(Worded, PublicEvent, frozen=True):
    figure: str
    attack: str
    """The weapon or the special action, by name."""
    tile: str
    target: str = ""
    phrases: Phrases = UNSET

    worded = ("attack",)

    def narrate(self, state: State) -> str:
        at = name(state, self.target) if self.target else state.board.name(self.tile)
        return f"{name(state, self.figure)} attacks {at} with {self.attack}."


class Tested(Worded, PublicEvent, frozen=True):
    figure: str
    check: Check
    roll: int
    passed: bool
    target: str = ""
    reroll: str = ""
    """What allowed or forced this second roll."""
    phrases: Phrases = UNSET

    worded = ("reroll",)

    def apply(self, state: State) -> None:
        state.sides[state.figures[self.figure].seat].luck += 20 * self.passed - self.check.faces

    def narrate(self, state: State) -> str:
        goal, passed, failed = _TESTS["rs" if self.target else self.check.kind]
        if self.target:
            goal = f"hit {name(state, self.target)}"
            passed = "a Power Shot" if self.roll == 1 else passed
        result = f"rolled {self.roll}, {passed if self.passed else failed}."
        if self.reroll:
            return f"Again, for {self.reroll}: {result}"
        return f"{name(state, self.figure)} needs {self.check.explain()} to {goal}: {result}"


class Rolled(Worded, PublicEvent, frozen=True):
    """A plain roll, which is no model's test."""

    what: str
    needs: int
    roll: int
    happens: bool
    phrases: Phrases = UNSET

    worded = ("what",)

    def narrate(self, state: State) -> str:
        result = "so it does" if self.happens else "so it does not"
        return f"{self.what} on {self.needs} or less: rolled {self.roll}, {result}."


class RerollSpent(PublicEvent, frozen=True):
    seat: str
    squad: str

    def apply(self, state: State) -> None:
        state.sides[self.seat].rerolled += (self.squad,)


class Boosted(PublicEvent, frozen=True):
    boost: Boost

    def apply(self, state: State) -> None:
        state.boosts += (self.boost,)


class BoostsEnded(PublicEvent, frozen=True):
    boosts: tuple[Boost, ...]

    def apply(self, state: State) -> None:
        state.boosts = tuple(boost for boost in state.boosts if boost not in self.boosts)


class WoundLost(PublicEvent, frozen=True):
    figure: str
    instead_of: str = ""

    def apply(self, state: State) -> None:
        state.change(self.figure, lost=state.figures[self.figure].lost + 1)

    def narrate(self, state: State) -> str:
        if self.instead_of:
            return f"{name(state, self.figure)} takes the wound for {name(state, self.instead_of)}."
        return f"{name(state, self.figure)} loses a wound."


class WoundRegained(PublicEvent, frozen=True):
    figure: str
    treated: bool = False
    """Whether this was its one Field Wound Treatment."""

    def apply(self, state: State) -> None:
        figure = state.figures[self.figure]
        state.change(self.figure, lost=figure.lost - 1, treated=figure.treated or self.treated)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.figure)} regains a wound."


class Killed(PublicEvent, frozen=True):
    reveals = True
    highlight = "kill"
    figure: str
    casualties: tuple[Casualty, ...]
    """The model itself, then any Sentry Guns that it carried."""
    frags: int = 0
    """What the credited side scores toward a kill objective."""
    body: Body | None = None
    returns: bool = False
    """In The Last Stand, the hive's token goes back to its pool."""
    earned: tuple[str, int] | None = None
    """In The Last Stand: the squad that is credited, and the experience that it gains."""

    def apply(self, state: State) -> None:
        figure = state.take(self.figure)
        if self.returns:
            state.sides[figure.seat].reserve.append(figure.kit)
        if self.earned:
            state.experience[self.earned[0]] += self.earned[1]
        state.casualties += self.casualties
        if credited := self.casualties[0].by_seat:
            state.sides[credited].frags += self.frags
        if self.body:
            state.bodies += (self.body,)

    def narrate(self, state: State) -> str:
        credited = self.casualties[0].by_seat
        by = f" by {side_name(state, credited)}" if credited else ""
        return f"{state.kit(self.figure).name} #{self.figure} is killed{by}."


class AcidSpilled(PublicEvent, frozen=True):
    tile: str

    def apply(self, state: State) -> None:
        state.acid[self.tile] = state.acid.get(self.tile, 0) + 1

    def narrate(self, state: State) -> str:
        return f"Acid eats into {state.board.name(self.tile)}."
