"""Browsers, reduced to what costs the server: requests on a connection that stays, and a stream."""

import asyncio
import gzip
import zlib
from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import urlsplit

from msgspec import json

from tests.fixtures.changes import after_change
from tests.fixtures.server import Account

Socket = tuple[asyncio.StreamReader, asyncio.StreamWriter]


class Program:
    """It uses the old routes alone: the mover posts, and the opponent then gets the game."""

    def __init__(self, account: Account, route: str, seat: str) -> None:
        self._address, self._cookies = urlsplit(account.server.url), account.cookies
        self._route, self.seat = f"/api/v1/{route}", seat
        self._idle: list[Socket] = []
        self.shown: dict[str, Any] = {}
        self.bytes = 0
        """All that the server has sent it, headers included."""

    async def open(self) -> None:
        self.shown = await self.request("")

    async def move(self, action: object) -> None:
        self.shown = await self.request("actions/", {"seq": self.shown["seq"], "action": action})

    async def catch_up(self, seq: int, posted: "asyncio.Future[None]") -> None:
        """Return once it has entry `seq`, which the opponent is posting."""
        await posted
        await self.open()

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()
        self._idle.clear()

    async def request(self, path: str, body: object = None, extra: str = "") -> Any:
        socket = self._idle.pop() if self._idle else None
        if socket is None or socket[0].at_eof():
            socket = await self._connect()
        headers = await self._send(socket, path, body, extra)
        content = await socket[0].readexactly(int(headers.get("content-length", 0)))
        self.bytes += len(content)
        self._idle.append(socket)
        if "content-encoding" in headers:
            content = gzip.decompress(content)
        return json.decode(content) if content else None

    async def events(self, path: str) -> AsyncIterator[Any]:
        reader, writer = await self._connect()
        try:
            headers = await self._send((reader, writer), path)
            unpacker, text = zlib.decompressobj(16 + zlib.MAX_WBITS), b""
            while size := int(line := await reader.readline(), 16):
                chunk = (await reader.readexactly(size + 2))[:-2]
                self.bytes += len(line) + size + 2
                text += unpacker.decompress(chunk) if "content-encoding" in headers else chunk
                *lines, text = text.split(b"\n")
                for each in lines:
                    if each.startswith(b"data:"):
                        yield json.decode(each[5:])
            raise RuntimeError("A stream ended early.")
        finally:
            writer.close()

    async def _connect(self) -> Socket:
        return await asyncio.open_connection(self._address.hostname, self._address.port)

    async def _send(
        self, socket: Socket, path: str, body: object = None, extra: str = ""
    ) -> dict[str, str]:
        reader, writer = socket
        content = b"" if body is None else json.encode(body)
        cookies = "; ".join(f"{name}={value}" for name, value in self._cookies.items())
        request = (
            f"{'POST' if content else 'GET'} {self._route}{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Cookie: {cookies}\r\nX-CSRFToken: {self._cookies['csrftoken']}\r\n"
            f"Accept-Encoding: gzip\r\nIdempotency-Key: {self.shown.get('seq')}\r\n{extra}"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        writer.write(request.encode() + content)
        head = await reader.readuntil(b"\r\n\r\n")
        self.bytes += len(head)
        status, *lines = head.decode().strip().lower().split("\r\n")
        if not status.split()[1].startswith("2"):
            raise RuntimeError(f"{path}: {status} {await reader.read(300)!r}")
        return dict(line.split(": ", 1) for line in lines)


class _Page(Program):
    """It keeps a stream open."""

    def __init__(self, account: Account, route: str, seat: str) -> None:
        super().__init__(account, route, seat)
        self._heard = 0
        self._news = asyncio.Event()

    async def open(self) -> None:
        await super().open()
        self._listening = asyncio.create_task(self._listen())
        self._listening.add_done_callback(lambda _: self._news.set())
        await self._hear_of(1)

    def close(self) -> None:
        super().close()
        self._listening.cancel()

    async def _listen(self) -> None:
        raise NotImplementedError

    def _note(self, seq: int) -> None:
        self._heard = seq
        self._news.set()

    async def _hear_of(self, seq: int) -> None:
        while self._heard < seq:
            if self._listening.done():
                self._listening.result()
            await self._news.wait()
            self._news.clear()


class ReleasedPage(_Page):
    """The page of 0.1.0. Between them, two of these make five requests for a move."""

    async def move(self, action: object) -> None:
        await super().move(action)
        await self._read_log()

    async def catch_up(self, seq: int, posted: "asyncio.Future[None]") -> None:
        await self._hear_of(seq)
        game, chat = self.request(f"?seat={self.seat}"), self.request("chat/?after=0")
        self.shown, _ = await asyncio.gather(game, chat)
        await self._read_log()

    async def _read_log(self) -> None:
        await self.request(
            f"log/?seat={self.seat}&after={self.shown['seq'] - 1}&limit=1&views=true"
        )

    async def _listen(self) -> None:
        async for pulse in self.events("stream/"):
            self._note(pulse["seq"])


class Page(_Page):
    """Today's page, to which each change is pushed."""

    async def move(self, action: object) -> None:
        seq = self.shown["seq"]
        await self.request("actions/", {"seq": seq, "action": action}, "Prefer: return=minimal\r\n")
        await self._hear_of(seq + 1)

    async def catch_up(self, seq: int, posted: "asyncio.Future[None]") -> None:
        await self._hear_of(seq)

    async def _listen(self) -> None:
        async for change in self.events(f"changes/?seat={self.seat}"):
            self.shown = after_change(self.shown, change)
            self._note(self.shown["seq"])
