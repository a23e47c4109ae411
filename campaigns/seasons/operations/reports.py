"""Reporting a game that was played on a real table, a forfeit, or a correction."""

from dataclasses import replace

from campaigns.base.errors import Conflict
from campaigns.games.operations.voids import void_game
from campaigns.seasons.facts import Battle, Confirmation, pack
from campaigns.seasons.models import Match, Report, Season, new_token
from campaigns.seasons.operations.acceptance import accept_by_taking_part
from campaigns.seasons.operations.confirmations import await_confirmation, count_result, set_aside
from campaigns.seasons.operations.ledger import check_room, planned
from campaigns.seasons.operations.outcomes import VOID_REASONS
from campaigns.seasons.operations.rounds import publish, store_round
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.repeats import (
    agree,
    just_counted,
    open_reports_of_the_game,
    repeated_request,
)
from campaigns.seasons.queries.report_checks import CheckedReport, ReportRequest, check_report
from campaigns.seasons.roles import Actor, may_answer, rivals_in
from campaigns.seasons.state import SeasonState


def report_result(season: Season, actor: Actor, asked: ReportRequest, key: str = "") -> Report:
    """Store a report. If one already says the same, that one is returned instead."""
    key, digest = key and actor.request_key(key), actor.request_key(asked)

    def check(state: SeasonState) -> Report | CheckedReport:
        actor.must_belong(state)
        return repeated_request(state, key, digest) or check_report(state, actor, asked)

    with planned(season, check) as (state, checked):
        if isinstance(checked, Report):
            return checked
        accept_by_taking_part(state, actor, checked.battle.entrants)
        if checked.overrules:
            set_aside(state, checked.overrules, actor.name(state), asked.reason, overruled=True)
        elif checked.match is None and checked.replaces is None:
            if not key and (twin := just_counted(state, actor, checked.battle, checked.any_sector)):
                return twin
            checked = replace(checked, match=_mission_match(state, checked.battle))
        rivals = rivals_in(state, actor, checked.replaces) if checked.replaces else []
        confirmers = rivals or confirmers_of(state, actor, checked.battle)
        at_once = confirmers is None
        _refuse_if_ended(state, checked)
        if result := _same_result(state, checked):
            return result
        _refuse_if_online(checked, at_once)
        for rival in open_reports_of_the_game(state, actor, checked):
            if agree(rival.battle, checked.battle, checked.any_sector):
                return _second(state, actor, rival, at_once)
            _overrule(state, actor, rival, at_once, asked.reason)
        report = Report(reason=asked.reason, digest=digest, key=key or new_token())
        _store(state, actor, report, checked, confirmers)
    # This is outside the season's lock, because a game that ends takes its own lock first.
    if (match := checked.match) and match.game and match.is_online:
        void_game(match.game, None, VOID_REASONS.say("forfeited"))
    return report


def _mission_match(state: SeasonState, battle: Battle) -> Match | None:
    """At one table, a report of the next mission is that mission. Others are extra games."""
    if not schedule.needs_no_pairing(state):
        return None
    if schedule.holding_up(state) or schedule.next_mission(state).scenario != battle.scenario:
        return None
    round = store_round(state, [battle.entrants])
    publish(state, round, "")
    round.matches.update(sector=battle.sector)
    return round.matches.get()


def confirmers_of(state: SeasonState, actor: Actor, battle: Battle) -> list[int] | None:
    """The entrants who may confirm, which are the losers if any. None means it counts at once."""
    sides = [state.entrants[id] for id in battle.entrants]
    own = [side.pk for side in sides if actor.holds(side)]
    others = [side for side in sides if side.pk not in own and not side.bot]
    if not battle.result.played and own and set(battle.absent) == set(own):
        return None
    if actor.organises(state):
        # An opponent who has withdrawn is not asked about a forfeit, but is about a game.
        asked = [side for side in others if battle.result.played or not side.withdrawn]
        others = [side for side in asked if side.player_id]
        if not (own and others):
            return None
    losers = [side for side in others if side.pk not in battle.winners]
    return [side.pk for side in losers or others]


def _refuse_if_ended(state: SeasonState, checked: CheckedReport) -> None:
    """An ended season takes only a correction, or a repeat of a match's result."""
    if checked.replaces is None and (state.season.closed or not checked.match):
        schedule.check_running(state)


def _same_result(state: SeasonState, checked: CheckedReport) -> Report | None:
    """The match's result, if it has one and this report agrees. One that differs is refused."""
    played = state.results.get(checked.match.pk) if checked.match else None
    if played is None or checked.replaces:
        return None
    if not agree(played.battle, checked.battle, checked.any_sector):
        raise Conflict("This match already has a result. An organiser can correct it.")
    return state.report(played.report)


def _refuse_if_online(checked: CheckedReport, at_once: bool) -> None:
    """Only a forfeit that counts at once can end a match that is being played online."""
    if checked.match and checked.match.is_online and (checked.battle.result.played or not at_once):
        raise Conflict("This match is being played online, and will report itself.")


def _second(state: SeasonState, actor: Actor, report: Report, at_once: bool) -> Report:
    """Reporting the same again confirms an open report, if the actor could have confirmed it."""
    if at_once or may_answer(state, actor, report):
        count_result(report, Confirmation("answer", actor.name(state)))
    return report


def _overrule(state: SeasonState, actor: Actor, report: Report, at_once: bool, reason: str) -> None:
    """Set aside an open report that tells the game otherwise. Only an organiser can."""
    if not (actor.organises(state) and (at_once or report.status == Report.Status.DISPUTED)):
        raise Conflict("This game has been reported already. Confirm or dispute that report.")
    set_aside(state, report, actor.name(state), reason, overruled=True)


def _store(
    state: SeasonState,
    actor: Actor,
    report: Report,
    checked: CheckedReport,
    confirmers: list[int] | None,
) -> None:
    """Fill in and save `report`. It counts at once, or else its confirmers are told."""
    check_room(state)
    report.season, report.match, report.replaces = state.season, checked.match, checked.replaces
    report.battle_text = pack(checked.battle)
    report.author, report.reporter = actor.name(state), actor.user
    if confirmers is None:
        count_result(report)
    else:
        await_confirmation(report, confirmers)
