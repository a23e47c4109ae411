"""Homes, stakes and the fold of results, in a corridor of six rooms and on the ship."""

from itertools import combinations
from random import Random

import pytest

from engine.war.control import Clash, Control, control_after
from engine.war.homes import new_home
from engine.war.maps import read_map
from engine.war.stakes import proposal, stakes
from tests.engine.war.test_maps import SHIP, corridor

CORRIDOR = read_map("map", corridor())
HOMES = {"a": "red", "f": "blue"}
BOTH = frozenset(HOMES.values())


def after(*clashes):
    return control_after(CORRIDOR, HOMES, clashes)


def test_a_sole_winner_takes_the_sector_and_a_draw_changes_nothing():
    control = after(Clash("b", BOTH, "red"), Clash("b", BOTH), Clash("e", BOTH))
    assert control.holders == {"a": "red", "b": "red", "f": "blue"}


def test_a_home_cannot_fall_and_team_mates_take_nothing():
    assert after(Clash("a", BOTH, "blue"), Clash("b", frozenset(["red"]), "red")).holders == HOMES


def test_a_result_stands_without_the_foothold_from_which_it_was_won():
    assert after(Clash("c", BOTH, "red")).held_by("red") == ["a", "c"]


def test_each_team_attacks_from_its_own_front():
    assert stakes(after(), BOTH) == ["b", "e"]
    assert stakes(after(Clash("b", BOTH, "red")), BOTH) == ["c", "e"]
    assert stakes(after(), ["red", "red"]) == []


def test_a_table_reaches_past_a_team_that_is_not_at_it():
    control = after()
    control.holders |= {"b": "green", "e": "green"}
    assert stakes(control, BOTH) == ["c", "d"]
    control.holders |= {"c": "green", "d": "green"}
    assert stakes(control, BOTH) == ["b", "e"]


def test_tables_spread_out_before_they_share_a_sector():
    assert proposal(after(), BOTH, {"b": 1}) == "e"
    assert proposal(after(), BOTH, {"b": 1, "e": 2}) == "b"
    assert proposal(after(), ["red"], {}) is None


def test_a_late_team_settles_where_nobody_has_fought():
    assert new_home(CORRIDOR, [], [], wish=1) == "f"
    assert new_home(CORRIDOR, ["a", "f"], []) == "c"
    assert new_home(CORRIDOR, ["a"], ["f", "e"]) == "d"
    assert new_home(CORRIDOR, list("abcde"), []) is None


@pytest.mark.parametrize("war_map", [CORRIDOR, SHIP], ids=["corridor", "ship"])
@pytest.mark.parametrize("count", [2, 3, 7])
def test_enemies_always_have_something_to_fight_over(war_map, count):
    rng, homes, teams = Random(count), {}, [f"team {n}" for n in range(count)]
    for team in teams:
        if home := new_home(war_map, homes, []):
            homes[home] = team
    control = Control(war_map, homes)
    tables = [*combinations(teams, 2), *combinations(teams, 3)]
    for _ in range(150):
        table = rng.choice(tables)
        open_to_them = stakes(control, table)
        assert open_to_them and not set(open_to_them) & set(homes)
        # One team wins most games, so that the others are driven back to their homes.
        winner = table[0] if rng.random() < 0.9 else rng.choice(table)
        control.apply(Clash(rng.choice(open_to_them), frozenset(table), winner))
