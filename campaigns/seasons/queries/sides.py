"""The faction that each entrant plays in a match."""

from collections import Counter

from campaigns.seasons.facts import Lineup, unpack
from campaigns.seasons.models import Match
from campaigns.seasons.state import SeasonState
from engine.core.setup import faction_of
from engine.league.sides import share_sides


def factions_at(state: SeasonState, match: Match) -> dict[int, str]:
    """Those who have named no faction take ones that are not at the table, in turns.

    An entrant who has withdrawn is left out. A match that was begun online keeps its seats.
    """
    if match.lineup_text:
        lineup: Lineup = unpack(match.lineup_text, Lineup)
        return {id: faction_of(seat) for seat, id in lineup.entrants.items()}
    sides = [state.entrants[id] for id in match.entrants if not state.entrants[id].withdrawn]
    scenario = state.season.rules.scenarios[match.mission.scenario]
    usual = [faction_of(seat) for seat in scenario.default_seats]
    taken = {side.faction for side in sides}
    spare = [faction for faction in usual if faction not in taken] + usual * len(sides)
    free = [side.pk for side in sides if not side.faction]
    battles = (each.battle for each in state.played) if free else ()
    played = Counter(seat for battle in battles for seat in battle.factions.items())
    shared = share_sides(free, spare[: len(free)], played, match.round.number - 1)
    return {side.pk: side.faction or shared[side.pk] for side in sides}
