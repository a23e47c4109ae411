"""A season's table, from its confirmed results."""

from collections.abc import Sequence

from campaigns.seasons.facts import PointsGiven
from campaigns.seasons.models import Match, Round, Season
from campaigns.seasons.queries.phases import capped_results
from campaigns.seasons.state import SeasonState, once_per_state
from campaigns.seasons.war import boon_points
from engine.league.knockout import advances, goes_through
from engine.league.neutral import NEUTRAL_ROUND_ROBIN_TIE_BREAKS, NEUTRAL_SWISS_TIE_BREAKS
from engine.league.results import Result, Scoring
from engine.league.standings import (
    ROUND_ROBIN_TIE_BREAKS,
    SWISS_TIE_BREAKS,
    Standing,
    TieBreak,
    standings,
)


def is_round_robin(season: Season) -> bool:
    return season.format == Season.Format.ROUND_ROBIN


def tie_breaks(season: Season) -> Sequence[TieBreak]:
    if season.edition == 1:
        return ROUND_ROBIN_TIE_BREAKS if is_round_robin(season) else SWISS_TIE_BREAKS
    return NEUTRAL_ROUND_ROBIN_TIE_BREAKS if is_round_robin(season) else NEUTRAL_SWISS_TIE_BREAKS


def result_of(state: SeasonState, match: Match) -> Result | None:
    if match.is_bye:
        return Result(tuple(match.entrants))
    played = state.results.get(match.pk)
    return played.battle.result if played else None


def regular_standings(state: SeasonState, progress: dict[int, int] | None = None) -> list[Standing]:
    """The standings from the regular rounds. Knockout games score no points."""
    season = state.season
    knockouts = {id for id, match in state.matches.items() if match.round.knockout}
    results = list(capped_results(state).values())
    results += [
        Result(tuple(match.entrants))
        for match in state.matches.values()
        if match.is_bye and match.pk not in knockouts
    ]
    scoring = Scoring(season.win_points, season.draw_points, season.loss_points, season.bye_points)
    boons = boon_points(state)
    extra = {id: points + boons.get(id, 0) for id, points in extra_points(state).items()}
    return standings(list(state.entrants), results, scoring, tie_breaks(season), extra, progress)


@once_per_state
def knockout_progress(state: SeasonState) -> dict[int, int]:
    """How many knockout rounds each has reached, counting the one after their last win."""
    rounds = [round for round in state.rounds if round.knockout]
    seeds = [row.entrant for row in regular_standings(state)] if rounds else []
    progress = {}
    for depth, round in enumerate(rounds, 1):
        for match in round.matches.all():
            progress.update(dict.fromkeys(match.entrants, depth))
    # A correction cannot put someone into a round that has been published without them.
    if rounds:
        progress.update(dict.fromkeys(advancing_from(state, rounds[-1], seeds), len(rounds) + 1))
    return progress


def advancing_from(state: SeasonState, round: Round, seeds: Sequence[int]) -> set[int]:
    """The entrants whom a knockout round's results so far send on."""
    rule = goes_through if state.season.edition == 1 else advances
    results = (result_of(state, match) for match in round.matches.all())
    return {id for result in results if result and (id := rule(result, seeds)) is not None}


def stayed_away_from_knockout(state: SeasonState) -> set[int]:
    """The entrants who did not turn up for a knockout match, and so cannot be champion."""
    matches = (match for match in state.matches.values() if match.round.knockout)
    results = (result_of(state, match) for match in matches)
    return {id for result in results if result for id in result.absent}


@once_per_state
def standings_of(state: SeasonState) -> list[Standing]:
    return regular_standings(state, knockout_progress(state))


def extra_points(state: SeasonState) -> dict[int, int]:
    totals = dict.fromkeys(state.entrants, 0)
    for entry in state.entries:
        if isinstance(entry.fact, PointsGiven) and entry.fact.entrant in totals:
            totals[entry.fact.entrant] += entry.fact.points
    return totals
