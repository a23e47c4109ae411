"""The Behavioral Rules of the automatic Aliens, clause by clause."""

import pytest

from engine.cardgame.events.cards import CardMoved, Shuffled
from engine.cardgame.events.figures import Killed
from engine.cardgame.events.game import Noted, Rolled
from engine.cardgame.events.places import LocationPlayed
from engine.cardgame.instinct.acting import FollowInstinct
from engine.cardgame.instinct.fighting import declare_attacks, play_combat_cards
from engine.cardgame.instinct.moving import move_groups
from engine.cardgame.instinct.regrouping import regroup
from engine.cardgame.instinct.spawning import spawn
from engine.cardgame.rules.attacks import Declare, declare
from engine.cardgame.rules.harm import wound
from engine.cardgame.rules.hiding import hide
from engine.cardgame.rules.locations import lay
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.stats import bonus, has
from engine.cardgame.state import Attack, Place
from tests.engine.cardgame.scene import Scene

ROOMS = (
    "hived-hall",
    "hived-plant",
    "hived-shop",
    "hived-lounge",
    "hived-storage",
    "hived-passage",
)


@pytest.fixture
def scene():
    """Six Hive locations in a row, and the Chamber not yet in play."""
    scene = Scene("hard-meat", "predators")
    scene.chamber = scene.state.new_id("p")
    scene.table.emit(
        LocationPlayed(Place(scene.chamber, "breeding-chamber", "", hives=("aliens",)))
    )
    scene.at = scene.line("central", *ROOMS)
    return scene


def alien(scene, where, card="alien-warrior", **fields):
    return scene.put("aliens", card, scene.at[where], home="hard-meat", **fields)


def hunter(scene, where, *items):
    return scene.put("predators", "young-tusk", scene.at[where], *items)


def groups(scene, place):
    return [figure.tokens for figure in scene.state.at(place) if figure.seat == "aliens"]


def places(scene, *figures):
    return [scene.at.index(figure.place) for figure in figures]


@pytest.mark.parametrize(("dice", "tokens"), [((2, 3), [1, 2]), ((5, 1), [5]), ((3, 3), [1, 1, 1])])
def test_the_smaller_die_is_cards_and_the_larger_tokens(scene, dice, tokens):
    scene.state.fresh = (scene.at[0],)
    scene.dice(4, *dice, 6)
    spawn(scene.table)
    assert groups(scene, scene.at[0]) == tokens
    assert (scene.state.sides["aliens"].pool, scene.state.fresh) == (6, ())


@pytest.mark.parametrize(
    ("cause", "roll", "here", "in_chamber"),
    [
        ("new", 5, 0, 0),
        ("new", 6, 0, 1),
        ("queen", 4, 1, 0),
        ("intruder", 2, 1, 0),
        ("intruder", 3, 0, 0),
        ("intruder", 6, 0, 1),
        ("marker", 1, 1, 0),
    ],
)
def test_where_aliens_appear(scene, cause, roll, here, in_chamber):
    if cause == "new":
        scene.state.fresh = (scene.at[0],)
    elif cause == "queen":
        alien(scene, 0, "alien-queen")
    elif (intruder := hunter(scene, 0)) and cause == "marker":
        hide(scene.table, intruder, 1)
    scene.dice(roll, 1, 1)
    spawn(scene.table)
    assert scene.cards_at(scene.at[0]).count("alien-warrior") == here
    assert len(scene.state.at(scene.chamber)) == in_chamber


def test_nothing_is_rolled_where_a_ready_alien_stands(scene):
    hunter(scene, 0), alien(scene, 0), alien(scene, 1, "alien-queen"), alien(scene, 1)
    spawn(scene.table)
    assert not scene.events(Rolled)


def test_with_no_cards_left_the_dice_are_tokens_for_the_chamber(scene):
    scene.state.fresh, scene.state.piles["hard-meat"] = (scene.at[0],), []
    scene.dice(1, 2, 4)
    spawn(scene.table)
    assert [figure.role for figure in scene.state.at(scene.chamber)] == ["token"] * 6


def test_the_ambush_point_brings_the_chamber_into_play(scene):
    ambush = scene.line("central", "ambush-point")
    chamber = scene.state.places[scene.chamber]
    assert (chamber.module, chamber.exits) == ("central", (ambush,))


def test_groups_rally_to_a_threatened_queen_until_five_are_with_her(scene):
    alien(scene, 0, "alien-queen"), hunter(scene, 0)
    able = [alien(scene, 2, tokens=2) for _ in range(3)]
    other = hunter(scene, 1)
    scene.table.dice.pick = lambda items: items[-1]
    move_groups(scene.table)
    assert places(scene, *able) == [0, 0, *places(scene, other)]


def test_prey_within_two_of_the_queen_comes_before_nearer_prey(scene):
    alien(scene, 0, "alien-queen"), hunter(scene, 5), hunter(scene, 1)
    group = alien(scene, 4)
    move_groups(scene.table)
    assert places(scene, group) == [1]


@pytest.mark.parametrize(("start", "end"), [(3, 0), (4, 4)])
def test_a_group_scents_prey_three_locations_away(scene, start, end):
    hunter(scene, 0)
    group = alien(scene, start)
    move_groups(scene.table)
    assert places(scene, group) == [end]


def test_no_scent_passes_a_lift_but_the_way_to_the_queen_may_take_one(scene):
    lift = scene.line("central", "elevator")
    far_lift, kitchen = scene.line("predators", "elevator", "kitchen")
    scene.put("predators", "young-tusk", kitchen)
    group = scene.put("aliens", "alien-warrior", lift)
    move_groups(scene.table)
    assert group.place == lift
    scene.put("aliens", "alien-queen", far_lift)
    move_groups(scene.table)
    assert group.place == kitchen


@pytest.mark.parametrize(("start", "seen_at", "end"), [(2, None, 0), (3, None, 3), (2, 5, 5)])
def test_markers_draw_a_group_from_two_away_and_only_for_want_of_other_prey(
    scene, start, seen_at, end
):
    hide(scene.table, hunter(scene, 0), 1)
    if seen_at:
        hunter(scene, seen_at)
    group = alien(scene, start)
    move_groups(scene.table)
    assert places(scene, group) == [end]


@pytest.mark.parametrize(("marks", "end"), [((), 2), (("stirred",), 0)])
def test_a_still_synthetic_is_no_prey(scene, marks, end):
    scene.put("predators", "bishop", scene.at[0], marks=marks)
    group = alien(scene, 2)
    move_groups(scene.table)
    assert places(scene, group) == [end]


@pytest.mark.parametrize(("start", "tokens", "hived"), [(4, 3, True), (4, 2, False), (3, 3, False)])
def test_four_idle_aliens_hive_a_location_within_two(scene, start, tokens, hived):
    tavern = scene.line("central", "tavern")
    group = alien(scene, start, tokens=tokens)
    move_groups(scene.table)
    assert (bool(scene.state.places[tavern].hives), group.rotated) == (hived, hived)


def test_a_mobile_queen_goes_first_toward_the_prey_with_her_honour_guard(scene):
    hunter(scene, 5)
    queen, guard = alien(scene, 0, "warrior-queen"), alien(scene, 0, "chest-burster", tokens=4)
    move_groups(scene.table)
    assert places(scene, queen, guard) == [3, 3]


def test_idle_groups_go_to_the_queen_or_once_she_is_dead_to_the_prey(scene):
    queen, group = alien(scene, 0, "alien-queen"), alien(scene, 5)
    move_groups(scene.table)
    assert places(scene, group) == [1]
    hunter(scene, 5)
    wound(scene.table, queen, 7)
    group.moved = 0
    move_groups(scene.table)
    assert places(scene, group) == [5]


def test_a_damaged_group_dissolves_into_the_largest_and_its_card_is_reshuffled(scene):
    scene.state.piles["hard-meat"] = []
    alien(scene, 0, tokens=1), alien(scene, 0, tokens=2, damage=3), alien(scene, 0, tokens=3)
    regroup(scene.table)
    assert groups(scene, scene.at[0]) == [1, 6]
    assert scene.state.piles["hard-meat"] == ["alien-warrior"]


@pytest.mark.parametrize(("damage", "moved"), [(5, 4), (7, 2), (8, 1)])
def test_tokens_leave_a_damaged_group_until_it_dies_with_the_rest(scene, damage, moved):
    alien(scene, 0), (hurt := alien(scene, 0, tokens=4, damage=damage))
    regroup(scene.table)
    assert groups(scene, scene.at[0]) == [moved]
    assert scene.events(Killed) == [Killed(hurt.id)]


def test_a_damaged_group_with_none_of_its_kind_to_join_keeps_its_damage(scene):
    hurt = alien(scene, 0, tokens=2, damage=4)
    alien(scene, 0, "predator-hybrid", tokens=1)
    regroup(scene.table)
    assert (groups(scene, scene.at[0]), hurt.damage) == ([2, 1], 4)


def test_the_chambers_tokens_form_one_group(scene):
    for _ in range(5):
        scene.put("aliens", "alien-warrior", scene.chamber, role="token")
    regroup(scene.table)
    assert [(figure.role, figure.tokens) for figure in scene.state.at(scene.chamber)] == [("", 4)]


def test_a_killed_card_returns_to_the_hard_meat_deck(scene):
    scene.state.piles["hard-meat"] = []
    wound(scene.table, alien(scene, 0), 5)
    assert scene.state.piles["hard-meat"] == ["alien-warrior"]


def test_a_wounded_queen_becomes_a_warrior_queen(scene):
    queen = alien(scene, 0, "alien-queen")
    wound(scene.table, queen, 1)
    assert queen.card == "warrior-queen"


def test_markers_are_attacked_only_where_nobody_is_seen(scene):
    for where in (0, 1):
        hide(scene.table, hunter(scene, where), 1)
        alien(scene, where)
    seen = hunter(scene, 0)
    declare_attacks(scene.table)
    marker = scene.state.markers_at(scene.at[1])[0]
    assert [attack.target for attack in scene.state.attacks] == [seen.id, marker.id]


def fight(scene, *cards, pool=0):
    scene.state.piles["combat"] = [*cards, *["take-cover"] * 20]
    scene.state.sides["aliens"].pool = pool
    declare_attacks(scene.table)
    play_combat_cards(scene.table)


def test_five_cards_are_drawn_for_each_location_and_the_deck_is_reshuffled(scene):
    for where in (0, 1):
        hunter(scene, where), alien(scene, where)
    scene.state.piles["combat"] = ["dodge"] * 7
    declare_attacks(scene.table)
    play_combat_cards(scene.table)
    assert sum(event.source == "combat" for event in scene.events(CardMoved)) == 10
    assert len(scene.events(Shuffled)) == 1


def test_attack_cards_go_to_attackers_and_defence_cards_to_targets_while_pool_lasts(scene):
    prey, attacker = hunter(scene, 0), alien(scene, 0)
    target = alien(scene, 0, tokens=2, rotated=True)
    declare(scene.table, Attack(prey.id, target.id, "close"))
    fight(scene, "adrenaline-rush", "dodge", "superior-species", "superior-species", pool=1)
    stats = [
        [bonus(scene.state, f, s) for s in ("hit", "defence", "resistance")]
        for f in (attacker, target)
    ]
    assert stats == [[1, 0, 0], [0, 1, 2]]


def test_a_queens_card_is_hers_wherever_she_is(scene):
    hunter(scene, 0), alien(scene, 0), hunter(scene, 3)
    queen = alien(scene, 3, "warrior-queen")
    fight(scene, "tail-spear")
    assert bonus(scene.state, queen, "damage") == 3


def test_the_three_modified_cards(scene):
    scene.line("central", "ambush-point")
    outsider = scene.put("aliens", "alien-warrior", scene.line("predators", "tavern"))
    hunter(scene, 0)
    attacker = alien(scene, 0)
    fight(scene, "where-theres-one", "defend-the-hive", "death-from-above")
    assert scene.cards_at(scene.chamber) == ["chest-burster"] * 2
    assert bonus(scene.state, outsider, "speed") == 1
    assert has(scene.state, attacker, "first-strike")


@pytest.mark.parametrize(
    ("weapon", "dice", "bought"),
    [
        ("naginata", (6, 6), ["resistance"]),
        ("plasma-caster", (6, 6), []),
        ("naginata", (1, 6), ["damage"]),
        ("naginata", (1, 1), []),
    ],
)
def test_pool_buys_resistance_if_that_saves_the_alien_and_else_damage_for_a_hit(
    scene, weapon, dice, bought
):
    prey, group = hunter(scene, 0, weapon), alien(scene, 0)
    mode = "close" if weapon == "naginata" else "ranged"
    scene.state.piles["combat"], scene.state.sides["aliens"].pool = ["tail-spear"] * 5, 2
    scene.start(mode, "predators")
    scene.do(Declare(prey.id, group.id, mode, prey.items[0], 0))
    scene.dice(*dice)
    scene.until("search")
    assert [note.about[1] for note in scene.events(Noted)] == bought
    assert scene.alive(group) == (weapon == "naginata")


def test_the_aliens_seat_is_asked_with_one_answer_and_after_the_players_cards(scene):
    hunter(scene, 0), alien(scene, 0)
    scene.hold("predators", "dodge")
    scene.start("close")
    scene.until("cards", "predators")
    scene.carry_on()
    assert (scene.question.seat, scene.question.options) == ("aliens", [FollowInstinct("cards")])


def test_players_answer_the_aliens_cards_but_no_longer_touch_their_pool_or_hand(scene):
    hunter(scene, 0), alien(scene, 0)
    scene.hold("predators", "dodge", "dwindling-options")
    scene.state.sides["predators"].pool = 2
    scene.start("close")
    scene.until("cards", "predators")
    assert {use.card for use in scene.question.options[1:]} == {"dodge", "dwindling-options"}
    scene.until("answers", "predators")
    assert sum(event.source == "combat" for event in scene.events(CardMoved)) == 5
    assert not scene.state.attacks[0].roll
    assert {use.card for use in scene.question.options[1:]} == {"dodge"}


def test_no_card_makes_the_automatic_aliens_hide(scene):
    hunter(scene, 0), alien(scene, 1)
    scene.hold("predators", "alien-stealth")
    assert not scene.offers("predators", "move", Use)


def test_a_card_that_makes_them_discard_shrinks_their_combat_hand(scene):
    hunter(scene, 0), alien(scene, 0)
    scene.hold("predators", "dwindling-options")
    scene.state.sides["predators"].pool = 2
    scene.start("close")
    scene.until("cards", "predators")
    scene.do(Use("dwindling-options", 1, target="aliens"))
    scene.until("search")
    assert sum(event.source == "combat" for event in scene.events(CardMoved)) == 5 - 2


def test_no_card_touches_the_queen_before_she_enters_play(scene):
    hunter(scene, 0)
    queen = scene.put("aliens", "alien-queen", scene.chamber)
    scene.hold("predators", "the-hunt")
    assert not scene.offers("predators", "move", Use)
    scene.line("central", "ambush-point")
    assert scene.offers("predators", "move", Use) == [Use("the-hunt", figure=queen.id)]


def test_the_chamber_is_a_new_hive_location_when_it_enters_play(scene):
    lay(scene.table, "", "ambush-point", "central", scene.at[-1], "")
    scene.dice(4, 1, 2, 1, 5)
    spawn(scene.table)
    assert groups(scene, scene.chamber) == [2]
