"""Cards whose price varies, or that change what other things cost."""

import pytest

from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.basics import change_pool
from engine.cardgame.rules.demands import RotateIdly
from engine.cardgame.rules.movement import MoveMarker
from engine.cardgame.rules.pool import Pump
from engine.cardgame.rules.stats import speed
from tests.engine.cardgame.brawl import Deck


@pytest.fixture
def deck():
    return Deck()


def test_at_the_limit_caps_a_pool_for_three_turns(deck):
    deck.play("marines", "at-the-limit", target="aliens")
    change_pool(deck.table, "aliens", -1)
    pools = []
    for _ in range(4):
        change_pool(deck.table, "aliens", 2)
        pools.append(deck.state.sides["aliens"].pool)
        deck.finish_turn()
    assert (pools, deck.spent("marines")) == ([10, 10, 10, 12], 2)


@pytest.mark.parametrize("pool", [1, 2])
def test_battlefield_chaos_makes_a_rotation_cost_two_but_not_a_move(deck, pool):
    hunter = deck.hunter()
    deck.marine()
    deck.state.sides["predators"].pool = pool
    deck.play("marines", "battlefield-chaos", figure=hunter.id)
    attacks = deck.offers("predators", "close", Declare)
    assert (bool(attacks), bool(deck.reach(hunter))) == (pool == 2, True)
    for attack in attacks[:1]:
        attack.perform(deck.table, "predators")
    assert deck.state.sides["predators"].pool == pool % 2


def test_berserk_halves_a_cost_and_turns_each_point_paid_into_damage(deck):
    hunter = deck.hunter("gray-stripe", damage=1)
    deck.play("predators", "berserk")
    deck.play("predators", "primal-force", ability=1)
    assert (deck.spent("predators"), hunter.damage, speed(deck.state, hunter)) == (2, 3, 6)
    Pump(hunter.id, "damage").perform(deck.table, "predators")
    assert (deck.spent("predators"), hunter.damage) == (3, 4)


def test_counter_ends_an_event_that_cost_pool_for_its_cost_and_one(deck):
    deck.marine()
    deck.play("aliens", "a-bad-feeling")
    deck.play("aliens", "heat-of-battle")
    deck.hold("marines", "counter")
    deck.start("move")
    deck.do(*deck.offered("counter"))
    assert [boost.card for boost in deck.state.boosts.values()] == ["heat-of-battle"]
    assert deck.spent("marines") == 2 + 1


def test_dire_straits_doubles_what_an_opponent_pays_this_turn(deck):
    deck.play("marines", "dire-straits", target="aliens")
    deck.play("aliens", "at-the-limit", target="marines")
    assert deck.spent("aliens") == 4
    deck.finish_turn()
    deck.play("aliens", "at-the-limit", target="marines")
    assert deck.spent("aliens") == 4 + 2


def test_limb_from_limb_buys_up_to_twice_the_damage_of_a_close_hit(deck):
    hunter = deck.hunter("gray-stripe")
    deck.attack(deck.alien(), hunter)
    deck.hold("aliens", "limb-from-limb")
    deck.start("cards")
    assert [use.amount for use in deck.offered("limb-from-limb")] == [1, 2]
    deck.use("limb-from-limb", amount=2)
    deck.to_search()
    assert (hunter.damage, deck.spent("aliens")) == (1 + 2, 2)


@pytest.mark.parametrize(
    ("seat", "card", "cost"), [("predators", "young-tusk", 1), ("aliens", "alien-warrior", 2)]
)
def test_nowhere_to_hide_charges_once_for_moving_hidden(deck, seat, card, cost):
    figure = deck.put(seat, card, deck.hall)
    markers = deck.hide(figure, deck.hall, deck.hall)
    deck.play("marines", "nowhere-to-hide", figure=figure.id)
    deck.until("move", seat)
    deck.state.sides[seat].pool = cost - 1
    assert not deck.offers(seat, "move", MoveMarker)
    deck.state.sides[seat].pool = 10
    for marker in markers:
        deck.do(MoveMarker(marker.id, deck.kitchen))
    assert deck.spent(seat) == cost


def test_dead_end_makes_an_opponent_rotate_a_character_of_their_choice(deck):
    aliens = [deck.alien(), deck.alien(), deck.alien(rotated=True)]
    deck.play("marines", "dead-end", target="aliens")
    assert deck.question.seat == "aliens"
    assert deck.question.options == [RotateIdly(alien.id) for alien in aliens[:2]]
    deck.do(RotateIdly(aliens[1].id))
    assert ([alien.rotated for alien in aliens], deck.spent("marines")) == ([False, True, True], 2)
