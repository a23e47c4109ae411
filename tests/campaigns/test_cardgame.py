"""The card game in campaigns and list tests, where a deck suits only its own scenario."""

from functools import partial

import pytest
from django.urls import reverse

from campaigns.seasons.models import Season
from campaigns.seasons.operations.online import play_match
from campaigns.seasons.operations.solo import start_solo
from campaigns.seasons.roles import Actor
from campaigns.seasons.settings import game_options
from campaigns.trials.plan import Opponent, Plan
from engine.cardgame.forces.starters import default_deck
from engine.cardgame.system import CARDGAME


@pytest.mark.parametrize(
    ("scenario", "faction", "seats"),
    [
        ("prey", "aliens", {"marines", "predators", "aliens"}),
        ("war", "marines", {"marines", "predators", "aliens"}),
        ("hard-meat", "predators", {"predators", "predators-2", "aliens"}),
        ("pest-control", "marines", {"marines", "aliens"}),
    ],
)
def test_a_solo_campaign_plays_the_scenario_of_its_deck(ripley, scenario, faction, seats):
    season = start_solo(ripley, "cardgame", default_deck(scenario, faction), "instinct")
    game = play_match(season, Actor(ripley))
    assert (game.scenario, {seat.name for seat in game.seats.all()}) == (scenario, seats)


def test_a_deck_is_tested_against_decks_of_its_own_scenario():
    enemy = Opponent("Aliens", "aliens")
    plan = Plan(default_deck("war", "marines"), "marines", 0, ("war",), (enemy,), 1, 7)
    assert len(CARDGAME.setup(plan.request(CARDGAME, 0)).piles["aliens:module"]) == 6


def test_a_solo_campaign_is_played_at_the_difficulty_chosen_on_its_form(client, ripley):
    client.force_login(ripley)
    address = reverse("campaigns:solo") + "?system=cardgame"
    page = client.get(address)
    assert "Casual: tokens add only life" in page.text
    choices = (
        value for _, group in page.context["form"].fields["roster"].choices for value, _ in group
    )
    deck = next(value for value in choices if "pest-control" in value)
    client.post(address, {"roster": deck, "bot": "tactical", "difficulty": "casual"})
    assert game_options(Season.objects.get())["difficulty"] == "casual"


def test_the_api_starts_a_solo_campaign_only_at_a_known_difficulty(api, ripley):
    body = {"system": "cardgame", "starter": "pest-control-marines"}
    post = partial(api(ripley).post, "/api/v1/campaigns/solo/", format="json")
    assert post(body | {"options": {"difficulty": "easy"}}).status_code == 400
    assert post(body | {"options": {"difficulty": "hard"}}).status_code == 201
    assert Season.objects.get().options["difficulty"] == "hard"
