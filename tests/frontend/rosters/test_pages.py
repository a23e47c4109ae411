"""The roster pages without their script, which they do not need."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.rosters import operations
from campaigns.rosters.models import SavedRoster
from engine.core.catalogue import Catalogue, CatalogueEntry, UnitCard
from engine.core.forces import ForceRules
from engine.core.problems import too_many
from engine.core.roster import Roster
from tests.campaigns.rosters.samples import PATROL, PATROL_POINTS, SHEET
from tests.engine.hunt.forces.lists import force, row


@pytest.fixture
def signed_in(client, ripley):
    client.force_login(ripley)
    return client


def test_an_upload_is_previewed_and_only_then_saved(signed_in):
    file = SimpleUploadedFile("Patrol.csv", (SHEET + "Total,,3,").encode())

    preview = signed_in.post("/rosters/import/", {"system": "hunt", "file": file})

    assert "Row 5 was skipped" in preview.text
    assert not SavedRoster.objects.exists()
    signed_in.post("/rosters/import/", preview.context["form"].initial | {"limit": 300})
    saved = SavedRoster.objects.get()
    assert (saved.name, saved.limit, saved.roster.units) == ("Patrol", 300, PATROL.units)


def test_a_refused_paste_is_kept_with_its_fault_beside_it(signed_in):
    page = signed_in.post("/rosters/import/", {"system": "hunt", "text": "{9 Stalkers"})

    assert "not valid JSON" in page.context["form"].errors["text"][0]
    assert "{9 Stalkers</textarea>" in page.text


def test_a_list_is_saved_only_once_its_unread_line_is_settled(signed_in):
    preview = signed_in.post("/rosters/import/", {"system": "hunt", "text": "Queen\n9 Stalkrs"})
    fields = preview.context["form"].initial

    assert "The nearest is “Stalker”" in signed_in.post("/rosters/import/", fields).text
    assert not SavedRoster.objects.exists()
    for _ in range(2):
        signed_in.post("/rosters/import/", fields | {"pick-2": "retype:9 Stalker"})
    assert SavedRoster.objects.get().roster.units == force("queen", "9 stalker").units


def test_the_preview_reads_a_file_again_in_the_encoding_that_the_player_names(signed_in):
    file = SimpleUploadedFile("Patrol.csv", SHEET.replace("Renée", "Søren").encode("cp1252"))
    preview = signed_in.post("/rosters/import/", {"system": "hunt", "file": file})
    fields = preview.context["form"].initial

    assert "Windows-1252 (Western European): Søren" in preview.text
    assert "not in UTF-8" in signed_in.post("/rosters/import/", fields | {"encoding": "utf-8"}).text
    signed_in.post("/rosters/import/", fields | {"encoding": "cp1252"})
    assert SavedRoster.objects.get().roster.units[0].name == "Søren"


def test_a_starter_force_is_one_click(signed_in):
    assert "Smart-Disc Warrior and Hunter" in signed_in.get("/rosters/new/").text

    page = signed_in.post("/rosters/new/hunt/predators-disc-hunter/", follow=True)

    assert page.context["force"].legal
    assert signed_in.post("/rosters/new/hunt/engineers/").status_code == 404


def test_every_page_shows_the_same_total_and_names_as_text(signed_in, ripley):
    saved = operations.create_roster(ripley, force(row("2 dutch", name="<b>"), name="<i>"), 250)
    operations.share_roster(saved)

    for address in "/rosters/", saved.get_absolute_url(), saved.share_path:
        text = signed_in.get(address).text
        assert "142 / 250" in text
        assert "&lt;i&gt;" in text
        assert "<b>" not in text
        assert "<i>" not in text


@pytest.mark.parametrize(
    ("posted", "status"),
    [
        ({"do": "add space-jockey"}, 400),
        ({"do": "add stalker 0"}, 400),
        ({"do": "count 0-0", "count": "-4"}, 400),
        ({"do": "experience 0-0", "level": "9"}, 400),
        ({"do": "experience 0-0", "level": "2", "bonus": "St"}, 400),
        ({"do": "rename", "name": " "}, 400),
        ({"do": "dance"}, 400),
        ({"do": "remove 7-7"}, 409),
        ({"do": "undo"}, 409),
    ],
)
def test_a_bad_command_is_explained_and_changes_nothing(signed_in, patrol, posted, status):
    page = signed_in.post(patrol.get_absolute_url(), posted)

    assert page.status_code == status
    assert page.context["error"]
    assert SavedRoster.objects.get().revision == 0


def test_old_prices_are_shown_with_a_choice(signed_in, patrol, change_price):
    change_price("marine-captain", 50)

    before = signed_in.get(patrol.get_absolute_url()).text
    after = signed_in.post(patrol.get_absolute_url(), {"do": "reprice"}, follow=True).text

    assert "Renée (Marine Captain): 55 → 57" in before
    assert f"{PATROL_POINTS} / 250" in before
    assert f"{PATROL_POINTS + 2} / 250" in after


def test_a_shared_link_reads_downloads_and_copies_but_never_edits(client, hicks, patrol):
    operations.share_roster(patrol)
    link = patrol.share_path

    assert "First Section" in client.get(link + "export/txt/").text
    assert client.post(link, {"do": "fill"}).status_code == 405
    client.force_login(hicks)
    client.post(link + "clone/")
    assert hicks.rosters.get().roster == patrol.roster
    own = patrol.get_absolute_url()
    assert client.post(own, {"do": "fill"}).status_code == 404
    assert client.get(own + "export/csv/").status_code == 404
    assert client.post(own + "clone/").status_code == 404

    operations.revoke_link(patrol)

    assert client.get(link + "export/txt/").status_code == 404
    assert client.post(link + "clone/").status_code == 404


class DeckRules(ForceRules):
    """A game with cards instead of models, no options, no levels and no odds."""

    def __init__(self):
        cards = [
            CatalogueEntry(n.lower(), n, "", "Cards", 1, most=3, stacks=True)
            for n in ("Ace", "Jack")
        ]
        entries = {card.id: card for card in cards}
        super().__init__(Catalogue("highcard", "High Card", "1", {"red": "Red"}, entries, ()))

    def breaches(self, roster, limit):
        return too_many(self.catalogue, roster, "Copies")

    def meters(self, roster, faction, limit):
        return []

    def card(self, row):
        return UnitCard(skills={"Rank": "Beats a lower card."})


def test_another_game_needs_no_second_builder(signed_in, ripley, highcard, monkeypatch):
    monkeypatch.setattr(highcard, "forces", DeckRules())
    address = operations.create_roster(ripley, Roster("highcard"), 6).get_absolute_url()

    page = signed_in.post(address, {"do": "fill"}, follow=True)
    text = signed_in.get(address + "export/txt/").text
    wrong_game = signed_in.post("/rosters/import/", {"system": "hunt", "text": "3 Ace"})

    assert "6 / 6" in page.text
    assert "3 x Ace [3 pts]\n3 x Jack" in text
    assert signed_in.get(address + "export/pdf/").content.startswith(b"%PDF")
    assert "a unit of another game: High Card" in wrong_game.text
