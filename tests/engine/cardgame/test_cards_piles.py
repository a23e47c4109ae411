"""Cards that work on a deck, on markers or on the map."""

import pytest

from engine.cardgame.events.figures import MarkerSplit
from engine.cardgame.rules.attacks import declare
from engine.cardgame.rules.digging import NameCard
from engine.cardgame.rules.hands import hand_size
from engine.cardgame.rules.playing import Use
from engine.cardgame.state import Attack
from engine.core.shapes import Viewer
from tests.engine.cardgame.brawl import Deck
from tests.engine.cardgame.scene import Scene


@pytest.fixture
def deck():
    return Deck()


@pytest.mark.parametrize(("scout", "passed"), [(0, ["dodge", "flanking"]), (1, [])])
def test_got_it_digs_to_a_named_card_and_only_a_scout_keeps_the_rest(deck, scout, passed):
    deck.marine("cpl-brown")
    deck.state.piles["marines:deck"] = ["dodge", "flanking", "medikit", "trip"]
    deck.play("marines", "got-it", ability=scout)
    deck.do(NameCard("medikit", "scout" if scout else "seek"))
    assert (deck.pile("marines:hand"), deck.pile("marines:discards")) == (
        ["medikit"],
        [*passed, "got-it"],
    )


def test_regroup_removes_itself_and_one_card_and_recycles_for_nothing(deck):
    deck.state.piles |= {
        "marines:deck": ["dodge", "trip"],
        "marines:discards": ["dodge", "medikit"],
    }
    deck.marine()
    deck.play("marines", "regroup")
    deck.do(NameCard("dodge", "purge"))
    piles = [deck.pile(f"marines:{pile}") for pile in ("deck", "hand", "discards")]
    assert (piles, hand_size(deck.state, "marines")) == ([["medikit", "trip"], [], []], 4)


def test_twice_as_deadly_finds_several_people_in_one_search(deck):
    marine = deck.put("marines", "ripley", deck.kitchen)
    deck.hold("marines", "child", "child", "dockworker", "twice-as-deadly")
    deck.start("search")
    deck.use("twice-as-deadly")
    assert deck.cards_at(deck.kitchen) == ["ripley", "child", "child"]
    assert (marine.rotated, deck.spent("marines")) == (True, 3)


def test_twice_as_deadly_costs_an_alien_one_pool(deck):
    deck.put("aliens", "alien-warrior", deck.kitchen)
    deck.hold("aliens", "child", "child", "twice-as-deadly")
    deck.start("search")
    deck.use("twice-as-deadly")
    assert deck.spent("aliens") == 1


@pytest.mark.parametrize("lot", [0, -1])
def test_a_ghost_image_may_be_the_true_marker_and_one_fades_with_the_turn(deck, lot):
    hunter = deck.hunter()
    real, _ = deck.hide(hunter, deck.hall, deck.bay)
    deck.table.dice.pick = lambda items: items[lot]
    deck.play("predators", "ghost-image", target=real.id)
    (split,) = deck.events(MarkerSplit)
    assert (len(deck.state.markers), deck.state.real[hunter.id]) == (3, (real.id, split.new)[lot])
    assert split.redact(Viewer("marines")).real == ""
    deck.finish_turn()
    assert (len(deck.state.markers), hunter.place) == (2, "")


@pytest.mark.parametrize(("attacked", "cost"), [(False, 2), (True, 4)])
def test_a_trick_of_the_light_swaps_two_markers(deck, attacked, cost):
    hunter = deck.hunter()
    real, _ = deck.hide(hunter, deck.hall, deck.bay)
    if attacked:
        declare(deck.table, Attack(deck.alien().id, real.id, "close"))
    deck.play("predators", "trick-of-the-light", "cards" if attacked else "move")
    deck.to_search()
    assert (real.place, hunter.place, deck.spent("predators")) == (deck.bay, "", cost)
    assert len(deck.state.markers) == 2 - attacked


def test_tighten_the_perimeter_swaps_two_locations_for_one_pool_a_character(deck):
    deck.marine(), deck.marine(), deck.put("aliens", "alien-warrior", deck.pad)
    deck.play("marines", "tighten-the-perimeter", target=deck.hall, other=deck.pad)
    assert deck.string("marines")[:4] == ["landing-pad", "kitchen", "meeting-hall", "barracks"]
    assert set(deck.state.places[deck.hall].exits) == {deck.kitchen, deck.barracks}
    assert deck.spent("marines") == 3


def test_a_card_that_uses_a_hand_tells_nothing_of_a_teammates():
    scene = Scene("pest-control", "marines", "marines-2")
    scene.put("marines-2", "ripley", scene.line("marines", "kitchen"))
    scene.state.sides["marines"].pool = 3
    scene.hold("marines", "twice-as-deadly")
    scene.hold("marines-2", "child", "child")
    assert not scene.offers("marines", "search", Use)
