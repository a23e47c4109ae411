"""The card data, its wording, and the cards whose effects need rules of their own."""

import re
from pathlib import Path
from typing import get_args

import pytest

from engine.cardgame.cards import glossary, wording
from engine.cardgame.cards.loading import library, read_cards
from engine.cardgame.cards.shapes import Kind, Requirement, Trait, Verb
from engine.cardgame.events.cards import HandShown
from engine.cardgame.events.combat import AttackResolved
from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.basics import change_pool
from engine.cardgame.rules.effects import DO
from engine.cardgame.rules.hands import hand_size
from engine.cardgame.rules.harm import wound
from engine.cardgame.rules.hiding import hide
from engine.cardgame.rules.locations import JoinShaft
from engine.cardgame.rules.movement import Move, moves_left
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.requirements import MET
from engine.cardgame.rules.search import Fetch, Search, TakeToHand
from engine.cardgame.rules.stats import is_outage
from engine.core.errors import BadData
from engine.core.shapes import Viewer
from tests.engine.cardgame.scene import Scene

ROOT = Path(__file__).parents[3]


def test_every_card_is_automated():
    assert [id for id, card in library().items() if card.manual] == []


def test_the_docs_count_the_cards_as_the_data_does():
    text = (ROOT / "docs/cardgame-cards.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| [^|]+ \| (\d+) \|$", text, re.MULTILINE)
    cards = list(library().values())
    groups = [*([card for card in cards if card.kind == kind] for kind in get_args(Kind)), cards]
    assert rows == [str(len(group)) for group in groups]


def test_the_coverage_table_names_real_code_and_real_tests():
    text = (ROOT / "docs/cardgame-rules.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| [^|]+ \| (`[^|]+) \| (`test_[^|]+) \|$", text, re.MULTILINE)
    assert len(rows) > 30
    for code, tests in rows:
        for folder, cell in (("engine/cardgame", code), ("tests/engine/cardgame", tests)):
            assert all((ROOT / folder / file).exists() for file in re.findall("`(.+?)`", cell)), (
                cell
            )


def test_every_word_of_the_vocabulary_is_used_worded_and_carried_out():
    cards = library().values()
    effects = [e for card in cards for a in card.abilities + card.instinct for e in a.effects]
    assert (
        {effect.do for effect in effects} == set(get_args(Verb)) == set(DO) == set(glossary.VERBS)
    )
    required = {each for card in cards for ability in card.abilities for each in ability.only}
    assert required == set(get_args(Requirement)) == set(MET) == set(glossary.REQUIREMENTS)
    traits = {trait for each in (*cards, *effects) for trait in each.traits}
    assert traits == set(get_args(Trait)) == set(glossary.TRAITS)
    rules = "".join(path.read_text() for path in (ROOT / "engine/cardgame").glob("[rf]*/*.py"))
    assert [trait for trait in traits if f'"{trait}"' not in rules] == []


def test_a_cards_text_is_made_from_its_data():
    assert wording.card_text(library()["dodge"]) == (
        "Combat. Choose a character of yours under attack: this turn, +1 defence, "
        "+1 defence (if in Cover)."
    )


def test_bad_card_data_names_the_file_the_card_and_the_fault():
    text = '[[card]]\nname = "Fly"\nkind = "item"\ntraits = ["wings"]'
    with pytest.raises(
        BadData, match=r"mine.toml: card 1 \(Fly\), traits 1: unknown value 'wings'"
    ):
        read_cards("mine.toml", text)


@pytest.fixture
def scene():
    scene = Scene("prey", "marines", "predators", "aliens")
    scene.left, scene.hall, scene.right = scene.line("marines", "barracks", "mess-hall", "armory")
    return scene


def test_combat_events_change_the_roll_and_each_play_lets_the_others_answer(scene):
    marine = scene.put("marines", "marine-private", scene.hall, "field-pack")
    alien = scene.put("aliens", "alien-warrior", scene.left)
    scene.hold("marines", "good-shot")
    scene.hold("aliens", "dodge")
    scene.start("ranged", "marines")
    scene.do(Declare(marine.id, alien.id, "ranged", marine.items[0], 0))
    scene.until("cards", "aliens")
    scene.do(Use("dodge", figure=alien.id))
    scene.do(Use("good-shot", figure=marine.id))
    assert [(e.bonus, e.defence) for e in scene.events(AttackResolved)] == [(2, 4 + 2)]
    assert scene.state.piles["marines:discards"] == ["good-shot"]


def test_a_sentry_gun_fires_on_aliens_that_enter(scene):
    marine = scene.put("marines", "marine-private", scene.hall, "ua-571c-sentry-gun")
    alien = scene.put("aliens", "alien-warrior", scene.left)
    scene.start("move", "marines")
    scene.do(Use("ua-571c-sentry-gun", 0, marine.items[0], marine.id))
    scene.until("move", "aliens")
    scene.do(Move((alien.id,), scene.right))
    assert not scene.alive(alien)


def test_a_welder_who_stays_shuts_the_way_as_the_next_turn_ends(scene):
    marine = scene.put("marines", "ripley", scene.hall, "hand-welder")
    scene.start("move", "marines")
    scene.do(Use("hand-welder", 0, marine.items[0], marine.id, scene.left))
    for exits in ((scene.left, scene.right), (scene.right,)):
        scene.finish_turn()
        assert scene.state.places[scene.hall].exits == exits


def test_a_hull_breach_harms_all_who_cross_without_a_suit(scene):
    scene.state.places[scene.hall].damaged = True
    suited = scene.put("marines", "ripley", scene.left, "mk-50-compression-suit")
    bare = scene.put("marines", "bishop", scene.left)
    scene.hold("marines", "hull-breach")
    scene.start("move", "marines")
    scene.do(Use("hull-breach", target=scene.hall))
    scene.do(Move((suited.id, bare.id), scene.right))
    assert (suited.damage, bare.damage) == (0, 4)


def test_a_predators_self_destruct_takes_all_that_is_connected(scene):
    hunter = scene.put("predators", "young-tusk", scene.hall, "self-destruct")
    scene.hold("predators", "activate-self-destruct")
    scene.start("move", "predators")
    scene.do(Use("activate-self-destruct", figure=hunter.id))
    for _ in range(2):
        assert scene.string("marines")
        scene.finish_turn()
    assert not scene.string("marines")


def test_a_camouflage_suit_hides_and_a_hunters_mask_finds(scene):
    hunter = scene.put("predators", "young-tusk", scene.hall, "camouflage-suit")
    seeker = scene.put("predators", "gray-stripe", scene.hall, "hunters-mask")
    marine = scene.put("marines", "ripley", scene.left)
    hide(scene.table, marine, 2)
    scene.start("move", "predators")
    scene.do(Use("camouflage-suit", 0, hunter.items[0], hunter.id))
    scene.do(Move((seeker.id,), scene.left))
    assert (len(scene.state.markers_of(hunter.id)), marine.place) == (3, scene.left)


def test_the_conestoga_sells_any_item_of_the_deck_for_one_pool(scene):
    ship = scene.line("predators", "conestoga-class")
    marine = scene.put("marines", "ripley", ship)
    scene.state.piles["marines:deck"] = ["dodge", "medikit", "shotgun"]
    change_pool(scene.table, "marines", 1)
    scene.start("search", "marines")
    scene.do(Use("conestoga-class", 1, ship, marine.id))
    assert scene.question.options == [Fetch(marine.id, "medikit"), Fetch(marine.id, "shotgun")]
    assert scene.state.sides["marines"].pool == 0


def test_kane_branches_off_the_middle_of_a_string(scene):
    kane = scene.put("marines", "kane", scene.hall)
    scene.state.piles["marines:deck"] = ["access-space"]
    scene.start("search", "marines")
    scene.do(Use("kane", 0, kane.id, kane.id))
    scene.do(JoinShaft(kane.place, scene.right))
    assert scene.state.places[kane.place].exits == (scene.hall, scene.right)
    assert len(scene.string("marines")) == 3


def test_know_your_enemy_grows_the_hand_at_an_opponents_start(scene):
    scene.state.places[scene.left].starting = True
    hunter = scene.put("predators", "young-tusk", scene.hall)
    scene.hold("predators", "know-your-enemy")
    scene.start("move", "predators")
    scene.do(Use("know-your-enemy"))
    scene.do(Move((hunter.id,), scene.left))
    assert hand_size(scene.state, "predators") == 5 + 1


def test_the_elder_doubles_pool_and_a_guard_dies_for_its_queen(scene):
    elder = scene.put("predators", "honored-elder", scene.hall)
    queen, guard = (
        scene.put("aliens", card, scene.hall) for card in ("alien-queen", "royal-guard")
    )
    change_pool(scene.table, "predators", 2)
    wound(scene.table, queen, 9, elder)
    assert (scene.state.sides["predators"].pool, scene.alive(queen), scene.alive(guard)) == (
        4,
        True,
        False,
    )


def test_egg_sack_detachment_and_where_theres_one(scene):
    chamber = scene.line("aliens", "breeding-chamber")
    queen = scene.put("aliens", "alien-queen", chamber)
    host = scene.put("", "child", chamber, captor="aliens")
    scene.hold("aliens", "egg-sack-detachment", "warrior-queen", "where-theres-one")
    scene.start("move", "aliens")
    scene.do(Use("egg-sack-detachment", figure=queen.id))
    scene.until("mature", "aliens")
    scene.do(Use("where-theres-one", figure=host.id))
    assert scene.cards_at(chamber) == ["warrior-queen", "chest-burster", "chest-burster"]


@pytest.mark.parametrize(("card", "mark"), [("extra-ammo", "empty"), ("machine-shop", "damaged")])
def test_ammunition_reloads_and_a_machine_shop_repairs(scene, card, mark):
    marine = scene.put(
        "marines", "ripley", scene.line("marines", "machine-shop"), "shotgun", "extra-ammo"
    )
    shotgun = scene.state.items[marine.items[0]]
    shotgun.marks = (mark,)
    scene.start("search", "marines")
    (use,) = (use for use in scene.offers("marines", "search", Use) if use.card == card)
    scene.do(use)
    assert shotgun.marks == ()


def test_a_programmer_at_the_computers_exposes_markers_elsewhere(scene):
    operations = scene.line("marines", "operations")
    scene.put("marines", "ripley", operations)
    programmer = scene.put("marines", "programmer", operations)
    alien = scene.put("aliens", "alien-warrior", scene.left)
    hide(scene.table, alien, 2)
    scene.start("search", "marines")
    scene.do(Use("programmer", 0, programmer.id, programmer.id, scene.left))
    assert alien.place == scene.left


@pytest.mark.parametrize(
    ("card", "holder", "damaged"),
    [
        ("malfunction", "ripley", [True, False, False]),
        ("malfunction", "kane", [True, True, True]),
        ("i-cant-lock-in", "ripley", [True, True, False]),
    ],
)
def test_an_item_is_damaged_for_a_while_or_for_good(scene, card, holder, damaged):
    marine = scene.put("marines", holder, scene.hall, "motion-scanner")
    scene.hold("aliens", card)
    scene.state.sides["aliens"].pool = 2
    scene.start("move", "aliens")
    scene.do(*scene.offers("aliens", "move", Use))
    for expected in damaged:
        assert bool(scene.state.items[marine.items[0]].marks) == expected
        scene.finish_turn()


def test_security_doors_double_opponents_moves_until_not_so_fast_ends_them(scene):
    scene.put("marines", "cpl-ackels", scene.line("marines", "operations"))
    alien = scene.put("aliens", "alien-warrior", scene.left)
    scene.hold("marines", "security-doors")
    scene.hold("aliens", "not-so-fast")
    scene.state.sides["aliens"].pool = 2
    scene.start("move", "marines")
    scene.do(Use("security-doors"))
    scene.until("move", "aliens")
    scene.do(Move((alien.id,), scene.hall))
    scene.do(*scene.offers("aliens", "move", Use))
    scene.do(Move((alien.id,), scene.right))
    assert alien.moved == 2 + 1


def test_a_rescue_frees_captives_of_the_rescuers_species(scene):
    chamber = scene.line("aliens", "breeding-chamber")
    held = [scene.put("", card, chamber, captor="aliens") for card in ("child", "pet")]
    ripley = scene.put("marines", "ripley", chamber)
    scene.hold("marines", "rescue")
    scene.start("move", "marines")
    scene.do(Use("rescue", figure=ripley.id))
    assert [(each.seat, each.captor) for each in held] == [("marines", ""), ("", "aliens")]


def test_situational_awareness_shows_a_hand_to_its_player_alone(scene):
    scene.hold("marines", "situational-awareness")
    scene.hold("aliens", "dodge", "rend")
    scene.state.sides["marines"].pool = 1
    scene.start("move", "marines")
    scene.do(Use("situational-awareness", target="aliens"))
    (shown,) = scene.events(HandShown)
    seen = [shown.redact(Viewer(seat)).cards for seat in ("marines", "predators", None)]
    assert seen == [("dodge", "rend"), (), ()]


def test_burke_finds_equipment_where_there_is_weaponry(scene):
    locker = scene.line("marines", "weapons-locker")
    _, burke = (scene.put("marines", card, locker) for card in ("ripley", "carter-burke"))
    scene.hold("marines", "medikit")
    assert scene.offers("marines", "search", Search) == [Search(burke.id, "medikit")]


@pytest.mark.parametrize(("companion", "cost"), [("marine-private", 1), ("cpl-ackels", 2)])
def test_hewitt_leads_privates_past_opponents(scene, companion, cost):
    party = [scene.put("marines", card, scene.hall) for card in ("pvt-hewitt", companion)]
    scene.put("aliens", "alien-warrior", scene.hall)
    scene.start("move", "marines")
    scene.do(Move(tuple(marine.id for marine in party), scene.left))
    assert party[1].moved == cost


def test_kraver_turns_up_three_cards_and_a_sleeper_sits_out_one_movement_round(scene):
    kraver = scene.put("marines", "wo-kraver", scene.hall)
    piles = scene.state.piles
    piles["marines:deck"] = ["dodge", "medikit", "sleeper", "trip"]
    scene.start("search", "marines")
    scene.do(Use("wo-kraver", 0, kraver.id, kraver.id))
    assert (piles["marines:deck"], piles["marines:discards"]) == (["trip"], ["dodge", "medikit"])
    sleeper = scene.state.at(scene.hall)[1]
    for left in (0, 1):
        scene.finish_turn()
        assert moves_left(scene.state, sleeper) == left


def test_the_black_marketeer_sells_any_card_for_three_pool(scene):
    scene.put("marines", "ripley", scene.hall)
    dealer = scene.put("marines", "black-marketeer", scene.hall)
    scene.state.piles["marines:deck"], scene.state.sides["marines"].pool = ["dodge", "kitchen"], 3
    scene.start("search", "marines")
    scene.do(Use("black-marketeer", 0, dealer.id, dealer.id))
    scene.do(TakeToHand("kitchen"))
    assert (scene.state.piles["marines:hand"], scene.state.sides["marines"].pool) == (
        ["kitchen"],
        0,
    )


def test_a_cocooned_victim_is_found_captive(scene):
    chamber = scene.line("aliens", "breeding-chamber")
    ripley = scene.put("marines", "ripley", chamber)
    scene.hold("marines", "cocooned-victim")
    scene.start("search", "marines")
    scene.do(Search(ripley.id, "cocooned-victim"))
    assert scene.state.at(chamber)[1].captor == "aliens"


@pytest.mark.parametrize(("room", "returns"), [("kitchen", True), ("power-plant", False)])
def test_an_electronics_tech_lifts_an_outage_for_a_turn_or_at_the_plant_for_good(
    scene, room, returns
):
    place = scene.line("marines", room)
    for card in ("dallas", "electronics-tech"):
        scene.put("marines", card, place)
    scene.hold("marines", "power-outage")
    scene.start("move", "marines")
    scene.do(Use("power-outage"))
    scene.do(*scene.offers("marines", "move", Use))
    assert not is_outage(scene.state)
    scene.finish_turn()
    assert is_outage(scene.state) == returns


def test_a_science_lab_adds_a_point_to_each_researcher(scene):
    lab = scene.line("marines", "science-lab")
    bishop, _ = (scene.put("marines", card, lab) for card in ("bishop", "ash"))
    scene.start("search", "marines")
    scene.do(Use("bishop", 0, bishop.id, bishop.id))
    scene.finish_turn()
    assert scene.state.sides["marines"].research == 2 + 2


def test_the_pulse_rifle_in_a_field_pack_takes_a_grenade_launcher(scene):
    armed, _ = (
        scene.put("marines", "marine-private", scene.right, i) for i in ("field-pack", "shotgun")
    )
    scene.hold("marines", "grenade-launcher")
    assert scene.offers("marines", "search", Search) == [Search(armed.id, "grenade-launcher")]
