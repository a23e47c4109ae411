from itertools import product

import pytest

from engine.core.errors import EngineError
from engine.skirmish.pools import Pool, chance_with_push, spread
from engine.skirmish.system import SKIRMISH
from tests.engine.skirmish.scene import LAB_DOOR, Scene, marine, pool, trucker


def sealer(*options, **fields):
    """A Marine, with Heavy Machinery 5."""
    return Scene(marine("lab", *options, door=LAB_DOOR, **fields)).turn(1)


def test_odds_match_the_published_table():
    found = [SKIRMISH.odds({"dice": str(dice)})["p_success"] for dice in range(1, 11)]
    assert [round(100 * chance) for chance in found] == [17, 31, 42, 52, 60, 67, 72, 77, 81, 84]


@pytest.mark.parametrize("dice", ["0", "-1", "101", "two", "1.5", "", "²", "9" * 5000], ids=len)
def test_odds_refuse_a_bad_pool(dice):
    with pytest.raises(EngineError, match="--dice must be a whole number from 1 to 100"):
        SKIRMISH.odds({"dice": dice})


def test_odds_name_a_missing_or_foreign_flag():
    with pytest.raises(EngineError, match="needs --dice"):
        SKIRMISH.odds({})
    with pytest.raises(EngineError, match="not --weapon"):
        SKIRMISH.odds({"dice": "3", "weapon": "Knife"})


def test_odds_with_stress_match_a_count_of_every_roll():
    counts = [0] * 5
    for *dice, response in product(range(1, 7), repeat=5):
        messed_up = 1 in dice[2:] and response + 2 >= 7
        counts[0 if messed_up else dice.count(6)] += 1
    assert spread(2, 2) == pytest.approx([count / 6**5 for count in counts])


def test_odds_with_a_push():
    # After a miss, two dice: 11 rolls in 36 have a six, and one of those risks a 1 in 6 mess.
    assert chance_with_push(Pool((("skill", 1),))) == pytest.approx(
        1 / 6 + 5 / 6 * (11 - 1 / 6) / 36
    )


def test_modifiers_never_leave_less_than_one_base_die_nor_touch_stress_dice():
    hopeless = Pool((("skill", 3), ("trouble", -6)), stress=2)
    assert (hopeless.base, hopeless.stress) == (1, 2)


def test_one_six_succeeds_and_is_not_pushed():
    scene = sealer().do("seal", pool(5, 1))
    assert scene.state.sealed(LAB_DOOR)
    assert "push" not in scene.kinds


def test_a_failure_may_stand():
    scene = sealer().do("seal", "12345").do("decline")
    assert not scene.state.sealed(LAB_DOOR)
    assert scene[1].stress == 0


def test_a_push_adds_one_stress_and_its_die_and_rolls_all_again():
    scene = sealer().do("seal", pool(5))
    assert (scene.odds("push").base, scene.odds("push").stress) == (5, 1)
    scene.do("push", pool(5) + "6")
    assert scene.state.sealed(LAB_DOOR)
    assert scene[1].stress == 1


def test_a_roll_is_pushed_only_once():
    assert "push" not in sealer().do("seal", pool(5)).do("push", pool(6)).kinds


def test_a_one_on_a_stress_die_forbids_the_push():
    assert "push" not in sealer(stress=1).do("seal", pool(5) + "1" + "2").kinds


def test_a_synthetic_never_pushes():
    assert "push" not in sealer("synthetic").do("seal", pool(5)).kinds


@pytest.mark.parametrize(("die", "sealed", "stress"), [("4", True, 2), ("5", False, 3)])
def test_a_stress_response_of_seven_messes_up(die, sealed, stress):
    scene = sealer(stress=2).do("seal", pool(5, 2) + "11" + die)
    assert (scene.state.sealed(LAB_DOOR), scene[1].stress) == (sealed, stress)


def test_a_pushed_roll_can_mess_up():
    scene = sealer().do("seal", pool(5)).do("push", pool(5, 1) + "1" + "6")
    assert (scene.state.sealed(LAB_DOOR), scene[1].stress) == (False, 2)


@pytest.mark.parametrize(
    ("gear", "dice"), [("maintenance-jack", 8), ("cutting-torch", 9), ("work-loader", 10)]
)
def test_tools_help_heavy_machinery(gear, dice):
    assert Scene(trucker("lab", gear, door=LAB_DOOR)).turn(1).odds("seal").base == dice
