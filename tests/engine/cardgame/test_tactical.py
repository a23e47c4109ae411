"""The `tactical` bot's choices in small positions, and the difficulties that it plays at."""

from collections import Counter
from functools import partial
from random import Random

import pytest
from msgspec import structs

from engine.cardgame.base import Done
from engine.cardgame.cards.loading import library
from engine.cardgame.rules.attacks import Declare, damage_of, hit_bonus
from engine.cardgame.rules.evacuation import Evacuate
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.pool import Pump
from engine.cardgame.rules.search import Search
from engine.cardgame.scenarios import ALIEN_DECKS
from engine.cardgame.state import Attack
from engine.cardgame.system import CARDGAME
from engine.cardgame.tactical.bot import TacticalBot
from engine.core.errors import BadSetup
from engine.core.shapes import Viewer
from engine.core.simulation import play_game
from tests.engine.cardgame.scene import Scene, request


def choice(scene):
    question = scene.question
    look = partial(CARDGAME.view, scene.state, Viewer(question.seat))
    return TacticalBot(Random(0)).decide(question, look)


def duel(*hand, **fields):
    """Young Tusk with claws deals 9 less 5 to a Warrior, which is one short of a kill."""
    scene = Scene("prey", "predators", "aliens")
    hall = scene.line("predators", "meeting-hall")
    scene.hunter = scene.put("predators", "young-tusk", hall, "melee-claws")
    scene.alien = scene.put("aliens", "alien-warrior", hall, rotated=True, **fields)
    scene.hold("predators", *hand)
    scene.state.sides["predators"].goal = 20
    scene.start("close", "predators")
    return scene


def test_it_attacks_the_alien_that_it_can_kill():
    scene = duel()
    hurt = scene.put("aliens", "alien-warrior", scene.hunter.place, damage=2, rotated=True)
    scene.start("close", "predators")
    assert choice(scene).target == hurt.id


@pytest.mark.parametrize(("damage", "plays"), [(0, True), (2, False)])
def test_it_adds_damage_only_if_that_makes_a_kill(damage, plays):
    scene = duel("overkill", damage=damage)
    scene.do(choice(scene))
    scene.until("cards", "predators")
    assert choice(scene) == (Use("overkill", figure=scene.hunter.id) if plays else Done("roll"))


def test_it_judges_a_card_that_it_has_never_seen_by_what_it_does():
    scene = duel()
    scene.state.cards["new"] = structs.replace(library()["overkill"], name="New")
    scene.hold("predators", "new")
    scene.do(choice(scene))
    scene.until("cards", "predators")
    assert choice(scene).card == "new"


def test_it_spends_pool_on_the_point_that_kills():
    scene = duel()
    scene.state.sides["predators"].pool = 2
    scene.do(choice(scene))
    scene.until("dice", "predators")
    assert choice(scene) == Pump(scene.hunter.id, "damage")


@pytest.mark.parametrize(("honour", "leaves"), [(6, False), (7, True)])
def test_a_predator_leaves_only_when_that_wins(honour, leaves):
    scene = Scene("prey", "predators", "aliens")
    hunter = scene.put("predators", "young-tusk", scene.line("predators", "predator-shuttle"))
    side = scene.state.sides["predators"]
    side.goal, side.honour, side.deeds = 7, honour, ("trophy",)
    scene.start("evacuate", "predators")
    assert choice(scene) == (Evacuate((hunter.id,)) if leaves else Done("stay"))


def test_a_predator_does_not_dishonour_himself():
    scene = Scene("prey", "predators", "predators-2")
    hall = scene.line("predators", "meeting-hall")
    scene.put("predators", "fast-claw", hall, "naginata")
    scene.put("predators-2", "eager-youth", hall)
    scene.start("close", "predators")
    assert not isinstance(choice(scene), Declare)


def test_marines_evacuate_their_people_and_stay_for_more():
    scene = Scene("prey", "marines", "aliens")
    bay = scene.line("marines", "docking-bay")
    marine, worker = (scene.put("marines", card, bay) for card in ("cpl-hicks", "staff-worker"))
    scene.state.sides["marines"].goal = 2
    scene.hold("marines", "dockworker")
    scene.start("evacuate", "marines")
    assert choice(scene) == Evacuate((worker.id,))
    scene.do(choice(scene))
    assert choice(scene) == Done("stay")
    scene.until("search", "marines")
    assert choice(scene) == Search(marine.id, "dockworker")


def test_the_weakest_rope_the_queen_and_nobody_risks_her_life():
    """Four Youths hold with Power 20. Fast Claw's 11 less her 8 would kill her."""
    scene = Scene("queenhunt", "predators")
    hall = scene.line("predators", "meeting-hall")
    scene.put("aliens", "warrior-queen", hall, damage=5, rotated=True)
    elder = scene.put("predators", "fast-claw", hall, "dlex-rope", "naginata")
    for _ in range(8):
        scene.put("predators", "eager-youth", hall, "dlex-rope")
    scene.start("close", "predators")
    while isinstance(action := choice(scene), Declare):
        scene.do(action)
    assert {attack.mode for attack in scene.state.attacks} == {"lasso"}
    assert not elder.rotated


@pytest.mark.parametrize("seat", ["marines", "predators"])
def test_it_beats_random_in_a_whole_game(seat):
    bots = {seat: "tactical", "aliens": "random"}
    assert play_game(CARDGAME, request("prey", *bots), bots, 1).outcome.winners == (seat,)


@pytest.mark.parametrize(
    ("options", "hit", "damage"),
    [({"difficulty": "casual"}, 0, 8), ({}, 1, 8), ({"difficulty": "hard"}, 1, 9)],
)
def test_the_difficulty_limits_what_three_tokens_add(options, hit, damage):
    scene = Scene("hard-meat", "predators", **options)
    hall = scene.line("predators", "meeting-hall")
    group = scene.put("aliens", "alien-warrior", hall, tokens=3)
    attack = Attack(group.id, scene.put("predators", "young-tusk", hall).id, "close", "", 0)
    assert (hit_bonus(scene.state, attack), damage_of(scene.state, attack)) == (hit, damage)


@pytest.mark.parametrize("difficulty", ALIEN_DECKS.difficulties)
def test_each_combat_deck_keeps_to_the_house_rules_and_is_in_the_briefing(difficulty):
    wanted = request("queenhunt", "predators", difficulty=difficulty)
    counts = Counter(CARDGAME.setup(wanted).piles["combat"])
    assert 30 <= counts.total() <= 60
    assert max(counts.values()) <= 3
    for card in map(library().get, counts):
        assert card.position in ("", "aliens")
        assert any("combat" in ability.timing for ability in card.instinct or card.abilities)
    assert f"{counts['flanking']} Flanking" in " ".join(CARDGAME.briefing(wanted).rules)


def test_the_difficulty_leaves_an_alien_player_alone_and_must_be_known():
    state = CARDGAME.setup(request("war", "marines", "aliens", difficulty="casual"))
    assert (state.settings.difficulty, state.base.most_token_damage) == ("", 2)
    with pytest.raises(BadSetup, match="casual, normal, hard"):
        CARDGAME.setup(request("hard-meat", "predators", difficulty="easy"))
