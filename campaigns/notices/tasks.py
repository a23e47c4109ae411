"""The Celery tasks that send notices."""

from typing import Any

from celery import shared_task
from django.dispatch import receiver

from campaigns.base.jobs import every, queue_after_commit
from campaigns.notices.mail import send_due_mail
from campaigns.seasons.signals import report_opened


@every(60)
@shared_task(name="campaigns.leagues.tasks.send_reminders")
def send_reminders() -> None:
    send_due_mail()


@receiver(report_opened)
def _remind_at_once(**signal: Any) -> None:
    queue_after_commit(send_reminders)
