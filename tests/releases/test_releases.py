"""What each release stored opens to the same results. A release's folder is never edited."""

import json
import lzma
from pathlib import Path
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from engine.core.logbook import Logbook
from engine.systems import SYSTEMS
from tests.releases.pauses import describe
from tests.releases.shapes import site_shapes, stored_shapes

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/backup.zip"))
GAMES = [path.parent for release in RELEASES for path in sorted(release.glob("*/game.json.xz"))]
ROSTERS = [path for game in GAMES for path in sorted(game.glob("roster.*"))]


def each(name, paths):
    assert paths
    here = Path(__file__).parent
    return pytest.mark.parametrize(name, paths, ids=lambda path: str(path.relative_to(here)))


def stored(path):
    return json.loads(lzma.decompress(path.read_bytes()))


def as_released(now, then):
    """`now`, without the fields that have been added since `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


@each("folder", GAMES)
def test_a_finished_game_imports_and_ends_as_it_did(folder, api, ripley):
    content = lzma.decompress((folder / "game.json.xz").read_bytes())
    upload = {"file": SimpleUploadedFile("game.json", content)}

    reply = api(ripley).post("/api/v1/games/import/", upload, format="multipart")

    assert reply.status_code == 201, reply.content
    shown = api(ripley).get(f"/api/v1/games/{reply.json()['id']}/?seat=all").json()
    ending = stored(folder / "ending.json.xz")
    assert as_released(shown, ending) == ending


@each("folder", GAMES)
def test_a_paused_game_waits_at_the_same_question_and_plays_on(folder):
    system, rng = SYSTEMS[folder.name], Random(0)
    for game in stored(folder / "paused.json.xz"):
        book, texts = Logbook(system), iter(game["entries"])
        for pause in game["pauses"]:
            while book.seq < pause["seq"]:
                entry = book.advance(next(texts))
            if entry.rules != system.rules_version:
                del pause["actions"]
            assert as_released(describe(book), pause) == pause

            onward = Logbook.replay(system, (), book.snapshot())
            while (question := onward.question()) and onward.seq < book.seq + 10:
                onward.act(question.seat, rng.choice(question.options), b"another secret")
            assert onward.seq > book.seq


def check_shapes(today, released):
    for name, fields in released.items():
        assert fields.keys() <= today[name].keys(), name
        needed = (field for field, required in today[name].items() if required)
        assert all(fields.get(field) for field in needed), name


@each("folder", GAMES)
def test_no_stored_class_has_lost_a_field_or_come_to_need_one(folder):
    check_shapes(stored_shapes(SYSTEMS[folder.name]), stored(folder / "shapes.json.xz"))


@each("path", [path for release in RELEASES for path in release.glob("shapes.json.xz")])
def test_nor_has_any_that_the_site_stores_outside_a_log(path):
    for root, released in stored(path).items():
        check_shapes(site_shapes()[root], released)


@each("path", ROSTERS)
def test_an_exported_roster_imports_as_it_was(path, api, ripley):
    replies = stored(path.parents[1] / "site.json.xz")["replies"]
    (saved,) = (
        reply
        for route, reply in replies.items()
        if route.startswith("rosters/") and reply["system"] == path.parent.name
    )
    upload = {"file": SimpleUploadedFile(path.name, path.read_bytes()), "system": saved["system"]}

    reply = api(ripley).post("/api/v1/rosters/import/", upload, format="multipart")

    expected = {key: saved[key] for key in ("name", "limit", "points", "legal", "units")}
    assert as_released(reply.json(), expected) == expected


@each("release", RELEASES)
def test_a_backup_restores_and_the_api_answers_as_it_did(release, transactional_db, client):
    site = stored(release / "site.json.xz")
    signed = {"Authorization": f"Token {site['token']}"}

    call_command("restore", release / "backup.zip")

    call_command("verify")
    for route, then in site["replies"].items():
        now = client.get(f"/api/v1/{route}", headers=signed).json()
        assert as_released(now, then) == then, route
    paths = client.get("/api/v1/schema/?format=json", headers=signed).json()["paths"]
    assert set(site["operations"]) <= {f"{verb} {path}" for path in paths for verb in paths[path]}
