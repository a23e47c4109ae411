"""The measured balance of the missions at two seats, which `benchmarks/fair_tables.py` writes."""

from functools import cache
from hashlib import sha256

import msgspec
from msgspec import structs

from engine.core.datafiles import Shape, read_toml
from engine.core.fairness import PairRecord
from engine.hunt.missions.loading import built_in_mission
from engine.hunt.missions.shapes import Mission
from engine.hunt.profiles import data_text

FILE = "fair-tables.toml"


class Measured(Shape, frozen=True):
    layout: str
    """The mission's `layout_digest` when it was measured."""
    pairs: tuple[PairRecord, ...]


class _File(Shape, frozen=True):
    missions: dict[str, Measured] = msgspec.field(default_factory=dict)


def layout_digest(mission: Mission) -> str:
    """A digest of all that bears on a game between players. Words and breaches do not."""
    layout = (
        mission.board.tiles,
        mission.board.doors,
        mission.deployment,
        mission.deployments_for_two,
        [structs.replace(objective, text="", token="-") for objective in mission.objectives],
        mission.collapsing,
    )
    return sha256(msgspec.json.encode(layout, order="sorted")).hexdigest()[:12]


def read_measurements(text: str) -> dict[str, Measured]:
    return read_toml(FILE, text, _File).missions


@cache
def _current() -> dict[str, tuple[PairRecord, ...]]:
    return {
        id: measured.pairs
        for id, measured in read_measurements(data_text(FILE)).items()
        if measured.layout == layout_digest(built_in_mission(id))
    }


def pair_records(scenario: str) -> tuple[PairRecord, ...]:
    """A mission that has changed since it was measured has none."""
    return _current().get(scenario, ())
