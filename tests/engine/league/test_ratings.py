"""Ratings are recomputed from past games, so these values must never change."""

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.league.ratings import Skill, ratings, skills_after
from engine.league.results import Result

FIRST_BEATS_SECOND = Result((1, 2), (1,))


def rated(*results):
    return {player: (each.value, each.margin) for player, each in ratings(results).items()}


def test_a_win_between_newcomers():
    # By Weng and Lin's formulas, c is 13.177, and skill moves by 69.451 / c / 2, or 105 points.
    assert rated(FIRST_BEATS_SECOND) == {1: (1605, 323), 2: (1395, 323)}


def test_a_draw_between_unequal_players_brings_them_closer():
    # Now c is 12.840 and the favourite's chance 0.6012, so skill moves by 65.066 / c × 0.1012.
    expected = {1: (1585, 313), 2: (1415, 313)}

    assert rated(FIRST_BEATS_SECOND, Result((1, 2))) == expected
    assert rated(FIRST_BEATS_SECOND, Result((2, 1))) == expected


def test_ties_at_a_table_of_three_are_rated_as_the_first_release_rated_them():
    two_win, two_lose = Result((1, 2, 3), (1, 2)), Result((1, 2, 3), (3,))

    assert rated(FIRST_BEATS_SECOND, two_win) == {1: (1623, 318), 2: (1431, 318), 3: (1442, 328)}
    assert rated(FIRST_BEATS_SECOND, two_lose) == {1: (1528, 312), 2: (1362, 313), 3: (1617, 328)}


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.floats(0, 60), st.floats(1, 9)), min_size=3, max_size=3))
def test_a_loss_never_raises_a_rating_and_a_win_never_lowers_one(skills):
    before = {player: Skill(*skill) for player, skill in enumerate(skills)}
    after = skills_after(Result((0, 1, 2), (0,)), before)

    assert after[0].mu >= before[0].mu
    assert all(after[loser].mu <= before[loser].mu for loser in (1, 2))
