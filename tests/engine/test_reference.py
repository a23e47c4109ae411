"""The rules reference is complete, and its odds equal sums worked from the books."""

import pytest

from engine.core.reference import Article, read_rulings
from engine.core.roster import Roster, RosterUnit
from engine.hunt.profiles import skills, weapons
from engine.hunt.rules import repertoire as hunt_actions
from engine.skirmish.profiles import profiles
from engine.skirmish.rules import repertoire as skirmish_actions
from engine.systems import SYSTEMS

HUNT, SKIRMISH = SYSTEMS["hunt"].reference, SYSTEMS["skirmish"].reference


def articles(reference):
    return [article for chapter in reference.chapters for article in chapter.article]


def names(reference):
    return {name for each in articles(reference) for name in (each.title, *each.covers)}


def test_the_hunt_has_an_article_for_every_action_skill_and_weapon():
    actions = {kind.title.partition(":")[0] for kind in hunt_actions._ALL}
    listed = {each.name for each in (*skills().values(), *weapons().values())}

    assert (actions | listed) - names(HUNT) == set()


def test_skirmish_has_an_article_for_every_action_specialty_and_weapon():
    kinds = (*skirmish_actions._HUMAN, *skirmish_actions._XENOMORPH)
    known = profiles()
    listed = [*known.specialties.values(), *(gear for gear in known.gear.values() if gear.weapon)]

    assert {k.title for k in kinds}.union(each.name for each in listed) - names(SKIRMISH) == set()


@pytest.mark.parametrize("system", [id for id, each in SYSTEMS.items() if each.reference])
def test_every_article_names_its_section_and_real_factions(system):
    system = SYSTEMS[system]
    found = articles(system.reference)

    assert [each.title for each in found if not (each.section and each.text)] == []
    assert {faction for each in found for faction in each.factions} <= set(system.factions)
    assert any(chapter.title.startswith("Rulings") for chapter in system.reference.chapters)


def test_a_table_of_rulings_reads_as_plain_words():
    text = "# Rulings\n\n## Doors\n\n| Section | Topic | Ruling |\n|---|---|---|\n"
    text += "| 2 | A **shut** door | Stays `shut` \\| locked |\n"

    (chapter,) = read_rulings(text)

    assert chapter.title == "Rulings: Doors"
    assert chapter.article == (Article("A shut door", "§2", "Stays shut | locked"),)


def force(system, *units):
    return Roster(system, tuple(RosterUnit(u) if isinstance(u, str) else u for u in units))


def chances(reference, attackers, defenders, target, **situation):
    index = reference.targets(defenders).index(target)
    found = reference.odds(attackers, defenders, index, situation)
    return {(each.attacker, each.attack): each.chance for each in found}


MARINES = force("hunt", "colonial-marines-squad")
HIVE = force("hunt", "infant-warrior")
CORRIDOR, INFESTED, ROOM = range(3)


def one_die(needed, save):
    """A natural 1 wounds outright, and the other hits wound when the save fails."""
    return (1 + (needed - 1) * (20 - save) / 20) / 20


@pytest.mark.parametrize(
    ("situation", "needed"),
    [
        ({}, 14),
        ({"ground": INFESTED}, 10),
        ({"ground": INFESTED, "hiding": 1}, 4),
        ({"hiding": 1}, 14),
        ({"aim": 1}, 18),
        ({"engaged": 1}, 4),
        ({"through": 1}, 12),
        ({"cards": -3, "aim": 1}, 15),
        ({"pheromones": 1, "pack": 2, "medic": 1, "rage": 1, "moved": 1}, 14),
    ],
)
def test_a_pulse_rifle_at_an_infant_warrior(situation, needed):
    """RS 14, and St 12 against Armour 13."""
    found = chances(HUNT, MARINES, HIVE, "Infant Warrior", **situation)

    assert found["Colonial Marine", "Pulse Rifle"] == pytest.approx(one_die(needed, 11))


def test_aim_leaves_no_point_for_rapid_fire():
    found = chances(HUNT, MARINES, HIVE, "Infant Warrior", aim=1)

    two_dice = 1 - (1 - one_die(10, 11)) ** 2
    assert found["Colonial Marine", "Rapid Fire, Pulse Rifle (2 AP)"] == pytest.approx(two_dice)


def test_a_level_and_a_medic_count():
    veterans = force("hunt", RosterUnit("colonial-marines-squad", level=2, bonus="RS"))
    shot = chances(HUNT, veterans, HIVE, "Infant Warrior")
    assert shot["Colonial Marine, level 2 (+1 RS)", "Pulse Rifle"] == pytest.approx(one_die(15, 11))

    flames = chances(HUNT, MARINES, MARINES, "Colonial Marine", medic=1)
    assert flames["Marine Medic", "Burning Inferno"] == pytest.approx(9 / 20 * 16 / 20)


def test_only_the_switches_that_matter_are_offered():
    def offered(attackers, defenders, **situation):
        return {each.id for each in HUNT.switches_for(attackers, defenders, 0, situation)}

    assert offered(MARINES, HIVE) == {"ground", "engaged", "through", "aim", "cards"}
    assert "hiding" in offered(MARINES, HIVE, ground=INFESTED)
    assert "pheromones" not in offered(HIVE, MARINES)
    assert "pheromones" in offered(force("hunt", "infant-warrior", "queen"), MARINES)


def test_every_weapon_of_every_unit_has_odds():
    rules = SYSTEMS["hunt"].forces
    entries = rules.catalogue.entries.values()
    rows = [RosterUnit(entry.id) for entry in entries]
    rows += [RosterUnit(e.id, options={option.id: 1}) for e in entries for option in e.options]
    for row in rows:
        found = HUNT.odds(force("hunt", row), MARINES, 0, {})
        for model in rules.card(row).models:
            attacks = [each for each in found if each.attacker.startswith(model.name)]
            assert len(attacks) >= len(model.weapons), (row, model.name)


SQUAD = force("skirmish", "colonial-marine")
BROOD = force("skirmish", "drone", "facehugger")
SHORT, MEDIUM, LONG = range(3)


@pytest.mark.parametrize(
    ("target", "situation", "dice"),
    [
        ("Drone", {}, 9),
        ("Drone", {"range": LONG, "aim": 1}, 11),
        ("Drone", {"range": MEDIUM, "cover": 1}, 7),
        ("Drone", {"weak-spot": 1}, 7),
        ("Facehugger", {}, 7),
        ("Facehugger", {"weak-spot": 1}, 7),
    ],
)
def test_a_marine_s_pulse_rifle(target, situation, dice):
    """The skill is 7, and the rifle adds 2. It pierces all of a Facehugger's armor."""
    found = chances(SKIRMISH, SQUAD, BROOD, target, **situation)

    assert found["Colonial Marine", "Pulse Rifle"] == pytest.approx(1 - (5 / 6) ** dice, abs=1e-4)


@pytest.mark.parametrize(("situation", "dice"), [({"aim": 1}, 7), ({"ambush": 1}, 11)])
def test_a_rifle_in_contact_is_below_its_range_unless_the_target_is_unaware(situation, dice):
    found = chances(SKIRMISH, SQUAD, BROOD, "Drone", **situation)

    hit = found["Colonial Marine", "Pulse Rifle, in contact"]
    assert hit == pytest.approx(1 - (5 / 6) ** dice, abs=1e-4)


def test_a_drone_s_ambush():
    found = chances(SKIRMISH, BROOD, SQUAD, "Colonial Marine", ambush=1)

    assert found["Drone", "Headbite"] == pytest.approx(1 - (5 / 6) ** 11, abs=1e-4)


def test_each_skill_and_weapon_is_marked_with_the_factions_that_have_it():
    listed = {each.title: each.factions for c in HUNT.listed_chapters() for each in c.article}

    assert [title for title, factions in listed.items() if not factions] == []
    assert listed["Self-Destruct Device"] == ("predators",)
