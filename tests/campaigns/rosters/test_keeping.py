"""Deleting and copying rosters, and what their own files say of them."""

from xml.etree import ElementTree

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.rosters import operations
from campaigns.rosters.files.writing import write_roster
from campaigns.rosters.models import SavedRoster
from campaigns.trials.operations import start_trial
from engine.core.roster import Roster, RosterUnit
from tests.campaigns.rosters.samples import PATROL, SHEET, judged, read, unzipped

KINDS = ["json", "txt", "csv", "xlsx", "rosz"]


def upload(client, content, route="import", **fields):
    body = {"system": "hunt", "file": SimpleUploadedFile("list", content), **fields}
    return client.post(f"/api/v1/rosters/{route}/", body, format="multipart")


@pytest.mark.parametrize("kind", KINDS)
def test_our_own_file_is_imported_as_its_own_game(api, ripley, kind):
    deck = operations.start_from_starter(ripley, "cardgame", "prey-hive")

    reply = upload(api(ripley), write_roster(deck.force, kind)).json()

    assert (reply["system"], reply["points"]) == ("cardgame", deck.force.points)


@pytest.mark.parametrize("kind", KINDS)
def test_an_empty_roster_keeps_its_faction(api, ripley, kind):
    empty = operations.create_roster(ripley, Roster("hunt", name="Later"), 250, "aliens")

    assert upload(api(ripley), write_roster(empty.force, kind)).json()["faction"] == "aliens"


def test_the_api_takes_an_encoding(api, ripley):
    sheet = SHEET.replace("Renée", "Søren").encode("cp1252")

    reply = upload(api(ripley), sheet, "preview", encoding="windows-1252").json()

    assert reply["units"][0]["name"] == "Søren"


def test_only_its_owner_deletes_a_roster_and_what_was_made_from_it_stays(api, ripley, hicks):
    saved = operations.start_from_starter(ripley, "hunt", "marines")
    trial = start_trial(saved, ["mission-1"], ["aliens"], [], 1)
    address = f"/api/v1/rosters/{saved.pk}/"

    statuses = [api(user).delete(address).status_code for user in (hicks, ripley, ripley)]

    assert statuses == [404, 204, 404]
    trial.refresh_from_db()
    assert trial.plan.roster == saved.roster


def test_the_page_asks_before_it_deletes_and_a_second_press_is_harmless(client, patrol, hicks):
    address = f"/rosters/{patrol.pk}/delete/"
    client.force_login(hicks)
    client.post(address)
    client.force_login(patrol.owner)

    assert "cannot be undone" in client.get(address).text
    assert [client.post(address).url for _ in range(2)] == ["/rosters/"] * 2
    assert not SavedRoster.objects.exists()


def test_a_double_tap_makes_one_copy_and_a_later_tap_another(client, patrol):
    client.force_login(patrol.owner)
    first, second = (client.post(f"/rosters/{patrol.pk}/clone/").url for _ in range(2))
    SavedRoster.objects.update(created_at=patrol.created_at - operations.SECOND_PRESS)

    assert first == second != client.post(f"/rosters/{patrol.pk}/clone/").url
    assert SavedRoster.objects.count() == 3


def test_a_rosz_gives_each_unit_a_profile_and_its_models():
    content = write_roster(judged(PATROL), "rosz")
    units = ElementTree.fromstring(unzipped(content)["roster.ros"]).findall(
        ".//{*}selection[@type='unit']"
    )

    models = [unit.findall(".//{*}selection[@type='model']") for unit in units]
    assert [sum(int(each.get("number")) for each in found) for found in models] == [1, 7, 2]
    assert all(unit.findall("{*}profiles/{*}profile[@typeName='Unit']") for unit in units)
    assert read(content).force.roster == PATROL


def test_a_deck_is_spoken_of_in_cards(client, ripley):
    deck = operations.create_roster(ripley, Roster("cardgame", (RosterUnit("barracks"),)), 0)
    client.force_login(ripley)

    page = client.get(deck.get_absolute_url()).text

    assert "1 card</strong>" in client.get("/rosters/").text
    assert "Starts in play</button>" in page
    assert "Cards: 1 (no limit)" in page
