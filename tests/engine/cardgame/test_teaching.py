"""The table says how to win, why a card cannot be played and what an action costs."""

from random import Random
from typing import get_args

import pytest

from engine.cardgame.base import Done
from engine.cardgame.cards.loading import library
from engine.cardgame.cards.shapes import Requirement, Timing
from engine.cardgame.rules.attacks import Declare, declare
from engine.cardgame.rules.draft import Pick
from engine.cardgame.rules.effects import NEEDS
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.honour import honour_needed
from engine.cardgame.rules.items import PickUp
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.pool import Pump
from engine.cardgame.rules.search import Search
from engine.cardgame.rules.turn import Act
from engine.cardgame.system import CARDGAME
from engine.cardgame.teaching.hindrances import SNAGS, WHEN
from engine.cardgame.teaching.reasons import reason
from engine.core.logbook import Logbook
from engine.core.shapes import SPECTATOR, Viewer
from engine.core.showing import show_position
from tests.engine.cardgame.scene import Scene, request


@pytest.fixture
def scene():
    scene = Scene("prey", "marines", "predators", "aliens")
    names = "barracks", "kitchen", "mess-hall", "docking-bay"
    scene.barracks, scene.kitchen, scene.mess, scene.bay = scene.line("marines", *names)
    scene.shuttle = scene.line("predators", "predator-shuttle")
    scene.state.sides["marines"].goal, scene.state.sides["predators"].goal = 2, 7
    return scene


def detail(scene, seat, action):
    return CARDGAME.detail(scene.state, seat, action)


def reasons(scene, seat, round):
    return {each.label: each.reason for each in Act(seat, round).blocked(scene.state)}


def usual(scene, seat, round):
    choice = Act(seat, round)
    return choice.usual(scene.state, choice.options(scene.state))


def test_everyone_sees_how_each_side_wins_and_only_its_player_the_next_step(scene):
    scene.put("marines", "cpl-hicks", scene.barracks)
    scene.hold("marines", "staff-worker", "staff-worker")
    public = CARDGAME.view(scene.state, SPECTATOR)
    assert {seat: [(n.code, n.have, n.want) for n in ns] for seat, ns in public.needs.items()} == {
        "marines": [("rescues", 0, 2), ("evacuate", 0, 1)],
        "predators": [("honour", 0, 7), ("trophy", 0, 1), ("evacuate", 0, 1)],
        "aliens": [("hives", 0, 5)],
    }
    assert public.advice is None
    advice = CARDGAME.view(scene.state, Viewer("marines")).advice
    assert (advice.way, advice.place, advice.cards) == (
        (scene.kitchen,),
        scene.mess,
        ("staff-worker",),
    )


def test_a_party_that_has_arrived_is_told_to_stay(scene):
    scene.put("marines", "cpl-hicks", scene.mess)
    scene.hold("marines", "staff-worker", "staff-worker")
    assert CARDGAME.view(scene.state, Viewer("marines")).advice.text.startswith(
        "Stay at Mess Hall."
    )


@pytest.mark.parametrize(
    ("card", "round", "reason"),
    [
        ("staff-worker", "search", "It needs Civilian: take a character to Mess Hall."),
        (
            "hacker",
            "search",
            "It needs Access Space outside a Hive, and no location in play offers that.",
        ),
        ("sleeper", "search", "It needs Cryonics, and no location in play offers that."),
        ("child", "move", "A ready character can find it in the Search round."),
        ("dodge", "move", "It is played once attacks are declared."),
        ("dodge", "cards", "It needs a character of yours under attack, and there is none."),
        (
            "somebody-wake-up-hicks",
            "move",
            "It needs a character of yours (rotated), and there is none.",
        ),
        ("kitchen", "move", "Your string already has this location."),
        ("tavern", "move", "It is played in the next New locations round."),
    ],
)
def test_a_card_says_why_it_cannot_be_played(scene, card, round, reason):
    scene.put("marines", "cpl-hicks", scene.kitchen)
    scene.hold("marines", card)
    assert reasons(scene, "marines", round) == {library()[card].name: reason}


def test_a_card_names_its_price_until_that_can_be_paid(scene):
    hicks = scene.put("marines", "cpl-hicks", scene.kitchen, "m41a-pulse-rifle")
    scene.put("aliens", "alien-warrior", scene.kitchen)
    declare(scene.table, scene.offers("marines", "ranged", Declare)[0].attack)
    scene.hold("marines", "head-shot")
    scene.state.sides["marines"].pool = 1
    assert reasons(scene, "marines", "cards") == {"Head Shot": "It costs 2 pool, and you have 1."}
    scene.state.sides["marines"].pool = 3
    assert reasons(scene, "marines", "cards") == {}
    play = Use("head-shot", figure=hicks.id)
    assert "Costs 2 of your 3 pool." in detail(scene, "marines", play)["text"]


def test_every_obstacle_and_every_moment_has_words():
    assert {*NEEDS, *get_args(Requirement)} <= set(SNAGS)
    assert set(get_args(Timing)) == set(WHEN)


@pytest.mark.parametrize("role", ["", "student", "leader"])
@pytest.mark.parametrize("joined", [False, True])
def test_an_item_warns_of_just_the_honour_that_it_adds(scene, role, joined):
    side = scene.state.sides["predators"]
    side.deeds = ("leader-joined",) * joined
    hunter = scene.put("predators", "young-tusk", scene.shuttle, role=role)
    scene.hold("predators", "hunting-kit")
    search = Search(hunter.id, "hunting-kit")
    warning = detail(scene, "predators", search).get("warning")
    search.perform(scene.table, "predators")
    if role == "leader" and not joined:
        assert (warning, honour_needed(side)) == (None, 7)
    else:
        assert warning == "It raises the honour that you need from 7 to 11."
        assert honour_needed(side) == 11
    assert "warning" not in detail(scene, "predators", PickUp(hunter.id, hunter.items[0]))


def test_a_search_of_the_deck_says_what_it_can_find(scene):
    scene.put("predators", "young-tusk", scene.shuttle)
    (use,) = scene.offers("predators", "search", Use)
    assert detail(scene, "predators", use)["warning"] == "Your deck holds no such card."
    scene.state.piles["predators:deck"] = ["hunting-kit", "predator-medikit"]
    assert detail(scene, "predators", use)["text"] == (
        "Rotates Young Tusk. It will be Hunting Kit or Predator Medikit. "
        "It raises the honour that you need from 7 to as much as 11."
    )


def test_leaving_without_a_trophy_and_a_dishonourable_attack_are_grave():
    scene = Scene("prey", "predators", "predators-2", "marines")
    shuttle = scene.line("predators", "predator-shuttle")
    hunter = scene.put("predators", "young-tusk", shuttle)
    rival = scene.put("predators-2", "gray-stripe", shuttle)
    scene.state.sides["predators"].honour = 9
    leaving = detail(scene, "predators", Evacuate((hunter.id,)))
    assert (leaving["warning"], leaving["grave"]) == ("You would lose, without a trophy.", True)
    assert detail(scene, "predators", Declare(hunter.id, rival.id, "close"))["grave"]
    hunter.rival = rival.id
    assert "grave" not in detail(scene, "predators", Declare(hunter.id, rival.id, "close"))


def test_a_move_gives_its_cost_and_whom_it_abandons(scene):
    hicks = scene.put("marines", "cpl-hicks", scene.barracks)
    child = scene.put("marines", "child", scene.barracks)
    alone = detail(scene, "marines", Move((hicks.id,), scene.mess))
    assert alone["text"].startswith(f"Uses 2 of {library()['cpl-hicks'].speed} moves.")
    assert "You lose control of Child" in alone["warning"]
    assert "warning" not in detail(scene, "marines", Move((hicks.id, child.id), scene.kitchen))


def test_spending_pool_shows_the_blow_as_it_would_then_fall(scene):
    """A Warrior deals 8. Hicks resists 4, and with the pool 5."""
    hicks = scene.put("marines", "cpl-hicks", scene.kitchen)
    scene.put("aliens", "alien-warrior", scene.kitchen)
    scene.state.sides["marines"].pool = 2
    scene.start("close", "aliens")
    scene.until("dice", "marines")
    assert "for 3." in detail(scene, "marines", Pump(hicks.id, "resistance"))["text"]


def test_a_card_in_play_says_what_it_does_and_to_whom(scene):
    scene.put("marines", "cpl-hicks", scene.kitchen)
    scene.put("marines", "pvt-hudson", scene.kitchen, rotated=True)
    (use,) = scene.offers("marines", "move", Use)
    assert use.label(scene.state) == "Cpl Hicks: ready Pvt Hudson to act again"
    assert detail(scene, "marines", use) == {"text": "Rotates Cpl Hicks."}


def test_the_draft_shows_each_card_and_what_its_rank_costs(scene):
    texts = {id: detail(scene, "marines", Pick(id))["text"] for id in ("sgt-bass", "pvt-hudson")}
    assert all(text.startswith("Speed ") for text in texts.values())
    assert [id for id, text in texts.items() if "adds 1 to the rescues" in text] == ["sgt-bass"]


def test_evacuation_is_a_real_question_only_when_it_could_help(scene):
    scene.put("marines", "cpl-hicks", scene.bay)
    scene.put("predators", "young-tusk", scene.shuttle)
    assert (
        usual(scene, "marines", "evacuate") == usual(scene, "predators", "evacuate") == Done("stay")
    )
    scene.put("marines", "child", scene.bay)
    scene.state.sides["predators"].honour, scene.state.sides["predators"].deeds = 7, ("trophy",)
    assert usual(scene, "marines", "evacuate") is usual(scene, "predators", "evacuate") is None


def test_a_search_with_nothing_to_find_has_a_usual_answer(scene):
    scene.put("marines", "cpl-hicks", scene.kitchen, "shotgun")
    assert usual(scene, "marines", "search") == Done("end-turn")
    scene.hold("marines", "child")
    assert usual(scene, "marines", "search") is None


@pytest.mark.parametrize(("victim", "answer"), [("child", Done("let-stand")), ("bishop", None)])
def test_more_damage_is_no_real_question_against_one_who_dies_anyway(scene, victim, answer):
    """Each Warrior deals 8. That kills a Child, while it takes 3 of Bishop's 5."""
    scene.put("marines", victim, scene.kitchen, marks=("stirred",))
    scene.put("marines", "cpl-hicks", scene.barracks)
    scene.put("aliens", "alien-warrior", scene.kitchen)
    if victim == "child":
        scene.put("aliens", "alien-warrior", scene.kitchen)
    scene.state.sides["aliens"].pool = 2
    scene.start("close")
    while scene.state.round != "dice":
        scene.carry_on()
    assert scene.offers("aliens", "dice", Pump)
    assert usual(scene, "aliens", "dice") == answer


def test_a_player_who_wants_every_window_has_no_usual_answer():
    scene = Scene("prey", "marines", "aliens", prompts="every")
    scene.put("marines", "cpl-hicks", scene.line("marines", "kitchen"))
    assert usual(scene, "marines", "search") is None


@pytest.mark.parametrize("scenario", ["prey", "total-war", "queenhunt"])
def test_in_play_every_card_in_hand_is_either_offered_or_explained(scenario):
    book, rng = Logbook(CARDGAME), Random(scenario)
    book.begin(request(scenario, *CARDGAME.scenarios[scenario].default_seats), b"secret")
    while (question := book.question()) and book.seq < 60:
        shown = show_position(book, Viewer(question.seat))
        if isinstance(question.choice, Act):
            held = set(book.state.piles[f"{question.seat}:hand"])
            idle = held - {getattr(each.action, "card", "") for each in shown.actions}
            explained = {each.label for each in shown.blocked if each.reason.endswith(".")}
            assert {library()[id].name for id in idle} <= explained
        book.act(question.seat, rng.choice(question.options), b"secret")


def test_the_reference_has_every_card_and_gives_each_word_one_meaning():
    titles = {each.title for chapter in CARDGAME.reference.chapters for each in chapter.article}
    assert {card.name for card in library().values()} <= titles
    words = [word.lower() for term in CARDGAME.reference.terms for word in term.words]
    assert len(words) == len(set(words))
    assert {"rescue", "pool", "rotate", "token", "capture", "honour", "hive"} <= set(words)
    assert all(word.replace(" ", "").isalpha() for word in words)


def test_a_hint_says_how_much_nearer_a_move_brings_the_next_step(scene):
    hicks = scene.put("marines", "cpl-hicks", scene.barracks)
    scene.hold("marines", "staff-worker", "staff-worker")
    view = CARDGAME.view(scene.state, Viewer("marines"))

    assert reason(view, "marines", Move((hicks.id,), scene.kitchen)) == (
        "It cuts the steps to Mess Hall from 2 to 1, "
        "and your next task is to find people to rescue there."
    )
    assert reason(view, "marines", Move((hicks.id,), scene.mess)).startswith("It reaches Mess Hall")
