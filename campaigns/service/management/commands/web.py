import asyncio
import socket
import threading
import time
from argparse import ArgumentParser
from contextlib import suppress
from types import FrameType
from typing import Any

import uvicorn
from django.conf import settings
from django.db import Error, close_old_connections, connection
from django.urls import get_resolver

from campaigns.accounts.links import note_address
from campaigns.base.commands import TheseusCommand
from campaigns.games.operations.deadlines import note_serving
from campaigns.games.queries.clocks import SECONDS_BETWEEN_LOOKS
from campaigns.games.queries.stream import WATCHER
from campaigns.service.address import Address, add_address_arguments
from campaigns.service.interpreter import tune_for_serving
from campaigns.service.supervisor import (
    GRACE_SECONDS,
    SECONDS_BETWEEN_PULSES,
    pulse,
    stop_with_supervisor,
)

SECONDS_TO_KEEP_ALIVE = 150
"""A proxy that reuses a connection as it closes replies 502, and Caddy keeps one for 120."""


async def _keep_pulsing() -> None:
    while True:
        pulse()
        await asyncio.sleep(SECONDS_BETWEEN_PULSES)


def _keep_clocks_running() -> None:
    """Games' clocks stand still while no web process says that it is up."""
    while True:
        # The requests report a database that is down.
        with suppress(Error):
            try:
                note_serving()
            finally:
                close_old_connections()
        time.sleep(SECONDS_BETWEEN_LOOKS)


class _Server(uvicorn.Server):
    async def serve(self, sockets: list[socket.socket] | None = None) -> None:
        # The pulse comes from the loop that answers requests, so the two stop together.
        pulsing = asyncio.create_task(_keep_pulsing())
        WATCHER.hear_announcements()
        try:
            await super().serve(sockets)
        finally:
            pulsing.cancel()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn waits for open replies, and a live stream would not end by itself.
        WATCHER.close()
        super().handle_exit(sig, frame)


class Command(TheseusCommand):
    help = "Run only the web server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)
        parser.add_argument("--share-port", action="store_true", help="with other web processes")

    def handle(self, *args: Any, **options: Any) -> None:
        # While this idle connection stays open, SQLite does not fold in its log after each request.
        if connection.vendor != "sqlite":
            connection.close()
        # Import every view now, so that the first visitor does not wait for it.
        get_resolver().check()
        config = uvicorn.Config(
            "campaigns.service.asgi:application",
            lifespan="off",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_keep_alive=SECONDS_TO_KEEP_ALIVE,
            timeout_graceful_shutdown=GRACE_SECONDS - 1,
        )
        config.load()
        tune_for_serving()
        stop_with_supervisor()
        listener = Address(options["host"], options["port"]).listen(options["share_port"])
        note_address(options["host"], listener.getsockname()[1], settings.ALLOWED_HOSTS)
        # Without this, a reply's body can wait 40 ms behind its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        threading.Thread(target=_keep_clocks_running, name="uptime", daemon=True).start()
        with suppress(KeyboardInterrupt):
            _Server(config).run([listener])
