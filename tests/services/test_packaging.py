"""Each documented way of installing Theseus gives a whole product, outside the checkout."""

import html
import os
import re
import shlex
import sys
from pathlib import Path

import pytest

from tests.fixtures.server import ROOT, Server, wait_for
from tests.services import installs
from tests.services.games import first_move
from tests.services.installs import GIT_URL, INSTALLERS_ENVIRONMENT, Pip, Uv, run

pytestmark = pytest.mark.slow

OVERRUNNING_BOT = """
import threading, django
django.setup()
from campaigns.games.thinking import _within
def spin():
    while True: pass
try: _within(0.05, spin)
except TimeoutError: [bot.join(30) for bot in threading.enumerate() if bot.name == "bot"]
assert threading.active_count() == 1
"""


@pytest.fixture(scope="session")
def wheel(tmp_path_factory):
    return installs.build_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="session")
def newest_python(program, tmp_path_factory):
    return installs.conda_python(program("micromamba"), tmp_path_factory.mktemp("conda") / "python")


@pytest.fixture
def bare(tmp_path):
    """The environment of a user who has set nothing but the data folder."""
    return {"PATH": os.defpath, "THESEUS_DATA_DIR": str(tmp_path / "data")}


@pytest.fixture
def play_embedded(tmp_path, bare):
    """`play_embedded(*command)` serves with that command, and plays a bot there."""

    def play(*command, **variables):
        server = Server(tmp_path)
        try:
            use_the_site(server.start(command=command, environment=bare | variables))
        finally:
            server.kill()

    return play


@pytest.fixture
def play_on_stores(play_embedded, postgres, redis_server):
    """The same on PostgreSQL with Redis."""
    stores = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis_server.url}
    return lambda *command: play_embedded(*command, **stores)


def use_the_site(server):
    ripley = server.add_user()
    game = play_a_bot(ripley)
    for path in ("/", "/api/v1/docs/", game["url"]):
        assets = re.findall(r'"(/static/[^"]+)"', server.get(path).read().decode())
        assert assets
        assert {server.get(asset).status for asset in assets} == {200}
    starter = ripley.api("rosters/catalogues/hunt/")["starters"][0]["id"]
    roster = ripley.api("rosters/", {"system": "hunt", "starter": starter})["id"]
    for kind, magic in {"pdf": b"%PDF", "xlsx": b"PK"}.items():
        assert ripley.open(f"rosters/{roster}/export/{kind}/").read().startswith(magic)
    assert b'"status": "ok"' in server.get("/healthz").read()
    assert "Traceback" not in server.output
    # The sweep would cover for a message that was never sent.
    assert "Could not queue" not in server.output


def play_a_bot(account):
    """Move until the person has twice answered the bot."""
    seats = [{"seat": "marines", "player": account.name}, {"seat": "aliens", "bot": "random"}]
    body = {"system": "hunt", "scenario": "mission-1", "seats": seats, "public": True}
    game = account.api("games/", body)
    route, answers, seq = f"games/{game['id']}/", 0, None
    while answers < 2:
        shown = wait_for(lambda: (now := account.api(route))["actions"] and now, "the bot")
        answers += seq is not None and shown["seq"] > seq
        seq = account.api(route + "actions/", first_move(shown))["seq"]
    return game


def check_every_module(programs, bare):
    """Import it all, with nothing but what was installed, and use what differs between Pythons."""
    python, folder = programs / "python", programs.parent
    run(python, Path(__file__).with_name("every_module.py"), env=bare, cwd=folder)
    settings = {"DJANGO_SETTINGS_MODULE": "campaigns.service.settings"}
    run(python, "-c", OVERRUNNING_BOT, env=bare | settings, cwd=folder)
    games = "--system hunt --scenario mission-1 --seat marines=random --seat aliens=random"
    jobs = "--turn-limit 1 --games 2 --jobs 2"
    run(programs / "theseus", "simulate", *games.split(), *jobs.split(), env=bare, cwd=folder)
    sheet = ROOT / "tests/releases/0.1.0/hunt/roster.xlsx"
    run(programs / "theseus", "roster", "check", "--system", "hunt", sheet, env=bare, cwd=folder)


def test_a_wheel(tmp_path, wheel, bare, play_embedded, play_on_stores, redis_server):
    venv = Pip(tmp_path)
    venv.install(wheel)
    check_every_module(venv.programs, bare)
    play_embedded(venv.programs / "theseus")
    # Redis needs no extra.
    play_embedded(
        venv.programs / "theseus", REDIS_URL=redis_server.url, DATABASE_URL="sqlite:///other"
    )

    venv.install(f"{wheel}[postgres]")
    play_on_stores(venv.programs / "theseus")


def test_a_git_url(tmp_path, play_embedded, play_on_stores):
    venv = Pip(tmp_path)
    venv.install(f"theseus[postgres] @ {GIT_URL}")

    play_embedded(venv.programs / "theseus")
    play_on_stores(venv.programs / "theseus")


def test_a_clone_by_its_requirements_and_then_by_its_path(tmp_path, play_embedded, play_on_stores):
    venv, clone = Pip(tmp_path), installs.clone(tmp_path)
    venv.install("-r", clone / "requirements.txt")
    play_embedded(venv.programs / "python", clone / "manage.py")

    # These two steps are also the Dockerfile's.
    venv.install(f"{clone}[postgres]")
    play_on_stores(venv.programs / "theseus")


def test_make_run_and_the_command_that_its_pages_name(tmp_path, own_server, bare, program):
    clone = installs.clone(tmp_path)
    make = [program("make"), "--directory", clone, f"PYTHON={sys.executable}"]

    # It installs, and plays the demo's games, before it serves.
    server = own_server.launch(
        [*make, "run", "ARGS=--port 0"], INSTALLERS_ENVIRONMENT | bare, patience=600
    )

    use_the_site(server)
    page = server.get("/accounts/password/reset/").read().decode()
    command = html.unescape(re.search(r"<code>(.*resetlink) YOUR_NAME</code>", page)[1])
    run(*shlex.split(command), "owner", env=bare, cwd=clone)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_newest_python(
    source, tmp_path, newest_python, wheel, bare, play_embedded, play_on_stores
):
    venv = Uv(tmp_path, newest_python)
    run(venv.programs / "python", "-c", "import sys; assert sys.version_info >= (3, 14)")
    venv.install(f"theseus[postgres] @ {wheel.as_uri() if source == 'wheel' else GIT_URL}")

    if source == "wheel":
        check_every_module(venv.programs, bare)
    play_embedded(venv.programs / "theseus")
    play_on_stores(venv.programs / "theseus")


def test_the_lowest_declared_versions(tmp_path, wheel, bare, play_embedded, play_on_stores):
    venv = Uv(tmp_path)
    declared = ["-r", ROOT / "pyproject.toml", "--extra", "postgres"]
    venv.install("--resolution", "lowest-direct", *declared)
    venv.install("--no-deps", wheel)

    check_every_module(venv.programs, bare)
    play_embedded(venv.programs / "theseus")
    play_on_stores(venv.programs / "theseus")
