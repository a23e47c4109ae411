"""Members share files, and two saves of one file never lose each other."""

import pytest

from campaigns.games.models import Game
from campaigns.library import operations
from campaigns.library.models import LibraryFile
from campaigns.library.queries import built_in_file
from engine.systems import SYSTEMS
from frontend.games.forms import NewGameForm

DECK = built_in_file("hunt", "marines-deck").text
MISSION = built_in_file("hunt", "mission-1").text
ROUTE = "/api/v1/library/"


@pytest.fixture
def shared(ripley):
    file = operations.add_file(ripley, "hunt", "mission", MISSION)
    return operations.share_file(file, ripley, True)


def test_a_file_is_shared_and_unshared_and_a_second_press_changes_nothing(api, ripley, hicks):
    route = f"{ROUTE}{operations.add_file(ripley, 'hunt', 'deck:marines', DECK).pk}/"

    assert [api(ripley).post(route + "share/").json()["shared"] for _ in range(2)] == [True, True]
    (seen,) = api(hicks).get(ROUTE, {"shared": "true"}).json()["results"]
    assert (seen["owner"], seen["text"]) == (ripley.username, DECK)
    assert api(hicks).get(ROUTE).json()["results"] == []

    assert [api(ripley).delete(route + "share/").status_code for _ in range(2)] == [204, 204]
    assert api(hicks).get(route).status_code == 404
    assert api(hicks).post(route + "share/").status_code == 404


def test_others_read_a_shared_file_and_cannot_change_it(api, client, hicks, shared):
    route, page = f"{ROUTE}{shared.pk}/", shared.get_absolute_url()
    client.force_login(hicks)

    refused = [
        api(hicks).put(route, {"text": MISSION + "#"}),
        api(hicks).delete(route),
        api(hicks).delete(route + "share/"),
        client.post(page + "share/", {"shared": "false"}),
        client.post(page + "delete/"),
    ]

    assert {reply.status_code for reply in refused} == {403}
    assert client.get(page + "download/").text == MISSION
    assert client.get(page).context["setup"]["id"] is None
    assert LibraryFile.objects.get().shared


def test_a_visitor_sees_no_shared_file(client, shared):
    assert client.get(f"{ROUTE}{shared.pk}/").status_code in (401, 403)
    assert client.get(f"{shared.get_absolute_url()}download/").status_code == 302


def test_a_sites_owner_can_unshare_any_file_but_not_change_it(api, owner, shared):
    route = f"{ROUTE}{shared.pk}/"
    assert api(owner).put(route, {"text": MISSION}).status_code == 403
    assert api(owner).delete(route + "share/").status_code == 204
    assert not LibraryFile.objects.get().shared


@pytest.mark.parametrize("limit", ["MOST_SHARED", "MOST_SHARED_BY_ONE"])
def test_only_so_many_files_are_shared(api, ripley, shared, monkeypatch, limit):
    monkeypatch.setattr(operations, limit, 1)
    second = operations.add_file(ripley, "hunt", "deck:marines", DECK)

    assert "the most" in api(ripley).post(f"{ROUTE}{second.pk}/share/").json()["detail"]
    assert api(ripley).post(f"{ROUTE}{shared.pk}/share/").status_code == 200


def submitted(form):
    values = {field.name: field.value() for field in form}
    return {
        name: value for name, value in values.items() if value is not None and value is not False
    }


def test_another_member_plays_a_shared_mission_until_it_is_unshared(client, ripley, hicks, shared):
    client.force_login(hicks)
    form = client.get("/games/new/", {"system": "hunt", "file": shared.pk}).context["form"]
    assert f"(shared by {ripley.username})" in str(form["file_mission"])

    client.post("/games/new/?system=hunt", submitted(form))
    assert Game.objects.get().name == shared.name

    operations.share_file(shared, ripley, False)
    reply = client.post("/games/new/?system=hunt", submitted(form))
    assert (reply.context["form"].errors != {}, Game.objects.count()) == (True, 1)


def test_a_seasons_settings_offer_shared_files(client, ripley, hicks, shared):
    deck = operations.add_file(ripley, "hunt", "deck:marines", DECK)
    operations.share_file(deck, ripley, True)

    client.force_login(hicks)
    form = client.get("/campaigns/new/").context["form"]

    assert f"file:{shared.pk}" in dict(form.fields["missions"].choices)
    assert str(deck.pk) in dict(form.fields["file_deck:marines"].choices)


def test_new_game_asks_about_the_map_only_while_no_mission_file_gives_it(ripley, shared):
    chosen = {"scenario": "custom", "drawn_for": "custom"}
    own = NewGameForm(ripley, SYSTEMS["hunt"], chosen | {"file_mission": str(shared.pk)})
    built_in = NewGameForm(ripley, SYSTEMS["hunt"], chosen | {"file_mission": ""})

    assert not {"option_map", "option_map_seed", "option_tile_turns"} & set(own.fields)
    assert (built_in["option_map"].value(), built_in["option_tile_turns"].value()) == (
        "generated",
        10,
    )


def test_the_later_of_two_saves_from_one_revision_is_a_conflict(api, ripley, shared):
    route = f"{ROUTE}{shared.pk}/"
    first, second = ({"text": f"{MISSION}# {device}", "revision": 1} for device in ("a", "b"))

    statuses = [api(ripley).put(route, body).status_code for body in (first, first, second)]

    assert statuses == [200, 200, 409]
    stored = api(ripley).get(route).json()
    assert (stored["text"], stored["revision"], stored["shared"]) == (first["text"], 2, True)
    assert api(ripley).put(route, {"text": second["text"]}).json()["revision"] == 3


def test_a_check_shows_the_cards_of_a_deck_that_is_still_too_short(api, ripley):
    text = 'name = "Ours"\n[[card]]\nid = "a"\nname = "Flare"\nwords = "Light it."'
    body = {"system": "hunt", "key": "deck:marines", "text": text, "with_content": True}

    verdict = api(ripley).post(ROUTE + "check/", body).json()

    assert "10 to 200 cards, not 1" in verdict["fault"]
    assert verdict["items"] == [{"title": "1 × Flare", "text": "By hand: Light it.", "fault": ""}]
    assert verdict["content"]["cards"][0]["words"] == "Light it."
