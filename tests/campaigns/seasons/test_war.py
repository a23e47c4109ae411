"""A campaign on the ship. Marines live in the Cryo Vault, and Aliens in the Reactor."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.games.models import Game
from campaigns.games.operations.forfeits import forfeit_seat
from campaigns.seasons.facts import Lineup, unpack
from campaigns.seasons.models import Match
from tests.campaigns.seasons.club import HIVE, MARINES, SQUAD, Club, saved
from tests.engine.war.test_maps import corridor

BY_THE_VAULT = {"bridge", "lifeboats", "infirmary", "science-lab"}
BY_THE_REACTOR = {"coolant-works", "machine-shop", "port-drive", "starboard-drive"}


class Ship(Club):
    def __init__(self, api, organiser, **settings):
        super().__init__(api, organiser, "campaigns", **{"map": "theseus", **settings})

    def guest(self, faction, **more):
        name = f"Guest {len(self.get('forces/')['results'])}"
        return self.post("forces/", guest=name, faction=faction, list_to_follow=True, **more)["id"]

    def taken(self):
        sectors = self.get("map/")["sectors"]
        return {
            each["id"]: each["holder"] for each in sectors if each["holder"] and not each["home"]
        }

    def homes(self):
        return {each["holder"]: each["id"] for each in self.get("map/")["sectors"] if each["home"]}

    def stakes(self, *forces):
        return set(self.get("map/stakes/", forces=",".join(map(str, forces)))["sectors"])

    def win(self, winner, loser, sector, **more):
        return self.post(
            "reports/", forces=[winner, loser], winners=[winner], sector=sector, **more
        )

    def boon(self, sector, **boon):
        return self._succeed("put", f"map/sectors/{sector}/boon/", **boon)


@pytest.fixture
def ship(api, bishop):
    ship = Ship(api, bishop, format="open")
    ship.marines, ship.aliens = ship.guest("marines"), ship.guest("aliens")
    return ship


@pytest.fixture
def paired(api, bishop):
    """Two forces of each of two teams, at tables of two."""
    ship = Ship(api, bishop, table_size=2)
    ship.ids = [ship.guest(faction) for faction in ("marines", "aliens") * 2]
    return ship


def test_a_map_is_optional_and_for_campaigns(api, bishop, campaign):
    assert campaign.get()["map"] is None and campaign.send("get", "map/").status_code == 404
    ids = [campaign.add(rows) for rows in (MARINES, HIVE)]
    assert "has no map" in campaign.refusal("reports/", forces=ids, winners=[], sector="bridge")
    for kind, id, cause in (
        ("leagues", "theseus", "Only a campaign"),
        ("campaigns", "x", "Use: the"),
    ):
        reply = api(bishop).post(f"/api/v1/{kind}/", {"name": "W", "system": "hunt", "map": id})
        assert reply.status_code == 400 and cause in reply.content.decode()


def test_a_sector_out_of_reach_or_a_home_is_refused(ship):
    assert ship.stakes(ship.marines, ship.aliens) == BY_THE_VAULT | BY_THE_REACTOR
    game = {"forces": [ship.marines, ship.aliens], "winners": [ship.marines]}
    for sector, cause in (
        ("reactor", "home of Aliens"),
        ("gardens", "out of reach"),
        ("x", "no sector"),
    ):
        assert cause in ship.refusal("reports/", sector=sector, **game)
    for forces in "", "1,,2", "one", "987654":
        assert ship.send("get", "map/stakes/", forces=forces).status_code == 400


def test_team_mates_fight_over_nothing(ship):
    friend = ship.guest("predators", team="MARINES")
    assert ship.get(f"forces/{friend}/")["team"] == "marines"
    assert ship.stakes(ship.marines, friend) == set()
    assert ship.win(friend, ship.marines, None)["sector"] is None
    game = {"forces": [ship.marines, friend], "winners": []}
    assert "not enemies" in ship.refusal("reports/", sector="bridge", **game)


def test_only_a_confirmed_result_moves_the_map(ship, ripley, hicks):
    one, other = ship.join(ripley, MARINES), ship.join(hicks, HIVE)
    first = ship.win(one, other, "bridge", by=ripley)
    second = ship.win(one, other, "lifeboats", by=ripley, scenario=first["scenario"])
    assert first["id"] != second["id"] and ship.taken() == {}
    # The loser's own report names no sector, and so agrees with the first.
    ship.win(one, other, None, by=hicks, scenario=first["scenario"])
    assert ship.taken() == {"bridge": "marines"}


def test_a_loser_cannot_keep_a_sector_by_calling_the_game_a_friendly(api, bishop, ripley, hicks):
    ship = Ship(api, bishop)
    one, other = ship.join(ripley, MARINES), ship.join(hicks, HIVE)
    result = f"matches/{ship._succeed('put', 'sector/', sector='bridge')['match']}/result/"
    lost = {"by": hicks, "winners": [one], "sector": ""}
    assert "only an organiser" in ship.refusal(result, absent=[other], **lost)
    ship.post(result, **lost)
    assert "dispute" in ship.refusal(result, 409, by=ripley, winners=[one], sector="bridge")


def test_a_later_result_stands_when_its_foothold_is_corrected_away(ship):
    foothold = ship.win(ship.marines, ship.aliens, "science-lab")["id"]
    later = ship.win(ship.marines, ship.aliens, "computer-core")["id"]
    ship.win(ship.aliens, ship.marines, None, replaces=foothold)
    assert ship.taken() == {"science-lab": "aliens", "computer-core": "marines"}
    ship.post(f"reports/{later}/reverse/", reason="Never played")
    assert ship.taken() == {"science-lab": "aliens"}


def test_pairing_keeps_teams_apart_and_stakes_a_sector_at_each_table(paired):
    matches = paired.play_round()["matches"]
    assert len({match["sector"] for match in matches} & (BY_THE_VAULT | BY_THE_REACTOR)) == 2
    teams = {each["id"]: each["team"] for each in paired.get("forces/")["results"]}
    assert paired.taken() == {m["sector"]: teams[min(m["entrants"])] for m in matches}
    sheet = paired.send("get", "export/pairings/csv/").content.decode().splitlines()
    names = {each["id"]: each["name"] for each in paired.get("map/")["sectors"]}
    assert sheet[1].endswith(names[matches[0]["sector"]])


def test_a_table_can_play_the_mission_that_its_sector_suggests(paired):
    match = paired.post("rounds/")["matches"][0]
    paired.send("put", f"matches/{match['id']}/sector/", sector="bridge", its_mission=True)
    tables = [each["entrants"] for each in paired.get("rounds/1/")["matches"]]
    paired.send("put", "draft/", tables=tables)
    first, second = paired.post("draft/publish/")["matches"]
    assert (first["sector"], first["scenario"], second["scenario"]) == (
        "bridge",
        "mission-6",
        "mission-1",
    )
    assert paired.get(f"matches/{first['id']}/briefing/")["sector"] == "bridge"
    (report,) = paired.post("night/", results=[{"match": first["id"], "winners": []}])["reports"]
    assert (report["sector"], report["scenario"]) == ("bridge", "mission-6")
    assert (
        paired.send("put", f"matches/{first['id']}/sector/", sector="lifeboats").status_code == 409
    )


def test_a_map_that_comes_after_the_pairing_is_staked_too(paired):
    paired.send("patch", "", map=None)
    assert paired.pair()["matches"][0]["sector"] is None
    paired.send("patch", "", map="theseus")
    assert all(match["sector"] for match in paired.get("rounds/1/")["matches"])


def test_the_challenger_picks_the_sector(ship):
    asked = {"entrants": [ship.marines, ship.aliens], "sector": "bridge"}
    offer = ship.post("challenges/", **asked)
    assert offer["scenario"] == "mission-6" and ship.post("challenges/", **asked) == offer
    match = ship.post(f"challenges/{offer['id']}/accept/")["match"]
    ship.post(f"matches/{match}/result/", winners=[ship.aliens])
    assert ship.taken() == {"bridge": "aliens"}


def test_campaign_points_last_while_the_sector_is_held(ship):
    friend = ship.guest("marines")
    ship.win(ship.marines, ship.aliens, "bridge")
    assert ship.points() == {ship.marines: 4, friend: 1, ship.aliens: 0}
    ship.boon("bridge", points=5)
    assert ship.points() == {ship.marines: 8, friend: 5, ship.aliens: 0}
    ship.post("reports/", forces=[friend, ship.aliens], winners=[], sector="", reason="Friendly")
    teams = [
        (t["id"], t["rank"], t["sectors"], t["wins"], t["points"])
        for t in ship.get("map/")["teams"]
    ]
    assert teams == [("marines", 1, 2, 1, 14), ("aliens", 2, 1, 0, 1)]


def test_a_boon_raises_one_sides_limit_online_and_is_lost_with_its_sector(api, bishop, ripley):
    ship = Ship(api, bishop, limit=250)
    mine, bot = ship.join(ripley, MARINES), ship.add(HIVE, bot="random")
    ship.boon("bridge", limit=100)
    won = ship.win(mine, bot, "bridge")["id"]
    assert [each["limit"] for each in ship.get("forces/")["results"]] == [350, 250]
    larger = saved(ripley, (*MARINES, SQUAD))
    ship.post(f"forces/{mine}/roster/", by=ripley, roster=larger)
    ship.send("put", "sector/", by=ripley, sector="lifeboats")
    game = Game.objects.get(pk=ship.post("play/", by=ripley)["game"])
    forfeit_seat(game, "marines", None)
    assert ship.taken() == {"bridge": "marines", "lifeboats": "aliens"}
    ship.post(f"reports/{won}/reverse/", reason="No")
    assert ship.get(f"forces/{mine}/")["must_refit"]


def test_a_bot_spends_a_boon_for_one_game(api, bishop):
    ship = Ship(api, bishop, limit=250)
    mine, bot = ship.add(MARINES), ship.add(HIVE, bot="random")
    ship.boon("port-drive", limit=200)
    ship.win(bot, mine, "port-drive")
    before = ship.get(f"forces/{bot}/")["units"]
    match = Match.objects.get(game=ship.post("play/")["game"])
    fielded = unpack(match.lineup_text, Lineup).fielded[bot]
    assert 250 < ship.season.rules.forces.points(fielded) <= 450
    assert ship.get(f"forces/{bot}/")["units"] == before


def test_a_result_at_the_next_table_changes_no_limit_until_the_round_is_played(paired):
    first, second = paired.pair()["matches"]
    paired.boon(first["sector"], limit=30)
    paired.post(f"matches/{first['id']}/result/", winners=first["entrants"][:1])
    limits = {each["id"]: each["limit"] for each in paired.get("forces/")["results"]}
    assert [limits[id] for id in first["entrants"] + second["entrants"]] == [280, 250, 250, 250]


def test_a_player_chooses_a_team_only_before_their_first_game(ship, ripley):
    mine = ship.join(ripley, MARINES, team="Deserters")
    assert ship.homes()["Deserters"] == "docking-ring"
    ship.win(mine, ship.marines, "brig")
    assert ship.send("patch", f"forces/{mine}/", by=ripley, team="aliens").status_code == 403
    ship.send("patch", f"forces/{mine}/", team="Aliens")
    assert ship.taken() == {"brig": "aliens"} and "Deserters" not in ship.homes()


def test_every_team_has_a_home_until_the_map_is_full(api, bishop):
    ship = Ship(api, bishop, map_file=corridor())
    for team in "ABC":
        ship.guest("marines", team=team)
    assert ship.get()["map"] == "own" and ship.homes() == {"A": "a", "B": "f", "C": "c"}
    assert "room for 3 teams" in ship.refusal("forces/", guest="D", faction="aliens", team="D")
    assert len(ship.get("forces/")["results"]) == 3


def test_a_war_outlasts_its_map_being_turned_off_but_not_swapped(ship):
    ship.win(ship.marines, ship.aliens, "bridge")
    assert b"fought over: bridge" in ship.send("patch", "", map_file=corridor()).content
    assert b"not valid TOML" in ship.send("patch", "", map_file="[").content
    ship.send("patch", "", map=None)
    assert ship.points()[ship.marines] == 3
    ship.send("patch", "", map="theseus")
    assert ship.taken() == {"bridge": "marines"}


def test_a_sheet_names_its_sectors_as_people_write_them(ship):
    def upload(*sectors):
        rows = "".join(f"Guest 0,Guest 1,Guest 1,{sector}\n" for sector in sectors)
        file = SimpleUploadedFile("r.csv", f"Player 1,Player 2,Winner,Sector\n{rows}".encode())
        path = f"/api/v1{ship.page}import/"
        return ship.api(ship.organiser).post(path, {"file": file}, format="multipart")

    faults = upload("Brige", "Reactor").content.decode()
    assert "Bridge" in faults and "cannot fall" in faults
    assert upload("spine", "the  ORE hold", "").status_code == 201
    assert ship.taken() == {"spine": "aliens", "ore-hold": "aliens"}


def test_the_next_season_has_the_map_boons_teams_and_counters_but_no_conquests(ship):
    ship.send("patch", f"forces/{ship.aliens}/", team="Brood")
    ship.boon("bridge", rule="Go first.")
    ship.post("counters/", name="Scrap", start=2, win=1)
    ship.win(ship.marines, ship.aliens, "bridge")
    ship.page = f"/campaigns/{ship.post('copy/', name='Spring')['id']}/"
    bridge = next(each for each in ship.get("map/")["sectors"] if each["id"] == "bridge")
    assert (bridge["boon"]["rule"], ship.taken(), set(ship.homes())) == (
        "Go first.",
        {},
        {"marines", "Brood"},
    )
    assert list(ship.get("counters/")["counters"][0]["values"].values()) == [2, 2]


def test_a_counter_follows_corrections_and_keeps_changes_made_by_hand(ship):
    def scrap():
        values = ship.get("counters/")["counters"][0]["values"]
        return values[str(ship.marines)], values[str(ship.aliens)]

    won = ship.win(ship.marines, ship.aliens, "bridge")["id"]
    ship.post("counters/", name="Scrap", start=10, win=3, loss=-1, capture=2)
    assert scrap() == (15, 9)
    for _ in range(2):
        ship.post(f"forces/{ship.marines}/counters/", name="scrap", value=11, reason="Spent")
    ship.win(ship.aliens, ship.marines, None, replaces=won)
    assert scrap() == (5, 15)
    assert ship.send("delete", "counters/?name=Scrap").json()["counters"] == []


def test_a_title_has_one_holder(ship):
    ship.post("titles/", title="Warden", entrant=ship.marines)
    assert ship.post("titles/", title="warden", entrant=ship.aliens)["titles"] == {
        "Warden": ship.aliens
    }
    assert ship.post("titles/", title="Warden", entrant=None)["titles"] == {}
    assert ship.get("ledger/")["results"][-1]["text"] == "Nobody now holds the title Warden."


def test_in_a_solo_war_the_bots_fight_their_own_battles(api, ripley, run_tasks):
    asked = {"system": "skirmish", "faction": "humans", "bot": "random", "map": "theseus"}
    with run_tasks():
        made = api(ripley).post("/api/v1/campaigns/solo/", asked).json()
    ship = Ship.__new__(Ship)
    ship.api, ship.organiser, ship.page = api, ripley, f"/campaigns/{made['id']}/"
    me = ship.get("forces/")["results"][0]["id"]
    theirs, mine = sorted(ship.get("rounds/1/")["matches"], key=lambda m: me in m["entrants"])
    assert theirs["game"] and theirs["winners"] is not None and mine["winners"] is None
    assert [fight["sector"] for fight in ship.get("map/")["fights"]] == [theirs["sector"]]
    ship.post(f"matches/{mine['id']}/result/", winners=[me])
    assert ship.taken()[mine["sector"]] == "humans"
    assert Match.objects.get(game=ship.post("play/")["game"]).round.number == 2
