"""What a game says of its factions and its bots reaches the pages."""

import re

import pytest

from campaigns.games.queries.opponents import automatic_bot, usual_bot
from engine.core.bots import Difficulty, RandomBot
from engine.core.looks import BLUE_SHIELD, GREEN_EGG
from engine.systems import SYSTEMS
from frontend.looks import faction_looks

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("game", SYSTEMS.values(), ids=SYSTEMS.keys())
def test_each_game_describes_all_its_factions_and_bots_and_none_is_overruled(game):
    assert {id: faction_looks()[id] for id in game.factions} == game.looks
    assert set(game.difficulties) == set(game.bots)
    declared = (vars(type(game)).get(name, "") for name in ("usual_bot", "automatic_bot"))
    assert set(declared) <= {"", *game.bots}


def test_a_browser_keeps_the_stylesheet_until_a_look_changes(client, highcard, monkeypatch):
    def linked(looks):
        monkeypatch.setattr(highcard, "looks", looks)
        return re.search(r'href="(/factions.css[^"]*)"', client.get("/").text)[1]

    blue, green = linked({"north": BLUE_SHIELD}), linked({"north": GREEN_EGG})

    assert blue != green
    assert linked({"north": BLUE_SHIELD}) == blue
    assert "max-age=31536000" in client.get(blue)["Cache-Control"]


@pytest.mark.parametrize(
    ("game", "seat", "usual", "automatic"),
    [
        ("hunt", "aliens", "trained", "instinct"),
        ("skirmish", "humans", "tactical", "tactical"),
        ("cardgame", "marines", "tactical", "instinct"),
    ],
)
def test_each_game_has_its_usual_and_its_automatic_bot(game, seat, usual, automatic):
    assert (usual_bot(SYSTEMS[game], seat), automatic_bot(SYSTEMS[game])) == (usual, automatic)


def test_a_new_game_chooses_and_describes_its_own_bots(client, ripley, highcard, monkeypatch):
    monkeypatch.setattr(highcard, "bots", dict.fromkeys(["meek", "bold", "sly"], RandomBot))
    assert (usual_bot(highcard), automatic_bot(highcard)) == ("sly", "sly")

    monkeypatch.setattr(highcard, "usual_bot", "bold")
    monkeypatch.setattr(highcard, "automatic_bot", "meek")
    monkeypatch.setattr(highcard, "difficulties", {"bold": Difficulty("Fair", "never bluffs")})
    client.force_login(ripley)
    page = client.get("/games/new/?system=highcard").text

    assert automatic_bot(highcard) == "meek"
    assert '<option value="bot:bold" selected>Fair (bold bot): never bluffs</option>' in page
    assert '<option value="bot:sly">Sly bot</option>' in page


def test_programs_are_told_each_difficulty_and_the_usual_bot(client):
    games = {each["id"]: each for each in client.get("/api/v1/systems/").json()["results"]}

    assert games["skirmish"]["difficulties"]["random"]["name"] == "Rookie"
    assert games["skirmish"]["usual_bot"] == "tactical"
