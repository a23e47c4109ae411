"""The shared whole-game checks in each of the six scenarios, and what a view keeps back."""

from functools import partial
from random import Random

import msgspec
import pytest

from engine.cardgame.bots import InstinctBot
from engine.cardgame.events.combat import DieCast
from engine.cardgame.rules import blows
from engine.cardgame.rules.hiding import hide
from engine.cardgame.system import CARDGAME
from engine.cardgame.tactical.bot import TacticalBot
from engine.core.logbook import Logbook
from engine.core.shapes import SPECTATOR, Viewer
from engine.core.soak import soak_game
from tests.engine.cardgame.scene import dealt, request
from tests.engine.cardgame.secrets import SECRETS
from tests.engine.secrecy import SECRET, compare_twins

every_scenario = pytest.mark.parametrize(
    "scenario", CARDGAME.scenarios.values(), ids=lambda s: s.id
)


@every_scenario
def test_a_random_game_replays_audits_and_never_stalls(scenario):
    wanted = request(scenario.id, *scenario.default_seats, turn_limit=4)
    assert len(soak_game(CARDGAME, wanted, Random(scenario.id))) > 10


@every_scenario
def test_no_secret_reaches_another_seat(scenario):
    book, rng, compared = Logbook(CARDGAME), Random(scenario.id), 0
    book.begin(request(scenario.id, *scenario.default_seats, prompts="every"), SECRET)
    while (question := book.question()) and book.seq < 80:
        if compared < 20 and SECRETS.can_sample(book.state, question):
            compared += compare_twins(book, SECRETS, None, rng, steps=8)
        book.act(question.seat, rng.choice(question.options), SECRET)
    assert compared >= 10


def test_an_opponent_sees_neither_hand_nor_deck_nor_the_real_marker():
    game = dealt("prey", "marines", "predators")
    hunter = game.state.of("predators")[0]
    hide(game.table, hunter, 3)
    own = CARDGAME.view(game.state, Viewer("predators"))
    assert own.real == game.state.real
    assert "camouflage-suit" in msgspec.json.encode(own).decode()
    for viewer in (Viewer("marines"), SPECTATOR):
        seen = CARDGAME.view(game.state, viewer)
        assert not seen.real
        assert "camouflage-suit" not in msgspec.json.encode(seen).decode()
        assert game.table.events[-1].redact(viewer).real == ""


@pytest.mark.parametrize(
    ("scenario", "seats", "reason"),
    [
        ("prey", ["marines", "aliens"], "Marines have got everyone out."),
        ("war", ["predators", "aliens"], "Predators leave with their honour won."),
        ("total-war", ["predators", "aliens"], "Predators leave with their honour won."),
        ("hard-meat", ["predators"], "Predators leave with their honour won."),
        (
            "queenhunt",
            ["predators", "predators-2", "predators-3"],
            "The Predators leave with the Queen.",
        ),
        ("pest-control", ["marines", "marines-2"], "victory"),
    ],
)
def test_each_scenario_can_be_won_from_the_deal_with_the_default_decks(
    monkeypatch, scenario, seats, reason
):
    """With kind dice: to hit, Aliens roll 1 and others 6. The rest show 5, which brings no Aliens,
    but for a hunter, who needs a few small groups."""

    def cast_die(table, number):
        attacker = table.state.figures[table.state.attacks[number].attacker]
        table.emit(DieCast(number, 1 if attacker.seat == "aliens" else 6))

    monkeypatch.setattr(blows, "cast_die", cast_die)
    game, plain, tactical = dealt(scenario, *seats), InstinctBot(Random(0)), TacticalBot(Random(0))
    game.dice(*[2, 1] * 999 * (scenario == "hard-meat"))
    while question := game.question:
        bot = tactical if (scenario, question.seat) == ("total-war", "predators") else plain
        game.do(bot.decide(question, partial(CARDGAME.view, game.state, Viewer(question.seat))))
    assert reason in game.state.outcome.reason
