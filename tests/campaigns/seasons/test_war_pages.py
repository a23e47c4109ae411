"""The forms of a campaign's map, as a browser sends them."""

import pytest

from campaigns.library.maps import MAP, MAPS
from campaigns.library.models import LibraryFile
from campaigns.seasons.models import Season
from campaigns.seasons.state import load
from campaigns.seasons.war import war_of
from tests.campaigns.seasons.test_war import Ship
from tests.engine.war.test_maps import corridor


@pytest.fixture
def ship(api, bishop, client):
    client.force_login(bishop)
    ship = Ship(api, bishop, format="open")
    ship.marines, ship.aliens = ship.guest("marines"), ship.guest("aliens", team="<b>Brood")
    return ship


def untouched(form):
    values = {field.name: field.value() for field in form}
    return {name: value for name, value in values.items() if value is not None}


def test_a_campaign_keeps_its_own_copy_of_a_workshop_map(client, bishop):
    client.force_login(bishop)
    file = LibraryFile.objects.create(owner=bishop, system=MAPS, key=MAP, text=corridor(), name="C")
    form = client.get(f"/campaigns/new/?map={file.pk}").context["form"]
    client.post("/campaigns/new/", untouched(form) | {"name": "Winter"})
    file.delete()
    season = Season.objects.get()
    settings = season.get_absolute_url() + "settings/"
    client.post(settings, untouched(client.get(settings).context["form"]) | {"name": "Spring"})
    season = Season.objects.get()
    assert (season.name, season.war_map.name) == ("Spring", "Corridor")
    assert b"Room c" in client.get(season.get_absolute_url()).content


def test_boons_teams_counters_and_titles_are_edited_on_their_pages(ship, client):
    client.post(ship.page + "map/", {"sector": "bridge", "points": "2", "rule": "Go <first>."})
    reply = client.post(ship.page + "map/", {"sector": "bridge", "limit": "-5"})
    assert b"greater than or equal to 0" in reply.content
    client.post(ship.page + "map/team/", {"force": ship.marines, "team": "Crew"})
    client.post(ship.page + "counters/", {"form": "new", "name": "Scrap", "capture": "4"})
    client.post(
        ship.page + "counters/", {"form": "title", "title": "Warden", "entrant": ship.marines}
    )
    ship.win(ship.marines, ship.aliens, "bridge")
    page = client.get(f"{ship.page}forces/{ship.marines}/").content.decode()
    assert all(
        s in page for s in ("Crew", "+2 campaign points. Go &lt;first&gt;.", "Scrap 4", "Warden")
    )
    client.post(ship.page + "counters/", {"form": "title", "title": "Warden", "remove": ""})
    client.post(ship.page + "counters/", {"form": "counter Scrap", "name": "Scrap", "remove": ""})
    assert ship.get("counters/") == {"counters": [], "titles": {}}
    for route in "", "map/", "standings/", "ledger/":
        page = client.get(ship.page + route).content.decode()
        assert "&lt;b&gt;Brood" in page and "<b>Brood" not in page


def test_a_nights_games_and_a_correction_name_their_sectors(ship, client):
    game = {"game-1-winner": "Guest 0", "game-1-second": "Guest 1", "scenario": "mission-1"}
    assert (
        b"out of reach"
        in client.post(ship.page + "night/", game | {"game-1-sector": "gardens"}).content
    )
    client.post(ship.page + "night/", game | {"game-1-sector": "bridge"})
    for sector, taken in ("gardens", {"gardens": "marines"}), ("-", {}):
        report = ship.get("reports/")["results"][-1]["id"]
        asked = {"winners": ship.marines, "sector": sector, "reason": "Elsewhere"}
        client.post(f"{ship.page}reports/{report}/correct/", asked)
        assert ship.taken() == taken


def test_a_solo_war_against_ones_own_faction_has_two_teams(api, client, ripley):
    client.force_login(ripley)
    form = client.get("/campaigns/solo/").context["form"]
    asked = untouched(form) | {"map": "theseus", "enemies": "faction:marines", "bot": "random"}
    page = client.post("/campaigns/solo/", asked)["Location"]
    teams = api(ripley).get(f"/api/v1{page}map/").json()["teams"]
    assert [(team["name"], len(team["forces"])) for team in teams] == [
        ("Marines", 2),
        ("Rival Marines", 2),
    ]
    assert client.get(page).content.count(b'class="at-stake"') == 2
    names = [force["name"] for force in api(ripley).get(f"/api/v1{page}forces/").json()["results"]]
    assert names[1:] == ["Forward Marines", "Allied Marines", "Aft Marines"]


def test_a_table_game_is_pictured_by_the_map_of_its_day(api, bishop, client):
    ship = Ship(api, bishop, format="open")
    marines, aliens = ship.guest("marines"), ship.guest("aliens")
    first = ship.win(marines, aliens, "bridge")["id"]
    second = ship.win(aliens, marines, "port-drive")["id"]
    ship.win(marines, aliens, "")

    scenes = war_of(load(ship.season)).scenes_after({first, second})
    assert (scenes[first].staked, scenes[first].holders.get("port-drive")) == (["bridge"], None)
    assert scenes[second].holders.items() >= {("bridge", "marines"), ("port-drive", "aliens")}
    client.force_login(bishop)
    assert client.get(f"{ship.page}chronicle/").text.count('class="locator"') == 2
    assert "Port Drive falls to Aliens." in client.get(f"{ship.page}tv/").text
