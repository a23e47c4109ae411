"""What holds for every faction: basic games, nonsense, levels, cards and prices."""

import pytest

from engine.core.roster import Rank, Roster, RosterUnit
from engine.hunt.forces.starters import STARTERS
from tests.engine.hunt.forces.lists import RULES, broken, force, row

HIVE = "predalien", "9 infant-warrior"


@pytest.mark.parametrize("starter", STARTERS, ids=lambda starter: starter.id)
def test_a_starter_force_is_legal_in_a_basic_game_only(starter):
    assert RULES.problems(starter.roster, 0) == []
    assert RULES.problems(starter.roster, 250)
    assert RULES.faction(starter.roster) == starter.faction


def test_a_starter_force_stays_one_when_it_is_named_split_and_promoted():
    infants = row("4 infant-warrior", name="First Brood", level=3, ref="a"), "5 infant-warrior"

    assert broken(*infants, "5 stalker", limit=0) == []
    assert broken(*infants, "4 stalker", limit=0) == ["Basic game"]
    assert broken("colonial-marines-squad: sergeant", limit=0) == ["Basic game"]


@pytest.mark.parametrize("limit", [0, 250])
@pytest.mark.parametrize(
    ("nonsense", "rule"),
    [
        (RosterUnit("space-jockey"), "Catalogue"),
        (RosterUnit("stalker", count=0), "Count"),
        (RosterUnit("stalker", count=10**30), "Count"),
        (RosterUnit("stalker", options={"knife": -1}), "Options"),
        (RosterUnit("stalker", level=5), "Levels"),
        (RosterUnit("stalker", bonus="St"), "Levels"),
        (RosterUnit("stalker", frags=-1), "Frags"),
        (RosterUnit("lynn"), "One faction"),
    ],
)
def test_nonsense_is_a_problem_and_not_an_exception(nonsense, rule, limit):
    assert broken(*HIVE, nonsense, limit=limit) == [rule]
    RULES.card(nonsense)


def test_an_empty_list_and_another_game_s_are_not_legal():
    assert broken() == ["Empty list"]
    assert RULES.problems(Roster("chess", force(*HIVE).units), 250)[0].rule == "Game"


def test_a_hive_s_models_of_one_size_share_a_level_which_facehuggers_never_gain():
    hive = RULES.with_rank(force(*HIVE, "stalker", "facehugger"), 1, Rank(2, "CC"))

    assert [unit.level for unit in hive.units] == [1, 2, 2, 1]
    assert hive.ranks == {"small": Rank(2, "CC")}
    assert RULES.problems(hive, 250) == []
    assert broken(*HIVE, row("stalker", level=2)) == ["Levels"]
    assert broken(*HIVE, row("facehugger", level=2)) == ["Levels"]


def test_a_card_has_the_book_s_stat_line_with_the_level_2_bonus():
    card = RULES.card(row("predator-hunter", level=4, bonus="RS"))

    assert card.models[0].stats == ("1", "12", "18", "14", "14", "3", "15(12)", "medium")
    assert [(weapon.name, *weapon.stats) for weapon in card.weapons] == [
        ("Wrist Blade", "CC", "+0", "2", "0"),
        ("Plasma Caster", "RS", "12", "3", "3"),
    ]
    assert "Hot Plasma" in card.skills
    assert "1–5" in card.skills["Level 4"]


def test_odds_cover_every_weapon_and_count_the_level_2_bonus():
    def pulse_rifle(**fields):
        chances = RULES.odds(row("colonial-marines-squad", **fields), "infant-warrior", "room")
        assert len({each.weapon for each in chances}) == 5
        return next(each.chance for each in chances if each.weapon == "Pulse Rifle")

    # A natural 1 skips Armour. Any other hit must beat A 13 less 2, which 9 rolls in 20 do.
    assert pulse_rifle() == pytest.approx(1 / 20 + 13 / 20 * 9 / 20)
    assert pulse_rifle(level=2, bonus="RS") == pytest.approx(1 / 20 + 14 / 20 * 9 / 20)


def test_any_change_of_price_changes_the_catalogue_s_version():
    dearer = RULES.catalogue.with_prices({"commando-squad/extra-commando": 31}, version="")

    assert dearer.version != RULES.catalogue.version
    assert dearer.cost(row("commando-squad: 2 extra-commando")) == 168 + 62
