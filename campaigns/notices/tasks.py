"""The Celery task that sends notices."""

from typing import Any

from celery import shared_task
from django.conf import settings
from django.dispatch import receiver

from campaigns.base.jobs import NOTICES, every, on_queue, queue_after_commit
from campaigns.notices.mail import send_due_mail
from campaigns.seasons.signals import report_opened


@every(60)
@on_queue(NOTICES)
@shared_task(name="campaigns.leagues.tasks.send_reminders")
def send_reminders() -> None:
    send_due_mail()


@receiver(report_opened)
def send_soon(**signal: Any) -> None:
    """Have a worker look at the outbox once this transaction commits, and not a minute later."""
    if settings.MAIL_ENABLED:
        queue_after_commit(send_reminders)
