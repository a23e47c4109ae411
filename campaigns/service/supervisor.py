"""Running the web server and the worker as child processes that never outlive their parent.

Each child's standard input is a pipe from the supervisor. Its end of file means "stop", and
arrives even when the supervisor is killed outright.
"""

import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import FrameType

logger = logging.getLogger(__name__)

GRACE_SECONDS = 4
SECONDS_BETWEEN_STARTS = 3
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
            env=self._environment,
            # `python -m` looks here first, so a checkout works without being installed.
            cwd=_PACKAGES_FOLDER,
        )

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
        """Run the `theseus` commands until Ctrl-C or SIGTERM, restarting any that dies."""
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
                self._restart_the_dead()
        finally:
            for child in self._children:
                child.tell_to_stop()
            for child in self._children:
                child.wait()

    def _stop(self, number: int, frame: FrameType | None) -> None:
        self._stopping = True

    def _tick(self) -> bool:
        time.sleep(0.1)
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
    """In a child: shut down when the supervisor says so, or is gone."""

    def watch() -> None:
        while os.read(sys.stdin.fileno(), 1):
            pass
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(GRACE_SECONDS)
        os._exit(1)

    if os.environ.get(_SUPERVISED):
        threading.Thread(target=watch, name="supervisor", daemon=True).start()
