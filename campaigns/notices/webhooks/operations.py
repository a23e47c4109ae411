"""Keeping webhooks. `queries` finds only those that the caller may change."""

import secrets
from collections.abc import Collection

from django.db import transaction
from django.db.models import Max

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.base.jobs import queue_after_commit
from campaigns.base.turns.costs import Cost
from campaigns.notices import outbox
from campaigns.notices.addresses import checked_address
from campaigns.notices.models import Kind, Subject, Webhook
from campaigns.notices.tasks import send_posts
from campaigns.notices.webhooks.sweeps import notice_for
from campaigns.seasons.models import LedgerEntry, Season
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState

MOST_WEBHOOKS = 5
TESTS = Cost("tests of a webhook", 10)


def add_season_webhook(
    state: SeasonState, actor: Actor, url: str, subjects: Collection[str] = Subject.values
) -> Webhook:
    """It is told of what happens from now on. The same address again gives the first webhook."""
    actor.must_organise(state)
    made = Webhook(url=checked_address(url), subjects=_checked(subjects), added_by=actor.user)
    with transaction.atomic():
        made.season = Season.with_deleted.select_for_update().get(pk=state.season.pk)
        made.told_seq = _last_seq(made)
        return _keep(made)


def add_own_webhook(user: User, url: str) -> Webhook:
    made = Webhook(url=checked_address(url), added_by=user)
    with transaction.atomic():
        made.user = User.objects.select_for_update().get(pk=user.pk)
        return _keep(made)


def choose_subjects(webhook: Webhook, subjects: Collection[str]) -> None:
    Webhook.objects.filter(pk=webhook.pk).update(subjects=_checked(subjects))


@transaction.atomic
def send_test(webhook: Webhook, by: User) -> None:
    """A test also ends the pause after a failure. One who tests a stopped webhook adopts it."""
    row = Webhook.objects.filter(pk=webhook.pk)
    if not row.select_for_update().exists():
        return
    row.filter(stopped=True).update(stopped=False, added_by=by, told_seq=_last_seq(webhook))
    outbox.withdraw(webhook.notices.filter(kind=Kind.TEST))
    outbox.hasten(webhook.notices.all())
    outbox.post([notice_for(webhook, Kind.TEST, f"test {secrets.token_hex(8)}")])
    queue_after_commit(send_posts)


def remove_webhook(webhook: Webhook) -> None:
    """Its address is forgotten, with every post that waits for it."""
    webhook.delete()


def _keep(made: Webhook) -> Webhook:
    others = list(Webhook.objects.filter(season=made.season, user=made.user))
    if same := next((each for each in others if each.url == made.url), None):
        return same
    if len(others) >= MOST_WEBHOOKS:
        raise Refused(f"There are {MOST_WEBHOOKS} webhooks, which is the most.", "url")
    made.save()
    return made


def _checked(subjects: Collection[str]) -> list[str]:
    if known := [subject for subject in Subject.values if subject in subjects]:
        return known
    raise Refused("Choose at least one thing to post.", "subjects")


def _last_seq(webhook: Webhook) -> int:
    entries = LedgerEntry.objects.filter(season=webhook.season_id or 0)
    return entries.aggregate(seq=Max("seq"))["seq"] or 0
