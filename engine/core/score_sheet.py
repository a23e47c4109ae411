"""A score sheet lists what players can mark during a game on a real table. It holds no secret.

Each game draws up its own, so the tracker and its page know no game. Trackers store their sheets,
so a field may be added with a default, and none may be renamed.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct, structs

from engine.core.briefing import Orders
from engine.core.errors import BadSetup
from engine.core.roster import Roster, RosterUnit
from engine.core.setup import GameRequest, SeatRequest, Starter, faction_of

T = TypeVar("T")

MOST_ON_A_COUNTER = 999


class SheetCounter(Struct, frozen=True):
    """A number that the players keep, such as the progress of an objective."""

    id: str
    label: str
    goal: int = 0
    """The value at which an objective is met. A counter that is no objective has 0."""
    start: int = 0
    optional: bool = False
    counts_kills: bool = False
    """Whether the sheet keeps it by itself, as the sum of the `bounty` of the side's kills."""

    @property
    def most(self) -> int:
        return self.goal or MOST_ON_A_COUNTER


class SheetModel(Struct, frozen=True):
    name: str
    wounds: int
    worth: int
    """What its death adds to an enemy's score."""
    bounty: int = 0
    """What its death adds to an enemy's objective of kills."""
    lost: int = 0
    """The wounds that it has already lost when it enters play."""
    counters: tuple[SheetCounter, ...] = ()


class SheetUnit(Struct, frozen=True):
    """One row of a roster. A mark names a model by its unit and its number there, from 1."""

    id: str
    """The row's `ref`, by which a report names it too."""
    kind: str
    """Its entry in the catalogue or, if it is spawned, its kind of model."""
    name: str
    models: tuple[SheetModel, ...]
    level: int = 1
    scores: bool = True
    """Whether it is offered as a killer. Otherwise its kills go to its side as a whole."""
    spawned: bool = False
    """Whether its models enter during play, in any number. Each is like the one in `models`."""


class SheetSide(Struct, frozen=True):
    seat: str
    team: str
    units: tuple[SheetUnit, ...] = ()
    counters: tuple[SheetCounter, ...] = ()
    stand_in: bool = False
    """Whether the seat brought no roster, so that a starter force takes its place."""
    force: Roster | None = None
    """The force that `units` were drawn from, in a game whose forces are no secret."""


class SheetStep(Struct, frozen=True):
    """One part of a turn."""

    name: str
    reminder: str = ""


class ScoreSheet(Struct, frozen=True):
    sides: tuple[SheetSide, ...]
    """The seats of the request in its order, and then any enemy that the scenario runs itself."""
    steps: tuple[SheetStep, ...] = (SheetStep("Play"),)
    turn_word: str = "Turn"
    last_turn: int = 0
    wounds_word: str = "Wounds"
    score_word: str = ""
    """What kills are counted in. A sheet with no models has no such score."""
    downed_word: str = ""
    """What a model is that lives on with no wounds left, in a game where one can."""
    any_death_scores: bool = False
    """Whether a death scores for the enemy even if no enemy caused it."""


def plain_side(orders: Orders, *counters: SheetCounter) -> SheetSide:
    """A side with no models: a box for each objective of its briefing, and `counters`."""
    boxes = (
        SheetCounter(f"{orders.seat}/objective-{number}", text, goal=1)
        for number, text in enumerate(orders.objectives, start=1)
    )
    return SheetSide(orders.seat, orders.seat, counters=(*counters, *boxes))


def with_any_forces(set_up: Callable[[GameRequest], T], request: GameRequest) -> T:
    """Set up `request`, or failing that the same game with default forces.

    Players at a real table may field a force that the referee would refuse, and still report it.
    """
    try:
        return set_up(request)
    except BadSetup:
        seats = tuple(SeatRequest(seat.seat) for seat in request.seats)
        return set_up(structs.replace(request, seats=seats))


def force_of(seat: SeatRequest, starters: Sequence[Starter]) -> Roster:
    """The seat's roster or else its faction's first starter, with a `ref` on every row."""
    faction = faction_of(seat.seat)
    roster = seat.roster or next(each.roster for each in starters if each.faction == faction)
    rows: list[RosterUnit] = [
        structs.replace(row, ref=row.ref or f"{seat.seat}/{number}")
        for number, row in enumerate(roster.units, start=1)
    ]
    return structs.replace(roster, units=tuple(rows))
