"""Cards that count, or that remember an earlier turn."""

import pytest

from engine.cardgame.events.cards import Stored
from engine.cardgame.rules.attacks import hit_bonus, ways_to_attack
from engine.cardgame.rules.basics import rotate
from engine.cardgame.rules.harm import poison
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.search import Rummage, Search
from engine.cardgame.state import Attack
from engine.cardgame.system import CARDGAME
from engine.core.shapes import SPECTATOR, Viewer
from tests.engine.cardgame.brawl import Deck


@pytest.fixture
def deck():
    return Deck()


def test_take_aim_gives_up_an_attack_for_three_on_that_target_next_turn(deck):
    marine = deck.marine("marine-private", "field-pack")
    aliens = [deck.put("aliens", "alien-warrior", deck.kitchen) for _ in range(2)]
    deck.attack(marine, aliens[0], "ranged")
    deck.play("marines", "take-aim", "cards")
    bonuses = []
    for _ in range(3):
        bonuses.append([hit_bonus(deck.state, way) for way in ways_to_attack(deck.state, marine)])
        deck.finish_turn()
    assert (deck.rolls(), bonuses) == ([], [[0, 0], [3, 0], [0, 0]])


@pytest.mark.parametrize(("card", "find"), [("hidden", "medikit"), ("hidey-hole", "dockworker")])
def test_a_find_under_hidden_or_hidey_hole_takes_two_searchers_each_time(deck, card, find):
    first, second, _ = (deck.put("marines", "marine-private", deck.bay) for _ in range(3))
    deck.hold("marines", "medikit", "medikit", "dockworker", "dockworker")
    deck.play("aliens", card, target=deck.bay)
    deck.until("search", "marines")

    def findable():
        return {search.card for search in deck.offers("marines", "search", Search)}

    other = {"medikit", "dockworker"} - {find}
    assert findable() == other
    deck.do(Rummage(first.id))
    deck.do(Search(second.id, find))
    assert findable() == other


def test_one_searcher_finds_what_is_hidden_in_two_turns(deck):
    marine = deck.put("marines", "marine-private", deck.bay)
    deck.hold("marines", "medikit")
    deck.play("aliens", "hidden", target=deck.bay)
    deck.until("search", "marines")
    deck.do(Rummage(marine.id))
    deck.finish_turn()
    assert deck.offers("marines", "search", Search) == [Search(marine.id, "medikit")]


@pytest.mark.parametrize("rested", [True, False])
def test_a_booby_trap_attacks_everyone_where_a_marine_ended_the_last_turn_ready(deck, rested):
    marine, alien = (
        deck.marine("bishop", rotated=not rested),
        deck.put("aliens", "alien-warrior", deck.pad),
    )
    deck.start("search")
    deck.finish_turn()
    marine.place, alien.place = deck.bay, deck.hall
    deck.hold("marines", "booby-trap")
    for use in deck.offered("booby-trap"):
        deck.do(use)
    assert alien.damage == (8 - 5) * rested


def test_close_quarters_keeps_other_humans_off_an_alien_that_attacks_again(deck):
    victim, friend = deck.marine("ripley"), deck.marine("marine-private", "field-pack")
    alien = deck.alien()
    deck.attack(alien, victim)
    assert not deck.can_play("aliens", "close-quarters", "cards", dice=[1])
    deck.attack(alien, victim)
    deck.attack(friend, alien, "ranged")
    deck.attack(victim, alien)
    assert deck.fight("aliens", "close-quarters", 1, 1)
    assert (deck.rolls(), alien.damage) == ([(1, False)] * 3, 0)


def test_dissection_adds_one_to_hit_that_species_after_five_research(deck):
    bishop = deck.marine("bishop", "field-pack")
    deck.attack(bishop, deck.put("aliens", "alien-warrior", deck.kitchen), "ranged")
    foes = (
        deck.put("aliens", "alien-warrior", deck.bay),
        deck.put("predators", "young-tusk", deck.bay),
    )
    deck.state.sides["marines"].research = 9
    deck.fight("marines", "dissection")
    deck.finish_turn()

    def bonuses():
        return [hit_bonus(deck.state, Attack(bishop.id, foe.id, "close")) for foe in foes]

    for _ in range(2):
        deck.play("marines", "breakthrough")
    (boost,) = deck.state.boosts
    assert "once you have made 1 more research" in CARDGAME.view(deck.state, SPECTATOR).texts[boost]
    assert bonuses() == [0, 0]
    deck.use("bishop")
    assert bonuses() == [1, 0]


def test_lay_of_the_land_pays_each_turn_once_a_predator_has_seen_five_locations(deck):
    hunter = deck.hunter()
    deck.hold("predators", "lay-of-the-land")
    deck.start("move", "predators")
    deck.do(Move((hunter.id,), deck.barracks))
    assert not deck.uses("lay-of-the-land")
    deck.do(Move((hunter.id,), deck.bay))
    deck.use("lay-of-the-land")
    assert hunter.rotated
    deck.finish_turn()
    assert deck.spent("predators") == -1


def test_stalking_the_queen_opens_the_hives_ways_after_rotations_in_three_of_its_places(deck):
    rooms = deck.line(
        "aliens", "hived-hall", "hived-lounge", "hived-plant", "hived-shop", "breeding-chamber"
    )
    marine = deck.put("marines", "marine-private", rooms[0])
    deck.play("marines", "stalking-the-queen")
    reached = []
    for room in (rooms[2], rooms[1], rooms[1], rooms[0]):
        marine.place = room
        rotate(deck.table, marine)
        marine.place, marine.rotated = rooms[0], False
        reached.append(rooms[-1] in deck.reach(marine))
    assert reached == [False, False, False, True]


def test_at_any_price_ignores_damage_for_three_turns_at_two_pool_a_point(deck):
    hunter = deck.hunter(damage=3)
    deck.hunter("eager-youth")
    deck.hold("predators", "at-any-price")
    deck.start("move")
    assert [use.amount for use in deck.offered("at-any-price")] == [1, 2, 3]
    deck.use("at-any-price", amount=2)
    poison(deck.table, hunter, 4)
    assert deck.spent("predators") == 4
    for _ in range(3):
        assert deck.alive(hunter)
        deck.finish_turn()
    assert not deck.alive(hunter)


@pytest.mark.parametrize("played", [True, False])
def test_study_the_enemy_stores_an_event_in_secret_for_the_next_combat(deck, played):
    hunter, other = deck.hunter(), deck.hunter("eager-youth")
    deck.hold("predators", "study-the-enemy", "dodge", "kitchen")
    deck.start("search")
    deck.use("study-the-enemy", figure=hunter.id)
    pile = f"predators:under-{hunter.id}"
    assert (deck.pile("predators:hand"), deck.pile(pile)) == (["kitchen"], ["dodge"])
    assert pile in CARDGAME.view(deck.state, Viewer("predators")).piles
    assert "dodge" not in CARDGAME.view(deck.state, Viewer("aliens")).cards
    assert deck.events(Stored)[0].redact(Viewer("aliens")).card == ""
    for victim in (hunter, other):
        deck.attack(deck.alien(), victim)
    deck.dice(4, 1)
    deck.start("cards")
    (use,) = deck.offered("dodge")
    if played:
        deck.do(use)
    deck.to_search()
    assert (hunter.damage, deck.pile(pile)) == (0 if played else 2, [])
    assert deck.pile("predators:discards") == ["dodge", "study-the-enemy"]


def test_the_strong_survive_leaves_environmental_damage_to_one_card_a_location(deck):
    aliens = [deck.alien("pet-hybrid"), deck.alien(), deck.put("aliens", "pet-hybrid", deck.bay)]
    deck.play("aliens", "the-strong-survive")
    for alien in aliens * 2:
        poison(deck.table, alien, 1)
    assert [alien.damage for alien in aliens] == [0, 2, 2]
