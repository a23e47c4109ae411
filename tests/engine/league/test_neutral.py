import pytest

from engine.league.neutral import NEUTRAL_ROUND_ROBIN_TIE_BREAKS, NEUTRAL_SWISS_TIE_BREAKS
from engine.league.results import Result, Scoring
from engine.league.standings import ROUND_ROBIN_TIE_BREAKS, SWISS_TIE_BREAKS
from tests.engine.league.test_standings import beat, table

A, B, C, D, E = range(1, 6)


def forfeit(winner, loser):
    return Result((winner, loser), (winner,), (loser,))


def test_a_bye_counts_as_the_average_opponent_and_not_as_one_on_no_points():
    games = [beat(E, D), beat(A, C), beat(A, E), beat(B, C), beat(D, A), beat(E, B)]
    rows = table(5, [*games, Result((B,)), Result((D,)), Result((C,))], NEUTRAL_SWISS_TIE_BREAKS)
    # At their real games' average A and E have 6, B and D 4.5, and C 0. D met A and E in two rounds
    # of three, which is 12 × 1.5. E met 4.5 + 6 + 4.5, A met 0 + 6 + 4.5, and B (0 + 6) × 1.5.
    opponents = [(entrant, row.tie_breaks[0]) for entrant, row in rows.items()]
    assert opponents[:4] == [(D, 18), (E, 15), (A, 11), (B, 9)]


@pytest.mark.parametrize("tie_breaks", [NEUTRAL_SWISS_TIE_BREAKS, NEUTRAL_ROUND_ROBIN_TIE_BREAKS])
@pytest.mark.parametrize("unplayed", [Result((C,)), forfeit(C, D)])
def test_an_unplayed_win_ranks_level_with_a_played_one(tie_breaks, unplayed):
    rows = table(4, [beat(A, B), unplayed], tie_breaks)
    assert rows[A].rank == rows[C].rank == 1


def test_a_bye_that_scores_less_than_a_win_is_no_game_won():
    rows = table(1, [Result((A,))], NEUTRAL_SWISS_TIE_BREAKS, Scoring(bye=1))
    assert rows[A].tie_breaks == (0, 0, 0)


def test_a_forfeit_counts_as_the_average_of_those_really_beaten():
    results = [beat(A, B), forfeit(A, C), beat(B, C), beat(B, D)]
    assert table(4, results, NEUTRAL_ROUND_ROBIN_TIE_BREAKS)[A].tie_breaks[1] == 2 * 6


def test_a_small_table_does_not_halve_a_tie_break():
    rows = table(5, [Result((A, B, C)), Result((D, E))], NEUTRAL_SWISS_TIE_BREAKS)
    assert {row.tie_breaks[0] for row in rows.values()} == {2}


@pytest.mark.parametrize(
    ("neutral", "plain"),
    [
        (NEUTRAL_SWISS_TIE_BREAKS, SWISS_TIE_BREAKS),
        (NEUTRAL_ROUND_ROBIN_TIE_BREAKS, ROUND_ROBIN_TIE_BREAKS),
    ],
)
def test_a_season_in_which_everything_was_played_has_the_plain_sums(neutral, plain):
    results = [beat(A, B), beat(C, D), beat(A, C), Result((D, B)), beat(D, A), beat(B, C)]
    assert table(4, results, neutral) == table(4, results, plain)
