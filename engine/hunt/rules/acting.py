"""What every action of a model has in common (§4): its cost, its limits and its reasons."""

from collections.abc import Iterable
from typing import ClassVar, Self

from engine.hunt.base import HuntAction, HuntTable
from engine.hunt.events.figures import HideLost
from engine.hunt.rules.occupation import close_enemies, engaged
from engine.hunt.rules.reveals import show
from engine.hunt.rules.sight import enemies_in_sight
from engine.hunt.state import Figure, Kit, State

Uses = tuple[str, ...]

ENGAGED = "It cannot be done on an engaged tile."


class Stance:
    """One model's situation, worked out once while its actions are listed."""

    def __init__(self, state: State, figure: Figure, reacting: bool = False) -> None:
        self.state = state
        self.figure = figure
        self.id = figure.id
        self.kit = state.kits[figure.kit]
        self.reacting = reacting
        self.engaged = engaged(state, figure.tile)
        self.seen = enemies_in_sight(state, figure)
        # Whoever can be fought can be seen, even in the dark.
        self.close = close_enemies(state, figure) if self.seen else []
        self.paths: dict[int, list[tuple[str, ...]]] = {}
        """Its paths of each reach that has been asked for."""
        self.ways: dict[str, tuple[bool, bool]] = {}


class ModelAction(HuntAction, frozen=True):
    figure: str

    title: ClassVar[str]
    cost: ClassVar[int] = 1
    uses: ClassVar[Uses] = ()
    """What it counts as, under the rule that a model takes each action once a turn."""
    nothing: ClassVar[str] = ""
    """The reason when `choices` is empty."""
    unengaged: ClassVar[bool] = False
    keeps_hide: ClassVar[bool] = False
    moves: ClassVar[bool] = False
    needs_tokens: ClassVar[bool] = False
    """Whether it can be ruled out at a glance in a game with no objective tokens."""

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        """Whether this kind of model ever has the action."""
        return True

    @classmethod
    def mentioned(cls, stance: Stance) -> bool:
        """Whether a player would look for the action here, and so is told why it is not there."""
        return True

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        """Why the action is ruled out for now, whatever its target, or ""."""
        return ""

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        return [cls(stance.id)]

    def unmasks(self, state: State) -> bool:
        """Whether it takes an ability or a stat that a Ping! token must be revealed to use."""
        return False

    def perform(self, table: HuntTable) -> None:
        raise NotImplementedError

    def describe(self, state: State) -> str:
        return self.title

    def label(self, state: State) -> str:
        figure = state.figures[self.figure]
        exposed = figure.hiding and not self.keeps_hide
        if not figure.revealed and (exposed or self.unmasks(state)):
            return f"{self.describe(state)} (reveals it)"
        return self.describe(state) + (" (ends Hide)" if exposed else "")

    def begin(self, table: HuntTable) -> None:
        """Once it is paid for."""
        exposed = table.state.figures[self.figure].hiding and not self.keeps_hide
        if exposed:
            table.emit(HideLost(self.figure))
        if exposed or self.unmasks(table.state):
            show(table, self.figure)
        self.perform(table)
