"""Giving a web process's memory back after a large request.

Python times its collections by the count of objects, and not by their size, so a few cycles that
hold a whole reply or upload can wait for hours. glibc then keeps what Python has freed.
"""

import ctypes
import gc
import platform
from collections.abc import Awaitable, Callable
from typing import Any

import psutil

MOST_GROWTH = 24_000_000
"""A process is tidied once it has grown by this many bytes, which ordinary requests never add."""
_LARGE_BLOCK = 1024 * 1024
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
_PROCESS = psutil.Process()


def tune_allocator() -> None:
    if _GLIBC:
        # glibc gives threads separate heaps, and each keeps the memory of its largest request. Only
        # one thread runs Python at a time, so they lose nothing by sharing one.
        _GLIBC.mallopt(_M_ARENA_MAX, 1)
        # A large block is mapped by itself, so it grows without a copy and is returned when freed.
        # Left alone, glibc raises this threshold to 32 MB, and the next one along with it.
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)
        _GLIBC.mallopt(_M_TRIM_THRESHOLD, 4 * _LARGE_BLOCK)


def _resident_bytes() -> int:
    return _PROCESS.memory_info().rss


class TidyMemory:
    """After a reply has been sent, it frees the garbage if the process has grown.

    The pause is short, because `tune_for_serving` has put all imported code out of the collector's
    sight.
    """

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self._app = app
        self._least = _resident_bytes()

    async def __call__(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        await self._app(scope, receive, send)
        size = _resident_bytes()
        self._least = min(self._least, size)
        if size - self._least > MOST_GROWTH:
            gc.collect()
            if _GLIBC:
                _GLIBC.malloc_trim(0)
            self._least = _resident_bytes()
