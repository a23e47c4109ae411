"""Rounds and standings, laid out for templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from campaigns.seasons.facts import Mission, Played
from campaigns.seasons.models import Entrant, Match, Report, Round
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.appointments import agreed_times, is_agreed_game
from campaigns.seasons.queries.fairness import record_for
from campaigns.seasons.queries.limits import limit_of
from campaigns.seasons.queries.pairings import warnings
from campaigns.seasons.queries.stakes import sector_at, suggested_mission
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.roles import (
    Actor,
    may_play_online,
    may_postpone,
    may_rearrange,
    may_report,
    may_stake,
)
from campaigns.seasons.state import SeasonState
from engine.core.fairness import PairRecord
from engine.league.standings import Standing
from engine.war.maps import Sector


@dataclass(frozen=True)
class ShownMatch:
    match: Match
    sides: Sequence[tuple[Entrant, str]]
    """Each side has its verdict, once the match has a result."""
    played: Played | None
    open_report: Report | None
    is_own: bool
    may_report: bool
    may_play: bool
    postponed: bool
    when: datetime | None
    may_postpone: bool
    sector: Sector | None
    suggested: Mission | None
    """The sector's mission, if the table is to play another."""
    may_stake: bool
    lopsided: PairRecord | None = None
    """How bots have fared at such a table, if it is yet to be played and one side far ahead."""


@dataclass(frozen=True)
class ShownRound:
    round: Round
    title: str
    matches: list[ShownMatch]
    warnings: list[str]
    finished: bool
    limit: int
    away: list[Entrant]
    is_agreed_game: bool
    may_rearrange: bool


def show_round(state: SeasonState, actor: Actor, round: Round) -> ShownRound:
    matches = [_show_match(state, actor, match) for match in round.matches.all()]
    one_table = schedule.at_one_table(state) and not round.knockout
    title = f"Game {round.number}" if one_table else schedule.round_title(round)
    finished = all(shown.played or shown.match.is_bye for shown in matches)
    seated = {id for shown in matches for id in shown.match.entrants}
    absent = (state.entrants.get(id) for id, rounds in state.away.items() if round.number in rounds)
    return ShownRound(
        round,
        title,
        matches,
        warnings(state, round),
        finished,
        limit_of(state.season, round),
        [entrant for entrant in absent if entrant and entrant.pk not in seated],
        is_agreed_game(state, round),
        may_rearrange(state, actor, round),
    )


def _show_match(state: SeasonState, actor: Actor, match: Match) -> ShownMatch:
    played = state.results.get(match.pk)
    sides = [state.entrants[id] for id in match.entrants]
    sector = sector_at(state, match)
    suggested = suggested_mission(state.season, sector, len(sides))
    record = record_for(state.season, match.mission, [side.faction for side in sides])
    return ShownMatch(
        match,
        [(side, played.battle.result.verdict(side.pk) if played else "") for side in sides],
        played,
        state.open_report_of.get(match.pk),
        any(map(actor.holds, sides)),
        may_report(state, actor, match),
        may_play_online(state, actor, match),
        match.pk in state.postponed,
        agreed_times(state).get(match.pk),
        may_postpone(state, actor, match),
        sector,
        suggested if suggested != match.mission and not played else None,
        sector is not None and may_stake(state, actor, match),
        record if record and record.lopsided and not played else None,
    )


def show_standings(state: SeasonState) -> list[tuple[Entrant, Standing]]:
    return [(state.entrants[row.entrant], row) for row in standings_of(state)]
