"""Doors (§2.6.2), Perimeter Secured! (§7.1) and welding vents (§4.2.1)."""

from collections.abc import Iterable
from typing import Self

from engine.hunt.base import HuntTable
from engine.hunt.board import door_between
from engine.hunt.checks import Check, Modifier
from engine.hunt.events.objectives import Progressed
from engine.hunt.events.ship import DoorOpened, DoorSealed, VentWelded
from engine.hunt.missions.loading import MOST_SEALS, MOST_WELDS
from engine.hunt.phrases import say
from engine.hunt.profiles import Base
from engine.hunt.rules.acting import ModelAction, Stance
from engine.hunt.rules.boosts import boost_modifiers, forbidden
from engine.hunt.rules.deaths import Blow, remove
from engine.hunt.rules.forecast import CheckOdds
from engine.hunt.rules.modifiers import cc_check
from engine.hunt.rules.objectives import open_objectives
from engine.hunt.rules.reveals import Spot, show
from engine.hunt.rules.testing import SkillTest, happens, lose_actions
from engine.hunt.rules.wounds import hits
from engine.hunt.state import Figure, Kit, Side, State

FORCING: dict[Base, int] = {"small": 5, "medium": 10, "large": 15}
PERIMETER_CHANCE, PERIMETER_STRENGTH = 5, 8


def forces_doors(kit: Kit) -> bool:
    return kit.faction == "aliens" or "hound" in kit.skills


def _open(table: HuntTable, figure: Figure, beyond: str) -> None:
    state = table.state
    table.emit(DoorOpened(door_between(figure.tile, beyond), figure.id))
    table.then(Spot())
    if state.kits[figure.kit].faction == "marines":
        return
    # Sorted, because which kits are alive is public and the order of their tokens is not.
    guards = sorted(
        other.kit
        for other in state.figures.values()
        if "perimeter-secured" in state.kits[other.kit].skills
    )
    if guards and happens(
        table, say("roll.perimeter"), PERIMETER_CHANCE, state.kits[guards[0]].seat
    ):
        blow = Blow(PERIMETER_STRENGTH, state.kits[guards[0]].seat, guards[0])
        table.then(*hits(state.on(figure.tile) + state.on(beyond), blow))


class AtEdge(ModelAction, frozen=True):
    tile: str
    """The tile on the other side."""


class AtDoor(AtEdge, frozen=True):
    @classmethod
    def mentioned(cls, stance: Stance) -> bool:
        return bool(cls.choices(stance))

    @classmethod
    def choices(cls, stance: Stance) -> list[Self]:
        return [cls(stance.id, to) for to in stance.state.board.behind_doors(stance.figure.tile)]

    def describe(self, state: State) -> str:
        return f"{self.title} to {state.board.name(self.tile)}"


class OpenDoor(AtDoor, frozen=True):
    title = "Open the door"
    uses = ("interact",)
    unengaged = True

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return not forces_doors(kit)

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        return forbidden(stance.state, stance.figure, "doors")

    def perform(self, table: HuntTable) -> None:
        _open(table, table.state.figures[self.figure], self.tile)


def _crowd(state: State, figure: Figure, beyond: str) -> list[Figure]:
    """The others of its kind on either side of the door."""
    return [
        other
        for other in state.on(figure.tile) + state.on(beyond)
        if other.team == figure.team and other != figure and forces_doors(state.kits[other.kit])
    ]


class ForceDoor(AtDoor, frozen=True):
    title = "Force the door"
    uses = ("fight",)

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return forces_doors(kit)

    def unmasks(self, state: State) -> bool:
        return "unstoppable" in state.kit(self.figure).skills

    def detail(self, state: State) -> CheckOdds | None:
        return CheckOdds.of(
            ForceTest(self.figure, self.tile).check(state, state.figures[self.figure])
        )

    def _exposed(self, state: State) -> list[str]:
        """The count of helpers is public, so a token that does not help has to show why."""
        crowd = _crowd(state, state.figures[self.figure], self.tile)
        return [f.id for f in crowd if not f.revealed and "tiny" in state.kits[f.kit].skills]

    def describe(self, state: State) -> str:
        warning = ", revealing the Facehuggers beside it" if self._exposed(state) else ""
        return super().describe(state) + warning

    def perform(self, table: HuntTable) -> None:
        for id in self._exposed(table.state):
            show(table, id)
        table.then(ForceTest(self.figure, self.tile))


class ForceTest(SkillTest, frozen=True):
    passes_unrolled = True
    tile: str

    def check(self, state: State, figure: Figure) -> Check | None:
        kit = state.kits[figure.kit]
        if kit.base not in FORCING or "unstoppable" in kit.skills:
            return None
        crowd = _crowd(state, figure, self.tile)
        helpers = sum("tiny" not in state.kits[other.kit].skills for other in crowd)
        assisting = [Modifier(say("modifier.assisting"), helpers)] if helpers else []
        return Check(
            "force", FORCING[kit.base], (*assisting, *boost_modifiers(state, figure, "force"))
        )

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        if passed:
            _open(table, table.state.figures[self.figure], self.tile)


class MarineWork(AtEdge, frozen=True):
    cost = 2
    unengaged = True

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return kit.faction == "marines"


def _allies(stance: Stance) -> list[Side]:
    return [side for side in stance.state.sides.values() if side.team == stance.figure.team]


def _advance(table: HuntTable, figure: Figure, kind: str, tiles: Iterable[str]) -> None:
    side = table.state.sides[figure.seat]
    for number, objective in open_objectives(table.state, side):
        for tile in tiles:
            wanted = tile in objective.tiles and tile not in side.progress[number]
            if objective.kind == kind and wanted:
                table.emit(Progressed(figure.id, number, tile))


class SealBulkhead(MarineWork, frozen=True):
    title = "Seal the Bulkhead"
    uses = ("seal",)
    nothing = "Every edge of its tile has a door already."

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        spent = sum(side.seals for side in _allies(stance)) >= MOST_SEALS
        return f"Only {MOST_SEALS} bulkheads can be sealed in a game." if spent else ""

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        return [cls(stance.id, tile) for tile in stance.state.board.beside[stance.figure.tile]]

    def describe(self, state: State) -> str:
        return f"{self.title} toward {state.board.name(self.tile)}"

    def unmasks(self, state: State) -> bool:
        return True

    def detail(self, state: State) -> CheckOdds | None:
        return CheckOdds.of(cc_check(state, state.figures[self.figure]))

    def perform(self, table: HuntTable) -> None:
        table.then(SealTest(self.figure, self.tile))


class SealTest(SkillTest, frozen=True):
    tile: str

    def check(self, state: State, figure: Figure) -> Check:
        return cc_check(state, figure)

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        if passed:
            figure = table.state.figures[self.figure]
            door = door_between(figure.tile, self.tile)
            table.emit(DoorSealed(door, figure.id))
            _advance(table, figure, "seal", door)
        else:
            lose_actions(table, self.figure)


class WeldVent(MarineWork, frozen=True):
    title = "Weld It Shut!"
    uses = ("weld",)

    @classmethod
    def mentioned(cls, stance: Stance) -> bool:
        return bool(cls.choices(stance))

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        spent = sum(side.welds for side in _allies(stance)) >= MOST_WELDS
        return f"Only {MOST_WELDS} vents can be welded in a game." if spent else ""

    @classmethod
    def choices(cls, stance: Stance) -> list[Self]:
        tiles = stance.state.board.tiles
        return [cls(stance.id, vent) for vent in tiles[stance.figure.tile].vents if vent in tiles]

    def describe(self, state: State) -> str:
        return f"Weld shut {state.board.name(self.tile)}"

    def unmasks(self, state: State) -> bool:
        """A kill is credited to its squad, by name."""
        return bool(state.on(self.tile))

    def perform(self, table: HuntTable) -> None:
        figure = table.state.figures[self.figure]
        for trapped in table.state.on(self.tile):
            remove(table, trapped, Blow(0, figure.seat, figure.kit))
        _advance(table, figure, "weld", [self.tile])
        table.emit(VentWelded(self.tile, figure.id))
