"""Cards that change a resource, who controls a character, or the dice."""

import pytest

from engine.cardgame.events.cards import ItemMoved
from engine.cardgame.rules.attacks import damage_of, hit_bonus, ways_to_attack
from engine.cardgame.rules.stats import tags
from engine.cardgame.state import Attack
from tests.engine.cardgame.brawl import Deck


@pytest.fixture
def deck():
    return Deck()


def test_a_battle_standard_helps_marines_beside_it_and_hinders_all_while_dropped(deck):
    bearer = deck.marine("marine-private", "battle-standard")
    marines = (
        bearer,
        deck.marine(),
        deck.put("marines", "marine-private", deck.bay),
        deck.marine("ripley"),
    )
    alien = deck.alien()

    def bonuses():
        return [hit_bonus(deck.state, Attack(each.id, alien.id, "close")) for each in marines]

    assert bonuses() == [1, 1, 0, 0]
    deck.table.emit(ItemMoved(bearer.items[0], deck.hall))
    assert bonuses() == [-1, -1, -1, 0]


@pytest.mark.parametrize(("drinker", "nerve"), [("lambert", set()), ("dallas", {"Brave"})])
def test_bottled_courage_cures_a_coward_or_makes_brave_at_one_less_to_hit(deck, drinker, nerve):
    marine = deck.marine(drinker, "bottled-courage")
    assert tags(deck.state, marine) & {"Brave", "Coward"} == nerve
    assert hit_bonus(deck.state, Attack(marine.id, deck.alien().id, "close")) == -1


def test_a_critical_hit_takes_a_resource_until_all_damage_is_healed(deck):
    hunter, alien = deck.hunter("young-tusk", "predator-medikit"), deck.alien()
    deck.attack(alien, hunter)
    deck.play("aliens", "critical-hit", "cards", target="Lethal")
    deck.finish_turn()
    assert "Lethal" not in tags(deck.state, hunter)
    deck.use("predator-medikit")
    assert "Lethal" in tags(deck.state, hunter)


def test_a_field_promotion_goes_to_the_highest_rank_if_there_is_no_leader(deck):
    _, officer, _ = (deck.marine(card) for card in ("cpl-hicks", "wo-kraver", "bishop"))
    deck.hold("marines", "field-promotion", "field-promotion")
    deck.start("move")
    deck.do(*deck.offered("field-promotion"))
    assert ("Leader" in tags(deck.state, officer), deck.spent("marines")) == (True, 1)
    assert not deck.uses("field-promotion")


def test_a_new_era_in_science_buys_the_use_of_a_predator_item_with_research(deck):
    marine, side = deck.marine("marine-private", "plasma-caster"), deck.state.sides["marines"]
    deck.put("aliens", "alien-queen", deck.kitchen)
    side.research = 4
    assert not deck.can_play("marines", "new-era-in-science")
    assert not ways_to_attack(deck.state, marine)
    side.research = 5
    deck.play("marines", "new-era-in-science")
    (shot,) = ways_to_attack(deck.state, marine)
    assert (damage_of(deck.state, shot), side.research) == (15, 0)


def test_under_its_gaze_nobody_controls_a_character_beside_aliens_this_turn(deck):
    deck.marine(), deck.alien("alien-queen")
    child = deck.marine("child")
    deck.play("aliens", "under-its-gaze")
    deck.until("search", "marines")
    assert child.seat == ""
    deck.finish_turn()
    assert child.seat == "marines"


def test_adapt_and_overcome_keeps_a_die_for_the_next_roll_alone(deck):
    marine = deck.marine("marine-private", "field-pack")
    queen = deck.put("aliens", "warrior-queen", deck.kitchen)
    deck.attack(marine, queen, "ranged")
    deck.fight("marines", "adapt-and-overcome", 6)
    for _ in range(2):
        deck.attack(marine, queen, "ranged")
        deck.fight("marines", "dodge", 2)
    assert (deck.rolls(), deck.spent("marines")) == ([(6, True), (6, True), (2, False)], 3)


def test_a_calculated_risk_shares_one_roll_among_those_with_tactics(deck):
    queen = deck.put("aliens", "warrior-queen", deck.kitchen)
    for card in ("cpl-ackels", "marine-private", "pvt-hewitt"):
        deck.attack(deck.marine(card, "field-pack"), queen, "ranged")
    deck.fight("marines", "calculated-risk", 6, 2, 3)
    assert deck.rolls() == [(6, True), (2, False), (6, True)]


@pytest.mark.parametrize(("scout", "shift"), [("cpl-brown", 1), ("cpl-myler", 2)])
def test_a_scout_who_works_alone_turns_the_dice_for_and_against_him(deck, scout, shift):
    marine, hunter = deck.marine(scout), deck.hunter()
    deck.attack(marine, hunter)
    deck.attack(hunter, marine)
    deck.fight("marines", "i-work-best-alone", 3, 3)
    bonus = scout == "cpl-brown"
    assert [total for total, _ in deck.rolls()] == [3 + shift + bonus, 3 - shift]
    deck.marine("ripley")
    assert not deck.can_play("marines", "i-work-best-alone")


def test_juggernaut_turns_a_die_for_a_roll_of_pool_while_that_can_be_paid(deck):
    deck.attack(deck.hunter(), deck.alien())
    deck.fight("predators", "juggernaut", 1, 4, 3, 6)
    assert (deck.rolls(), deck.spent("predators")) == ([(3, False)], 4 + 3)
