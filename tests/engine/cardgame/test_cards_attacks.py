"""Cards that vary an attack: its range, its source, its number, or what its hit does."""

import pytest

from engine.cardgame.events.cards import ItemMoved
from engine.cardgame.rules.attacks import damage_of, hit_bonus, ways_to_attack
from engine.cardgame.rules.items import Copy
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.search import Search
from engine.cardgame.rules.stats import can_act, speed
from tests.engine.cardgame.brawl import Deck


@pytest.fixture
def deck():
    return Deck()


def shots(deck, figure):
    ways = (way for way in ways_to_attack(deck.state, figure) if way.mode == "ranged")
    return [(hit_bonus(deck.state, way), damage_of(deck.state, way)) for way in ways]


@pytest.mark.parametrize(("shooter", "to_hit"), [("marine-private", -2), ("cpl-brown", 1 - 1)])
def test_a_scope_rifle_reaches_two_locations_and_must_then_be_readied(deck, shooter, to_hit):
    marine = deck.marine(shooter, "m42a-scope-rifle")
    deck.attack(marine, deck.put("aliens", "alien-queen", deck.pad), "ranged")
    queen = deck.put("aliens", "warrior-queen", deck.pad)
    deck.start("cards")
    deck.finish_turn()
    assert (deck.rolls(), shots(deck, marine)) == ([(5 + to_hit, True)], [])
    deck.use("m42a-scope-rifle")
    assert (marine.rotated, shots(deck, marine)[-1], queen.damage) == (True, (to_hit, 13), 0)


@pytest.mark.parametrize(
    ("face", "rolls", "damage"),
    [
        (2, [], 0),
        (3, [(7, True)], 0),
        (4, [(7, True)], 2),
        (5, [(7, True)], 2),
        (6, [(8, True)], 5),
    ],
)
def test_a_die_decides_each_shot_of_the_experimental_rifle(deck, face, rolls, damage):
    queen = deck.put("aliens", "warrior-queen", deck.kitchen)
    deck.attack(deck.marine("marine-private", "experimental-rifle"), queen, "ranged")
    deck.dice(face, 5)
    deck.start("cards")
    deck.to_search()
    assert (deck.rolls(), queen.damage) == (rolls, damage)


def test_the_experimental_rifle_bursts_on_a_one(deck):
    marine = deck.marine("pvt-von-gries", "experimental-rifle")
    deck.attack(marine, deck.put("aliens", "alien-warrior", deck.kitchen), "ranged")
    deck.dice(1)
    deck.start("cards")
    assert (deck.rolls(), marine.items, marine.damage) == ([], (), 6 - 4)


def test_a_makeshift_weapon_copies_a_weaponry_item_at_one_less(deck):
    shop = deck.line("marines", "machine-shop")
    marine = deck.put("marines", "ripley", shop)
    deck.put("aliens", "alien-warrior", shop)
    deck.hold("marines", "makeshift-weapon")
    deck.start("search", "marines")
    deck.do(Search(marine.id, "makeshift-weapon"))
    models = ["combat-knife", "garrison-pack", "shotgun", "small-arms"]
    assert [each.card for each in deck.question.options] == models
    deck.do(Copy(marine.items[0], "shotgun"))
    assert shots(deck, marine) == [(2 - 1, 8 - 1)]


def test_a_hardpoint_fires_once_a_turn_for_a_marine_who_stays_ready(deck):
    post = deck.line("marines", "hardpoint")
    marine, _ = (deck.put("marines", "marine-private", post) for _ in range(2))
    alien = deck.put("aliens", "alien-warrior", deck.bay)
    deck.start("ranged")
    deck.use("hardpoint", figure=marine.id)
    assert not marine.rotated
    assert not deck.offered("hardpoint")
    assert alien.damage == 8 - 5


def test_sentry_gun_control_directs_a_gun_at_a_target_within_two_of_its_holder(deck):
    marine = deck.marine(
        "cpl-brown", "m42a-scope-rifle", "sentry-gun-control", "ua-571c-sentry-gun"
    )
    gun = deck.state.items[marine.items[2]]
    deck.table.emit(ItemMoved(gun.id, deck.pad))
    gun.marks = ("deployed",)
    near, _ = (deck.put("aliens", "warrior-queen", at) for at in (deck.pad, deck.barracks))
    deck.start("ranged")
    (use,) = deck.offered("sentry-gun-control")
    deck.do(use)
    deck.to_search()
    assert (deck.rolls(), near.damage) == ([(5 + 1, True)], 13 - 8)


@pytest.mark.parametrize(("face", "found"), [(4, False), (5, True)])
def test_blaze_the_path_burns_every_marker_here_on_five_or_six(deck, face, found):
    deck.marine("marine-private", "m240-flame-thrower")
    hunters = [deck.hunter(), deck.hunter("eager-youth")]
    for hunter in hunters:
        deck.hide(hunter, deck.hall, deck.bay)
    deck.play("marines", "blaze-the-path", "close", dice=[face])
    deck.to_search()
    assert [hunter.damage for hunter in hunters] == ([7 - 6, 7 - 5] if found else [0, 0])


def test_disarmament_discards_the_item_and_spares_its_holder(deck):
    marine = deck.marine("marine-private", "medikit", "shotgun")
    deck.attack(deck.hunter(), marine)
    deck.play("predators", "disarmament", "cards", target=marine.items[1])
    deck.to_search()
    assert (deck.held(marine), marine.damage) == (["medikit"], 0)


def test_eat_this_adds_two_and_two_and_costs_the_attacker_blood_and_armour(deck):
    marine, queen = (
        deck.marine("cpl-ackels", "shotgun", "m3-body-armor"),
        deck.alien("warrior-queen"),
    )
    deck.attack(marine, queen, "ranged")
    deck.play("marines", "eat-this", "cards")
    deck.to_search()
    assert (deck.rolls(), queen.damage) == ([(5 + 2 + 2, True)], 8 + 2 - 8)
    assert (marine.damage, deck.held(marine)) == (3 - 2, ["shotgun"])


def test_extremely_agitated_turns_every_alien_at_a_location_for_one_price(deck):
    marine, hunter = deck.marine(), deck.hunter()
    for _ in range(2):
        deck.attack(deck.alien(), marine)
    deck.play("marines", "extremely-agitated", "cards")
    deck.do(*deck.uses("extremely-agitated"))
    deck.to_search()
    assert (marine.damage, hunter.damage, deck.spent("marines")) == (0, 2 * (8 - 6), 3)


def test_frenzy_is_one_more_attack_for_two_tokens_and_none_has_a_bonus(deck):
    hunter = deck.hunter("gray-stripe")
    deck.attack(deck.alien(tokens=5), hunter)
    deck.play("aliens", "frenzy", "cards")
    deck.to_search()
    assert (deck.rolls(), hunter.damage) == ([(5, True)] * 3, 3 * (8 - 7))


def test_friendly_fire_sends_a_missed_shot_at_a_friend_in_range(deck):
    marine, friend = deck.marine("marine-private", "small-arms"), deck.marine("bishop")
    deck.put("marines", "ripley", deck.kitchen)
    deck.attack(marine, deck.alien(), "ranged")
    deck.hold("aliens", "friendly-fire")
    deck.dice(2, 6)
    deck.start("cards")
    (use,) = deck.offered("friendly-fire")
    deck.do(use)
    deck.to_search()
    assert friend.damage == 7 - 5


def test_a_long_range_shot_reaches_one_location_further_at_minus_two(deck):
    marine = deck.marine("marine-private", "small-arms")
    alien, _ = (deck.put("aliens", "alien-warrior", at) for at in (deck.kitchen, deck.pad))
    deck.hold("marines", "long-range-shot")
    deck.dice(6)
    deck.start("ranged")
    deck.do(*deck.offered("long-range-shot"))
    deck.to_search()
    assert (deck.rolls(), alien.damage, marine.rotated) == ([(4, True)], 7 - 5, True)


def test_a_pincer_grab_holds_its_target_until_the_loader_leaves(deck):
    ripley, hunter = deck.marine("ripley", "p-5000-powerloader"), deck.hunter()
    deck.attack(ripley, hunter)
    deck.play("marines", "pincer-grab", "cards", dice=[2])
    deck.finish_turn()
    assert (deck.rolls(), hunter.damage, can_act(deck.state, hunter)) == ([(4, True)], 0, False)
    deck.until("move", "marines")
    deck.do(Move((ripley.id,), deck.kitchen))
    assert can_act(deck.state, hunter)


def test_pour_it_on_fires_for_one_pool_a_time_ever_harder_until_a_miss(deck):
    queen = deck.put("aliens", "warrior-queen", deck.kitchen)
    deck.attack(deck.marine("marine-private", "field-pack"), queen, "ranged")
    deck.play("marines", "pour-it-on", "cards")
    deck.do(*deck.uses("pour-it-on"))
    assert not deck.offered("pour-it-on")
    assert (deck.rolls(), deck.spent("marines")) == ([(5, True), (4, True), (3, False)], 2)


def test_saturation_fire_adds_each_supporter_and_empties_the_gun(deck):
    cards = ("marine-private", "pvt-masters", "cpl-ackels")
    shooter, *others = (deck.marine(card, "field-pack") for card in cards)
    unarmed = deck.marine()
    deck.attack(shooter, deck.put("aliens", "warrior-queen", deck.kitchen), "ranged")
    deck.play("marines", "saturation-fire", "cards", dice=[2])
    deck.do(*deck.uses("saturation-fire"))
    deck.to_search()
    assert deck.rolls() == [(2 + 1 + 2, True)]
    assert [each.rotated for each in (*others, unarmed)] == [True, True, False]
    assert deck.state.items[shooter.items[0]].marks == ("empty",)


def test_a_tail_lash_is_a_free_attack_that_only_slows(deck):
    alien, hunter = deck.alien(), deck.hunter()
    deck.attack(alien, hunter)
    deck.play("aliens", "tail-lash", "cards")
    speeds = []
    for _ in range(2):
        deck.finish_turn()
        speeds.append((speed(deck.state, hunter), hunter.damage))
    assert speeds == [(4 - 2, 8 - 6), (4, 2 * (8 - 6))]
