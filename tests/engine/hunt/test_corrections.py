"""A card of words is carried out by correcting the board."""

from random import Random

import pytest

from engine.core.errors import IllegalAction
from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import SPECTATOR, Viewer
from engine.core.soak import soak_game
from engine.hunt.base import Decline
from engine.hunt.cards.shapes import Card, Effect
from engine.hunt.corrections import models, ship
from engine.hunt.corrections.base import Correction, PlaceOn
from engine.hunt.corrections.cards import MOST_CORRECTIONS, ChooseCorrection, RollForCard
from engine.hunt.corrections.offers import KINDS
from engine.hunt.events.corrections import CardCarriedOut, Corrected, RolledForCard
from engine.hunt.rules.activation import ChooseAction
from engine.hunt.rules.asides import concede
from engine.hunt.rules.effects import take_effect
from engine.hunt.rules.hands import ChooseDiscard, Discard
from engine.hunt.rules.windows import PlayCard
from engine.hunt.soaking import decks_with_words
from engine.hunt.state import Token
from engine.hunt.system import HUNT
from tests.engine.hunt.scene import Scene
from tests.engine.hunt.secrets import SECRETS
from tests.engine.secrecy import SECRET, compare_twins

CARD = "marines/flare"
DONE = Decline(offer="correction")


@pytest.fixture
def game():
    game = Scene("o-o-x#o-A\n  | |\n  v-o")
    game.marine, game.guard = game.put("colonial-marine", "A1"), game.put("royal-guard", "C1")
    game.ping = game.put("stalker", "E1", hidden=True)
    game.deal("marines", "flare")
    game.deal("aliens")
    game.state.cards[CARD] = Card("flare", "Flare", words="Light it up.")
    game.activate(game.marine)
    return game


@pytest.fixture
def played(game):
    game.do(PlayCard(CARD))
    return game


def test_the_player_corrects_the_board_in_public_and_says_when_it_is_done(played):
    assert "Light it up." in played.choice.prompt(played.state)
    before = len(played.table.events)
    played.do(models.WoundModel(played.guard))
    played.do(RollForCard(), 17)
    played.do(DONE)

    assert played[played.guard].lost == 1
    assert played.events(Corrected) == [Corrected("marines")]
    assert played.events(RolledForCard) == [RolledForCard("marines", 17)]
    assert played.events(CardCarriedOut) == [CardCarriedOut("marines", CARD, 2)]
    assert all(event.redact(SPECTATOR) == event for event in played.table.events[before:])
    assert isinstance(played.choice, ChooseAction)


def test_no_correction_is_taken_without_such_a_card(game):
    with pytest.raises(IllegalAction):
        game.do(models.RemoveModel(game.guard))


@pytest.mark.parametrize(
    "correction",
    [
        models.HealModel("1"),
        models.WoundModel("99"),
        models.ExhaustModel("1"),
        models.AddModel("marines", "stalker"),
        ship.RemoveDoor(("A1", "B1")),
        ship.AddDoor(("B1", "B2")),
        ship.InfestTile("E1"),
        ship.RemoveAcid("A1"),
    ],
)
def test_a_correction_that_the_board_cannot_take_is_refused(played, correction):
    with pytest.raises(IllegalAction, match="The board has no such"):
        played.do(correction)


def test_a_last_wound_kills_and_the_card_is_credited(played):
    played.do(models.WoundModel(played.ping))

    (casualty,) = played.state.casualties
    assert (casualty.model, casualty.by_seat) == ("stalker", "marines")


def test_removing_the_last_enemy_ends_the_game_once_the_card_is_done(played):
    for figure in (played.guard, played.ping):
        played.do(models.RemoveModel(figure))
    assert played.state.ending is None

    played.do(DONE)
    assert played.state.ending.winners == ("marines",)


def test_a_model_goes_to_any_tile_with_room_and_is_seen_there(played):
    played.crowd("colonial-marine", "A1", 3)
    played.do(models.MoveModel(played.ping))
    assert {each.tile for each in played.offered(PlaceOn)} == {"B1", "C1", "D1", "C2"}

    played.do(PlaceOn("B1"))
    assert (played[played.ping].tile, played[played.ping].revealed) == ("B1", True)


def test_a_move_that_is_cancelled_logs_nothing(played):
    played.do(models.MoveModel(played.guard))
    played.decline()
    assert isinstance(played.choice, ChooseCorrection)
    assert not played.events(Corrected)


def test_a_model_whose_side_concedes_is_no_longer_placed(played):
    played.put("predator-hunter", "C2")
    played.do(models.MoveModel(played.guard))
    concede(played.table, "aliens")
    played.table.settle()
    assert isinstance(played.choice, ChooseCorrection)


@pytest.mark.parametrize(
    ("change", "reverse"),
    [
        (models.WoundModel("2"), models.HealModel("2")),
        (models.HideModel("2"), models.RevealModel("2")),
        (models.ExhaustModel("2"), models.ReadyModel("2")),
        (models.GiveSentry("2"), models.TakeSentry("2")),
        (ship.AddDoor(("A1", "B1")), ship.RemoveDoor(("A1", "B1"))),
        (ship.InfestTile("B1"), ship.CleanseTile("B1")),
        (ship.AddAcid("B1"), ship.RemoveAcid("B1")),
    ],
)
def test_a_correction_is_put_right_by_its_opposite(played, change, reverse):
    before = played.state.copy()
    played.do(change)
    assert played.state != before
    played.do(reverse)
    assert played.state == before


def test_an_alien_is_added_and_a_token_is_moved(game):
    game.objective("marines", "carry", tiles=("A1",))
    game.state.tokens["t"] = Token("t", "black box", "marines", 0, carrier=game.marine)
    for action in (
        PlayCard(CARD),
        *(models.AddModel("aliens", "facehugger"), PlaceOn("D1")),
        *(ship.MoveToken("t"), PlaceOn("C2")),
    ):
        game.do(action)

    assert [game.state.kit(f.id).model for f in game.state.on("D1")] == ["facehugger"]
    assert (game.state.tokens["t"].tile, game.state.tokens["t"].carrier) == ("C2", "")


def test_every_kind_of_correction_is_on_offer_somewhere():
    assert set(KINDS) == {kind for kind in HUNT.codec.action_types if issubclass(kind, Correction)}


def test_a_card_comes_to_an_end(played):
    for _ in range(MOST_CORRECTIONS):
        played.do(RollForCard(), 1)
    assert isinstance(played.choice, ChooseAction)


def test_effects_come_before_the_words(game):
    card = Card("flare", "Flare", (Effect("sentry"),), target="own-side", words="Then run.")
    game.state.cards[CARD] = card
    game.do(PlayCard(CARD))

    assert card.text == "Your side: gains a Sentry token. By hand: Then run."
    assert game[game.marine].sentry
    assert isinstance(game.choice, ChooseCorrection)


def test_each_player_has_a_turn_at_an_environmental_card(game):
    game.state.cards["environment/steam"] = Card("steam", "Steam", words="Everyone steps back.")
    take_effect(game.table, "", "environment/steam")
    game.run()
    game.do(DONE)
    game.do(DONE)
    assert [event.seat for event in game.events(CardCarriedOut)] == ["marines", "aliens"]


def decision(game, bot, seed=0):
    question = game.table.question
    look = lambda: HUNT.view(game.state, Viewer(question.seat))  # noqa: E731
    return HUNT.bots[bot](Random(seed)).decide(question, look)


@pytest.mark.parametrize("bot", HUNT.bots)
def test_no_bot_corrects_the_board(played, bot):
    assert decision(played, bot) == DONE


def test_the_tactical_bot_discards_a_card_of_words_unplayed(game):
    game.state.cards[CARD] = Card("flare", "Flare", when="wounded", words="Live.")
    game.run(ChooseDiscard("marines"))
    assert decision(game, "tactical") == Discard(CARD)


def request_with_words(scenario, **options):
    seats = ("marines", "predators") if scenario == "last-stand" else tuple(HUNT.factions)
    options = {"turn_limit": 4, **options}
    return GameRequest(scenario, tuple(map(SeatRequest, seats)), options, decks_with_words())


@pytest.mark.parametrize("scenario", ["mission-2", "last-stand"])
def test_a_random_game_with_such_cards_replays_and_audits(scenario):
    logs = (soak_game(HUNT, request_with_words(scenario), Random(seed)) for seed in range(9))
    assert any('"corrected"' in entry for log in logs for entry in log)


def test_corrections_give_no_secret_away():
    rng, book, compared = Random(2), Logbook(HUNT), 0
    book.begin(request_with_words("mission-1", prompts="every"), SECRET)
    while not isinstance((question := book.question()).choice, ChooseCorrection):
        book.act(question.seat, rng.choice(question.options), SECRET)
    for observer in [question.seat, *HUNT.factions, None]:
        compared += compare_twins(book, SECRETS, observer, rng, steps=8)
    assert compared >= 10
