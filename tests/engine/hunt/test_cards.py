"""§2.5: hands, windows, and each effect of the vocabulary."""

import pytest

from engine.core.errors import IllegalAction
from engine.hunt.cards.loading import DECKS, MISSION, house_deck, house_mission_deck
from engine.hunt.events.cards import CardAnnounced, CardPlayed
from engine.hunt.rules.attacks import Fight, Shoot
from engine.hunt.rules.doors import OpenDoor
from engine.hunt.rules.effects import DrawEnvironment, take_effect
from engine.hunt.rules.hands import ChooseDiscard, ChooseRedraw, Discard, FillHands, Redraw
from engine.hunt.rules.interacting import Interact
from engine.hunt.rules.movement import Move, Run
from engine.hunt.rules.postures import Hide
from engine.hunt.rules.reveals import Slip
from engine.hunt.rules.turn import BeginTurn
from engine.hunt.rules.volleys import AimDie
from engine.hunt.rules.windows import AimCard, ChooseCard, Moment, PlayCard, window
from tests.engine.hunt.scene import Scene


@pytest.fixture
def game():
    game = Scene("o-o-x-x#A")
    game.marine, game.alien = game.put("colonial-marine", "A1"), game.put("royal-guard", "C1")
    game.deal("marines")
    game.deal("aliens")
    return game


def play(game, card, *dice):
    game.do(PlayCard(f"{game.asked}/{card}"), *dice)


def weather(game, card, *dice):
    take_effect(game.table, "", f"environment/{card}")
    game.run(dice=dice)


@pytest.mark.parametrize("deck", DECKS)
def test_each_house_deck_has_twenty_cards_and_says_that_it_is_a_house_deck(deck):
    found = house_mission_deck() if deck == MISSION else house_deck(deck)
    assert sum(card.copies for card in found.card) == 20
    assert "house deck" in found.name


def test_a_cards_text_is_written_from_its_data():
    texts = {card.id: card.text for card in house_deck("marines").card}
    assert texts["short-bursts"] == "When your model shoots. Your model: +4 RS for this attack."


def test_hands_fill_to_five_and_an_empty_deck_takes_its_discards_back(game):
    pile = game.state.piles["marines"]
    pile.deck, pile.discards = pile.deck[:2], pile.deck[2:]
    game.run(FillHands(), dice=[1] * 10)
    assert (len(game.side("marines").hand), pile.discards) == (5, [])


def test_the_opening_hand_may_be_changed_whole_and_once(game):
    game.deal("marines", "grenade", "grenade", "tripwire", "flak-vest", "flak-vest")
    game.run(ChooseRedraw("marines"))
    game.do(Redraw(), *[1] * 5)
    assert len(game.state.piles["marines"].discards) == len(game.side("marines").hand) == 5
    assert not game.offered(Redraw)


def test_one_card_may_be_discarded_as_the_turn_ends(game):
    game.deal("marines", "grenade", "tripwire")
    game.run(ChooseDiscard("marines"))
    game.do(Discard("marines/tripwire"))
    assert (game.side("marines").hand, game.offered(Discard)) == (["marines/grenade"], [])


def test_two_cards_a_turn_are_the_most(game):
    game.deal("marines", "fire-discipline", "back-to-back", "cover-that-corner")
    game.activate(game.marine)
    play(game, "fire-discipline")
    play(game, "back-to-back")
    with pytest.raises(IllegalAction, match="played your 2 cards"):
        play(game, "cover-that-corner")


def test_conditional_cards_interrupt_a_shot_by_initiative_and_end_with_it(game):
    game.deal("marines", "short-bursts")
    game.deal("aliens", "part-of-the-ceiling")
    game.act(Shoot(game.marine, "pulse-rifle", game.alien))
    play(game, "short-bursts")
    play(game, "part-of-the-ceiling", 19)
    assert (game.values("rs"), game.state.boosts) == ([14 - 4 + 4 - 5], ())


def test_an_announcement_lets_an_earlier_seat_play_first_and_a_pass_is_then_final(game):
    game.deal("marines", "short-bursts", "empty-the-magazine")
    game.deal("aliens", "part-of-the-ceiling")
    game.act(Shoot(game.marine, "pulse-rifle", game.alien))
    game.decline()
    play(game, "part-of-the-ceiling")
    assert (game.asked, len(game.events(CardAnnounced))) == ("marines", 1)
    play(game, "short-bursts")
    assert [event.seat for event in game.events(CardPlayed)] == ["marines", "aliens"]
    game.decline(19)
    assert not isinstance(game.choice, ChooseCard)


@pytest.mark.parametrize(
    ("prompts", "card", "moment", "asked"),
    [
        ("usual", "hive-surge", "turn", True),
        ("usual", "hive-surge", "action", False),
        ("usual", "frenzy", "turn", False),
        ("routine", "hive-surge", "turn", False),
        ("every", "frenzy", "action", True),
    ],
)
def test_who_is_asked_at_a_window(game, prompts, card, moment, asked):
    game.deal("aliens", card)
    game.side("aliens").prompts = prompts
    game.run(*window(game.state, Moment(moment)))
    assert (game.asked == "aliens") == asked


def test_grenade_goes_round_a_corner_only_with_ping():
    game = Scene("o-o\n  |\n  o")
    marine, aliens = game.put("colonial-marine", "A1"), game.crowd("infant-warrior", "B2", 2)
    game.deal("marines", "grenade")
    assert game.options_of(marine, PlayCard) == []
    game.put("marine-tracker", "A1")
    game.activate(marine)
    play(game, "grenade", 10, 7, 9)
    assert game.dead(aliens[0])
    assert (game.state.casualties[0].by_seat, game.state.casualties[0].by_ref) == ("marines", None)


def test_a_card_can_stop_one_wound(game):
    game.deal("aliens", "glancing-shot")
    game.act(Shoot(game.marine, "pulse-rifle", game.alien), 1)
    play(game, "glancing-shot")
    assert (game.unhurt(game.alien), game.state.boosts) == (True, ())


def test_a_card_can_take_an_action_point_from_a_model_that_has_moved(game):
    game.deal("marines", "suppressing-fire")
    game.act(Move(game.alien, ("B1",)))
    play(game, "suppressing-fire")
    assert game[game.alien].activated


def test_a_card_played_on_a_kill_moves_the_killer(game):
    game.deal("aliens", "blood-in-the-air")
    victim = game.put("commando", "C1")
    game.act(Fight(game.alien, "guard-claws", victim), 1)
    play(game, "blood-in-the-air")
    game.do(Slip(game.alien, "D1"))
    assert game[game.alien].tile == "D1"


@pytest.mark.parametrize(
    ("card", "target", "holds"),
    [
        ("out-of-the-walls", "D1", lambda game: game.state.on("D1")[0].activated),
        ("resin-creep", None, lambda game: game.state.board.tiles["B1"].infested),
        ("shriek", None, lambda game: game[game.marine].activated),
        ("lie-in-wait", None, lambda game: game[game.alien].hiding),
        ("hive-surge", None, lambda game: Move(game.alien, ("B1", "A1")) in game.offered(Move)),
    ],
)
def test_alien_effects(game, card, target, holds):
    game.deal("aliens", card)
    game.activate(game.alien)
    play(game, card)
    if target:
        game.do(AimCard(f"aliens/{card}", target))
    assert holds(game)


def test_marine_effects(game):
    game.deal("marines", "tracker-sweep", "run-a-bypass")
    hidden = game.put("stalker", "E1", hidden=True)
    game.activate(game.marine)
    play(game, "tracker-sweep")
    assert game[hidden].revealed
    play(game, "run-a-bypass")
    assert game.state.board.doors == ()


def test_predator_effects(game):
    hunter = game.put("predator-hunter", "E1", flags={"lost": 1})
    game.deal("predators", "field-kit", "borrowed-voice")
    game.deal("marines", "flak-vest")
    game.activate(hunter)
    play(game, "field-kit")
    play(game, "borrowed-voice", 1)
    assert (game[hunter].lost, game.side("marines").hand) == (0, [])


def test_an_environmental_card_is_drawn_and_lasts_one_turn(game):
    smoke = game.state.piles["environment"].deck.index("environment/smoke") + 1
    game.run(DrawEnvironment(), dice=[smoke])
    game.act(Shoot(game.marine, "pulse-rifle", game.alien), 19)
    game.run(BeginTurn(), dice=[2, 1])
    assert (game.values("rs"), game.state.boosts, game.state.environment) == ([8], (), "")


@pytest.mark.parametrize(
    ("card", "model", "tile", "kind"),
    [
        ("lights-out", "colonial-marine", "A1", Shoot),
        ("gravity-spikes", "colonial-marine", "A1", Run),
        ("door-controls-jam", "colonial-marine", "E1", OpenDoor),
        ("power-failure", "colonial-marine", "E1", Interact),
        ("floodlights", "stalker", "D1", Hide),
    ],
)
def test_what_the_ship_forbids(game, card, model, tile, kind):
    figure = game.put(model, tile)
    game.objective("marines", "interact", tiles=("E1",))
    assert game.options_of(figure, kind)
    weather(game, card)
    assert game.options_of(figure, kind) == []


def test_thin_air_tests_the_con_of_revealed_models_but_not_of_guns(game):
    game.put("sentry-gun", "A1")
    game.put("stalker", "E1", hidden=True)
    weather(game, "thin-air", 17, 17)
    assert game.values("con") == [16, 22]
    assert (game[game.marine].activated, game[game.alien].activated) == (True, False)


def test_a_grenade_is_offered_after_the_run_that_brings_it_into_range():
    game = Scene("o-o-o-o-o")
    marine = game.put("colonial-marine", "A1")
    game.put("stalker", "E1")
    game.deal("marines", "grenade", "fire-discipline")
    game.act(Run(marine, ("B1", "C1")))
    assert game.offered(PlayCard) == [PlayCard("marines/grenade")]


def test_a_side_that_only_a_later_die_is_aimed_at_may_answer_it_too(game):
    hunter, lynn = game.put("predator-hunter", "B1"), game.put("lynn", "A1")
    game.deal("predators", "cloak")
    game.act(Shoot(lynn, "rapid-fire-pistol", game.alien), 19)
    game.do(next(die for die in game.offered(AimDie) if die.target == hunter))
    play(game, "cloak", 19)
    assert game.values("rs") == [10, 8]


@pytest.mark.parametrize(("roll", "offered"), [(19, True), (20, False)])
def test_no_card_gives_back_action_points_after_a_fumble(game, roll, offered):
    warrior = game.put("predator-warrior", "B1", arms=["wrist-dart"])
    game.deal("predators", "relentless")
    game.act(Shoot(warrior, "wrist-dart", game.alien), roll)
    assert bool(game.offered(PlayCard)) == offered
