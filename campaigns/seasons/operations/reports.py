"""Reporting a game that was played on a real table, a forfeit, or a correction."""

from collections import Counter
from dataclasses import replace
from datetime import timedelta

from django.utils import timezone
from msgspec import structs

from campaigns.base.errors import Conflict, Refused
from campaigns.games.operations.voids import void_game
from campaigns.seasons.facts import Battle, pack
from campaigns.seasons.models import Match, Report, Season
from campaigns.seasons.operations.confirmations import count_result, set_aside
from campaigns.seasons.operations.ledger import locked
from campaigns.seasons.operations.rounds import publish, store_round
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.report_checks import CheckedReport, ReportRequest, check_report
from campaigns.seasons.roles import Actor
from campaigns.seasons.signals import report_opened
from campaigns.seasons.state import SeasonState

REPEAT_WINDOW = timedelta(minutes=2)
"""The very same report again within this time is a double submission, not a second game."""


def report_result(season: Season, actor: Actor, asked: ReportRequest, key: str = "") -> Report:
    """A repeat, known by `key` or else by its content, returns the first report."""
    with locked(season) as state:
        actor.must_belong(state)
        digest = actor.request_key(asked)
        if repeat := _repeat(state, actor.request_key(key) if key else "", digest):
            return repeat
        checked = check_report(state, actor, asked)
        battle, match = checked.battle, checked.match
        if checked.overrules:
            set_aside(state, checked.overrules, actor.name(state), asked.reason)
        elif season.is_campaign and match is None and checked.replaces is None:
            if not key and (twin := _just_counted(state, actor, battle)):
                return twin
            match = _mission_match(state, battle)
        confirmers = _confirmers(state, actor, battle)
        if standing := _make_way(state, actor, replace(checked, match=match), confirmers is None):
            return standing
        report = Report(
            season=state.season,
            match=match,
            battle_text=pack(battle),
            author=actor.name(state),
            reporter=actor.user,
            confirmers=confirmers or [],
            due_at=timezone.now() + timedelta(hours=state.season.confirm_hours),
            replaces=checked.replaces,
            reason=asked.reason,
            digest=digest,
        )
        if key:
            report.key = actor.request_key(key)
        report.save()
        if confirmers is None:
            count_result(report)
        else:
            report_opened.send(Report, report=report)
    # Outside the season's lock: a game that ends takes its own lock first, and then this one.
    if match and match.game and match.is_online:
        void_game(match.game, None, "The match was forfeited or called off.")
    return report


def _repeat(state: SeasonState, key: str, digest: str) -> Report | None:
    reports = Report.objects.filter(season=state.season)
    if key:
        return reports.filter(key=key).first()
    live = reports.filter(status__in=[*Report.OPEN, Report.Status.CONFIRMED])
    return live.filter(digest=digest, created_at__gte=timezone.now() - REPEAT_WINDOW).first()


def _just_counted(state: SeasonState, actor: Actor, battle: Battle) -> Report | None:
    """The same game, if someone else at its table has a moment ago reported it."""
    recent = Report.objects.filter(
        season=state.season,
        status=Report.Status.CONFIRMED,
        created_at__gte=timezone.now() - REPEAT_WINDOW,
    ).exclude(author=actor.name(state))
    return next((report for report in recent if _agree(report.battle, battle)), None)


def _mission_match(state: SeasonState, battle: Battle) -> Match | None:
    """At one table, a report of the next mission is that mission. Others are extra games."""
    if not schedule.needs_no_pairing(state):
        return None
    under_way = any(match.round is state.rounds[-1] for match in state.open_matches)
    if under_way or schedule.next_mission(state).scenario != battle.scenario:
        return None
    round = store_round(state, [battle.entrants])
    publish(state, round, "")
    return round.matches.get()


def _confirmers(state: SeasonState, actor: Actor, battle: Battle) -> list[int] | None:
    """Who may confirm, losers if there are any. None if the report counts at once."""
    sides = [state.entrants[id] for id in battle.entrants]
    own = [side.pk for side in sides if actor.holds(side)]
    others = [side for side in sides if side.pk not in own and not side.bot]
    if not battle.result.played and own and set(battle.absent) == set(own):
        return None
    if actor.organises(state):
        others = [side for side in others if side.player_id and not side.withdrawn]
        if not (own and others):
            return None
    losers = [side for side in others if side.pk not in battle.winners]
    return [side.pk for side in losers or others]


def _make_way(
    state: SeasonState, actor: Actor, checked: CheckedReport, at_once: bool
) -> Report | None:
    """Refuse a second result for one game, or return the report that already says the same."""
    battle, match, original = checked.battle, checked.match, checked.replaces
    ended = state.season.closed or (
        schedule.is_over(state) and not (match or actor.organises(state))
    )
    if ended and original is None:
        raise Refused(f"This {state.season.kind} has ended. Ask an organiser.")
    if match and original is None and (played := state.results.get(match.pk)):
        if _agree(played.battle, battle):
            return state.report(played.report)
        raise Conflict("This match already has a result. An organiser can correct it.")
    if match and match.is_online and (battle.result.played or not at_once):
        raise Conflict("This match is being played online, and will report itself.")
    for rival in (report for report in state.open_reports if report != checked.overrules):
        same_game = rival.match_id == match.pk if match else rival.replaces == original
        if not same_game or not (match or original or _agree(rival.battle, battle)):
            continue
        if _agree(rival.battle, battle):
            if at_once or set(rival.confirmers) & set(actor.held(state)):
                count_result(rival, f"Confirmed by {actor.name(state)}.")
            return rival
        if not (actor.organises(state) and (at_once or rival.status == Report.Status.DISPUTED)):
            raise Conflict("This game has been reported already. Confirm or dispute that report.")
        set_aside(state, rival, actor.name(state), "An organiser reported the game otherwise.")
    return None


def _agree(one: Battle, other: Battle) -> bool:
    def gist(battle: Battle) -> object:
        sides = map(set, (battle.entrants, battle.winners, battle.absent))
        # Without levels, which one report of a game may have raised before the other came.
        dead = Counter(structs.replace(each, level=1) for each in battle.casualties)
        return *sides, battle.scenario, battle.by_objective, dead

    return gist(one) == gist(other)
