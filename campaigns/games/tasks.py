from celery import shared_task

from campaigns.base.jobs import every, queue_after_commit
from campaigns.games import bots


@shared_task
def take_bot_turn(game_id: int) -> None:
    bots.take_turn(game_id)


@every(5)
@shared_task
def sweep_bot_turns() -> None:
    """Queue the games whose message was lost, or whose worker died with the lease."""
    for game_id in bots.games_with_a_bot_due().order_by("bot_due_at").values_list("pk", flat=True):
        queue_after_commit(take_bot_turn, game_id)
