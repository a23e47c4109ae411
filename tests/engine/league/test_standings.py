from engine.league.ratings import START, ratings
from engine.league.results import Result, Scoring
from engine.league.standings import ROUND_ROBIN_TIE_BREAKS, SWISS_TIE_BREAKS, standings


def beat(winner, *losers):
    return Result((winner, *losers), (winner,))


def table(count, results, tie_breaks=SWISS_TIE_BREAKS, scoring=None, **more):
    rows = standings(range(1, count + 1), results, scoring or Scoring(), tie_breaks, **more)
    return {row.entrant: row for row in rows}


def test_a_win_or_a_bye_is_three_and_a_draw_or_a_shared_win_one():
    rows = table(8, [beat(1, 2), Result((3,)), Result((4, 5)), Result((6, 7, 8), (6, 7))])
    assert [rows[entrant].points for entrant in range(1, 9)] == [3, 0, 3, 1, 1, 1, 1, 0]


def test_bye_forfeit_and_absence_are_distinct():
    results = [Result((1,)), Result((2, 3), absent=(3,)), Result((4, 5), absent=(4, 5))]
    rows = table(5, results, scoring=Scoring(loss=1))
    verdicts = [next(iter(rows[entrant].verdicts)) for entrant in range(1, 6)]
    assert verdicts == ["bye", "win", "forfeit", "absence", "absence"]
    assert [rows[entrant].points for entrant in range(1, 6)] == [3, 3, 0, 0, 0]
    assert not any(row.played for row in rows.values())


def test_each_tie_break_has_a_value_and_the_deciding_one_is_named():
    rows = table(4, [beat(1, 2), beat(3, 4), beat(1, 3), beat(4, 2)])
    # 3 and 4 have three points each. 3 played 1 (6) and 4 (3); 4 played 3 (3) and 2 (0).
    assert list(rows) == [1, 3, 4, 2]
    assert (rows[3].tie_breaks, rows[4].tie_breaks) == ((9, 3, 1), (3, 0, 1))
    assert [row.decided_by for row in rows.values()] == ["", "Opponents", "Opponents", ""]


def test_a_round_robin_looks_at_head_to_head_first():
    results = [beat(2, 1), beat(1, 3), beat(1, 4), beat(2, 3), beat(4, 2), beat(3, 4)]
    rows = table(4, results, ROUND_ROBIN_TIE_BREAKS)
    assert list(rows) == [2, 1, 3, 4]
    assert rows[2].decided_by == "Head to head"


def test_those_whom_nothing_separates_share_a_rank():
    rows = table(4, [beat(1, 2), beat(3, 4)])
    assert [row.rank for row in rows.values()] == [1, 1, 3, 3]


def test_the_knockout_outranks_points():
    rows = table(2, [beat(1, 2)], progress={1: 1, 2: 2})
    assert (rows[2].rank, rows[2].decided_by) == (1, "Knockout")


def test_ratings_follow_games_of_two_and_three_and_ignore_byes_and_forfeits():
    rated = ratings([beat(1, 2), beat(1, 2, 3), Result((4,)), Result((4, 5), absent=(5,))])
    assert set(rated) == {1, 2, 3}
    assert rated[1].value > START > rated[3].value > rated[2].value
    assert (rated[1].games, rated[1].wins) == (2, 2)


def test_a_draw_between_equals_moves_nobody():
    assert {rating.value for rating in ratings([Result((1, 2))]).values()} == {START}
