import gc
import sys


def tune_for_serving() -> None:
    """Call once everything is imported, in a process whose threads share a database."""
    # A thread that is committing needs the interpreter back after each statement, and holds the
    # database's lock while it waits for the others to give it up.
    sys.setswitchinterval(0.001)
    # Imported code lives for ever, and walking it made each full collection a 70 ms pause.
    gc.freeze()
