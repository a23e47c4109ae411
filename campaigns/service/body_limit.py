"""A limit on every request's size. Django would first spool a body of any size to disk."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

MOST_BYTES = 32_000_000
MOST_BYTES_OF_A_GAME = 65_000_000
"""The routes that import a game take the largest export, with the form around it."""
_GAME_IMPORTS = ("/games/import/", "/api/v1/games/import/")

Message = Mapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class BodyLimit:
    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        most = MOST_BYTES_OF_A_GAME if scope.get("path") in _GAME_IMPORTS else MOST_BYTES
        if int(dict(scope.get("headers", ())).get(b"content-length", 0)) > most:
            await _refuse(send, most)
            return
        received = 0

        # A chunked body states no length.
        async def counted() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= most:
                return message
            await _refuse(send, most)
            return {"type": "http.disconnect"}

        await self._app(scope, counted, send)


async def _refuse(send: Send, most: int) -> None:
    body = json.dumps({"detail": f"The request is larger than {most // 10**6} MB."}).encode()
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    await send({"type": "http.response.start", "status": 413, "headers": headers})
    await send({"type": "http.response.body", "body": body})
