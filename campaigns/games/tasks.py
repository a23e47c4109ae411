from celery import shared_task

from campaigns.base.jobs import every
from campaigns.games.operations.bot_turns import take_turn
from campaigns.games.operations.deadlines import look_at_clocks
from campaigns.games.operations.log import nudge_worker
from campaigns.games.queries.clocks import SECONDS_BETWEEN_LOOKS
from campaigns.games.queries.games import games_with_a_bot_due

MOST_GAMES_A_SWEEP = 50
"""Under a backlog most due games are queued already, and one that is not is soon the oldest."""


@shared_task
def take_bot_turn(game_id: int, seq: int) -> None:
    take_turn(game_id, seq)


@every(5)
@shared_task
def sweep_bot_turns() -> None:
    """Queue the games whose message was lost, or whose worker died with the lease."""
    due = games_with_a_bot_due().order_by("bot_due_at").prefetch_related("seats")
    for game in due[:MOST_GAMES_A_SWEEP]:
        nudge_worker(game)


@every(SECONDS_BETWEEN_LOOKS)
@shared_task
def sweep_clocks() -> None:
    look_at_clocks()
