"""Cards that grant a move, forbid one, or force one."""

import pytest

from engine.cardgame.base import Done
from engine.cardgame.rules.dashes import Dash
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.stats import defence, power
from engine.cardgame.state import Attack
from tests.engine.cardgame.brawl import Deck


@pytest.fixture
def deck():
    return Deck()


def test_a_retreat_rotates_and_moves_the_chosen_characters_for_one_pool_each(deck):
    marines = [deck.put("marines", "marine-private", deck.kitchen) for _ in range(3)]
    for place in (deck.kitchen, deck.pad):
        deck.put("aliens", "alien-warrior", place)
    deck.hold("marines", "retreat")
    deck.start("move")
    assert {use.target for use in deck.offered("retreat")} == {deck.hall}
    deck.use("retreat")
    deck.use("retreat", again=True)
    deck.do(Done("no-more"))
    assert [(m.place, m.rotated) for m in marines] == [(deck.hall, True)] * 2 + [
        (deck.kitchen, False)
    ]
    assert (deck.spent("marines"), deck.pile("marines:discards")) == (2, ["retreat"])


def test_a_disengaging_attack_is_weaker_and_then_moves_one_location(deck):
    hunter, alien = deck.hunter("young-tusk", "melee-claws"), deck.alien()
    deck.attack(hunter, alien)
    deck.play("predators", "disengaging-attack", "cards", dice=[6])
    deck.until("dash")
    assert (deck.rolls(), alien.damage) == ([(4, True)], 6 + 3 - 2 - 5)
    assert deck.question.options == [Done("stay"), Dash(hunter.id, deck.kitchen)]
    deck.do(Dash(hunter.id, deck.kitchen))
    assert (hunter.place, deck.state.round) == (deck.kitchen, "search")


def test_on_the_move_costs_two_to_hit_for_three_moves_after_combat(deck):
    hunter = deck.hunter()
    deck.attack(hunter, deck.alien("chest-burster"))
    deck.play("predators", "on-the-move", "cards")
    deck.until("dash")
    assert deck.rolls() == [(3, True)]
    assert [dash.place for dash in deck.question.options[1:]] == [
        deck.kitchen,
        deck.pad,
        deck.barracks,
    ]


def test_nobodys_home_gives_two_moves_clear_of_enemies_once_an_opponent_has_moved(deck):
    marines = [deck.put("marines", "marine-private", deck.pad) for _ in range(2)]
    alien = deck.put("aliens", "alien-warrior", deck.bay)
    deck.hold("marines", "nobodys-home")
    deck.start("move", "aliens")
    deck.do(Move((alien.id,), deck.barracks))
    assert {use.target for use in deck.offered("nobodys-home")} == {deck.hall, deck.kitchen}
    deck.use("nobodys-home", target=deck.hall)
    deck.do(*deck.uses("nobodys-home"))
    assert [marine.place for marine in marines] == [deck.hall] * 2


def test_nobody_is_asked_to_answer_a_side_that_has_not_moved(deck):
    deck.put("marines", "marine-private", deck.pad)
    assert not deck.can_play("marines", "nobodys-home")


def test_the_area_is_secure_shuts_a_location_to_others_for_the_turn(deck):
    marine = deck.put("marines", "marine-private", deck.pad)
    alien = deck.alien()
    deck.play("marines", "the-area-is-secure")
    assert deck.reach(alien) == {deck.kitchen}
    deck.finish_turn()
    assert deck.pad in deck.reach(alien)
    deck.put("predators", "young-tusk", marine.place)
    assert not deck.can_play("marines", "the-area-is-secure")


def test_rivals_must_part_and_cannot_meet_again(deck):
    one, other = deck.marine("cpl-hicks"), deck.marine("pvt-hudson")
    deck.play("aliens", "rivalry")
    deck.finish_turn()
    deck.until("move", "marines")
    assert all(isinstance(each, Move) and len(each.figures) == 1 for each in deck.question.options)
    assert "Rivals" in deck.question.choice.blocked(deck.state)[0].reason
    deck.do(Move((one.id,), deck.kitchen))
    assert (deck.question.options[0], deck.reach(other)) == (Done("end-movement"), {deck.pad})


def test_a_leader_prevents_a_rivalry(deck):
    deck.marine("sgt-bass"), deck.marine("pvt-hudson")
    assert not deck.can_play("aliens", "rivalry")


def test_marines_who_are_leaving_are_faster_and_must_reach_the_bay_and_go(deck):
    marine = deck.put("marines", "marine-private", deck.kitchen)
    deck.play("marines", "marines-we-are-leaving")
    onward = [Move((marine.id,), place) for place in (deck.pad, deck.barracks, deck.bay)]
    assert deck.question.options == onward
    deck.do(onward[-1])
    deck.finish_turn()
    assert not deck.alive(marine)
    assert "evacuated" in deck.state.sides["marines"].deeds


def test_a_powerloader_has_power_eight_and_keeps_to_open_locations(deck):
    ripley = deck.put("marines", "ripley", deck.kitchen, "p-5000-powerloader")
    blow = Attack(deck.put("aliens", "alien-warrior", deck.bay).id, ripley.id, "close")
    assert (power(deck.state, ripley), defence(deck.state, ripley, blow)) == (8, 3 + 2)
    assert deck.reach(ripley) == {deck.hall, deck.pad}
