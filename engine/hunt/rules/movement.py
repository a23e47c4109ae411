"""Movement (§5), air vents (§2.6.1) and disengaging (§6.6.1)."""

from collections.abc import Iterable
from typing import ClassVar, Self

from engine.hunt.base import HuntTable
from engine.hunt.checks import Check
from engine.hunt.events.figures import Moved
from engine.hunt.events.turn import SentrySet
from engine.hunt.rules.acting import ModelAction, Stance, Uses
from engine.hunt.rules.boosts import boost_total, forbidden
from engine.hunt.rules.carrying import arrive, tiles_left
from engine.hunt.rules.displacing import ChooseDisplaced
from engine.hunt.rules.forecast import CheckOdds
from engine.hunt.rules.modifiers import cc_check
from engine.hunt.rules.occupation import can_clear, enemies_on, engaged, room
from engine.hunt.rules.reveals import Spot
from engine.hunt.rules.testing import FigureStep, SkillTest
from engine.hunt.state import Figure, Kit, State

Path = tuple[str, ...]

MOST_PACE = 4
"""No stack of cards takes Movement past this: every path is listed, and they multiply."""


def way_into(state: State, figure: Figure, tile: str) -> tuple[bool, bool]:
    """Whether `figure` may stop on `tile`, and whether it may go on from there."""
    skills = state.kits[figure.kit].skills
    free = room(state, tile)
    foes = tile in state.standing and bool(enemies_on(state, tile, figure.team))
    if state.board.tiles[tile].kind == "vent":
        fits = figure.size == 1 and free > 0 and not foes and not forbidden(state, figure, "vents")
        return fits and "tiny" in skills, fits
    caught = foes or engaged(state, tile, figure)
    if free >= figure.size:
        return True, not caught
    if caught:
        return free > 0 and can_clear(state, figure, tile), False
    return False, "climbing-claws" in skills


def paths(
    state: State, figure: Figure, reach: int, ways: dict[str, tuple[bool, bool]] | None = None
) -> list[Path]:
    """Every shortest path of up to `reach` tiles to each tile where `figure` may stop.

    `ways` keeps the way into each tile, for another listing in the same position.
    """
    ways = {} if ways is None else ways
    found: list[Path] = []
    frontier: list[Path] = [()]
    nearest = {figure.tile: 0}
    for length in range(1, reach + 1):
        ahead: list[Path] = []
        for path in frontier:
            for tile in state.board.exits[path[-1] if path else figure.tile]:
                if nearest.setdefault(tile, length) == length:
                    if tile not in ways:
                        ways[tile] = way_into(state, figure, tile)
                    stop, go_on = ways[tile]
                    if stop:
                        found.append((*path, tile))
                    if go_on:
                        ahead.append((*path, tile))
        frontier = ahead
    return found


def _paths(stance: Stance, reach: int) -> list[Path]:
    """§5.1: a load holds a model to two tiles in an activation."""
    state, figure = stance.state, stance.figure
    if (left := tiles_left(state, figure)) is not None:
        reach = min(reach, left)
    if reach not in stance.paths:
        stance.paths[reach] = paths(state, figure, reach, stance.ways)
    return stance.paths[reach]


def _pace(state: State, figure: Figure) -> int:
    """Its Movement value. No card holds a model quite still."""
    pace = state.kits[figure.kit].stats.move + boost_total(state, figure, "move")
    return max(1, min(MOST_PACE, pace))


class Walk(FigureStep, frozen=True):
    """Follow `path` from one tile that can be stood on to the next, looking round at each.

    What comes into sight can cut the move short: a Predator may slip into the way.
    """

    start: str
    path: Path

    def run(self, table: HuntTable) -> None:
        state = table.state
        figure = state.figures.get(self.figure)
        if figure is None or figure.tile != self.start:
            return
        for length, tile in enumerate(self.path, start=1):
            stop, go_on = way_into(state, figure, tile)
            leg, rest = self.path[:length], self.path[length:]
            if stop and room(state, tile) < figure.size:
                table.then(ChooseDisplaced(figure.seat, figure.id, leg))
                return
            if stop and not (rest and state.board.tiles[tile].kind == "vent"):
                table.emit(Moved(figure.id, leg))
                arrive(table, figure.id)
                table.then(Spot(), *([Walk(figure.id, tile, rest)] if rest and go_on else []))
                return
            if not go_on:
                return


class Going(ModelAction, frozen=True):
    path: Path

    uses: ClassVar[Uses] = ("move",)
    moves = True
    nothing = "There is no room on any tile within reach."
    extra: ClassVar[int] = 0
    """The tiles that it adds to the model's Movement."""

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return kit.stats.move > 0

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        return "An engaged model leaves only by disengaging." if stance.engaged else ""

    def describe(self, state: State) -> str:
        *by, end = map(state.board.name, self.path)
        return f"{self.title} to {end}" + (f" by {', '.join(by)}" if by else "")

    def unmasks(self, state: State) -> bool:
        figure = state.figures[self.figure]
        return not figure.revealed and (
            len(self.path) > _pace(state, figure) + self.extra
            or state.board.tiles[self.path[-1]].kind == "vent"
            or any(room(state, tile) < figure.size for tile in self.path[:-1])
        )

    def perform(self, table: HuntTable) -> None:
        table.then(Walk(self.figure, table.state.figures[self.figure].tile, self.path))


class Move(Going, frozen=True):
    title = "Move"

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        reach = _pace(stance.state, stance.figure)
        return [cls(stance.id, path) for path in _paths(stance, reach)]


class Run(Going, frozen=True):
    """§4.2, with Hive Bloodhounds (§7.2)."""

    title = "Run"
    cost = 2
    extra = 1
    nothing = "Running would take it no further than a move."

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        return super().obstacle(stance) or forbidden(stance.state, stance.figure, "run")

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        pace = _pace(stance.state, stance.figure)
        reach = pace + 1 + ("hive-bloodhounds" in stance.kit.skills)
        found = _paths(stance, reach)
        return [cls(stance.id, path) for path in found if len(path) > pace]


class TacticalMove(Going, frozen=True):
    """§4.2.1."""

    title = "Tactical Move"
    cost = 2
    uses = ("move", "sentry")

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return kit.faction == "marines" and super().fits(kit)

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        return [cls(stance.id, p) for p in _paths(stance, 1)]

    def describe(self, state: State) -> str:
        return f"{super().describe(state)}, on Sentry"

    def perform(self, table: HuntTable) -> None:
        table.emit(SentrySet(self.figure))
        super().perform(table)


class Disengage(Going, frozen=True):
    title = "Disengage"

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        return ""

    @classmethod
    def mentioned(cls, stance: Stance) -> bool:
        return stance.engaged

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        state, figure = stance.state, stance.figure
        return [
            cls(figure.id, path)
            for path in (_paths(stance, 1) if stance.engaged else [])
            if not enemies_on(state, path[0], figure.team) and room(state, path[0]) >= figure.size
        ]

    def unmasks(self, state: State) -> bool:
        return True

    def _test(self) -> "DisengageTest":
        return DisengageTest(self.figure, self.path[0])

    def detail(self, state: State) -> CheckOdds | None:
        return CheckOdds.of(self._test().check(state, state.figures[self.figure]))

    def perform(self, table: HuntTable) -> None:
        table.then(self._test())


class DisengageTest(SkillTest, frozen=True):
    passes_unrolled = True
    tile: str

    def check(self, state: State, figure: Figure) -> Check | None:
        spiked = "spiked-nightmare" in state.kits[figure.kit].skills
        return None if spiked else cc_check(state, figure)

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        if passed:
            table.then(Walk(self.figure, table.state.figures[self.figure].tile, (self.tile,)))
