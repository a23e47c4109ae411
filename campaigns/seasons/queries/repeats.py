"""Finding the reports that already tell of the same game."""

from collections import Counter
from datetime import timedelta

from django.utils import timezone
from msgspec import structs

from campaigns.seasons.facts import Battle
from campaigns.seasons.models import Report
from campaigns.seasons.queries.report_checks import CheckedReport
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState

REPEAT_WINDOW = timedelta(minutes=2)
"""The very same report again within this time is a double submission, not a second game."""


def repeated_request(state: SeasonState, key: str, digest: str) -> Report | None:
    """The report that this request has already made. Without a key, its digest finds it."""
    reports = Report.objects.filter(season=state.season)
    if key:
        return reports.filter(key=key).first()
    live = reports.filter(status__in=[*Report.OPEN, Report.Status.CONFIRMED])
    return live.filter(digest=digest, created_at__gte=timezone.now() - REPEAT_WINDOW).first()


def just_counted(
    state: SeasonState, actor: Actor, battle: Battle, any_sector: bool = False
) -> Report | None:
    """The same game, if someone else at its table reported it a moment ago."""
    recent = Report.objects.filter(
        season=state.season,
        status=Report.Status.CONFIRMED,
        created_at__gte=timezone.now() - REPEAT_WINDOW,
    ).exclude(author=actor.name(state))
    # This runs under the lock, so it reads the battles that the ledger has already decoded.
    ids = set(recent.values_list("pk", flat=True))
    twins = (
        p.report for p in state.played if p.report in ids and agree(p.battle, battle, any_sector)
    )
    return next(map(state.report, twins), None)


def open_reports_of_the_game(
    state: SeasonState, actor: Actor, checked: CheckedReport
) -> list[Report]:
    """A game is known by its match, by the result that it corrects, or else by its content."""
    match, corrected = checked.match, checked.replaces
    others = [report for report in state.open_reports if report != checked.overrules]
    if match:
        return [report for report in others if report.match_id == match.pk]
    if corrected:
        return [report for report in others if report.replaces_id == corrected.pk]
    alike = (
        r
        for r in others
        if r.replaces_id is None and agree(r.battle, checked.battle, checked.any_sector)
    )
    # Two people may date one game differently, but one person's two dates are two games.
    author, day = actor.name(state), timezone.localdate(checked.battle.played_at)
    return [r for r in alike if r.author != author or timezone.localdate(r.battle.played_at) == day]


def agree(one: Battle, other: Battle, any_sector: bool = False) -> bool:
    """Whether two battles tell the same story."""
    if one.sector != other.sector and not any_sector:
        return False
    return set(one.entrants) == set(other.entrants) and _gist(one) == _gist(other)


def _gist(battle: Battle) -> object:
    sides = map(set, (battle.winners, battle.absent))
    # Levels are left out, since one report of a game may have raised them before the other came.
    dead = Counter(structs.replace(each, level=1) for each in battle.casualties)
    return *sides, battle.scenario, battle.by_objective, dead
