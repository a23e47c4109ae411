"""A cheaper way through Django for the routes of one game, which are most of a site's requests.

Django's own handler starts a thread and opens a database connection for each request, and goes
back and forth between that thread and the event loop. Here a request makes one visit to a thread
that stays, with its connection. The views are the same, and so is every check on the way.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.http import HttpResponseBase

THREADS = 16
"""When all are busy, a request takes Django's own way, so none waits behind another caller's."""
_ONLY_FOR_PAGES = (
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
)
_ROUTES = re.compile(r"/api/v1/games/\d+/")


class QuickLane(ASGIHandler):
    def __init__(self, otherwise: Callable[..., Awaitable[None]]) -> None:
        # Django takes the list from the settings alone. No request is being served yet.
        everything = settings.MIDDLEWARE
        settings.MIDDLEWARE = [name for name in everything if name not in _ONLY_FOR_PAGES]
        self.load_middleware(is_async=False)
        settings.MIDDLEWARE = everything
        self._otherwise = otherwise
        self._threads = ThreadPoolExecutor(THREADS, "lane", _keep_connection)
        self._busy = 0

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if self._busy >= THREADS or not _ROUTES.match(scope.get("path", "")):
            await self._otherwise(scope, receive, send)
            return
        self._busy += 1
        try:
            body = await self.read_body(receive)
            loop = asyncio.get_running_loop()
            response = await loop.run_in_executor(self._threads, self._respond, scope, body)
        except RequestAborted:
            return
        finally:
            self._busy -= 1
        if response.streaming:
            await self._stream(response, receive, send)
        else:
            await self.send_response(response, send)

    def _respond(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        with body:
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response = refusal or self.get_response(request)  # type: ignore[arg-type]
            # This sends `request_finished`, which must run in the connection's own thread.
            response.close()
        return response

    async def _stream(self, response: HttpResponseBase, receive: Any, send: Any) -> None:
        """Send until the reply ends or the caller leaves, which is all that it can still say."""
        sending = asyncio.ensure_future(self.send_response(response, send))
        leaving = asyncio.ensure_future(receive())
        leaving.add_done_callback(lambda _: sending.cancel())
        try:
            await asyncio.wait([sending])
        finally:
            leaving.cancel()
        if not sending.cancelled():
            sending.result()


def _keep_connection() -> None:
    """PostgreSQL's connections go back to their pool, which already keeps them open."""
    if connection.vendor == "sqlite":
        connection.settings_dict = {**connection.settings_dict, "CONN_MAX_AGE": None}
