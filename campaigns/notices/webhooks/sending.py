"""A webhook's channel: making the request, and understanding the reply.

`http.client` is used because it follows no redirect and logs no address, and because connecting is
a step of its own: a post that found no connection is known not to have arrived.
"""

import math
import ssl
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import timedelta
from functools import partial
from http.client import HTTPConnection, HTTPException, HTTPResponse, HTTPSConnection
from urllib.parse import urlsplit

import msgspec
from django.conf import settings
from django.utils import timezone

from campaigns.base.errors import Refused
from campaigns.notices import outbox
from campaigns.notices.addresses import DISCORD, SLACK, checked_address
from campaigns.notices.models import Fault, Webhook
from campaigns.notices.outbox import Undelivered
from campaigns.notices.webhooks.formats import Post, for_discord, for_slack
from campaigns.notices.webhooks.posts import post_for

TIMEOUT_SECONDS = 10
PAUSES = (timedelta(seconds=5), timedelta(seconds=20), *outbox.PAUSES)
LEAST_GAP_SECONDS = 1
"""Slack allows a webhook one message a second. Discord states its rate in each reply."""
LONGEST_GAP_SECONDS = 24 * 60 * 60
_GONE = (401, 403, 404, 410)
"""Discord blocks a site that keeps posting to a webhook after such a reply."""


class _SlowDown(msgspec.Struct):
    retry_after: float


def channel_of(webhook: Webhook) -> outbox.Channel[Post]:
    word, connect = partial(post_for, webhook), partial(_connect, webhook)
    return outbox.Channel(webhook.channel, word, connect, PAUSES, in_order=True)


@contextmanager
def _connect(webhook: Webhook) -> Iterator[Callable[[Post], None]]:
    try:
        with closing(_open(webhook.url)) as server:
            yield partial(_send, webhook, server)
    except Undelivered as failure:
        note_failure(webhook, failure.fault, failure.reply_code)
        raise


def note_failure(webhook: Webhook, fault: Fault, reply_code: int | None = None) -> None:
    _note(webhook, failed_at=timezone.now(), fault=fault, reply_code=reply_code)
    if fault in (Fault.GONE, Fault.ORPHANED):
        _note(webhook, stopped=True)
        outbox.withdraw(webhook.notices.all())


def _open(url: str) -> HTTPConnection:
    try:
        parts = urlsplit(checked_address(url))
    except Refused:
        raise Undelivered(Fault.UNLISTED, final=True) from None
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    server = kind(parts.netloc, timeout=TIMEOUT_SECONDS)
    try:
        server.connect()
    except (OSError, UnicodeError) as fault:
        server.close()
        if isinstance(fault, ssl.SSLCertVerificationError):
            raise Undelivered(Fault.CERTIFICATE, str(fault), final=True) from fault
        cause = Fault.INSECURE if isinstance(fault, ssl.SSLError) else Fault.UNREACHABLE
        raise Undelivered(cause, str(fault), final=False) from fault
    return server


def request_target(webhook: Webhook) -> str:
    """Without `wait`, Discord also says yes to a message that it then fails to save."""
    parts = urlsplit(webhook.url)
    query = "&".join(filter(None, [parts.query, "wait=true" * (webhook.service == DISCORD)]))
    return f"{parts.path}?{query}" if query else parts.path


def _send(webhook: Webhook, server: HTTPConnection, post: Post) -> None:
    body = msgspec.json.encode((for_slack if webhook.service == SLACK else for_discord)(post))
    # Discord may block a client that does not name itself in this form.
    agent = f"DiscordBot ({settings.SITE_URL}, 1) Theseus".encode()
    headers = {"Content-Type": b"application/json", "User-Agent": agent}
    try:
        server.request("POST", request_target(webhook), body, headers)
        reply = server.getresponse()
    except (OSError, HTTPException) as fault:
        # The fault's own words may quote the request.
        raise Undelivered(Fault.UNCONFIRMED, type(fault).__name__, final=True) from None
    with reply:
        _note(webhook, ready_at=timezone.now() + timedelta(seconds=_gap_after(reply)))
    if not 200 <= reply.status < 300:
        raise _refusal(reply.status)
    _note(webhook, sent_at=timezone.now())


def _gap_after(reply: HTTPResponse) -> float:
    """The seconds for which the service wants no further message."""
    asked = [reply.getheader("Retry-After")]
    if reply.getheader("X-RateLimit-Remaining") == "0":
        asked.append(reply.getheader("X-RateLimit-Reset-After"))
    gaps: list[float] = [LEAST_GAP_SECONDS]
    for seconds in filter(None, asked):
        with suppress(ValueError):
            gaps.append(float(seconds))
    if reply.status == 429 and len(gaps) == 1:
        with suppress(msgspec.DecodeError, ValueError, OSError, HTTPException):
            gaps.append(msgspec.json.decode(reply.read(2000), type=_SlowDown).retry_after)
    return min(max(filter(math.isfinite, gaps)), LONGEST_GAP_SECONDS)


def _refusal(status: int) -> Undelivered:
    if status == 429:
        fault = Fault.BUSY
    elif status >= 500 or status == 408:
        fault = Fault.TROUBLE
    elif status in _GONE:
        fault = Fault.GONE
    else:
        fault = Fault.REDIRECTED if 300 <= status < 400 else Fault.REFUSED
    final = fault not in (Fault.BUSY, Fault.TROUBLE)
    return Undelivered(fault, f"Status {status}.", final=final, reply_code=status)


def _note(webhook: Webhook, **changes: object) -> None:
    Webhook.objects.filter(pk=webhook.pk).update(**changes)
