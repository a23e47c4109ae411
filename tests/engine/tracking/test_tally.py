import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import structs

from engine.tracking.checks import check_mark
from engine.tracking.layout import Layout
from engine.tracking.marks import Acted, BadMark, Count, Kill, Spawn, Turn, Undo, Wound, read_mark
from engine.tracking.tally import tally
from engine.tracking.timeline import timeline
from tests.engine.tracking.sheets import SHEET, games, in_order


def after(*marks, sheet=SHEET):
    return tally(sheet, in_order(*marks))


def model(folded, of, number):
    return next(each for each in folded.models if (each.of, each.model) == (of, number))


@settings(max_examples=150, deadline=None)
@given(games, st.data())
def test_any_order_and_repetition_of_marks_gives_one_tally(marks, data):
    repeats = data.draw(st.lists(st.sampled_from(marks), max_size=8))
    arrived = data.draw(st.permutations(marks + repeats))
    folded, told = tally(SHEET, arrived), timeline(SHEET, arrived)

    assert folded == tally(SHEET, marks)
    assert told == timeline(SHEET, marks)
    # The timeline is worked out step by step, and must end where the tally does.
    last = told.turns[-1]
    assert last.turn == folded.turn
    assert {seat: last.measures[seat]["Frags"] for seat in folded.scores} == folded.scores
    living = sum(each.death is None for each in folded.models)
    assert sum(figures["Models"] for figures in last.measures.values()) == living


def test_one_death_marked_on_two_phones_counts_once_and_keeps_the_named_killer():
    folded = after(Kill("pack", model=2), Kill("pack", "chief", 2))
    assert folded.casualties() == {("chief", "pack"): 1}
    assert folded.scores == {"north": 2, "south": 0}


def test_kills_that_name_no_model_add_up_except_in_a_unit_of_one():
    folded = after(Kill("squad"), Kill("squad"), Kill("chief"), Kill("chief"))
    assert folded.casualties() == {(None, "squad"): 2, (None, "chief"): 1}
    assert model(folded, "squad", 1).death is None


def test_an_undo_can_come_first_and_can_itself_be_undone():
    assert after(Undo("b"), Kill("chief")).casualties() == {}
    assert after(Kill("chief"), Undo("a"), Undo("b")).casualties() == {(None, "chief"): 1}
    assert after(Undo("b"), Undo("a")) == after()


def test_the_later_value_holds_and_undoing_it_brings_back_the_earlier():
    marks = Wound("chief", 1, 2), Wound("chief", 1, 1)
    assert model(after(*marks), "chief", 1).lost == 1
    assert model(after(*marks, Undo("b")), "chief", 1).lost == 2


def test_a_new_turn_readies_every_model_and_a_late_phone_cannot_turn_it_back():
    assert model(after(Acted("chief", 1, 1)), "chief", 1).acted
    folded = after(Acted("chief", 1, 1), Turn(2), Turn(1, 1))
    assert (folded.turn, folded.step, model(folded, "chief", 1).acted) == (2, 0, False)


def test_kills_fill_an_objective_up_to_its_goal_and_a_friend_counts_for_nothing():
    marks = Kill("chief", "pack"), Kill("pack", "pack", 1)
    assert (after(*marks).counters["cull"], after(*marks).scores["south"]) == (2, 4)
    assert after(*marks, Kill("squad", "pack"), Kill("squad", "pack")).counters["cull"] == 3


def test_in_some_games_any_death_scores_for_the_enemy():
    sheet = structs.replace(SHEET, any_death_scores=True)
    assert after(Kill("chief")).scores["south"] == 0
    assert after(Kill("chief"), sheet=sheet).scores["south"] == 4


def test_the_timeline_puts_each_moment_in_its_turn_and_leaves_out_what_was_undone():
    marks = [Kill("pack", "squad", 1), Turn(2), Spawn("young", 1), Kill("pack", "squad", 1)]
    marks += [Count("doors", 1), Count("nerve", 2), Kill("chief"), Undo("g")]
    first, second = timeline(SHEET, in_order(*marks)).turns

    assert [(m.kind, m.of) for m in first.moments] == [("kill", "pack")]
    assert [(m.kind, m.of) for m in second.moments] == [("spawn", "young"), ("objective", "doors")]
    assert first.measures["south"]["Models"] == 1
    assert second.measures["north"] == {"Models": 4, "Frags": 2, "Objectives done (%)": 50}


@pytest.mark.parametrize(
    ("mark", "reason"),
    [
        ({"type": "kill", "of": "ghost"}, "not in a force at this table"),
        ({"type": "kill", "of": "squad", "by": "ghost"}, "not in a force at this table"),
        ({"type": "kill", "of": "squad", "model": 4}, "no model 4"),
        ({"type": "kill", "of": "pack", "by": "squad", "by_side": "south"}, "not of the side"),
        ({"type": "wound", "of": "chief", "model": 1, "lost": 3}, "Mark a kill"),
        ({"type": "spawn", "of": "squad", "model": 1}, "cannot be spawned"),
        ({"type": "spawn", "of": "young", "model": 201}, "at most 200"),
        ({"type": "count", "counter": "doors", "value": 3}, "up to 2"),
        ({"type": "count", "counter": "cull", "value": 1}, "counted from the kills"),
        ({"type": "turn", "turn": 1, "step": 2}, "from 0 to 1"),
        ({"type": "turn", "turn": 201}, "<= 200"),
        ({"type": "undo", "key": "own"}, "cannot undo itself"),
        ({"type": "dance"}, "malformed"),
    ],
)
def test_an_impossible_mark_is_refused_with_its_reason(mark, reason):
    with pytest.raises(BadMark, match=reason):
        check_mark(Layout(SHEET), "own", read_mark(mark))
