import pytest

from campaigns.games.models import Game
from campaigns.games.queries.log import load
from campaigns.library.operations import add_file
from campaigns.rosters.queries import rosters_of
from campaigns.seasons.models import Entrant, Report, Season
from engine.systems import SYSTEMS
from tests.campaigns.seasons.club import HIVE, MARINES, Club


@pytest.fixture
def browser(client, bishop):
    client.force_login(bishop)
    return client


def as_drawn(browser, path):
    """What the page's form would send untouched."""
    form = browser.get(path).context["form"]
    return {field.name: field.value() for field in form if field.value() not in (None, False)} | {
        field.name: 0 for field in form if field.value() == 0 and field.value() is not False
    }


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("kind", ["campaigns", "leagues"])
def test_every_game_has_a_season_from_a_name_to_an_online_match(browser, system, kind):
    path = f"/{kind}/new/?system={system}"
    sent = as_drawn(browser, path) | {"name": "Winter"}
    for _ in "12":
        people = browser.post(path, sent)["Location"]
    season = Season.objects.get()
    seats = season.rules.scenarios[season.missions[0].scenario].default_seats
    for who, faction in zip(("me", "bot:random"), seats, strict=False):
        choice = "random" if season.is_campaign else "faction"
        browser.post(people, {"who": who, "roster": f"{choice}:{faction}"})
    here = season.get_absolute_url()
    browser.post(here + "draft/")
    browser.post(here + "draft/publish/")
    match = season.rounds.get().matches.get().pk
    for page in "", "statistics/", "settings/", f"matches/{match}/report/":
        assert browser.get(here + page).status_code == 200
    assert browser.get(Entrant.objects.first().get_absolute_url()).status_code == 200
    assert browser.post(f"{here}matches/{match}/play/")["Location"].startswith("/games/")


def test_saving_the_settings_untouched_changes_nothing(browser, campaign):
    path = campaign.page + "settings/"
    assert browser.post(path, as_drawn(browser, path)).status_code == 302
    assert campaign.get("ledger/")["results"] == []


def test_a_campaign_keeps_its_own_copy_of_a_workshop_mission_and_deck(browser, campaign, bishop):
    library = SYSTEMS["hunt"].library
    texts = {template.key: template.text for template in library.templates()}
    mission = add_file(bishop, "hunt", "mission", texts["mission"])
    deck = add_file(bishop, "hunt", "deck:marines", texts["deck:marines"])
    path = campaign.page + "settings/"
    chosen = {"missions": [f"file:{mission.pk}", "mission-2"], "file_deck:marines": deck.pk}
    browser.post(path, as_drawn(browser, path) | chosen)
    name = mission.name
    mission.delete()
    deck.delete()
    browser.post(path, as_drawn(browser, path) | {"name": "Spring"})
    assert (campaign.season.name, list(campaign.season.files)) == ("Spring", ["deck:marines"])
    campaign.add(MARINES)
    campaign.add(HIVE)
    assert load(Game.objects.get(pk=campaign.post("play/")["game"])).state.settings.name.endswith(
        name
    )


def test_a_refused_report_keeps_what_was_typed_and_a_sent_one_counts_once(browser, campaign):
    marines, hive = campaign.add(MARINES), campaign.add(HIVE)
    path = f"{campaign.page}reports/new/?scenario=mission-1&forces={marines}&forces={hive}"
    infants = campaign.unit(hive, "Infants")["id"]
    kills = {
        f"kill-{marines}-{campaign.unit(marines, killer)['id']}-{hive}-{infants}": 7
        for killer in ("Squad", "Captain")
    }
    html = browser.post(path, {"winners": marines, **kills}).content.decode()
    assert "cannot lose 14" in html
    assert html.count('value="7"') >= 2
    for _ in "12":
        browser.post(path, {"winners": marines, "shared": hive, **dict.fromkeys(kills, 6)})
    assert len(Report.objects.get().battle.casualties) == 12
    assert campaign.points() == {marines: 1, hive: 1}


def test_a_last_stand_is_reported_and_corrected_on_the_same_form(browser, api, bishop):
    campaign = Club(api, bishop, "campaigns", missions=["last-stand"])
    marines = campaign.add(MARINES)
    queens = f"kill-{marines}-{campaign.unit(marines, 'Squad')['id']}-0-queen"
    path = f"{campaign.page}reports/new/?scenario=last-stand&forces={marines}"
    browser.post(path, {"winners": "team", queens: 2})
    assert (campaign.level(marines, "Squad"), campaign.points()) == (2, {marines: 3})
    correction = Report.objects.get().get_absolute_url() + "correct/"
    browser.post(
        correction, as_drawn(browser, correction) | {"winners": "nobody", "reason": "Lost"}
    )
    assert (campaign.level(marines, "Squad"), campaign.points()) == (2, {marines: 0})


def test_a_force_goes_back_to_the_builder_for_a_refit(browser, campaign, bishop):
    force = campaign.add(MARINES)
    builder = browser.post(f"{campaign.page}forces/{force}/copy/")["Location"]
    copy = rosters_of(bishop).first()
    assert (builder, copy.roster.units) == (copy.get_absolute_url(), MARINES)


def test_the_home_page_lists_what_waits_on_its_visitor(client, new_league, ripley, hicks):
    league = new_league()
    winner, _ = league.join(ripley), league.join(hicks)
    league.post(f"matches/{league.pair()['matches'][0]['id']}/result/", by=ripley, winners=[winner])
    for user, words in (hicks, b"Confirm the result"), (ripley, b"Nothing waits on you"):
        client.force_login(user)
        assert words in client.get("/").content


def test_a_mission_sent_after_a_neighbours_report_is_not_an_extra_game(client, campaign, ripley):
    marines, hive = campaign.join(ripley, MARINES), campaign.add(HIVE, guest="Newt")
    client.force_login(ripley)
    path = campaign.page + "rounds/1/report/"
    assert path in client.get(campaign.page).content.decode()
    campaign.report(1, [marines, hive], [hive])
    assert b"already has a result" in client.post(path, {"winners": marines}).content
    assert client.post(path, {"winners": hive}).status_code == 302
    assert Report.objects.count() == 1


def test_a_mission_that_was_taken_back_is_the_only_one_offered(browser, campaign):
    sides = campaign.add(MARINES), campaign.add(HIVE)
    first, _ = (campaign.report(mission, sides, []) for mission in (1, 2))
    campaign.post(f"reports/{first['id']}/reverse/", reason="Never happened")
    html = browser.get(campaign.page).content.decode()
    assert (html.count("Play online"), "Mission 3" in html) == (1, False)


def test_an_organiser_who_tries_a_guests_link_has_not_played(browser, new_league, ripley):
    league = new_league()
    guest, _ = league.post("entrants/", name="Newt"), league.join(ripley)
    match = league.pair()["matches"][0]["id"]
    assert b"Hello, Newt" in browser.get(f"/guest/{guest['guest_token']}/").content
    browser.post(f"{league.page}matches/{match}/report/", {"winners": guest["id"]})
    assert league.points()[guest["id"]] == 3


def test_a_campaign_at_one_table_has_its_final_paired_and_reported(browser, api, bishop):
    campaign = Club(api, bishop, "campaigns", missions=["mission-1"], knockout=2)
    sides = [campaign.add(rows) for rows in (MARINES, HIVE, MARINES[::-1])]
    campaign.report(1, sides, sides[:2])
    for page in "/", campaign.page:
        assert b"Pair the knockout" in browser.get(page).content
    browser.post(campaign.page + "draft/")
    browser.post(campaign.page + "draft/publish/")
    campaign.report(1, sides[:2], [sides[1]])
    assert campaign.get()["champions"] == [sides[1]]
