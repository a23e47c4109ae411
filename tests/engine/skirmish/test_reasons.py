"""The odds here follow from this: n dice show a 6 with a chance of 1 - (5/6)^n."""

import pytest

from engine.core.shapes import Viewer
from engine.core.wording import percent
from engine.skirmish.state import Item
from engine.skirmish.system import SKIRMISH
from tests.engine.skirmish.scene import (
    LAB_DOOR,
    WIDE_DOOR,
    Scene,
    commando,
    drone,
    facehugger,
    marine,
    trucker,
)
from tests.engine.skirmish.test_analyst import positions

CARD_RUN = {"goal": "key-cards", "exit": "h1", "cards_needed": 3}


def why(scene, kind, **fields):
    view = SKIRMISH.view(scene.state, Viewer(scene.asked))
    return SKIRMISH.reason(view, scene.table.question, scene.offer(kind, **fields))


def test_every_legal_answer_has_a_reason():
    for table in (table for seed in range(4) for table in positions(seed, "random")):
        question = table.question
        view = SKIRMISH.view(table.state, Viewer(question.seat))
        for action in {type(each): each for each in question.options}.values():
            assert SKIRMISH.reason(view, question, action).endswith(".")


def test_an_attack_counts_only_the_rolls_that_get_through_the_armor():
    """Damage 1 against armor 2 needs three 6s of six dice: 6.2%."""
    scene = Scene(trucker("h1"), drone("h1", touching=[1])).turn(1)
    said = why(scene, "attack", weapon="blunt-instrument")
    assert said == "The chance that this roll hurts Drone #2 is 6%."


def test_an_attack_gives_the_chance_to_fell_its_target():
    """Nine dice: one 6 does 1 damage (80.6%), and two do 2 (45.7%)."""
    scene = Scene(marine("h1"), drone("h3", lost=5)).turn(1)
    said = why(scene, "attack", weapon="pulse-rifle")
    assert said == "The chance that this roll hurts Drone #2 is 81%, and 46% that it falls."
    assert why(scene, "aim") == "With aim, the chance to hit Drone #2 is 87%, against 81% without."


@pytest.mark.parametrize(("victim", "chance"), [(trucker, 48), (commando, 22)])
def test_a_suit_lowers_the_chance_that_a_facehugger_lands(victim, chance):
    """A third of its attacks roll six dice (66.5%). A suit stops the third with eight (76.7%)."""
    scene = Scene(facehugger("h1"), victim("h1")).turn(1)
    assert why(scene, "signature-attack").endswith(f" is {chance}%.")


def test_a_move_is_said_to_near_the_exit_only_when_it_does():
    scene = Scene(trucker("h4", gear=("key-card",)), drone("sump"), **CARD_RUN).turn(1)
    assert why(scene, "move", zone="h3").endswith("to the exit: 2 zones away after the move.")
    assert why(scene, "move", zone="h5") == (
        "It takes Space Trucker #1 further from the nearest upright enemy, Drone #2: "
        "6 zones away after the move."
    )


def test_a_move_names_the_key_card_that_it_nears():
    scene = Scene(trucker("h1"), **CARD_RUN)
    scene.state.items = {zone: Item(zone, zone, ("key-card",)) for zone in ("store", "h6")}
    assert "the key card in store: 1 zone away" in why(scene.turn(1), "move", zone="lab")
    assert "the key card in h6: 4 zones away" in why(scene, "move", zone="h2")


def test_one_model_blocks_a_door_and_only_takes_cover_at_a_wide_one():
    scene = Scene(trucker("lab")).turn(1)
    assert "blocks the door to h1" in why(scene, "take-doorway", door=LAB_DOOR)
    assert "gives cover: shots from store" in why(scene, "take-doorway", door=WIDE_DOOR)


def test_leaving_empty_handed_is_not_dressed_up():
    assert "brings nothing out" in why(Scene(trucker("h1"), **CARD_RUN).turn(1), "leave")


def test_a_chance_is_never_rounded_to_a_certainty():
    assert [percent(each) for each in (0, 0.001, 0.5, 0.999, 1)] == [0, 1, 50, 99, 100]
