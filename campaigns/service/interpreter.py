import ctypes
import gc
import platform
import sys
from contextlib import suppress

OPEN_FILES = 10_000
_M_ARENA_MAX = -8


def tune_for_serving() -> None:
    """Call once everything is imported, in a process whose threads share a database."""
    # A thread that is committing needs the interpreter back after each statement, and holds the
    # database's lock while it waits for the others to give it up.
    sys.setswitchinterval(0.001)
    # Imported code lives for ever, and walking it made each full collection a 70 ms pause.
    gc.freeze()
    # glibc gives threads separate heaps, and each keeps the memory of its largest request. Only one
    # thread runs Python at a time, so they lose nothing by sharing one.
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)
    _allow_many_connections()


def _allow_many_connections() -> None:
    """Each idle browser holds several, and by default macOS lets a process open 256 files."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
