import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.library.models import LibraryFile
from engine.war.maps import built_in_file

SHIP = built_in_file("theseus")
CORRIDOR = 'name = "Corridor"\n' + "".join(
    f'[[sector]]\nid = "s{n}"\nname = "Bay {n}"\nbox = [{200 * n}, 0, 150, 100]\n'
    f'neighbours = ["s{(n + 1) % 6}"]\n'
    for n in range(6)
)


def check(client, text):
    body = {"system": "war", "key": "map", "text": text, "with_content": True}
    return client.post("/api/v1/library/check/", body).json()


def test_a_map_is_uploaded_and_downloaded_as_it_was_written(client, ripley):
    client.force_login(ripley)
    file = SimpleUploadedFile("ship.toml", CORRIDOR.encode("utf-16"))
    listed = client.post("/workshop/", {"kind": "war/map", "file": file}, follow=True).text
    kept = LibraryFile.objects.get()
    assert (kept.name, kept.summary) == ("Corridor", "6 sectors, 0 homes")
    assert f"/campaigns/new/?map={kept.pk}" in listed
    assert client.get(f"/workshop/{kept.pk}/download/").text == CORRIDOR
    assert client.get("/workshop/built-in/war/theseus/download/").text == SHIP
    assert "Corridor" not in client.get("/games/new/?system=hunt").text


@pytest.mark.parametrize(
    ("before", "after", "fault", "is_drawn"),
    [
        ('["s1"]', '["s9"]', "sector 1 (Bay 0): its neighbour s9 is not another sector", True),
        ('"Bay 2"', '" "', "sector 3 ( ): its name is blank", True),
        ('"Corridor"', '" "', "its name is blank", True),
        ("[200, 0,", "[10, 0,", "Bay 0 and Bay 1 lie on top of each other", True),
        ("box = [0, 0, 150, 100]", "", "give it either a box, or an outline", False),
        ("[0, 0, 150, 100]", "[0, 0, 0, 0]", "it must be at least 40 wide", False),
        ('id = "s0"', 'id = "S 0"', "id: an id has only small letters, digits and hyphens", False),
        ("neighbours", "doors", "unknown field `doors`", False),
    ],
)
def test_a_fault_is_named_and_the_draft_is_drawn_if_it_can_be(
    api, ripley, before, after, fault, is_drawn
):
    text = CORRIDOR.replace(before, after, 1)
    verdict = check(api(ripley), text)
    assert fault in verdict["fault"]
    assert (verdict["content"] is not None) == is_drawn
    body = {"system": "war", "key": "map", "text": text}
    assert api(ripley).post("/api/v1/library/", body).status_code == 400


def test_a_mission_that_no_game_has_is_pointed_out(api, ripley):
    assert check(api(ripley), SHIP)["caution"] == ""
    verdict = check(api(ripley), CORRIDOR + 'missions = ["mision-1"]')
    assert (verdict["fault"], "mision-1" in verdict["caution"]) == ("", True)


def test_a_name_is_text_in_the_picture(api, ripley):
    picture = check(api(ripley), CORRIDOR.replace("Bay 0", "<script>"))["content"]["picture"]
    assert ("&lt;script&gt;" in picture, "<script" in picture.lower()) == (True, False)
