from celery import shared_task

from campaigns.base.jobs import every
from campaigns.trials import operations


@shared_task
def advance_trial(trial_id: int, played: int) -> None:
    operations.advance(trial_id, played)


@every(15)
@shared_task
def sweep_trials() -> None:
    for trial in operations.due_trials().order_by("due_at")[:50]:
        operations.nudge_worker(trial)
