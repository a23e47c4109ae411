"""Running the web server and the worker as child processes that never outlive their parent.

Each child's standard input is a pipe from the supervisor. Its end of file means "stop", and
arrives even when the supervisor is killed outright. Its standard output is a pipe back, on which
it writes a pulse each second. A busy child still does that, and one that hangs does not.
"""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import IO

logger = logging.getLogger(__name__)

GRACE_SECONDS = 4
SECONDS_BETWEEN_STARTS = 3
SECONDS_BETWEEN_PULSES = 1
SECONDS_OF_SILENCE = 30
"""A child that gives no pulse for this long is killed, and started again."""
_TICK = 0.1
_PULSE = b"\0"
_SUPERVISED = "THESEUS_SUPERVISED"
_PACKAGES_FOLDER = Path(__file__).parents[2]


class FailedToStart(Exception):
    pass


class _Child:
    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self.command = command
        self._environment = {**os.environ, **environment, _SUPERVISED: "1"}
        self.start()

    def start(self) -> None:
        self.started_at = time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "campaigns.service", *self.command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env=self._environment,
            # `python -m` looks here first, so a checkout works without being installed.
            cwd=_PACKAGES_FOLDER,
        )
        # It stays None until the first pulse, since a start may wait long for a migration.
        self._silent_ticks: int | None = None
        threading.Thread(target=self._listen, args=[self.process.stdout], daemon=True).start()

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe:
            while heard := pipe.read(4096):
                if _PULSE in heard:
                    self._silent_ticks = 0
                if printed := heard.replace(_PULSE, b""):
                    with suppress(OSError):
                        os.write(sys.stdout.fileno(), printed)

    def kill_if_hung(self) -> None:
        """Call at each tick. Ticks are counted, as a clock would run on while a laptop sleeps."""
        if self._silent_ticks is None:
            return
        self._silent_ticks += 1
        if self._silent_ticks * _TICK > SECONDS_OF_SILENCE:
            logger.error("The %s process has stopped answering. Killing it.", self.command[0])
            self._silent_ticks = None
            self.process.kill()

    def tell_to_stop(self) -> None:
        assert self.process.stdin is not None
        self.process.stdin.close()

    def wait(self) -> None:
        try:
            self.process.wait(GRACE_SECONDS + 1)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()


class Supervisor:
    def __init__(self, commands: Sequence[Sequence[str]], environment: Mapping[str, str]) -> None:
        self._commands = commands
        self._environment = environment
        self._children: list[_Child] = []
        self._stopping = False

    def run(self, is_ready: Callable[[], bool], on_ready: Callable[[], None]) -> None:
        """Run the `theseus` commands until Ctrl-C or SIGTERM, restarting any that fails."""
        signal.signal(signal.SIGINT, self._stop)
        signal.signal(signal.SIGTERM, self._stop)
        try:
            self._children.extend(_Child(command, self._environment) for command in self._commands)
            while self._tick() and not is_ready():
                for child in self._dead():
                    raise FailedToStart(f"The {child.command[0]} process failed to start.")
            if not self._stopping:
                on_ready()
            while self._tick():
                for child in self._children:
                    child.kill_if_hung()
                self._restart_the_dead()
        finally:
            for child in self._children:
                child.tell_to_stop()
            for child in self._children:
                child.wait()

    def _stop(self, number: int, frame: FrameType | None) -> None:
        self._stopping = True

    def _tick(self) -> bool:
        time.sleep(_TICK)
        return not self._stopping

    def _dead(self) -> list[_Child]:
        return [child for child in self._children if child.process.poll() is not None]

    def _restart_the_dead(self) -> None:
        for child in self._dead():
            if time.monotonic() > child.started_at + SECONDS_BETWEEN_STARTS:
                name, status = child.command[0], child.process.returncode
                logger.warning("The %s process ended with status %s. Restarting it.", name, status)
                child.tell_to_stop()
                child.start()


def stop_with_supervisor() -> None:
    """In a child, after its imports: shut down when the supervisor says so, or is gone."""
    if not os.environ.get(_SUPERVISED):
        return
    # On Windows, importing numpy hangs while a thread reads standard input. The pipe is moved
    # away from there, so that a late import is safe too.
    pipe = os.dup(sys.stdin.fileno())
    with Path(os.devnull).open("rb") as nothing:
        os.dup2(nothing.fileno(), sys.stdin.fileno())

    def watch() -> None:
        while os.read(pipe, 1):
            pass
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)

    threading.Thread(target=watch, name="supervisor", daemon=True).start()


def pulse() -> None:
    """In a child, every `SECONDS_BETWEEN_PULSES`: show the supervisor that it has not hung."""
    if os.environ.get(_SUPERVISED):
        # If the supervisor is gone, the child is already stopping.
        with suppress(OSError):
            os.write(sys.stdout.fileno(), _PULSE)
