"""The seasons' Celery tasks."""

from celery import shared_task

from campaigns.base.jobs import every
from campaigns.seasons.operations.confirmations import confirm_by_silence


@every(60)
@shared_task(name="campaigns.leagues.tasks.confirm_overdue_reports")
def confirm_overdue_reports() -> None:
    confirm_by_silence()
