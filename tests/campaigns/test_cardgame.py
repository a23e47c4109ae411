"""The card game in campaigns and list tests, where a deck suits only its own scenario."""

import pytest

from campaigns.seasons.operations.online import play_match
from campaigns.seasons.operations.solo import start_solo
from campaigns.seasons.roles import Actor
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
