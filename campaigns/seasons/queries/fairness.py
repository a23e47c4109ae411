"""How bots have fared at a table like one of a season's."""

from collections.abc import Sequence

from campaigns.seasons.facts import Mission
from campaigns.seasons.models import Season
from engine.core.fairness import PairRecord


def record_for(season: Season, mission: Mission, factions: Sequence[str]) -> PairRecord | None:
    """The figures are for the built-in maps, so a printed map or a member's own has none."""
    if mission.files or season.printed_map:
        return None
    return season.rules.pair_record(mission.scenario, factions)
