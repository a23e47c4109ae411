"""The Celery tasks that send notices."""

from typing import Any

from celery import shared_task
from django.conf import settings
from django.dispatch import receiver

from campaigns.accounts.models import User
from campaigns.base.jobs import NOTICES, every, on_queue, queue_after_commit
from campaigns.games.models import Game
from campaigns.games.signals import time_is_short
from campaigns.notices.due import post_time_is_short
from campaigns.notices.mail import send_due_mail
from campaigns.notices.webhooks import sweeps
from campaigns.seasons.signals import report_opened
from campaigns.story.models import News
from campaigns.story.signals import news_published


@every(60)
@on_queue(NOTICES)
@shared_task(name="campaigns.leagues.tasks.send_reminders")
def send_reminders() -> None:
    send_due_mail()


@every(5)
@on_queue(NOTICES)
@shared_task
def send_posts() -> None:
    sweeps.post_changes()
    sweeps.send_due_posts()


@every(60)
@on_queue(NOTICES)
@shared_task
def find_reminders() -> None:
    """Find the posts that time alone makes due. `send_posts` sends them."""
    sweeps.post_deadlines()
    sweeps.post_to_members()


@receiver(report_opened)
def send_soon(**signal: Any) -> None:
    """Have a worker look at the outbox once this transaction commits, and not a minute later."""
    if settings.MAIL_ENABLED:
        queue_after_commit(send_reminders)


@receiver(news_published)
def post_news(news: News, **signal: Any) -> None:
    sweeps.post_news(news)


@receiver(time_is_short)
def remind_of_the_clock(game: Game, user: User, **signal: Any) -> None:
    post_time_is_short(game, user)
    sweeps.post_time_is_short(game, user)
    send_soon()
