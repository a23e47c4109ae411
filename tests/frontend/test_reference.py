"""The reference's pages, as someone with no account opens them."""

import pytest

from engine.core.roster import Roster, RosterUnit
from engine.systems import SYSTEMS
from frontend.reference.links import cards_url

pytestmark = pytest.mark.django_db

SQUAD = Roster("hunt", (RosterUnit("colonial-marines-squad", name="<b>Alpha</b>"),))
HIVE = Roster("hunt", (RosterUnit("stalker", count=3),))


@pytest.mark.parametrize("system", [id for id, each in SYSTEMS.items() if each.reference])
def test_each_page_opens(client, system):
    for page in ("", "sheets/", "cards/" * bool(SYSTEMS[system].reference.measure)):
        assert SYSTEMS[system].name in client.get(f"/rules/{system}/{page}").text


def test_a_link_brings_tonight_s_forces_as_text(client):
    page = client.get(cards_url("hunt", [("<i>Ours</i>", SQUAD), ("Theirs", HIVE)])).text

    assert "&lt;i&gt;Ours" in page and "&lt;b&gt;Alpha" in page
    assert "<i>Ours" not in page and "<b>Alpha" not in page
    assert '<option value="1-0" selected>Stalker' in page


def test_a_link_that_was_cut_short_says_so(client):
    reply = client.get(cards_url("hunt", [("Ours", SQUAD)])[:-5])

    assert reply.status_code == 400 and "cut short" in reply.text


def test_values_that_the_form_lacks_count_as_not_given(client):
    link = cards_url("hunt", [("Ours", SQUAD), ("Theirs", HIVE)])

    reply = client.get(f"{link}&target=9-9&ground=7&pack=99999&aim=yes")

    assert reply.context["matchup"] == client.get(link).context["matchup"]


def test_forces_with_no_list_or_of_another_game_are_left_out(client):
    other = Roster("skirmish", (RosterUnit("drone"),))

    reply = client.get(cards_url("hunt", [("Empty", Roster("hunt")), ("Other", other)]))

    assert "No force has a list yet" in reply.text


def test_an_unknown_game_is_not_found(client):
    assert client.get("/rules/chess/").status_code == 404


def test_a_force_past_the_limit_is_refused_before_it_is_mustered(client, monkeypatch):
    monkeypatch.setattr("engine.hunt.reference.matchups.muster", None)
    horde = Roster("hunt", (RosterUnit("stalker", count=200),) * 200)

    reply = client.get(cards_url("hunt", [("Horde", horde), ("Ours", SQUAD)]))

    assert reply.status_code == 400 and "Horde is too large" in reply.text


def test_a_force_of_too_many_kinds_of_model_is_refused(client, monkeypatch):
    monkeypatch.setattr("frontend.reference.matchup.MOST_KINDS", 0)

    assert "Ours is too large" in client.get(cards_url("hunt", [("Ours", SQUAD)])).text
