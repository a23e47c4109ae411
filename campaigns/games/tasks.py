from celery import shared_task

from campaigns.base.jobs import every
from campaigns.games.operations import reviews
from campaigns.games.operations.bot_turns import take_turn
from campaigns.games.operations.deadlines import look_at_clocks
from campaigns.games.operations.deputies import nudge_deputy
from campaigns.games.operations.log import nudge_worker
from campaigns.games.operations.standing_orders import follow
from campaigns.games.queries.clocks import SECONDS_BETWEEN_LOOKS
from campaigns.games.queries.games import games_with_a_bot_due
from campaigns.games.queries.reviews import due_reviews
from campaigns.games.queries.standing_orders import seats_to_consult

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


@shared_task
def follow_standing_orders(game_id: int) -> None:
    follow(game_id)


@every(5)
@shared_task
def sweep_standing_orders() -> None:
    """Queue the games whose message was lost."""
    for game_id in seats_to_consult().values_list("game", flat=True)[:MOST_GAMES_A_SWEEP]:
        nudge_deputy(game_id)


@shared_task
def advance_review(review_id: int, leases: int) -> None:
    reviews.advance(review_id, leases)


@every(15)
@shared_task
def sweep_reviews() -> None:
    """Queue the reviews whose message was lost, or whose worker died with the lease."""
    for review in due_reviews().order_by("due_at").defer("text")[:MOST_GAMES_A_SWEEP]:
        reviews.nudge_reviewer(review)
