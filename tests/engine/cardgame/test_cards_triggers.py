"""Cards that wait for something: a move, a find, an exposure, damage or a kill."""

import pytest

from engine.cardgame.events.game import Rolled
from engine.cardgame.rules.attacks import damage_of, declare
from engine.cardgame.rules.hands import hand_size
from engine.cardgame.rules.harm import kill
from engine.cardgame.rules.movement import Move, MoveMarker, moves_left
from engine.cardgame.rules.search import Search
from engine.cardgame.rules.stats import defence
from engine.cardgame.state import Attack
from tests.engine.cardgame.brawl import Deck


@pytest.fixture
def deck():
    return Deck()


def find_a_child(deck):
    finder = deck.put("marines", "ripley", deck.kitchen)
    deck.hold("marines", "child")
    deck.start("search", "marines")
    deck.do(Search(finder.id, "child"))
    return deck.state.at(deck.kitchen)[-1]


@pytest.mark.parametrize(("watcher", "total"), [("marine-private", 5), ("cpl-ackels", 7)])
def test_overwatch_fires_on_whoever_has_moved_into_range_and_is_then_discarded(
    deck, watcher, total
):
    marine, alien = (
        deck.marine(watcher, "field-pack"),
        deck.put("aliens", "warrior-queen", deck.pad),
    )
    deck.play("marines", "overwatch")
    deck.until("move", "aliens")
    deck.do(Move((alien.id,), deck.kitchen))
    deck.use("overwatch")
    deck.until("search")
    assert (deck.rolls(), alien.damage, marine.rotated) == ([(total, True)], 10 - 8, True)
    assert deck.pile("marines:discards") == ["overwatch"]


def test_overwatch_ends_when_its_character_moves(deck):
    marine = deck.marine()
    deck.play("marines", "overwatch")
    deck.do(Move((marine.id,), deck.kitchen))
    assert deck.pile("marines:discards") == ["overwatch"]


@pytest.mark.parametrize(("face", "captor"), [(3, ""), (4, "aliens")])
def test_a_face_hugger_takes_one_who_crossed_a_hive_at_minus_two(deck, face, captor):
    deck.state.places[deck.kitchen].hives = ("aliens",)
    deck.line("aliens", "breeding-chamber")
    marine, _ = deck.marine(), deck.marine()
    deck.hold("aliens", "face-hugger-attack")
    deck.start("move", "marines")
    deck.do(Move((marine.id,), deck.pad))
    (use,) = deck.offered("face-hugger-attack")
    deck.dice(face)
    deck.do(use)
    assert marine.captor == captor


def test_carpe_corpus_attacks_a_character_who_was_just_found(deck):
    deck.put("predators", "young-tusk", deck.kitchen)
    deck.hold("predators", "carpe-corpus")
    child = find_a_child(deck)
    assert "just turned up" in deck.question.choice.prompt(deck.state)
    deck.use("carpe-corpus")
    deck.until("search", "marines")
    assert (deck.rolls(), deck.alive(child), deck.state.round) == ([(4, True)], False, "search")


def test_a_crazed_civilian_obeys_nobody_and_attacks_whoever_enters(deck):
    deck.hold("aliens", "crazed-civilian")
    finder, comer = (
        deck.put("marines", "ripley", deck.bay),
        deck.put("marines", "kane", deck.barracks),
    )
    deck.hold("marines", "dockworker")
    deck.start("search", "marines")
    deck.do(Search(finder.id, "dockworker"))
    deck.use("crazed-civilian")
    deck.finish_turn()
    deck.until("move", "marines")
    assert deck.state.at(deck.bay)[-1].seat == ""
    deck.do(Move((comer.id,), deck.bay))
    assert not deck.alive(comer)


def test_its_just_the_cat_keeps_a_marker_from_a_scanner(deck):
    deck.marine("ripley", "motion-scanner")
    hunter = deck.hunter()
    real, _ = deck.hide(hunter, deck.hall, deck.kitchen)
    deck.hold("predators", "its-just-the-cat")
    deck.start("move")
    deck.use("motion-scanner")
    deck.use("its-just-the-cat", target=real.id)
    assert (hunter.place, list(deck.state.markers)) == ("", [real.id])


def test_its_just_the_cat_makes_an_attack_on_the_marker_miss(deck):
    hunter = deck.hunter()
    real, _ = deck.hide(hunter, deck.hall, deck.kitchen)
    declare(deck.table, Attack(deck.alien().id, real.id, "close"))
    deck.play("predators", "its-just-the-cat", "cards")
    deck.to_search()
    assert (hunter.place, deck.rolls()) == ("", [])


@pytest.mark.parametrize(("face", "place"), [(4, ""), (5, "hall")])
def test_a_bug_hunt_costs_a_move_and_finds_a_marker_that_enters_on_five(deck, face, place):
    marine, hunter = deck.marine(), deck.hunter()
    real, _ = deck.hide(hunter, deck.kitchen, deck.bay)
    deck.play("marines", "bug-hunt", dice=[face])
    assert moves_left(deck.state, marine) == 2 - 1
    deck.until("move", "predators")
    deck.do(MoveMarker(real.id, deck.hall))
    assert (hunter.place, len(deck.events(Rolled))) == (place and deck.hall, 1)


def test_a_fire_alarm_exposes_predators_and_stops_their_suits_there(deck):
    marine, hunter = deck.marine(), deck.hunter("young-tusk", "camouflage-suit")
    deck.hide(hunter, deck.hall, deck.bay)
    deck.play("marines", "fire-alarm")
    assert (marine.rotated, hunter.place, defence(deck.state, hunter)) == (True, deck.hall, 4)
    assert not deck.offered("camouflage-suit")
    assert defence(deck.state, hunter) == 5


@pytest.mark.parametrize(("gun", "bursts"), [("field-pack", True), ("shotgun", False)])
def test_a_pipe_bursts_over_everyone_after_a_heavy_miss(deck, gun, bursts):
    alien, hunter = deck.put("aliens", "alien-warrior", deck.kitchen), deck.hunter()
    deck.hide(hunter, deck.kitchen, deck.bay)
    deck.attack(deck.marine("marine-private", gun), alien, "ranged")
    assert deck.fight("marines", "burst-pipe", 2) == bursts
    assert (alien.damage, hunter.damage) == (bursts, bursts)


@pytest.mark.parametrize(("misses", "damaged"), [(1, False), (2, True)])
def test_structural_damage_needs_twenty_damage_to_have_missed(deck, misses, damaged):
    alien = deck.put("aliens", "alien-warrior", deck.kitchen)
    for _ in range(misses):
        deck.attack(deck.marine("marine-private", "field-pack"), alien, "ranged")
    deck.fight("aliens", "structural-damage", 2, 2)
    assert deck.state.places[deck.kitchen].damaged == damaged


@pytest.mark.parametrize(("gear", "honour"), [((), 0), (("small-arms",), 3)])
def test_a_kill_has_no_honour_if_the_victim_could_not_have_hurt_the_predator(deck, gear, honour):
    deck.marine()
    deck.attack(deck.hunter(), deck.marine("marine-private", *gear))
    deck.fight("marines", "a-kill-with-no-honor")
    assert deck.state.sides["predators"].honour == honour


def test_a_sacrifice_takes_half_the_victims_honour_in_pool(deck):
    deck.hunter("eager-youth")
    deck.attack(deck.alien("warrior-queen"), deck.hunter(damage=5))
    deck.fight("predators", "sacrifice")
    assert (deck.spent("aliens"), deck.spent("predators")) == (5 // 2, -(5 // 2))


def test_chemical_base_keeps_the_acid_off_one_character(deck):
    killer, chemist = deck.marine("dallas", "shotgun"), deck.marine("ripley", "chemical-base")
    deck.attack(killer, deck.alien("chest-burster"), "ranged")
    deck.start("cards")
    deck.do(*deck.offered("chemical-base"))
    deck.to_search()
    assert (deck.rolls(), killer.damage, chemist.items) == ([(7, True)], 0, ())


def test_double_packed_ammo_adds_a_point_and_is_lost_with_its_damaged_weapon(deck):
    marine = deck.marine("ripley", "small-arms", "double-packed-ammo")
    shot = Attack(marine.id, deck.alien().id, "ranged", marine.items[0], 0)
    assert damage_of(deck.state, shot) == 7 + 1
    deck.play("aliens", "malfunction", target=marine.items[0])
    assert deck.pile("marines:discards") == ["double-packed-ammo", "small-arms"]


@pytest.mark.parametrize(("home", "honour"), [(False, -1), (True, 0)])
def test_dishonor_costs_a_point_for_each_rotation_in_the_predators_absence(deck, home, honour):
    ship = deck.line("predators", "predator-shuttle")
    marine = deck.put("marines", "lt-campbell", ship)
    deck.put("predators", "young-tusk", ship if home else deck.hall)
    deck.play("marines", "dishonor", target=ship)
    deck.use("lt-campbell", figure=marine.id)
    assert deck.state.sides["predators"].honour == honour


def test_loss_of_command_takes_one_card_once_the_last_leader_is_dead(deck):
    leader, _, _ = deck.marine("sgt-bass"), deck.marine(), deck.marine()
    assert not deck.can_play("aliens", "loss-of-command")
    kill(deck.table, leader)
    deck.play("aliens", "loss-of-command")
    assert hand_size(deck.state, "marines") == 4 - 1


@pytest.mark.parametrize(("round", "survives_until"), [("move", "draw"), ("cards", "search")])
def test_eat_vacuum_kills_the_unprotected_as_the_next_round_ends(deck, round, survives_until):
    deck.put("marines", "cpl-hicks", deck.pad, "mk-50-compression-suit")
    hunter = deck.put("predators", "young-tusk", deck.pad)
    if round == "cards":
        deck.attack(deck.alien(), deck.hunter("gray-stripe"))
    deck.hold("aliens", "dodge")
    deck.play("marines", "eat-vacuum", round)
    deck.until(survives_until)
    assert deck.alive(hunter)
    if round == "move":
        deck.until("search")
    else:
        deck.finish_turn()
    assert deck.cards_at(deck.pad) == ["cpl-hicks"]
