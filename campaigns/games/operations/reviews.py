"""Asking for a game's review, and working on it.

The database records that a review is due and how far it has got. A lost message therefore only
delays it, a repeated one does nothing, and a killed worker loses one short stretch.
"""

import logging
import time
from datetime import timedelta
from functools import partial

from celery import current_app
from django.db import DatabaseError, transaction
from django.db.models import F
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.base.jobs import queue_after_commit
from campaigns.games.models import Review
from campaigns.games.queries.log import StoredRows, load
from campaigns.games.queries.reviews import check_reviewable, due_reviews
from campaigns.games.roles import Access
from engine.review.study import Study
from engine.systems import system_named

logger = logging.getLogger(__name__)

MOST_RUNNING = 5
"""For one account."""
SECONDS_BEFORE_YIELDING = 1.5
MOST_SECONDS_A_STRETCH = 20
MOST_SECONDS = 300
"""These two are processor time, so that a busy site does not cut a review short."""
LEASE = timedelta(seconds=3 * MOST_SECONDS_A_STRETCH)
MOST_LOST_LEASES = 3
"""A review that keeps killing its worker is given up."""
TASK = "campaigns.games.tasks.advance_review"


def ask_for_review(access: Access) -> Review:
    """Begin the game's review, or give the one that it has. Only one that failed begins again."""
    game, user = access.game, access.user
    assert user is not None
    check_reviewable(game)
    if review := Review.objects.filter(game=game).exclude(fault=Review.Fault.FAILED).first():
        return review
    with transaction.atomic():
        User.objects.select_for_update(no_key=True).get(pk=user.pk)
        Review.objects.filter(game=game, fault=Review.Fault.FAILED).delete()
        review, is_new = Review.objects.get_or_create(
            game=game, defaults={"asked_by": user, "due_at": timezone.now()}
        )
        if is_new:
            if Review.objects.filter(asked_by=user, due_at__isnull=False).count() > MOST_RUNNING:
                raise Refused(f"You have {MOST_RUNNING} reviews running. Wait for one to finish.")
            nudge_reviewer(review)
    return review


def nudge_reviewer(review: Review) -> None:
    queue_after_commit(current_app.tasks[TASK], review.pk, review.leases, background=True)


def release_reviews() -> None:
    """After a restart, spare reviews the wait for the leases of workers that are gone."""
    Review.objects.filter(due_at__isnull=False).update(due_at=timezone.now())


def advance(review_id: int, leases: int) -> None:
    """Study for a short while and go to the back of the queue, unless another worker has it."""
    due = due_reviews().filter(pk=review_id, leases=leases)
    if not due.update(
        due_at=timezone.now() + LEASE, leases=leases + 1, lost_leases=F("lost_leases") + 1
    ):
        return
    ours = Review.objects.filter(pk=review_id, leases=leases + 1)
    if (review := ours.select_related("game").first()) is None:
        return
    started = time.thread_time()
    study, fault = _study_on(review)
    seconds = review.seconds + time.thread_time() - started
    if seconds > MOST_SECONDS and not (fault or study.done):
        fault = Review.Fault.TOO_SLOW
    if fault:
        study.stop()
    due_at = None if study.done else timezone.now()
    stored = ours.update(
        text=study.text(), seconds=seconds, fault=fault, due_at=due_at, lost_leases=0
    )
    if stored and due_at:
        nudge_reviewer(review)


def _study_on(review: Review) -> tuple[Study, str]:
    game, study = review.game, Study()
    pause_at = time.monotonic() + SECONDS_BEFORE_YIELDING
    give_up_at = time.thread_time() + MOST_SECONDS_A_STRETCH

    def tick() -> None:
        if time.thread_time() > give_up_at:
            raise TimeoutError

    try:
        study = Study.read(review.text)
        if review.lost_leases > MOST_LOST_LEASES:
            return study, Review.Fault.FAILED
        study.go_on(
            system_named(game.system),
            StoredRows(game).texts,
            partial(load, game),
            lambda: time.monotonic() > pause_at,
            tick,
        )
    except TimeoutError:
        return study, Review.Fault.TOO_SLOW
    except DatabaseError:
        raise  # It may pass, and the lease then runs out.
    except Exception:
        logger.exception("The review of game %d failed", game.pk)
        return study, Review.Fault.FAILED
    return study, ""
