"""The embedded broker: kombu's filesystem transport, made safe against `kill -9`.

A kombu transport can only be written by overriding `_put`, `_get` and `_size`, which are not
public. So pyproject.toml bounds kombu's version, and tests/services/test_broker.py holds them.
"""

import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import filesystem
from kombu.utils import json

LONGEST_WAIT = 0.25


class Channel(filesystem.Channel):
    """A message appears whole or not at all, where a half-written one would end the worker."""

    # With no fanout, kombu keeps its routing table in memory, not in another file that can tear.
    supports_fanout = False

    def get_table(self, exchange: str) -> Any:
        return super(filesystem.Channel, self).get_table(exchange)

    def _put(self, queue: str, message: object, **kwargs: Any) -> None:  # type: ignore[override]
        folder = Path(self.data_folder_out)
        folder.mkdir(exist_ok=True)
        draft = folder / f"{time.time_ns()}-{uuid.uuid4().hex}.draft"
        try:
            draft.write_text(json.dumps(message), encoding="utf-8")
            draft.replace(draft.with_suffix(f".{queue}.msg"))
        except OSError:
            draft.unlink(missing_ok=True)
            raise

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in sorted(Path(self.data_folder_in).glob(f"*.{queue}.msg")):
            try:
                content = path.read_bytes()
                # Of workers that read the same file, only the one that removes it goes on.
                path.unlink()
                return json.loads(content)
            # Windows refuses to remove a file that another worker is reading.
            except (FileNotFoundError, PermissionError, ValueError):
                continue
        raise Empty

    def _size(self, queue: str) -> int:
        return len(list(Path(self.data_folder_in).glob(f"*.{queue}.msg")))


class Transport(filesystem.Transport):
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None) -> Any:  # type: ignore[override]
        # The worker acknowledges tasks and notices a signal only between waits.
        return super().drain_events(connection, min(timeout or LONGEST_WAIT, LONGEST_WAIT))
