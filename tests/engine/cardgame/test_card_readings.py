"""Cards and rules that are easy to read too widely or too narrowly."""

import pytest

from engine.cardgame.base import Done
from engine.cardgame.events.cards import ItemMoved
from engine.cardgame.rules.attacks import damage_of, declare, ways_to_attack
from engine.cardgame.rules.evacuation import evacuate
from engine.cardgame.rules.harm import kill
from engine.cardgame.rules.items import PickUp
from engine.cardgame.rules.movement import Move, moves_left
from engine.cardgame.rules.search import Search
from engine.cardgame.rules.sightings import Expose
from engine.cardgame.rules.stats import power, speed, tags
from engine.cardgame.state import Attack
from tests.engine.cardgame.brawl import Deck


@pytest.fixture
def deck():
    return Deck()


@pytest.mark.parametrize("killed", [True, False])
def test_students_take_the_leaders_gun_only_once_he_is_killed(deck, killed):
    leader = deck.hunter("gray-stripe", "scattergun", role="leader")
    deck.hunter("eager-youth", role="student")
    gun = deck.state.items[leader.items[0]]
    gun.marks = ("reserved:predators",)
    deck.table.emit(ItemMoved(gun.id, deck.hall))
    if killed:
        kill(deck.table, leader)
    else:
        evacuate(deck.table, "predators", [leader])
    assert bool(deck.offers("predators", "move", PickUp)) == killed


def test_the_experimental_rifle_is_a_club(deck):
    marine = deck.marine("marine-private", "experimental-rifle")
    deck.alien()
    assert damage_of(deck.state, ways_to_attack(deck.state, marine)[0]) == 3 + 1


def test_an_escape_vessel_takes_only_those_whom_its_player_names(deck):
    marine, child, worker, _ = (
        deck.marine(c) for c in ("marine-private", "child", "staff-worker", "pet")
    )
    deck.play("marines", "emergency-escape-vessel", figure=child.id)
    deck.use("emergency-escape-vessel", figure=worker.id)
    deck.do(Done("no-more"))
    assert (deck.cards_at(marine.place), deck.state.sides["marines"].rescued) == (
        ["marine-private", "pet"],
        2,
    )


@pytest.mark.parametrize("second", ["ranged", "close"])
def test_the_will_to_live_undoes_one_death(deck, second):
    hunter = deck.hunter()
    deck.hunter("eager-youth")
    deck.attack(deck.marine("pvt-masters", "m56-smart-gun"), hunter, "ranged")
    deck.attack(
        deck.alien() if second == "close" else deck.marine("dallas", "field-pack"), hunter, second
    )
    assert deck.fight("predators", "the-will-to-live")
    assert not deck.alive(hunter)


@pytest.mark.parametrize("card", ["remote-sensors", "programmer"])
def test_sensors_see_only_connected_locations(deck, card):
    room, far = deck.line("marines", "computer-center"), deck.line("predators", "tavern")
    deck.put("marines", "marine-private", room), deck.put("marines", "programmer", room)
    deck.hide(deck.hunter(), far, deck.hall)
    deck.hold("marines", "remote-sensors")
    deck.start("move")
    assert {use.target for use in deck.offered(card)} == {deck.hall}


def test_a_programmer_exposes_one_marker_of_the_character_that_he_picks(deck):
    room = deck.line("marines", "computer-center")
    deck.put("marines", "ripley", room), deck.put("marines", "programmer", room)
    aliens = [deck.alien() for _ in range(3)]
    for alien in aliens:
        deck.hide(alien, deck.hall)
    deck.start("move")
    deck.use("programmer")
    deck.do(Expose(aliens[1].id))
    assert [alien.place for alien in aliens] == ["", deck.hall, ""]


@pytest.mark.parametrize(
    ("near", "joined", "bonus"), [(True, True, 2), (False, True, 1), (True, False, 1)]
)
def test_flanking_needs_the_targets_location_and_another_attacker(deck, near, joined, bonus):
    alien = deck.alien()
    marine = deck.put(
        "marines", "marine-private", deck.hall if near else deck.kitchen, "field-pack"
    )
    deck.attack(marine, alien, "ranged")
    deck.attack(deck.marine("ripley") if joined else marine, alien, "close" if joined else "ranged")
    deck.fight("marines", "flanking", 1, 1, figure=marine.id)
    assert deck.rolls()[0][0] == 1 + bonus


def test_a_ransacked_location_yields_nothing_but_what_was_dropped_can_be_taken(deck):
    armory = deck.line("marines", "armory")
    marine = deck.put("marines", "marine-private", armory, "data-chip")
    deck.play("marines", "ransack")
    deck.table.emit(ItemMoved(marine.items[0], armory))
    deck.hold("marines", "medikit")
    assert [type(each) for each in deck.offers("marines", "search")] == [PickUp]


def test_a_card_that_answers_one_hit_does_nothing_for_the_next_stage(deck):
    marine, hunter = deck.marine("pvt-von-gries", "small-arms"), deck.hunter()
    deck.attack(marine, hunter, "ranged")
    deck.attack(marine, hunter)
    deck.fight("marines", "have-me-some-fun")
    assert hunter.damage == (7 - 6) + 1


def test_crossfire_needs_two_shooters_at_one_location_whatever_they_shoot_at(deck):
    for _ in range(2):
        deck.attack(
            deck.marine("marine-private", "field-pack"), deck.alien("warrior-queen"), "ranged"
        )
    deck.fight("marines", "crossfire")
    assert deck.rolls() == [(6, True)] * 2


def test_an_alien_wave_counts_only_aliens(deck):
    hunter = deck.hunter("gray-stripe")
    for attacker in (deck.marine(), deck.alien(), deck.alien()):
        deck.attack(attacker, hunter)
    deck.fight("aliens", "alien-wave", 1, 1, 1)
    assert [total for total, _ in deck.rolls()] == [1, 1, 2]


def test_hiding_at_a_checkpoint_hides_nobody(deck):
    alien = deck.put("aliens", "alien-warrior", deck.line("marines", "security-checkpoint"))
    deck.play("aliens", "ceiling-highway")
    assert (bool(alien.place), deck.state.markers) == (True, {})


def test_a_hull_breach_harms_those_who_hide_there(deck):
    hunter = deck.hunter()
    deck.hide(hunter, deck.hall, deck.bay)
    deck.state.places[deck.hall].damaged = True
    deck.play("marines", "hull-breach")
    assert hunter.damage == 4


def test_a_hidden_predator_observes_the_prey_and_moves_like_a_ghost(deck):
    hunter = deck.hunter()
    _, decoy = deck.hide(hunter, deck.bay, deck.hall)
    deck.play("predators", "like-a-ghost")
    assert moves_left(deck.state, hunter) == 4 + 3
    declare(deck.table, Attack(deck.alien().id, decoy.id, "close"))
    deck.fight("predators", "observe-the-prey")
    assert deck.spent("predators") == -1


def test_a_baptism_of_fire_can_cure_a_coward(deck):
    hudson = deck.marine("pvt-hudson")
    deck.attack(hudson, deck.alien())
    deck.fight("marines", "baptism-of-fire", ability=2)
    assert "Coward" not in tags(deck.state, hudson)


def test_a_short_course_is_only_for_a_character_of_your_own(deck):
    deck.marine("cpl-ackels"), deck.put("", "child", deck.hall, captor="marines")
    assert not deck.can_play("marines", "marine-short-course")


def test_primal_force_may_split_its_two_points(deck):
    hunter = deck.hunter()
    deck.play("predators", "primal-force", ability=6)
    assert (speed(deck.state, hunter), power(deck.state, hunter), deck.spent("predators")) == (
        5,
        7,
        4,
    )


@pytest.mark.parametrize("card", ["tavern", "found-em"])
def test_what_belongs_to_the_start_of_movement_cannot_follow_a_move(deck, card):
    tavern = deck.line("marines", "tavern")
    deck.put("marines", "marine-private", tavern)
    runner = deck.marine()
    deck.hold("marines", "found-em")
    deck.start("move", "marines")
    assert deck.uses(card)
    deck.do(Move((runner.id,), deck.kitchen))
    assert not deck.uses(card)


def test_only_sleepers_are_found_in_a_hive_and_a_guard_also_in_operations(deck):
    rooms = deck.line("marines", "operations", "hived-cryonics")
    deck.state.places[deck.kitchen].hives = ("aliens",)
    for room in (*rooms, deck.kitchen):
        deck.put("marines", "marine-private", room)
    deck.hold("marines", "child", "security-guard", "sleeper")
    assert [each.card for each in deck.offers("marines", "search", Search)] == [
        "security-guard",
        "sleeper",
    ]
