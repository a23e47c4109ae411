"""Leaving a season, and coming back."""

from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.games.operations.voids import void_game
from campaigns.seasons.facts import Confirmation, Reinstated, Withdrew, pack
from campaigns.seasons.models import Challenge, Report, Season
from campaigns.seasons.operations.concessions import concede_for
from campaigns.seasons.operations.confirmations import count_result
from campaigns.seasons.operations.ledger import (
    locked,
    record,
    record_by,
)
from campaigns.seasons.operations.outcomes import VOID_REASONS
from campaigns.seasons.operations.rounds import seat_latecomers, unseat
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.report_checks import ReportRequest, check_report
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import load


def withdraw(season: Season, actor: Actor, entrant_id: int) -> None:
    """Take an entrant out. Their results stand, and a match left with one side is forfeited."""
    abandoned: list[Game] = []
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        entrant = state.entrant(entrant_id)
        if entrant.withdrawn:
            return
        schedule.check_running(state)
        entrant.withdrawn = True
        entrant.save()
        record(season, Withdrew(entrant.pk), actor.name(state))
        unseat(state, entrant_id)
        for challenge in state.challenges:
            if entrant_id in challenge.entrants:
                challenge.status = Challenge.Status.WITHDRAWN
                challenge.save()
        for match in state.open_matches:
            gone = tuple(id for id in match.entrants if state.entrants[id].withdrawn)
            scenario = state.season.rules.scenarios[match.mission.scenario]
            playable = len(match.entrants) - len(gone) >= scenario.fewest_seats
            if entrant_id not in gone or playable or match.pk in state.open_report_of:
                continue
            battle = check_report(state, actor, ReportRequest(match=match.pk, absent=gone)).battle
            report = Report(season=season, match=match, battle_text=pack(battle))
            count_result(report, Confirmation("withdrawal", entrant.name))
            abandoned += [match.game] if match.game and match.is_online else []
    for game in abandoned:
        void_game(game, None, VOID_REASONS.say("withdrew", entrant.name))
    # An online game that the others can finish must not wait for the seat.
    for match in state.open_matches:
        if entrant_id in match.entrants and match.is_online:
            concede_for(state, actor, match, [entrant_id])


def reinstate(season: Season, actor: Actor, entrant_id: int) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        entrant = state.entrant(entrant_id)
        if entrant.withdrawn:
            schedule.check_running(state)
            force = forces_of(state).get(entrant_id)
            if force and (why := limits.misfit(state, entrant_id, force.roster)):
                raise Refused(f"{entrant} no longer fits the limit, so refit it first. {why}")
            entrant.withdrawn = False
            entrant.save()
            record_by(actor, state, Reinstated(entrant.pk))
            if state.open_matches and state.season.is_campaign:
                seat_latecomers(load(season))
