"""The shared parts, with the second game."""

import io

import pytest
from pypdf import PdfReader

from campaigns.games.models import Game
from campaigns.games.operations.bot_turns import play_out
from campaigns.rosters.files.reading import read_roster
from campaigns.rosters.operations import start_from_starter
from engine.core.roster import RosterUnit
from engine.skirmish.system import SKIRMISH
from tests.campaigns.seasons.club import Club


@pytest.fixture
def truckers(ripley):
    return start_from_starter(ripley, "skirmish", "humans-gauntlet")


def export(client, saved, kind):
    return client.get(f"/api/v1/rosters/{saved.pk}/export/{kind}/").content


@pytest.mark.parametrize("kind", ["csv", "xlsx", "txt", "json", "rosz"])
def test_a_team_survives_export_and_import(api, ripley, truckers, kind):
    read = read_roster(export(api(ripley), truckers, kind), "skirmish", 30).force.roster
    assert [(r.unit, r.name, r.options) for r in read.units] == [
        (r.unit, r.name, r.options) for r in truckers.roster.units
    ]


def test_the_builder_says_what_gear_does_before_it_is_bought(client, ripley, truckers):
    client.force_login(ripley)
    assert "cannot be facehugged" in client.get(truckers.get_absolute_url()).text


def test_a_team_that_fits_no_scenario_is_offered_a_game_with_any_team(client, ripley, truckers):
    client.force_login(ripley)

    def lifted(scenario):
        query = {"system": "skirmish", "scenario": scenario, "roster": truckers.pk}
        return client.get("/games/new/", query).context["form"]["option_any_team"].value()

    assert (lifted("gauntlet"), lifted("dog-catchers")) == (False, True)


def test_a_sheet_may_use_short_names():
    sheet = b"unit,options\nTrucker,Shotgun + 2 Grenade + Medic\n"
    (row,) = read_roster(sheet, "skirmish", 30).force.roster.units
    options = {"shotgun": 1, "hand-grenade": 2, "medic": 1}
    assert row == RosterUnit("space-trucker", options=options, ref=row.ref)


def test_the_pdf_is_a_team_sheet(api, ripley, truckers):
    pages = PdfReader(io.BytesIO(export(api(ripley), truckers, "pdf"))).pages
    text = " ".join(page.extract_text() for page in pages)
    assert text.count("Stress") == 8
    assert all(word in text for word in ("Okafor", "Medic", "Health", "Pump Action", "A/S"))
    assert "Wounds" not in text


def test_one_team_plays_a_whole_campaign_of_results(api, ripley, truckers):
    settings = {"system": "skirmish", "limit": 30, "options": {"turn_limit": 3}}
    campaign = Club(api, ripley, "campaigns", **settings)
    campaign.post("forces/", roster=truckers.pk, bot="tactical")
    campaign.post("forces/", faction="xenomorphs", bot="tactical")
    for scenario in SKIRMISH.scenarios:
        game = Game.objects.get(pk=campaign.post("play/")["game"])
        assert game.scenario == scenario
        play_out(game)
    assert [each["status"] for each in campaign.get("reports/")["results"]] == ["confirmed"] * 3


def test_the_workshop_opens_a_built_in_scenario_to_copy(client, ripley):
    client.force_login(ripley)
    link = "/workshop/built-in/skirmish/gauntlet/"
    assert link in client.get("/workshop/").text
    assert "cards_needed = 3" in client.get(link).text
