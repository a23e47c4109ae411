"""Telling every web process at once that something has changed.

Announcements go over Redis pub/sub when the site has Redis, and otherwise as datagrams between the
processes of its one machine. One may be lost, repeated or forged, so it only says where to look:
the database holds the truth, and whoever listens also polls it slowly.
"""

import logging
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

import redis
from django.conf import settings
from django.db import transaction

from campaigns.base.jobs import hand_over

logger = logging.getLogger(__name__)

Hear = Callable[[str], None]

SECONDS_BETWEEN_SIGNS = 10
"""A listener touches its file this often. A file three times as old is that of a dead process."""
_CHANNEL = "theseus:announcements"
_LOOPBACK = "127.0.0.1"
_LONGEST = 200

_hearers: list[Hear] = []
_own_ports: set[str] = set()


def announce(message: str) -> None:
    """Send a short message to every listener once the transaction commits. It never fails."""
    transaction.on_commit(partial(_send, message))


def listen(hear: Hear) -> None:
    """Call `hear` with each announcement from now on. It may be called in any thread."""
    _hearers.append(hear)
    receive = _receive_from_redis if settings.REDIS_URL else _receive_datagrams
    threading.Thread(target=receive, args=[hear], name="announcements", daemon=True).start()


def _send(message: str) -> None:
    for hear in _hearers:
        hear(message)
    if settings.REDIS_URL:
        hand_over(partial(_publish, message))
    else:
        _send_datagrams(message)


@cache
def _redis(url: str) -> redis.Redis:
    return redis.Redis.from_url(url, socket_connect_timeout=2, socket_timeout=2)


def _publish(message: str) -> None:
    # The listening thread reports an outage, once.
    with suppress(redis.RedisError):
        _redis(settings.REDIS_URL).publish(_CHANNEL, message)


def _receive_from_redis(hear: Hear) -> None:
    reached = True
    while True:
        try:
            with _redis(settings.REDIS_URL).pubsub() as channel:
                channel.subscribe(_CHANNEL)
                reached = True
                while True:
                    heard = channel.get_message(timeout=SECONDS_BETWEEN_SIGNS)
                    if heard is None:
                        channel.ping()
                    elif heard["type"] == "message":
                        hear(heard["data"].decode(errors="replace"))
        except redis.RedisError as fault:
            if reached:
                logger.warning("Live pages will be slower until Redis is back: %s", fault)
            reached = False
            time.sleep(1)


def _folder() -> Path:
    """It holds an empty file for each listener, named by its port."""
    return settings.DATA_DIR / "listeners"


def _send_datagrams(message: str) -> None:
    with suppress(OSError):
        for sign in _folder().iterdir():
            if sign.name not in _own_ports:
                _send_datagram(message, sign)


def _send_datagram(message: str, sign: Path) -> None:
    with suppress(OSError, ValueError, OverflowError):
        if time.time() - sign.stat().st_mtime > 3 * SECONDS_BETWEEN_SIGNS:
            sign.unlink()
            return
        with socket.socket(type=socket.SOCK_DGRAM) as sender:
            sender.sendto(message.encode(), (_LOOPBACK, int(sign.name)))


def _receive_datagrams(hear: Hear) -> None:
    with socket.socket(type=socket.SOCK_DGRAM) as receiver:
        receiver.bind((_LOOPBACK, 0))
        receiver.settimeout(SECONDS_BETWEEN_SIGNS)
        sign = _folder() / str(receiver.getsockname()[1])
        _own_ports.add(sign.name)
        next_sign = 0.0
        while True:
            with suppress(OSError):
                if time.monotonic() >= next_sign:
                    next_sign = time.monotonic() + SECONDS_BETWEEN_SIGNS
                    sign.parent.mkdir(exist_ok=True)
                    sign.touch()
                hear(receiver.recv(_LONGEST).decode(errors="replace"))
