"""The two servers: today's, and that of release 0.1.0 from git's history."""

import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psutil

from tests.fixtures.server import ROOT, Server
from tests.fixtures.stores import Postgres, Redis

RELEASE = "f3e4cf6"


def start_site(stack: ExitStack, postgres: bool, *arguments: str, released: bool = False) -> Server:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    code = _unpack_release(folder / "code") if released else ROOT
    server = Server(folder, DATABASE_URL="", REDIS_URL="", PYTHONPATH=str(code))
    if postgres:
        database, redis = Postgres().start(), Redis().start()
        stack.callback(database.remove)
        stack.callback(redis.kill)
        server.variables.update(DATABASE_URL=database.new_database(), REDIS_URL=redis.url)
    server.start(*arguments, command=[sys.executable, str(code / "manage.py")], lean=False)
    stack.callback(server.kill)
    return server


def _unpack_release(folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder


def processor_seconds(server: Server) -> float:
    """All that `serve` and its processes have used. It leaves out PostgreSQL and Redis."""
    supervisor = psutil.Process(server.process.pid)
    return sum(sum(each.cpu_times()[:2]) for each in (supervisor, *supervisor.children(True)))
