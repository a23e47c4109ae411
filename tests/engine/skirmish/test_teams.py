from random import Random

import pytest

from engine.core.errors import BadSetup
from engine.core.roster import Roster, RosterUnit
from engine.skirmish.system import SKIRMISH
from engine.skirmish.teams.sheets import kit_of

RULES = SKIRMISH.forces


def row(unit, *options, count=1):
    return RosterUnit(unit, count=count, options={id: options.count(id) for id in options})


def team(*rows):
    return Roster("skirmish", rows)


@pytest.mark.parametrize(
    ("unit", "stats", "cost", "gear"),
    [
        ("space-trucker", "3 5 3 7 4 4 – –", 3, "blunt-instrument"),
        ("colonial-marine", "4 7 7 5 3 5 2 –", 7, "m3-armor pulse-rifle grenade-launcher"),
        (
            "commando",
            "6 7 8 3 2 5 1 –",
            9,
            "apesuit pulse-rifle grenade-launcher flashlight catch-pole",
        ),
        ("facehugger", "8 – – – – 2 1 2", 5, ""),
        ("drone", "8 – – – – 7 2 2", 10, ""),
    ],
)
def test_each_character(unit, stats, cost, gear):
    assert " ".join(RULES.card(row(unit)).models[0].stats) == stats
    assert (RULES.points(team(row(unit))), " ".join(kit_of(row(unit)).gear)) == (cost, gear)


@pytest.mark.parametrize(
    ("specialty", "stats", "cost"),
    [
        ("scout", "553744", 1),
        ("assault-trooper", "373744", 1),
        ("sniper", "355744", 1),
        ("medic", "353774", 1),
        ("engineer", "3531044", 1),
        ("synthetic", "383747", 3),
    ],
)
def test_each_specialty(specialty, stats, cost):
    trucker = row("space-trucker", specialty)
    assert "".join(RULES.card(trucker).models[0].stats[:6]) == stats
    assert RULES.points(team(trucker)) == 3 + cost


def test_the_price_of_all_gear():
    prices = {
        0: {"maintenance-jack", "blunt-instrument"},
        1: {"service-pistol", "bolt-gun", "hand-grenade", "combat-knife", "fire-axe", "flashlight"},
        2: {"magnum", "shotgun", "incinerator", "cutting-torch", "apesuit", "m3-armor"},
        3: {"pulse-rifle", "work-loader"},
    }
    sold = {o.id: o.points for o in RULES.catalogue.options.values() if o.group != "Specialty"}
    assert sold == {id: price for price, ids in prices.items() for id in ids}


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([row("space-trucker", "scout", "medic")], "may have one specialty"),
        ([row("space-trucker", "scout", "scout")], "may have 1"),
        ([row("space-trucker", "catch-pole")], "cannot take"),
        ([row("drone", "fire-axe")], "cannot take Fire Axe"),
        ([row("chestburster")], "not in the catalogue"),
        ([row("space-trucker", count=10)], "at most 9 characters"),
        ([row("space-trucker"), row("drone")], "mixes Humans and Xenomorphs"),
        ([row("drone", count=4)], "over the limit of 30"),
    ],
)
def test_an_illegal_team_is_told_why(rows, cause):
    (problem,) = RULES.problems(team(*rows), 30)
    assert cause in problem.text
    assert all(RULES.card(each) for each in rows)


def test_extra_gear_has_no_limit():
    bomber = row("colonial-marine", *["hand-grenade"] * 12)
    assert not RULES.problems(team(bomber), 30)
    assert kit_of(bomber).gear.count("hand-grenade") == 12


def test_a_team_knows_which_scenarios_it_may_play():
    problems = RULES.scenario_problems(team(row("space-trucker", "shotgun")))
    assert [name for name, faults in problems.items() if not faults] == ["The Gauntlet"]


@pytest.mark.parametrize("starter", SKIRMISH.starters, ids=lambda starter: starter.id)
def test_a_ready_made_team_spends_its_scenarios_points(starter):
    scenario = SKIRMISH.scenarios[starter.id.partition("-")[2]].name
    assert RULES.scenario_problems(starter.roster)[scenario] == []
    assert RULES.points(starter.roster) == RULES.natural_limit(starter.roster)


@pytest.mark.parametrize("faction", SKIRMISH.factions)
@pytest.mark.parametrize("limit", [5, 15, 30, 50])
def test_filling_gives_a_legal_team_that_spends_its_points(faction, limit):
    for seed in range(5):
        filled = RULES.fill(team(), faction, limit, Random(seed))
        assert not RULES.problems(filled, limit)
        assert RULES.points(filled) >= limit - (1 if faction == "humans" else 5)


def test_filling_names_the_cause_when_it_cannot():
    with pytest.raises(BadSetup, match="fits in 4 points"):
        RULES.fill(team(), "xenomorphs", 4, Random(0))
    with pytest.raises(BadSetup, match="one specialty"):
        RULES.fill(team(row("commando", "scout", "medic")), "humans", 30, Random(0))
