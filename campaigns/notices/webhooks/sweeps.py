"""Finding what is due at each webhook, and sending it.

A webhook remembers how far it has followed its season's ledger, so nothing is missed while the
workers are down, and results that come together are posted together.
"""

import logging
import threading
import time
from collections.abc import Iterator, Sequence
from datetime import timedelta
from itertools import groupby

from django.db import transaction
from django.db.models import Exists, OuterRef
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.games.models import Game
from campaigns.notices import outbox
from campaigns.notices.due import waiting_on
from campaigns.notices.letters import clock_topic
from campaigns.notices.models import Fault, Kind, Notice, Subject, Webhook
from campaigns.notices.webhooks.formats import in_parts
from campaigns.notices.webhooks.posts import SUBJECT_OF, entry_lines, pairing_lines, unplayed
from campaigns.notices.webhooks.queries import working_webhooks
from campaigns.notices.webhooks.sending import channel_of, note_failure
from campaigns.seasons import facts
from campaigns.seasons.models import LedgerEntry, Round, Season
from campaigns.seasons.state import SeasonState, load
from campaigns.story.models import News

logger = logging.getLogger(__name__)

WARNING = timedelta(hours=24)
"""How long before a deadline the matches that are still to be played are posted."""
QUIET = timedelta(minutes=1)
"""How long a game waits before its player is told, so that live play posts nothing."""
MOST_RESULTS = 60
"""More results than this at once, as from a club's sheet, are only counted."""
SECONDS_A_RUN = 20

_sending = threading.Lock()
"""Only one of a worker's threads waits on webhooks, so another is always free for mail."""


def notice_for(webhook: Webhook, kind: Kind, topic: str, **values: object) -> Notice:
    return Notice(
        channel=webhook.channel,
        webhook=webhook,
        user_id=webhook.user_id,
        kind=kind,
        topic=topic,
        values=values,
    )


def post_changes() -> None:
    """Post what each season's ledger has gained."""
    newer = LedgerEntry.objects.filter(season=OuterRef("season"), seq__gt=OuterRef("told_seq"))
    behind = working_webhooks().filter(Exists(newer)).order_by("season")
    for season, webhooks in groupby(behind, lambda webhook: webhook.season_id):
        try:
            state = load(Season(pk=season))
            for webhook in webhooks:
                _catch_up(webhook, state)
        except Exception:
            # One damaged season must not silence the others.
            logger.exception("The changes of season %s could not be posted.", season)


def _catch_up(webhook: Webhook, state: SeasonState) -> None:
    if not state.season.public and webhook.added_by_id not in state.organisers:
        # The channel may be that person's own.
        note_failure(webhook, Fault.ORPHANED)
        return
    notices = list(_changes(webhook, state))
    with transaction.atomic():
        unmoved = Webhook.objects.filter(pk=webhook.pk, told_seq=webhook.told_seq)
        if unmoved.update(told_seq=state.entries[-1].seq):
            outbox.post(notices)


def _kind_of(entry: LedgerEntry) -> Kind:
    if isinstance(entry.fact, facts.RoundPublished):
        return Kind.PAIRINGS
    return Kind.RESULTS if SUBJECT_OF[type(entry.fact)] == Subject.RESULTS else Kind.SCHEDULE


def _changes(webhook: Webhook, state: SeasonState) -> Iterator[Notice]:
    new = [entry for entry in state.entries if entry.seq > webhook.told_seq]
    wanted = [entry for entry in new if SUBJECT_OF.get(type(entry.fact)) in webhook.subjects]
    for kind, run in groupby(wanted, _kind_of):
        entries = list(run)
        if kind == Kind.PAIRINGS:
            yield from _pairings(webhook, state, entries)
        elif kind == Kind.RESULTS and len(entries) > MOST_RESULTS:
            yield notice_for(webhook, kind, f"entry {entries[0].seq}", many=len(entries))
        else:
            parts = list(in_parts(entry_lines(state, (entry.seq for entry in entries))))
            for seqs in parts:
                last = seqs is parts[-1] and entries[-1] is wanted[-1]
                yield notice_for(webhook, kind, f"entry {seqs[0]}", entries=seqs, last=last)


def _pairings(
    webhook: Webhook, state: SeasonState, entries: Sequence[LedgerEntry]
) -> Iterator[Notice]:
    for entry in entries:
        assert isinstance(entry.fact, facts.RoundPublished)
        number = entry.fact.round
        # A round that was taken back since may have been paired again under the same number.
        if any(e.fact == facts.RoundTakenBack(number) for e in state.entries[entry.seq :]):
            continue
        for round in (each for each in state.rounds if each.number == number):
            for part, ids in enumerate(in_parts(pairing_lines(state, round.matches.all()))):
                topic = f"entry {entry.seq} part {part}"
                values = {"round": round.pk, "matches": ids, "part": part}
                yield notice_for(webhook, Kind.PAIRINGS, topic, **values)


def post_news(news: News) -> None:
    outbox.post(
        notice_for(webhook, Kind.NEWS, f"news {news.pk}", news=news.pk)
        for webhook in working_webhooks().filter(season=news.season_id)
        if Subject.NEWS in webhook.subjects
    )


def post_deadlines() -> None:
    """Post the unplayed matches of each round whose deadline is near, once for each deadline."""
    now = timezone.now()
    near = Round.objects.filter(published=True, deadline__range=(now, now + WARNING))
    near = near.filter(season__in=working_webhooks().values("season"), season__closed=False)
    # The time of an agreed game is no deadline.
    near = near.exclude(season__format=Season.Format.OPEN, knockout=False)
    for round in near:
        assert round.deadline is not None
        occasion = f"deadline {round.pk} at {round.deadline.timestamp():.0f}"
        untold = working_webhooks().exclude(notices__topic=f"{occasion} part 0")
        own = untold.filter(season=round.season_id)
        if webhooks := [each for each in own if Subject.DEADLINES in each.subjects]:
            _warn(webhooks, load(round.season), round.pk, occasion)


def _warn(webhooks: Sequence[Webhook], state: SeasonState, round_id: int, occasion: str) -> None:
    round = next((each for each in state.rounds if each.pk == round_id), None)
    if round is None or round.deadline is None:
        return
    values = {"round": round_id, "deadline": round.deadline.isoformat()}
    outbox.post(
        notice_for(webhook, Kind.DEADLINE, f"{occasion} part {part}", matches=ids, **values)
        for part, ids in enumerate(in_parts(pairing_lines(state, unplayed(state, round))))
        for webhook in webhooks
    )


def post_to_members() -> None:
    """Post each turn and each result that waits on a member who has a webhook."""
    webhooks = working_webhooks().exclude(user=None)
    waiting = waiting_on(User.objects.filter(pk__in=webhooks.values("user")), QUIET)
    sent = Notice.objects.filter(webhook__in=webhooks, topic__in={each.topic for each in waiting})
    told = set(sent.values_list("webhook", "topic"))
    outbox.post(
        notice_for(webhook, Kind(letter.kind), letter.topic, **letter.values)
        for webhook in webhooks.filter(user__in={each.user_id for each in waiting})
        for letter in waiting
        if letter.user_id == webhook.user_id and (webhook.pk, letter.topic) not in told
    )


def post_time_is_short(game: Game, user: User) -> None:
    outbox.post(
        notice_for(webhook, Kind.CLOCK, clock_topic(game), game=game.pk)
        for webhook in working_webhooks().filter(user=user)
    )


def send_due_posts() -> None:
    """Send each webhook its next post, beginning with the one that has waited longest."""
    if not _sending.acquire(blocking=False):
        return
    try:
        now, until = timezone.now(), time.monotonic() + SECONDS_A_RUN
        due = Notice.objects.filter(status=Notice.Status.WAITING, due_at__lte=now)
        ready = Webhook.objects.filter(pk__in=due.values("webhook"), ready_at__lte=now)
        for webhook in ready.filter(stopped=False).order_by("ready_at"):
            if time.monotonic() < until:
                outbox.deliver(channel_of(webhook))
    finally:
        _sending.release()
