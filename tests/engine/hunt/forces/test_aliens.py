"""§10.1.2."""

import pytest

from tests.engine.hunt.forces.lists import RULES, broken, force


@pytest.mark.parametrize(
    ("leaders", "rules"),
    [
        ([], ["HQ slots"]),
        (["queen", "praetorian"], []),
        (["queen", "evolved-warrior"], ["HQ slots"]),
        (["queen", "2 praetorian"], ["Unique"]),
        (["2 queen"], ["Unique", "HQ slots"]),
        (["predalien", "praetorian"], ["Praetorian"]),
        (["2 predalien"], []),
        (["predalien", "2 evolved-warrior"], []),
        (["predalien", "3 evolved-warrior"], ["HQ slots"]),
        (["4 evolved-warrior"], []),
    ],
)
def test_hq_slots(leaders, rules):
    assert broken(*leaders, "40 infant-warrior") == rules


def test_hq_may_cost_half_the_limit_and_no_more():
    court = "queen", "praetorian", "17 infant-warrior"

    assert broken(*court, limit=340) == []
    assert broken(*court, limit=339) == ["Points limit", "HQ points"]


def test_support_may_cost_a_quarter_of_the_limit_and_no_more():
    hive = "predalien", "16 infant-warrior", "crusher"

    assert broken(*hive, limit=352) == []
    assert broken(*hive, limit=351) == ["Support points"]


def test_troops_are_half_of_the_points_spent_not_of_the_limit():
    assert broken("predalien", "7 infant-warrior") == []
    assert broken("predalien", "6 infant-warrior", "2 facehugger") == ["Troop points"]


def test_a_hive_has_five_infant_warriors():
    assert broken("evolved-warrior", "2 infant-warrior", "3 infant-warrior") == []
    assert broken("evolved-warrior", "4 infant-warrior", "alien-warrior") == ["Infant Warriors"]


@pytest.mark.parametrize(
    ("small_fry", "rules"),
    [
        (["4 stalker", "4 facehugger"], []),
        (["5 stalker"], ["Stalkers"]),
        (["5 facehugger"], ["Facehuggers"]),
    ],
)
def test_stalkers_and_facehuggers_are_each_capped_at_half_the_warriors_rounded_up(small_fry, rules):
    assert broken("2 evolved-warrior", "5 infant-warrior", "2 alien-warrior", *small_fry) == rules


def test_the_meters_show_the_percentages():
    hive = force("predalien", "13 infant-warrior", "royal-guard")

    readings = {meter.label: meter.reading for meter in RULES.meters(hive, "aliens", 280)}

    assert readings == {
        "HQ slots": "1",
        "HQ points": "25%",
        "Troop points": "50.6%",
        "Support points": "20.4%",
    }
