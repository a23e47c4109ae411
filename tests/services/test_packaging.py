"""Each way of installing Theseus gives a whole product, outside the checkout."""

import os
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.fixtures.server import ROOT, wait_for

pytestmark = pytest.mark.slow


def run(*command):
    subprocess.run(command, check=True)


def from_a_wheel(programs, folder):
    run(sys.executable, "-m", "build", "--outdir", folder, ROOT)
    run(programs / "pip", "install", "--quiet", "--no-compile", *folder.glob("*.whl"))
    return [programs / "theseus"]


def from_a_git_url(programs, folder):
    run(programs / "pip", "install", "--quiet", "--no-compile", f"git+{ROOT.as_uri()}")
    return [programs / "theseus"]


def from_the_requirements(programs, folder):
    run("git", "clone", "--quiet", ROOT, folder)
    run(programs / "pip", "install", "--quiet", "--no-compile", "-r", folder / "requirements.txt")
    return [programs / "python", folder / "manage.py"]


@pytest.mark.parametrize("install", [from_a_wheel, from_a_git_url, from_the_requirements])
def test_an_install_serves_pages_and_its_bots_play(install, own_server, tmp_path, program):
    program("git")
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    command = install(tmp_path / "venv" / "bin", tmp_path / "source")
    environment = {"PATH": os.defpath, "THESEUS_DATA_DIR": str(own_server.data_dir)}
    server = own_server.start(command=command, environment=environment)
    fetch = build_opener(ProxyHandler({})).open

    assert fetch(f"{server.url}/healthz").status == 200
    player = server.add_user()
    seats = [{"seat": "marines", "bot": "random"}, {"seat": "aliens", "bot": "random"}]
    body = {"system": "hunt", "scenario": "mission-1", "seats": seats, "public": True}
    game = player.api("games/", body)
    wait_for(lambda: player.api(f"games/{game['id']}/")["seq"] > 5, "the bots")
    for path in ("/", "/api/v1/docs/", game["url"]):
        assets = re.findall(r'"(/static/[^"]+)"', fetch(server.url + path).read().decode())
        assert assets
        assert {fetch(server.url + asset).status for asset in assets} == {200}
    assert "Traceback" not in server.output
