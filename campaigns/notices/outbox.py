"""The outbox: every write to a notice, whatever it says and however it travels.

A worker leases a notice, connects, and only then marks it as being sent. A worker that dies before
that mark leaves a notice that is tried again. One that dies after it leaves a failure for the owner
to judge, because the server may have taken the message. Each write is one conditional statement,
so no transaction is open while a server is waited on.
"""

import logging
import uuid
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Generic, TypeVar

from django.db.models import QuerySet
from django.utils import timezone

from campaigns.notices.models import Fault, Notice

logger = logging.getLogger(__name__)

Message = TypeVar("Message")
Status = Notice.Status

PAUSES = tuple(timedelta(minutes=minutes) for minutes in (1, 5, 15, 60, 240, 720))
"""The wait after each passing failure. The failure after the last wait is final."""
LEASE = timedelta(minutes=5)
KEPT = timedelta(days=60)
MOST_IN_A_RUN = 500


class Undelivered(Exception):
    """What a channel raises. `detail` is for the log alone, and `final` means not to try again."""

    def __init__(
        self, fault: Fault, detail: str = "", *, final: bool, reply_code: int | None = None
    ) -> None:
        super().__init__(f"{fault.label} {detail}".strip())
        self.fault, self.final, self.reply_code = fault, final, reply_code


@dataclass(frozen=True)
class Channel(Generic[Message]):
    """One server that takes messages."""

    name: str
    word: Callable[[Notice], Message | None]
    """Gives a notice's message as things stand now, or None if the notice is no longer true."""
    connect: Callable[[], AbstractContextManager[Callable[[Message], None]]]
    """Gives a function that sends one message, and returns only if the server has accepted it."""
    pauses: tuple[timedelta, ...] = PAUSES
    in_order: bool = False
    """Whether each notice waits for all before it, so that no correction overtakes its result."""


def post(notices: Iterable[Notice]) -> None:
    """Add notices to the outbox, leaving out any whose member or webhook has one on that topic."""
    Notice.objects.bulk_create(notices, ignore_conflicts=True)


def withdraw(notices: QuerySet[Notice]) -> None:
    """Remove those of `notices` that have not begun to leave."""
    notices.filter(status=Status.WAITING).delete()


def retry(notices: QuerySet[Notice]) -> int:
    """Start afresh with those of `notices` that have met a fault, and count them."""
    troubled = notices.exclude(status=Status.SENDING).exclude(fault="")
    return troubled.update(
        status=Status.WAITING,
        due_at=timezone.now(),
        lease=None,
        failures=0,
        fault="",
        reply_code=None,
    )


def hasten(notices: QuerySet[Notice]) -> None:
    """End the pause of those of `notices` that wait after a failure."""
    notices.filter(status=Status.WAITING, failures__gt=0).update(due_at=timezone.now(), lease=None)


def dismiss(notices: QuerySet[Notice]) -> None:
    """Stop showing these failures. The rows stay, so that the sweep does not post them again."""
    notices.filter(status=Status.FAILED).update(status=Status.DISMISSED)


def tidy() -> None:
    """Give up on what a dead worker was sending, and forget old notices."""
    now = timezone.now()
    abandoned = Notice.objects.filter(status=Status.SENDING, due_at__lte=now)
    # Looking first keeps an idle sweep from taking SQLite's write lock.
    if abandoned.exists():
        abandoned.update(status=Status.FAILED, fault=Fault.UNCONFIRMED, reply_code=None)
    old = Notice.objects.filter(created_at__lt=now - KEPT)
    if old.exists():
        old.delete()


def deliver(channel: Channel[Any]) -> None:
    """Send the channel's notices that are due, oldest first. Any number of workers may do so."""
    for _ in range(MOST_IN_A_RUN):
        notice = _due(channel).first()
        if notice is None:
            return
        if not _take(notice):
            continue
        try:
            _attempt(channel, notice)
        except Undelivered as failure:
            logger.warning("A notice was not delivered by %s. %s", channel.name, failure)
            _record(channel, notice, failure)
            if notice.status == Status.WAITING:
                # The server did not let us in. The rest would each wait as long to learn the same.
                for other in filter(_take, _due(channel)):
                    _record(channel, other, failure)
                return
        except Exception:
            logger.exception("Notice %s could not be delivered.", notice.pk)
            fault = Fault.UNCONFIRMED if notice.status == Status.SENDING else Fault.INTERNAL
            _record(channel, notice, Undelivered(fault, final=fault == Fault.UNCONFIRMED))


def _due(channel: Channel[Any]) -> QuerySet[Notice]:
    now, own = timezone.now(), Notice.objects.filter(channel=channel.name)
    due = own.filter(status=Status.WAITING, due_at__lte=now).exclude(webhook__ready_at__gt=now)
    if channel.in_order:
        unfinished = own.filter(status__in=[Status.WAITING, Status.SENDING])
        due = due.filter(pk__in=unfinished.order_by("id").values("pk")[:1])
    return due.order_by("due_at", "id")


def _held(notice: Notice) -> QuerySet[Notice]:
    """The notice's row, unless someone else has taken or removed it since it was read."""
    return Notice.objects.filter(pk=notice.pk, lease=notice.lease)


def _take(notice: Notice) -> bool:
    now, lease = timezone.now(), uuid.uuid4()
    free = _held(notice).filter(status=Status.WAITING, due_at__lte=now)
    taken = free.update(lease=lease, due_at=now + LEASE)
    notice.lease = lease
    return bool(taken)


def _attempt(channel: Channel[Any], notice: Notice) -> None:
    if channel.word(notice) is None:
        withdraw(_held(notice))
        return
    with channel.connect() as send:
        # Connecting can be slow, and the world may have moved on.
        message = channel.word(notice)
        if message is None:
            withdraw(_held(notice))
        elif _held(notice).update(status=Status.SENDING, due_at=timezone.now() + LEASE):
            notice.status = Status.SENDING
            send(message)
            _held(notice).update(status=Status.SENT, fault="", reply_code=None)


def _record(channel: Channel[Any], notice: Notice, failure: Undelivered) -> None:
    final = failure.final or notice.failures >= len(channel.pauses)
    _held(notice).update(
        status=Status.FAILED if final else Status.WAITING,
        due_at=timezone.now() + (timedelta() if final else channel.pauses[notice.failures]),
        failures=notice.failures + 1,
        fault=failure.fault,
        reply_code=failure.reply_code,
    )
