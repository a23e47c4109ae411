"""Rounds and standings, laid out for templates."""

from collections.abc import Sequence
from dataclasses import dataclass

from campaigns.seasons.facts import Played
from campaigns.seasons.models import Entrant, Match, Report, Round
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.pairings import warnings
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from engine.league.standings import Standing


@dataclass(frozen=True)
class ShownMatch:
    match: Match
    sides: Sequence[tuple[Entrant, str]]
    """Each with its verdict, once there is one."""
    played: Played | None
    claim: Report | None
    is_own: bool
    may_report: bool
    may_play: bool


@dataclass(frozen=True)
class ShownRound:
    round: Round
    title: str
    matches: list[ShownMatch]
    warnings: list[str]
    finished: bool


def show_round(state: SeasonState, actor: Actor, round: Round) -> ShownRound:
    matches = [_show_match(state, actor, match) for match in round.matches.all()]
    one_table = schedule.at_one_table(state) and not round.knockout
    title = f"Game {round.number}" if one_table else schedule.round_title(round)
    finished = all(shown.played or shown.match.is_bye for shown in matches)
    return ShownRound(round, title, matches, warnings(state, round), finished)


def _show_match(state: SeasonState, actor: Actor, match: Match) -> ShownMatch:
    played, claim = state.results.get(match.pk), state.open_report_of.get(match.pk)
    sides = [state.entrants[id] for id in match.entrants]
    is_own = any(map(actor.holds, sides))
    is_open = match.round.published and not (played or claim or match.is_bye or state.season.closed)
    may_report = is_open and (is_own or actor.organises(state))
    may_play = may_report and not any(side.guest and not side.withdrawn for side in sides)
    verdicts = [(side, played.battle.result.verdict(side.pk) if played else "") for side in sides]
    return ShownMatch(match, verdicts, played, claim, is_own, may_report, may_play)


def show_standings(state: SeasonState) -> list[tuple[Entrant, Standing]]:
    return [(state.entrants[row.entrant], row) for row in standings_of(state)]
