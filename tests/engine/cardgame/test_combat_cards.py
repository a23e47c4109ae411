"""The events that answer a die, or that grant, turn or stop an attack."""

import pytest

from engine.cardgame.events.combat import AttackResolved
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.stats import speed
from engine.cardgame.system import CARDGAME
from engine.core.shapes import SPECTATOR
from tests.engine.cardgame.brawl import Brawl


@pytest.fixture
def brawl():
    return Brawl()


def test_before_the_damage_lands_the_table_says_what_the_dice_will_do(brawl):
    marine, alien = brawl.marine("marine-private", "field-pack"), brawl.alien()
    brawl.attack(marine, alien, "ranged")
    brawl.start("cards")
    assert (brawl.question.seat, alien.damage) == ("aliens", 0)
    (blow,) = CARDGAME.view(brawl.state, SPECTATOR).blows
    assert blow.endswith("(5 against 4) for 5, a kill.")


@pytest.mark.parametrize(("shooter", "cost"), [("dallas", 2), ("ripley", 0)])
def test_on_a_roll_rolls_a_miss_again_for_two_pool_unless_lucky(brawl, shooter, cost):
    brawl.attack(brawl.marine(shooter, "small-arms"), brawl.alien(), "ranged")
    brawl.fight("marines", "on-a-roll", 2, 6)
    assert (brawl.rolls(), brawl.spent("marines")) == ([(6, True)], cost)


@pytest.mark.parametrize(("victim", "cost"), [("dallas", 2), ("ripley", 0)])
def test_facing_bad_luck_forces_a_hit_to_be_rolled_again(brawl, victim, cost):
    brawl.attack(brawl.alien(), brawl.marine(victim))
    brawl.fight("marines", "facing-bad-luck", 6, 2)
    assert (brawl.rolls(), brawl.spent("marines")) == ([(2, False)], cost)


def test_oops_adds_a_second_die_less_two(brawl):
    brawl.attack(brawl.hunter(), brawl.alien())
    brawl.fight("predators", "oops", 2, 5)
    assert brawl.rolls() == [(2 + 5 - 2, True)]


@pytest.mark.parametrize(
    ("card", "defence", "rotated"),
    [("desperate-leap", 2 + 3 - 2, False), ("fiery-defense", 2 + 3, True), ("cower", 2 * 2, True)],
)
def test_cards_that_change_defence(brawl, card, defence, rotated):
    hudson = brawl.marine("pvt-hudson")
    brawl.attack(brawl.alien("chest-burster"), hudson)
    brawl.fight("marines", card, 3)
    assert (brawl.events(AttackResolved)[0].defence, hudson.rotated) == (defence, rotated)
    brawl.finish_turn()
    assert hudson.rotated == (card == "cower")


@pytest.mark.parametrize(("roll", "again"), [(5, True), (4, False)])
def test_kill_and_kill_again_needs_a_hit_by_three(brawl, roll, again):
    first, second, _ = brawl.marine(), brawl.marine(), brawl.marine("ripley")
    brawl.attack(brawl.hunter(), first)
    brawl.fight("predators", "kill-and-kill-again", roll, 2, target=second.id)
    assert (brawl.alive(first), brawl.alive(second)) == (False, not again)


@pytest.mark.parametrize("attacked", [True, False])
def test_desperate_shot_is_for_a_marine_who_missed_his_close_attacker(brawl, attacked):
    marine, alien = brawl.marine("marine-private", "field-pack"), brawl.alien()
    brawl.attack(marine, alien, "ranged")
    if attacked:
        brawl.attack(alien, marine)
    brawl.fight("marines", "desperate-shot", 2, 5)
    assert brawl.rolls() == [(2, False), (5 - 1, True)][: 1 + attacked]


def test_take_him_with_you_kills_both(brawl):
    marine, alien = brawl.marine("marine-private", "field-pack"), brawl.alien()
    brawl.attack(alien, marine)
    brawl.fight("marines", "take-him-with-you")
    assert (brawl.alive(marine), brawl.alive(alien)) == (False, False)


def test_you_want_some_of_this_shoots_each_close_attacker_first(brawl):
    marine = brawl.marine("marine-private", "field-pack")
    for _ in range(2):
        brawl.attack(brawl.alien(), marine)
    brawl.fight("marines", "you-want-some-of-this")
    assert brawl.cards_at(brawl.hall) == ["marine-private"]


def test_rapid_fire_gives_each_marine_one_more_attack_for_four_pool(brawl):
    alien = brawl.alien(tokens=30)
    for _ in range(2):
        brawl.attack(brawl.marine("marine-private", "field-pack"), alien, "ranged")
    brawl.fight("marines", "rapid-fire")
    assert (alien.damage, brawl.spent("marines")) == (4 * (10 - 5), 4)


def test_a_snapshot_falls_before_other_shots_at_minus_one(brawl):
    marine, hunter = (
        brawl.marine("pvt-masters", "m56-smart-gun"),
        brawl.hunter("eager-youth", "plasma-caster"),
    )
    brawl.attack(hunter, marine, "ranged")
    brawl.fight("marines", "snapshot")
    assert (brawl.rolls(), brawl.alive(hunter), marine.rotated) == (
        [(5 + 1 - 1, True)],
        False,
        True,
    )


def test_acid_splash_falls_on_the_dead_aliens_target(brawl):
    hicks, alien = brawl.marine("cpl-hicks", "medikit"), brawl.alien()
    brawl.attack(alien, hicks)
    brawl.attack(brawl.marine("marine-private", "field-pack"), alien, "ranged")
    brawl.fight("aliens", "acid-splash")
    assert (hicks.damage, hicks.items) == (6 - 4, ())


def test_acid_spray_burns_all_but_aliens_where_one_dies(brawl):
    bystander, alien, other = brawl.marine(), brawl.alien(), brawl.alien()
    brawl.attack(brawl.marine("marine-private", "field-pack"), alien, "ranged")
    brawl.fight("aliens", "acid-spray")
    assert (bystander.damage, other.damage) == (1, 0)


@pytest.mark.parametrize(("victim", "lost"), [("bishop", 2), ("kane", 0)])
def test_an_aggravated_wound_costs_a_survivors_player_two_pool(brawl, victim, lost):
    brawl.marine("ripley")
    brawl.attack(brawl.hunter(), brawl.marine(victim))
    brawl.fight("predators", "aggravated-wound")
    assert brawl.spent("marines") == lost


def test_a_grapple_halves_the_damage_and_slows_the_target_through_the_next_turn(brawl):
    ripley = brawl.marine("ripley")
    brawl.attack(brawl.hunter("young-tusk", "naginata"), ripley)
    brawl.fight("predators", "grapple")
    brawl.finish_turn()
    assert (ripley.damage, speed(brawl.state, ripley)) == ((6 + 4) // 2 - 3, 3 - 2)


@pytest.mark.parametrize(("damage", "cost"), [(1, 1), (2, 3), (3, 6), (4, 10)])
def test_have_me_some_fun_gets_through_any_protection(brawl, damage, cost):
    alien = brawl.alien()
    brawl.attack(brawl.marine(), alien)
    brawl.fight("marines", "have-me-some-fun", ability=damage - 1)
    assert (alien.damage, brawl.spent("marines")) == (damage, cost)


def test_a_lucky_break_gives_up_an_item_for_the_damage(brawl):
    ripley = brawl.marine("ripley", "medikit")
    brawl.attack(brawl.alien(), ripley)
    brawl.fight("marines", "lucky-break")
    assert (brawl.alive(ripley), ripley.damage, ripley.items) == (True, 0, ())


def test_perfect_organism_heals_the_aliens_at_a_kill(brawl):
    brawl.marine("ripley")
    hurt = brawl.alien(damage=4)
    brawl.attack(brawl.alien(), brawl.marine())
    brawl.fight("aliens", "perfect-organism")
    assert hurt.damage == 0


@pytest.mark.parametrize(("card", "gain"), [("take-names", 2), ("learning-experience", 1)])
def test_pool_for_each_target_hit_or_missed(brawl, card, gain):
    first, second, third = (brawl.alien() for _ in range(3))
    for alien in (first, first, second, third):
        brawl.attack(brawl.marine(), alien)
    brawl.fight("marines", card, 6, 6, 6, 1)
    assert brawl.spent("marines") == -gain


@pytest.mark.parametrize(
    ("seat", "card", "gain"),
    [("predators", "observe-the-prey", 2), ("marines", "superior-analysis", 3)],
)
def test_pool_for_each_attack_suffered_or_seen(brawl, seat, card, gain):
    hunter, officer = brawl.hunter(), brawl.marine("lt-campbell")
    for victim in (hunter, hunter, officer):
        brawl.attack(brawl.alien("chest-burster"), victim)
    brawl.fight(seat, card)
    assert brawl.spent(seat) == -gain


@pytest.mark.parametrize(
    ("roll", "damage", "rotated_now_and_next"),
    [(2, 0, [False, False]), (3, 0, [True, False]), (5, 2, [True, True])],
)
def test_a_head_shot_does_more_the_further_it_beats_the_defence(
    brawl, roll, damage, rotated_now_and_next
):
    hunter, marine = (
        brawl.hunter("young-tusk", "darts"),
        brawl.marine("pvt-hudson", "m3-body-armor"),
    )
    brawl.attack(hunter, marine, "ranged")
    brawl.fight("predators", "head-shot", roll)
    rotated = [marine.rotated]
    brawl.finish_turn()
    assert (marine.damage, [*rotated, marine.rotated]) == (damage, rotated_now_and_next)


def test_a_head_shot_by_five_kills(brawl):
    queen = brawl.alien("alien-queen")
    brawl.attack(brawl.marine("marine-private", "small-arms"), queen, "ranged")
    brawl.fight("marines", "head-shot", 5)
    assert not brawl.alive(queen)


def test_take_the_initiative_takes_pool_in_place_of_damage(brawl):
    marine = brawl.marine()
    brawl.attack(brawl.hunter(), marine)
    brawl.fight("predators", "take-the-initiative", 4)
    assert (marine.damage, brawl.alive(marine), brawl.spent("marines")) == (0, True, 4 + 1 - 2)


def test_overconfidence_lets_a_six_hit_a_predator(brawl):
    hunter = brawl.hunter("fast-claw", "naginata", "camouflage-suit")
    brawl.attack(brawl.alien(), hunter)
    brawl.fight("aliens", "overconfidence", 6)
    assert [(each.defence, each.passed) for each in brawl.events(AttackResolved)] == [(7, True)]


def test_empty_leaves_the_shooter_without_ammunition(brawl):
    marine = brawl.marine("marine-private", "small-arms")
    brawl.attack(marine, brawl.alien(), "ranged")
    brawl.fight("aliens", "empty")
    assert brawl.state.items[marine.items[0]].marks == ("empty",)


@pytest.mark.parametrize(
    ("seat", "card", "bonus"),
    [
        ("marines", "get-away-from-her", 1),
        ("marines", "passed-by", 0),
        ("aliens", "sensing-weakness", 0),
    ],
)
def test_cards_that_turn_an_attack_on_another(brawl, seat, card, bonus):
    child, ripley = brawl.marine("child"), brawl.marine("ripley")
    brawl.attack(brawl.alien(), child)
    brawl.fight(seat, card)
    assert [(e.target, e.bonus) for e in brawl.events(AttackResolved)] == [(ripley.id, bonus)]


def test_a_standoff_spares_those_who_do_not_attack(brawl):
    idle, bold = brawl.marine("ripley", "small-arms"), brawl.marine("dallas")
    for marine in (idle, bold):
        brawl.attack(alien := brawl.alien(), marine)
    brawl.attack(bold, alien)
    brawl.fight("marines", "standoff")
    assert (brawl.alive(idle), brawl.alive(bold)) == (True, False)


def test_a_secure_position_admits_two_attackers(brawl):
    brawl.hall = brawl.line("marines", "barracks")
    marine = brawl.marine()
    for _ in range(3):
        brawl.attack(brawl.alien("chest-burster"), marine)
    brawl.fight("marines", "secure-position")
    assert len(brawl.rolls()) == 2


@pytest.mark.parametrize(("card", "figures"), [("look-sharp", (0, 5)), ("trip", (1, 4))])
def test_look_sharp_and_trip_each_cancel_their_kind_of_event(brawl, card, figures):
    marine, alien = brawl.marine(), brawl.alien()
    brawl.attack(marine, alien)
    Use("adrenaline-rush", figure=marine.id).perform(*holding(brawl, "marines", "adrenaline-rush"))
    Use("dodge", figure=alien.id).perform(*holding(brawl, "aliens", "dodge"))
    brawl.fight("predators", card)
    assert [(each.bonus, each.defence) for each in brawl.events(AttackResolved)] == [figures]


def holding(brawl, seat, card):
    brawl.hold(seat, card)
    return brawl.table, seat


@pytest.mark.parametrize(("roll", "offered"), [(5, True), (1, False)])
def test_the_will_to_live_is_paid_for_only_when_a_blow_would_kill(brawl, roll, offered):
    marine = brawl.marine()
    brawl.attack(brawl.alien(), marine)
    assert brawl.fight("marines", "the-will-to-live", roll) == offered
    assert (marine.damage, brawl.spent("marines")) == ((3 - 1, 3) if offered else (0, 0))


def test_captured_takes_a_kill_alive_whoever_else_strikes(brawl):
    marine = brawl.marine()
    for _ in range(2):
        brawl.attack(brawl.alien(), marine)
    brawl.fight("aliens", "captured")
    assert (brawl.alive(marine), marine.captor) == (True, "aliens")


@pytest.mark.parametrize(
    ("roll", "damage", "kept"), [(6, 6 + 2 + (6 - 4) - 8, True), (3, 0, False)]
)
def test_a_throwing_disk_cuts_by_the_margin_and_is_dropped_on_a_miss(brawl, roll, damage, kept):
    hunter, queen = brawl.hunter("young-tusk", "throwing-disk"), brawl.alien("warrior-queen")
    brawl.attack(hunter, queen, "ranged")
    brawl.fight("predators", "kitchen", roll)
    assert (queen.damage, bool(hunter.items)) == (damage, kept)
