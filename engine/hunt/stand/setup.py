"""Setting up The Last Stand (§10.3.2): the combined force, the hive's pools and the spawn table."""

from collections.abc import Sequence
from functools import cache
from math import ceil

from engine.core.datafiles import Shape
from engine.core.errors import BadSetup
from engine.core.roster import Roster, RosterUnit
from engine.core.setup import SeatRequest, faction_of
from engine.hunt.profiles import read_data
from engine.hunt.state import Stand, Wave

HIVE = "aliens"
SURVIVORS = "survivors"
BREACHES = 4
LEFT_OPEN = {"casual": 2, "normal": 1, "hard": 0}
"""The breaches that need not be barricaded, at each difficulty (§10.3.6)."""
BOX_POINTS, POINTS_A_TOKEN = 300, 150

_BOX = {
    "marines": (RosterUnit("colonial-marines-squad"),),
    "predators": (
        RosterUnit("predator-warrior", options={"smart-disc": 1}),
        RosterUnit("predator-warrior", options={"combi-stick": 1}),
        RosterUnit("predator-hunter"),
    ),
}


class _File(Shape, frozen=True):
    wave: tuple[Wave, ...]
    hives: dict[str, dict[str, int]]


@cache
def _data() -> _File:
    return read_data("last-stand.toml", _File)


def survivor_seats(seats: Sequence[SeatRequest]) -> list[SeatRequest]:
    for seat in seats:
        if faction_of(seat.seat) == HIVE and (seat.seat != HIVE or seat.roster is not None):
            raise BadSetup("The Last Stand has one hive, and it brings no force of its own.")
    survivors = [seat for seat in seats if seat.seat != HIVE]
    if not survivors:
        raise BadSetup("The Last Stand needs a seat of Marines or of Predators.")
    return survivors


def box_force(seat: str, seats: Sequence[SeatRequest]) -> Roster:
    """Its own faction's models from the box. If no one brings a list, every box model plays:
    the first seat also takes those of a faction that has no seat."""
    factions = [faction_of(seat)]
    if seat == seats[0].seat and all(other.roster is None for other in seats):
        present = {faction_of(other.seat) for other in seats}
        factions += [faction for faction in _BOX if faction not in present]
    return Roster("hunt", tuple(row for faction in factions for row in _BOX[faction]))


def hive_force(collection: str) -> Roster:
    models = _data().hives[collection]
    return Roster("hunt", tuple(RosterUnit(unit, count=count) for unit, count in models.items()))


def stand(points: int, difficulty: str, draft: bool) -> Stand:
    extra = ceil(max(0, points - BOX_POINTS) / POINTS_A_TOKEN)
    return Stand(HIVE, _data().wave, extra, LEFT_OPEN[difficulty], draft)
