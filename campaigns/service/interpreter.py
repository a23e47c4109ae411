import gc
import sys
from contextlib import suppress

from campaigns.service.memory import tune_allocator

OPEN_FILES = 10_000


def tune_for_serving() -> None:
    """Call once everything is imported, in a process whose threads share a database."""
    # A thread that is committing needs the interpreter back after each statement, and holds the
    # database's lock while it waits for the others to give it up.
    sys.setswitchinterval(0.001)
    # Imported code lives for ever, and walking it made each full collection a 70 ms pause.
    gc.freeze()
    tune_allocator()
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
