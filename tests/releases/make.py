"""Write this version's fixtures, once, as it is released: `python -m tests.releases.make`."""

import json
import lzma
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from importlib.metadata import version
from pathlib import Path

import django

from engine.systems import SYSTEMS
from tests.fixtures.chat import ChatServer
from tests.fixtures.server import Server
from tests.releases import club
from tests.releases.club import belongings, games
from tests.releases.pauses import paused_games
from tests.releases.shapes import site_shapes, stored_shapes

ROSTER_KINDS = ("csv", "json", "rosz", "txt", "xlsx")


def keep(path, value):
    content = value if isinstance(value, bytes) else json.dumps(value).encode()
    path.write_bytes(lzma.compress(content) if path.suffix == ".xz" else content)


def download(user, route):
    with user.open(route) as reply:
        assert reply.status == 200, reply.read()
        return reply.read()


def write_site(folder, server, chat):
    ripley, hicks = server.add_user("ripley"), server.add_user("hicks")
    routes = club.history(ripley, hicks, chat)
    for system in SYSTEMS:
        routes.append(belongings.roster(ripley, system))
        for kind in ROSTER_KINDS:
            keep(
                folder / system / f"roster.{kind}", download(ripley, f"{routes[-1]}export/{kind}/")
            )
    replies = {route: ripley.api(route) for route in routes}
    paths = ripley.api("schema/?format=json")["paths"]
    operations = [f"{method} {path}" for path in paths for method in paths[path]]
    site = {"token": ripley.token, "replies": replies, "operations": operations}
    keep(
        folder / "site.json.xz", json.dumps(site).replace(server.url, "http://testserver").encode()
    )
    server.run("backup", folder / "backup.zip").check_returncode()

    for system in SYSTEMS:
        route = games.finished(ripley, system)
        keep(folder / system / "game.json.xz", download(ripley, route + "export/"))
        shown = ripley.api(route + "?seat=all")
        ending = {key: shown[key] for key in ("seq", "status", "winners", "view")}
        keep(folder / system / "ending.json.xz", ending)


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=Path(__file__).parent / version("theseus"))
    options = parser.parse_args()
    if options.into.exists():
        parser.error(f"{options.into} exists, and a release's fixtures are never written again.")
    for system in SYSTEMS:
        (options.into / system).mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch, ChatServer().running() as chat:
        server = Server(
            Path(scratch), DATABASE_URL="", REDIS_URL="", THESEUS_WEBHOOK_HOSTS=chat.host
        )
        try:
            write_site(options.into.resolve(), server.start(), chat)
        finally:
            server.kill()
    for system in SYSTEMS.values():
        keep(options.into / system.id / "paused.json.xz", paused_games(system))
        keep(options.into / system.id / "shapes.json.xz", stored_shapes(system))
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaigns.service.settings"
    django.setup()
    keep(options.into / "shapes.json.xz", site_shapes())
    surface = options.into / "surface.json.xz"
    subprocess.run([sys.executable, "-m", "tests.releases.surface", surface], check=True)


if __name__ == "__main__":
    main()
