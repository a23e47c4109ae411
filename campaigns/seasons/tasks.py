"""The seasons' Celery tasks. The slow ones keep off the queue of people's bots."""

from celery import shared_task

from campaigns.base.jobs import CHORES, every, on_queue
from campaigns.seasons.models import Match, Season
from campaigns.seasons.operations.caches import refresh_ratings, refresh_summaries
from campaigns.seasons.operations.confirmations import confirm_by_silence
from campaigns.seasons.operations.online import begin_bot_matches
from engine.systems import SYSTEMS


@every(60)
@shared_task(name="campaigns.leagues.tasks.confirm_overdue_reports")
def confirm_overdue_reports() -> None:
    confirm_by_silence()


@on_queue(CHORES)
@shared_task
def begin_matches(season_id: int) -> None:
    begin_bot_matches(Season.with_deleted.get(pk=season_id))


@every(30)
@on_queue(CHORES)
@shared_task
def sweep_matches() -> None:
    """Begin the matches whose message was lost, or that waited for their organiser's allowance."""
    waiting = Match.objects.filter(begin_for__isnull=False).values("round__season")
    for season in Season.objects.filter(pk__in=waiting):
        begin_bot_matches(season)


@every(5)
@on_queue(CHORES)
@shared_task
def refresh_caches() -> None:
    for system in SYSTEMS:
        refresh_ratings(system)
    refresh_summaries()
