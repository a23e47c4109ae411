import re
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.library import operations
from campaigns.library.models import LibraryFile
from campaigns.library.queries import built_in_file
from engine.core.datafiles import MOST_CHARACTERS
from engine.core.errors import BadData
from engine.systems import SYSTEMS

DECK = built_in_file("hunt", "marines-deck").text
MISSION = built_in_file("hunt", "mission-1").text
ROUTE = "/api/v1/library/"


def upload(client, user, content, kind="hunt/deck:marines"):
    client.force_login(user)
    return client.post("/workshop/", {"kind": kind, "file": SimpleUploadedFile("a.toml", content)})


def test_every_built_in_file_can_be_kept_as_ones_own(ripley):
    for system in SYSTEMS.values():
        for template in system.library.templates():
            assert operations.add_file(ripley, system.id, template.key, template.text).summary


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_deck_is_uploaded_and_downloads_as_it_was(client, ripley, encoding):
    text = DECK.replace("Marine house deck", "Zażółć").replace("\n", "\r\n")

    assert upload(client, ripley, text.encode(encoding)).status_code == 302

    file = LibraryFile.objects.get()
    assert file.name == "Zażółć"
    assert client.get(f"/workshop/{file.pk}/download/").text == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (DECK[: DECK.index("Count to two")].encode(), "not valid TOML"),
        (DECK[: DECK.rindex("[[card]]")].encode(), "cut short"),
        (DECK.replace('"hit"', '"nuke"').encode(), "card 1 (Grenade!)"),
        (b"format = 99\n" + DECK.replace("format = 1\n", "").encode(), "newer"),
        (DECK.encode() + b"#" * MOST_CHARACTERS, "longer than 200,000 characters"),
        (b"#" * (5 * MOST_CHARACTERS), "longer than 200,000 characters"),
        (b"PK\x03\x04\xff\xfe\x80", "not text"),
        (DECK.replace("Marine house deck", "\\u0000").encode(), "null character"),
        (MISSION.encode(), "unknown field"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_deck_is_refused_with_its_cause_and_not_stored(client, ripley, content, cause):
    reply = upload(client, ripley, content)

    assert cause in reply.context["form"].errors["file"][0]
    assert not LibraryFile.objects.exists()


def test_a_check_names_the_fault_and_stores_nothing(api, ripley):
    body = {"system": "hunt", "key": "mission"}

    sound = api(ripley).post(ROUTE + "check/", body | {"text": MISSION}).json()
    broken = api(ripley).post(ROUTE + "check/", body | {"text": MISSION.replace("#B", "#o")}).json()

    assert (sound["fault"], len(sound["items"])) == ("", 9)
    assert "the map has no Bridge" in broken["fault"]
    assert not LibraryFile.objects.exists()


def test_a_refused_change_leaves_the_file_as_it_was(api, ripley):
    file = operations.add_file(ripley, "hunt", "mission", MISSION)

    assert api(ripley).put(f"{ROUTE}{file.pk}/", {"text": "name = 1"}).status_code == 400

    assert api(ripley).get(f"{ROUTE}{file.pk}/").json()["text"] == MISSION


@pytest.mark.parametrize(("system", "key"), [("chess", "mission"), ("hunt", "deck:cats")])
def test_an_unknown_kind_of_file_is_refused(api, ripley, system, key):
    assert api(ripley).post(ROUTE, {"system": system, "key": key, "text": DECK}).status_code == 400


def test_a_file_is_its_owners_alone(api, client, ripley, hicks):
    file = operations.add_file(ripley, "hunt", "mission", MISSION)
    route = f"{ROUTE}{file.pk}/"
    client.force_login(hicks)

    replies = [
        api(hicks).get(route),
        api(hicks).put(route, {"text": MISSION}),
        api(hicks).delete(route),
        client.get(file.get_absolute_url()),
        client.get(f"/workshop/{file.pk}/download/"),
        client.post(f"/workshop/{file.pk}/delete/"),
    ]

    assert {reply.status_code for reply in replies} == {404}
    assert api(hicks).get(ROUTE).json()["results"] == []
    assert api(ripley).delete(route).status_code == 204


def test_a_member_keeps_only_so_many_files(api, ripley, monkeypatch):
    monkeypatch.setattr(operations, "MOST_FILES", 1)
    body = {"system": "hunt", "key": "deck:marines", "text": DECK}

    assert [api(ripley).post(ROUTE, body).status_code for _ in range(2)] == [201, 400]


def test_the_manuals_examples_are_sound():
    manual = (Path(__file__).parents[3] / "docs" / "workshop.md").read_text(encoding="utf-8")
    sector, mission, for_two, deck = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)

    assert operations.read_file("hunt", "mission", mission).summary == "8 tiles, 3 objectives"
    assert operations.read_file("hunt", "mission", mission + for_two).summary.startswith("8 tiles")
    assert operations.read_file("hunt", "deck:marines", deck).summary == "10 cards"
    # The map's example is one sector, so its only fault is that it has too few.
    with pytest.raises(BadData, match="at least 6 sectors, and it has 1"):
        operations.read_file("war", "map", sector)


def test_the_longest_name_of_a_scenario_fits_its_column(ripley):
    template = SYSTEMS["skirmish"].library.templates()[0]
    text = template.text.replace(f'name = "{template.name}"', f'name = "{"x" * 100}"', 1)

    file = operations.add_file(ripley, "skirmish", template.key, text)

    file.full_clean()
    assert file.name.startswith("xxx")


def test_a_list_of_long_files_comes_in_pages_of_about_two_megabytes(api, ripley):
    long = MISSION.ljust(190_000, "#")
    ids = [operations.add_file(ripley, "hunt", "mission", long).pk for _ in range(13)]

    first = api(ripley).get(ROUTE).json()
    second = api(ripley).get(first["next"]).json()

    assert (len(first["results"]), second["next"]) == (11, None)
    assert [file["id"] for file in first["results"] + second["results"]] == ids[::-1]
    assert len(api(ripley).get(ROUTE, {"limit": 2, "offset": 12}).json()["results"]) == 1
