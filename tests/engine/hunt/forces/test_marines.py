"""§10.1.1."""

import pytest

from tests.engine.hunt.forces.lists import RULES, broken, force, row

CAPTAIN = "marine-captain: knife, pulse-rifle"
SQUAD = "colonial-marines-squad"


@pytest.mark.parametrize(
    ("rows", "rules"),
    [
        ([SQUAD], ["HQ slots"]),
        ([f"2 {CAPTAIN}", SQUAD], []),
        ([f"2 {CAPTAIN}", "lynn", SQUAD], ["HQ slots"]),
        ([CAPTAIN, "dutch", "lynn", SQUAD], []),
        ([CAPTAIN], ["Troop slots"]),
        ([CAPTAIN, f"3 {SQUAD}", "2 commando-squad"], []),
        ([CAPTAIN, f"3 {SQUAD}", "3 commando-squad"], ["Troop slots"]),
        ([CAPTAIN, SQUAD, "2 power-loader", "sentry-gun-squad"], []),
        ([CAPTAIN, SQUAD, "3 power-loader", "sentry-gun-squad"], ["Support slots"]),
    ],
)
def test_slots(rows, rules):
    assert broken(*rows) == rules


@pytest.mark.parametrize(
    ("weapons", "rules"),
    [
        ("serrated-combat-knife, shotgun", []),
        ("knife", ["Options"]),
        ("shotgun", ["Options"]),
        ("knife, composite-machete, shotgun", ["Options"]),
        ("2 knife, shotgun", ["Options"]),
        ("knife, shotgun, plasma-caster", ["Options"]),
    ],
)
def test_an_officer_takes_one_weapon_of_each_kind(weapons, rules):
    assert broken(f"marine-major: {weapons}", SQUAD) == rules


@pytest.mark.parametrize(
    "leaders",
    [
        ["2 dutch"],
        ["lynn", "lynn"],
        ["2 marine-captain: composite-machete, shotgun"],
        ["marine-major: knife, heavy-pulse-rifle", "marine-colonel: knife, heavy-pulse-rifle"],
    ],
)
def test_heroes_and_starred_weapons_are_unique(leaders):
    assert broken(*leaders, SQUAD) == ["Unique"]


@pytest.mark.parametrize(
    ("squad", "rules"),
    [
        (f"{SQUAD}: 3 extra-marine, sergeant", []),
        (f"{SQUAD}: 4 extra-marine", ["Options"]),
        (f"{SQUAD}: 2 sergeant", ["Options"]),
        ("commando-squad: extra-commando, 2 extra-smartgun", []),
        ("commando-squad: 2 extra-commando, 2 extra-smartgun", ["Squad size"]),
        ("commando-squad: 3 extra-smartgun", ["Options"]),
        ("commando-squad: sergeant", ["Options"]),
    ],
)
def test_squad_sizes(squad, rules):
    assert broken(CAPTAIN, squad) == rules


@pytest.mark.parametrize(
    ("rows", "rules"),
    [
        ([f"2 {SQUAD}", "2 sentry-gun-squad: 2 extra-sentry-gun"], []),
        ([SQUAD, "commando-squad", "2 sentry-gun-squad"], ["Sentry Guns"]),
        ([SQUAD, "sentry-gun-squad: 3 extra-sentry-gun"], ["Options"]),
    ],
)
def test_sentry_guns(rows, rules):
    assert broken(CAPTAIN, *rows) == rules


def test_a_problem_names_its_rule_the_units_at_fault_and_the_mend():
    guns = row("sentry-gun-squad", name="Tunnel Watch")

    [problem] = RULES.problems(force("lynn", "commando-squad", guns), 300)

    assert problem.rule == "Sentry Guns (§10.1.1)"
    assert problem.rows == (2,)
    assert "Tunnel Watch (Sentry Gun Squad)" in problem.fault
    assert problem.mend == "Remove 1, or add Colonial Marines Squad."
