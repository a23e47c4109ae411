from itertools import count

import pytest

from engine.core.experience import BadProgress, keep_refs
from engine.core.outcome import Casualty, Outcome
from engine.core.roster import Roster, RosterUnit
from engine.hunt.experience import HuntExperience

RULES = HuntExperience()
SQUAD = RosterUnit("colonial-marines-squad")
HIVE = [RosterUnit(unit) for unit in ("stalker", "predalien", "queen", "crusher", "facehugger")]


def force(*rows, first=1):
    return RULES.enlist(Roster("hunt", rows), map(str, count(first)))


def kills(number, model="stalker", level=1, by="1"):
    return [Casualty("them", "9", model, level, "us", by)] * number


def losses(number, ref="1", model="colonial-marine"):
    return [Casualty("us", ref, model, 1, "them", "9")] * number


def after(ours, casualties, winners=(), by_objective=False):
    outcome = Outcome(winners, "", by_objective, tuple(casualties))
    return RULES.award(ours, "us", ours, outcome)[0]


def levels(ours):
    return [row.level for row in ours.units]


def test_the_books_facehugger_and_level_two_warrior_are_three_frags():
    dead = kills(1, "facehugger") + kills(1, "alien-warrior", level=2) + losses(5)
    squad = force(SQUAD)
    (award,) = RULES.award(squad, "us", squad, Outcome((), "", False, tuple(dead)))[1]
    assert award.earned == 3


def test_the_books_marines_with_21_frags_gain_two_levels_and_lose_the_extra_frag():
    (squad,) = after(force(SQUAD), kills(19)).units
    assert (squad.level, squad.frags) == (3, 0)


def test_the_books_hive_with_14_frags_raises_small_and_medium_bases_once():
    assert levels(after(force(*HIVE), kills(14, "colonial-marine"))) == [2, 2, 1, 1, 1]


def test_the_books_predator_with_13_frags_gains_a_level_and_keeps_three():
    hunter = after(force(RosterUnit("predator-hunter")), kills(13))
    assert (hunter.units[0].level, hunter.units[0].frags) == (2, 3)
    (again,) = after(hunter, kills(7)).units
    assert (again.level, again.frags) == (3, 0)


@pytest.mark.parametrize(
    ("model", "level", "frags"),
    [("stalker", 3, 3), ("royal-guard", 2, 4), ("queen", 1, 5), ("crusher", 1, 5)],
)
def test_frags_go_by_base_times_level(model, level, frags):
    assert (
        after(force(RosterUnit("predator-hunter")), kills(1, model, level)).units[0].frags == frags
    )


def test_a_wiped_out_squad_has_no_survival_bonus():
    assert levels(after(force(SQUAD), kills(8) + losses(4))) == [2]
    assert levels(after(force(SQUAD), kills(8) + losses(5))) == [1]


@pytest.mark.parametrize(
    ("frags", "expected"), [(6, [1, 1, 1]), (7, [2, 1, 1]), (10, [2, 2, 1]), (40, [2, 2, 2])]
)
def test_the_hives_thresholds(frags, expected):
    assert levels(after(force(*HIVE), kills(frags, "colonial-marine")))[:3] == expected


def test_only_the_hives_own_win_by_objective_counts_as_15():
    hive = force(*HIVE)
    assert levels(after(hive, [], ("us",), by_objective=True)) == [2, 2, 2, 2, 1]
    assert levels(after(hive, [], ("us",))) == [1] * 5
    assert levels(after(hive, [], ("them",), by_objective=True)) == [1] * 5


@pytest.mark.parametrize("by", ["5", "", None])
def test_facehuggers_spawn_and_cards_score_for_the_hive(by):
    assert levels(after(force(*HIVE), kills(7, "colonial-marine", by=by))) == [2, 1, 1, 1, 1]


@pytest.mark.parametrize("unit", ["sentry-gun-squad", "hellhound-pack"])
def test_sentry_guns_and_hellhounds_gain_nothing(unit):
    (row,) = after(force(RosterUnit(unit, level=3, frags=4)), kills(25)).units
    assert (row.level, row.frags) == (1, 0)


def test_decoys_and_friends_are_worth_nothing():
    friend = Casualty("us", "2", "predator-hunter", 1, "us", "1")
    hunters = force(RosterUnit("predator-hunter", count=2))
    assert after(hunters, [*kills(3, "vocal-mimicry-token"), friend]) == hunters


def test_a_report_offers_no_decoy_as_a_killer():
    clan = force(RosterUnit("predator-hunter"), RosterUnit("vocal-mimicry-token", count=2))
    assert RULES.scorers(clan) == {"1": "Predator Hunter"}


def test_level_four_is_the_cap_and_drops_its_frags():
    (hunter,) = after(force(RosterUnit("predator-hunter", level=3)), kills(27)).units
    assert (hunter.level, hunter.frags) == (4, 0)
    assert levels(after(force(RosterUnit("stalker", level=4)), kills(9))) == [4]


def test_each_copy_is_a_unit_but_a_hives_row_is_one():
    assert [row.count for row in force(RosterUnit("predator-hunter", count=2)).units] == [1, 1]
    assert [row.count for row in force(RosterUnit("stalker", count=5)).units] == [5]


def test_level_two_asks_for_cc_or_rs_once():
    squad = after(force(SQUAD), kills(8))
    assert list(RULES.tracks(squad)[0].choices) == ["CC", "RS"]
    with pytest.raises(BadProgress, match="CC or RS"):
        RULES.choose(squad, "1", "St")
    chosen = RULES.choose(squad, "1", "RS")
    assert chosen.units[0].bonus == "RS"
    with pytest.raises(BadProgress, match="no upgrade"):
        RULES.choose(chosen, "1", "CC")


def test_a_hive_chooses_for_the_sizes_it_fields_and_spawn_have_its_level():
    hive = after(force(RosterUnit("stalker")), kills(10))
    assert [track.key for track in RULES.tracks(hive) if track.choices] == ["small"]
    assert [target.level for target in RULES.targets(hive) if not target.ref] == [2, 2, 2, 2, 1]


def test_a_refit_keeps_the_levels_of_the_units_that_stay():
    old = force(RosterUnit(SQUAD.unit, "First", level=3), RosterUnit(SQUAD.unit, "Second", level=2))
    new = force(RosterUnit(SQUAD.unit, "Second"), RosterUnit("dutch"), first=10)
    refitted = RULES.carry_over(old, keep_refs(old, new))
    assert [(row.ref, row.level) for row in refitted.units] == [("2", 2), ("11", 1)]
