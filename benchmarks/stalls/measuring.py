"""Sending one member's requests, several at once, while another member's moves are timed."""

import json
import os
import time
from collections import Counter
from collections.abc import Callable, Container, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlencode, urlsplit

from django.core.files.base import ContentFile
from django.test import Client
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from campaigns.accounts.models import User

PAUSE_BETWEEN_MOVES = 0.1
_CSRF = "x" * 32


@dataclass(frozen=True)
class Probe:
    """The dearest request to one route. Its ids and body may be functions, called when it runs."""

    route: str
    """The method and the path, with each parameter as `{name}`, and perhaps a query."""
    ids: Mapping[str, Any] = field(default_factory=dict)
    body: Any = None
    at_once: int = 6
    signed_in: bool = True
    expected: Container[int] = range(400)
    """At least one reply must have one of these statuses."""


class Visitor:
    """A browser on loopback, signed in if it has a `user`."""

    def __init__(self, url: str, user: User | None = None) -> None:
        self._address = urlsplit(url)
        self._cookie = f"csrftoken={_CSRF}"
        if user:
            client = Client()
            client.force_login(user)
            self._cookie += f"; sessionid={client.cookies['sessionid'].value}"

    def send(self, method: str, path: str, kind: str, body: bytes) -> tuple[int, bytes]:
        """The status and the first two megabytes of the reply."""
        headers = {"Cookie": self._cookie, "X-CSRFToken": _CSRF, "Content-Type": kind}
        with closing(HTTPConnection(self._address.hostname, self._address.port, 600)) as server:
            server.request(method, f"/{path}", body, headers)
            reply = server.getresponse()
            if reply.getheader("Content-Type") == "text/event-stream":
                return reply.status, next(line for line in reply if line.startswith(b"data:"))
            start = reply.read(2_000_000)
            while reply.read(2_000_000):
                pass
            return reply.status, start


def encoded(path: str, body: Any) -> tuple[str, bytes]:
    """A value that is bytes is sent as a file. Otherwise the API gets JSON, and a page a form."""
    if body and any(isinstance(value, bytes) for value in body.values()):
        parts = {k: ContentFile(v, "file") if isinstance(v, bytes) else v for k, v in body.items()}
        return MULTIPART_CONTENT, encode_multipart(BOUNDARY, parts)
    if path.startswith("api/"):
        content = b"" if body is None else json.dumps(body, ensure_ascii=False).encode()
        return "application/json", content
    return "application/x-www-form-urlencoded", urlencode(body or {}, doseq=True).encode()


class Mover:
    """The other member, who plays both sides of ordinary games."""

    def __init__(self, url: str, user: User) -> None:
        self._visitor, self._name, self._rng = Visitor(url, user), user.username, Random(1)
        self._game: dict[str, Any] = {"actions": []}

    def _post(self, path: str, body: dict[str, Any]) -> None:
        status, content = self._visitor.send("POST", path, *encoded(path, body))
        assert status == 201, f"the other member's move failed: {status} {content[:200]!r}"
        self._game = json.loads(content)

    def move(self) -> None:
        if not self._game["actions"]:
            seats = [{"seat": seat, "player": self._name} for seat in ("marines", "aliens")]
            self._post("api/v1/games/", {"system": "hunt", "scenario": "mission-1", "seats": seats})
            return
        action = self._rng.choice(self._game["actions"])["action"]
        path = f"api/v1/games/{self._game['id']}/actions/"
        self._post(path, {"seq": self._game["seq"], "action": action})


class WebProcess:
    """Linux's own accounts of the process."""

    def __init__(self, pid: int) -> None:
        self._folder = Path("/proc", str(pid))

    def processor_seconds(self) -> float:
        fields = (self._folder / "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def forget_peak(self) -> None:
        (self._folder / "clear_refs").write_text("5")

    def peak_megabytes(self) -> float:
        kibibytes = (self._folder / "status").read_text().partition("VmHWM:")[2].split()[0]
        return int(kibibytes) * 1024 / 10**6


@dataclass
class Measure:
    statuses: Counter[int] = field(default_factory=Counter)
    refusal: bytes = b""
    """The start of a reply, if the probe never got the status that it expects."""
    seconds: float = 0
    slowest_move: float = 0
    slowest_by_processor: float = 0
    """The most processor time that the web process used, on all its threads, during one move."""
    megabytes: float = 0


def _now(value: Any | Callable[[], Any]) -> Any:
    return value() if callable(value) else value


def measure(probe: Probe, visitor: Visitor, mover: Mover, web: WebProcess) -> Measure:
    method, path = probe.route.split()
    path = path.lstrip("/").format(**{name: _now(value) for name, value in probe.ids.items()})
    content, found = encoded(path, _now(probe.body)), Measure()
    web.forget_peak()
    started = time.monotonic()
    with ThreadPoolExecutor(probe.at_once) as pool:
        sent = [pool.submit(visitor.send, method, path, *content) for _ in range(probe.at_once)]
        while True:
            clock, used = time.monotonic(), web.processor_seconds()
            mover.move()
            found.slowest_move = max(found.slowest_move, time.monotonic() - clock)
            used = web.processor_seconds() - used
            found.slowest_by_processor = max(found.slowest_by_processor, used)
            if not wait(sent, PAUSE_BETWEEN_MOVES).not_done:
                break
    replies = [each.result() for each in sent]
    found.seconds, found.megabytes = time.monotonic() - started, web.peak_megabytes()
    found.statuses.update(status for status, _ in replies)
    if not any(each in probe.expected for each in found.statuses):
        found.refusal = replies[0][1][:300] or b"an empty reply"
    return found
