"""The briefing of a pairing, as a page and in the API."""

import pytest
from django.test import Client

from engine.systems import SYSTEMS
from tests.campaigns.seasons.club import HIVE, MARINES, Club
from tests.engine.test_briefings import OWN_MISSION


def as_guest(entrant):
    client = Client()
    client.get(f"/guest/{entrant['guest_token']}/")
    return client


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_guest_reads_the_briefing_that_their_pairing_links_to(new_league, system):
    league = new_league(2, system=system)
    route = f"matches/{league.pair()['matches'][0]['id']}/briefing/"
    guest = as_guest(league.get(f"entrants/{league.ids[0]}/"))
    assert league.page + route in guest.get(league.page).content.decode()
    html, data = guest.get(league.page + route).content.decode(), league.get(route)
    assert ('<svg class="plan"' in html) == bool(data["plans"]) == (system != "cardgame")
    assert len({side["faction"] for side in data["sides"]}) == 2
    assert all(side["objectives"] and not side["units"] for side in data["sides"])


def test_the_printed_map_replaces_ours_except_in_a_mission_of_ones_own(api, bishop):
    own = {"scenario": "custom", "name": "Short Walk", "files": {"mission": OWN_MISSION}}
    club = Club(api, bishop, "campaigns", printed_map=True, missions=["mission-1", own])
    forces = [club.add(MARINES), club.add(HIVE)]
    first = club.get("briefing/")
    assert (first["plans"], first["pieces"]) == ([], [])
    assert "printed in the rulebook" in first["map_note"]
    assert [unit["name"] for unit in first["sides"][0]["units"]] == ["Captain", "Squad"]
    club.report(1, forces, [])
    second = club.get("briefing/")
    assert second["plans"]
    assert second["sides"][1]["objectives"] == ["Feed. Frags needed: 2."]


def test_a_played_match_shows_the_forces_as_they_were(campaign):
    marines, hive = campaign.add(MARINES), campaign.add(HIVE)
    match = campaign.report(1, [marines, hive], [hive], by_objective=True)["match"]
    routes = f"matches/{match}/briefing/", "briefing/"
    assert [campaign.get(route)["sides"][1]["units"][1]["level"] for route in routes] == [1, 2]


def test_a_force_that_no_longer_fits_does_not_take_the_map_with_it(campaign, client, bishop):
    campaign.add(MARINES)
    campaign.add(HIVE)
    campaign.send("patch", "", limit=200)
    client.force_login(bishop)
    html = client.get(campaign.page + "briefing/").content.decode()
    assert ("is to be refitted" in html, '<svg class="plan"' in html) == (True, True)


def test_a_deck_stays_secret(new_league):
    league, rules = new_league(system="cardgame"), SYSTEMS["cardgame"]
    decks = [each for each in rules.starters if each.scenario == "prey"][:2]
    entrants = [league.post("entrants/", name=deck.id, starter=deck.id) for deck in decks]
    route = f"matches/{league.pair()['matches'][0]['id']}/briefing/"
    html = as_guest(entrants[0]).get(league.page + route).content.decode()
    catalogue = rules.forces.catalogue
    entries = [catalogue.entries[row.unit] for deck in decks for row in deck.roster.units]
    events = {entry.name for entry in entries if entry.category.lower().startswith("event")}
    assert events
    assert not [name for name in events if name in html or name in str(league.get(route))]
