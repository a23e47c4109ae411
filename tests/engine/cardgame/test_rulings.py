"""Plain text of the house rules that a ruling must not narrow, and the file of rulings."""

import pytest

from engine.cardgame.cards.loading import data_text
from engine.cardgame.events.cards import ItemMarked, ItemMoved
from engine.cardgame.instinct.moving import move_groups
from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.honour import Challenge
from engine.cardgame.rules.pool import Pump
from engine.cardgame.state import THROWN
from tests.engine.cardgame.lists import default, edited
from tests.engine.cardgame.scene import Scene, dealt


def sentry_gun(scene, place):
    gunner = scene.put("marines", "marine-private", place, "ua-571c-sentry-gun")
    gun = gunner.items[0]
    scene.table.emit(ItemMoved(gun, place))
    scene.table.emit(ItemMarked(gun, "deployed"))
    return gunner


def test_each_heading_of_the_rulings_has_one_table_by_section_and_no_links():
    text = data_text("rulings.md")
    assert "](" not in text
    for part in text.split("\n## ")[1:]:
        header, *rows = part.strip().splitlines()[2:]
        assert header.startswith("| Section | ")
        assert {row.count("|") for row in rows} == {header.count("|")}


def test_a_card_with_tokens_is_captured_by_damage_that_would_kill_it():
    scene = Scene("prey", "predators", "aliens")
    hall = scene.line("predators", "meeting-hall")
    hunter = scene.put("predators", "gray-stripe", hall)
    # Power 7 less resistance 5 is the 2 that Power 5 and one token have left after 4 damage.
    group = scene.put("aliens", "alien-warrior", hall, tokens=1, damage=4, rotated=True)
    scene.start("close", "predators")
    scene.dice(6)
    scene.do(Declare(hunter.id, group.id, "capture"))
    scene.until("search")
    assert (group.captor, group.tokens) == ("predators", 1)


@pytest.mark.parametrize(
    "round", ["evacuate", "move", "close", "ranged", "hidden-close", "cards", "dice", "search"]
)
def test_a_predator_may_challenge_at_any_time(round):
    scene = Scene("prey", "predators", "predators-2")
    hall = scene.line("predators", "meeting-hall")
    one, other = (scene.put(seat, "eager-youth", hall) for seat in scene.state.order)
    assert scene.offers("predators", round, Challenge) == [Challenge(one.id, other.id)]


def test_pool_buys_resistance_against_acid():
    scene = Scene("prey", "marines", "aliens")
    hall = scene.line("marines", "meeting-hall")
    marine = scene.put("marines", "marine-private", hall, "shotgun")
    alien = scene.put("aliens", "alien-warrior", hall, damage=4, rotated=True)
    scene.state.sides["marines"].pool = 2
    scene.start("ranged", "marines")
    scene.do(Declare(marine.id, alien.id, "ranged", marine.items[0], 0))
    scene.until("dice", "marines")
    scene.do(Pump(marine.id, "resistance"))
    scene.until("search")
    assert marine.damage == 3 + 2 - (3 + 1)


def test_pool_buys_resistance_in_movement_only_against_a_trap():
    scene = Scene("prey", "marines", "aliens")
    hall, kitchen = scene.line("marines", "meeting-hall", "kitchen")
    alien = scene.put("aliens", "alien-warrior", kitchen)
    scene.state.sides["aliens"].pool = 2
    assert not scene.offers("aliens", "move", Pump)
    sentry_gun(scene, hall)
    assert scene.offers("aliens", "move", Pump) == [Pump(alien.id, "resistance")]


def test_the_automatic_aliens_add_damage_even_to_a_blow_that_kills():
    scene = Scene("hard-meat", "predators")
    hall = scene.line("predators", "meeting-hall")
    scene.put("predators", "eager-youth", hall, damage=4)
    scene.put("aliens", "alien-warrior", hall)
    scene.state.piles["combat"], scene.state.sides["aliens"].pool = ["tail-spear"] * 5, 3
    scene.start("close")
    scene.finish_turn()
    assert scene.state.sides["aliens"].pool == 1


@pytest.mark.parametrize(("round", "weapon", "held"), [("close", -1, 0), ("ranged", THROWN, 1)])
def test_a_rope_is_thrown_in_close_combat_or_at_short_range(round, weapon, held):
    """A Laser Sight gives +1 at range, which a roll of 3 needs against Speed 4."""
    scene = Scene("queenhunt", "predators")
    hall = scene.line("predators", "meeting-hall")
    queen = scene.put("aliens", "warrior-queen", hall, rotated=True)
    hunter = scene.put("predators", "young-tusk", hall, "dlex-rope", "laser-sight")
    scene.state.piles["combat"] = ["tail-spear"] * 5
    scene.start(round, "predators")
    scene.dice(3)
    scene.do(Declare(hunter.id, queen.id, "lasso", hunter.items[0], weapon))
    scene.until("search")
    assert len(queen.items) == held


def test_a_young_queen_starts_at_any_hive_location_that_the_deck_names():
    decks = {"aliens": edited(default("prey", "aliens"), "+Hived Storage:start")}
    young = dealt("prey", "marines", "aliens", decks=decks, young_queen=True)
    assert young.cards_at(young.state.strings["aliens"][0])[0] == "young-queen"
    assert young.string("aliens")[:2] == ["hived-storage", "hived-corridor"]
    usual = dealt("prey", "marines", "aliens", decks=decks)
    assert usual.string("aliens")[:2] == ["breeding-chamber", "hived-corridor"]


def test_aliens_whose_queen_falls_on_her_way_go_for_the_closest_prey():
    scene = Scene("pest-control", "marines")
    cards = ("kitchen", "meeting-hall", "mess-hall", "armory", "infirmary", "tavern", "barracks")
    line = scene.line("marines", *cards)
    warrior = scene.put("aliens", "alien-warrior", line[0])
    queen = scene.put("aliens", "warrior-queen", line[6], damage=7)
    sentry_gun(scene, line[5]).place = line[4]
    scene.put("aliens", "pet-hybrid", line[0])
    move_groups(scene.table)
    assert not scene.alive(queen)
    assert warrior.place == line[4]
    assert scene.cards_at(line[5]) == []
