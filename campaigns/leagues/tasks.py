from celery import shared_task

from campaigns.base.jobs import every
from campaigns.leagues.confirming import confirm_by_silence
from campaigns.leagues.mail import send_due_mail


@every(60)
@shared_task
def confirm_overdue_reports() -> None:
    confirm_by_silence()


@every(60)
@shared_task
def send_reminders() -> None:
    send_due_mail()
