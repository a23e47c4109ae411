from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.league import triples
from engine.league.history import Contender, History, compromises
from engine.league.knockout import advances, goes_through, knockout_round
from engine.league.pairing import round_robin, swiss
from engine.league.results import Result
from engine.league.sides import share_sides

FACTIONS = ("marines", "aliens", "predators", "")


@pytest.fixture(autouse=True, scope="module")
def short_search():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(triples, "SWAPS_TO_TRY", 3000)
        yield


def plain(count):
    return [Contender(number) for number in range(count)]


def season(pair, count, table_size, rounds, seed):
    """Each round's field, history and tables, with random winners and withdrawals."""
    rng = Random(seed)
    factions = {entrant: rng.choice(FACTIONS) for entrant in range(count)}
    points, past = Counter(), []
    for _ in range(rounds):
        field = [Contender(e, points[e], faction) for e, faction in factions.items()]
        if pair is swiss:
            field.sort(key=lambda contender: -contender.points)
        history = History(past)
        tables = pair(field, history, table_size)
        yield field, history, tables
        if not tables:
            return
        past += tables
        points.update({rng.choice(table): 3 for table in tables})
        if len(factions) > 2 and rng.random() < 0.3:
            del factions[rng.choice(list(factions))]


def seatings(entrants, sizes):
    if not entrants:
        yield []
    for size in set(sizes):
        rest_sizes = list(sizes)
        rest_sizes.remove(size)
        for others in combinations(entrants[1:], size - 1):
            rest = [entrant for entrant in entrants[1:] if entrant not in others]
            for tables in seatings(rest, rest_sizes):
                yield [(entrants[0], *others), *tables]


def faults(tables, field, history):
    found = compromises(tables, field, history)
    return (
        sum(history.meetings(*c.entrants) for c in found if c.kind == "rematch"),
        sum(history.byes[c.entrants[0]] for c in found if c.kind == "repeated bye"),
        sum(c.points for c in field if (c.id,) in tables),
        sum(c.kind == "same faction" for c in found),
    )


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(2, 40), st.sampled_from([2, 3]), st.integers())
def test_a_swiss_round_seats_everyone_once_and_nobody_who_withdrew(count, size, seed):
    for field, _, tables in season(swiss, count, size, 5, seed):
        assert sorted(e for table in tables for e in table) == sorted(c.id for c in field)
        sizes = Counter(map(len, tables))
        if size == 2:
            assert sizes == Counter({2: len(field) // 2, 1: len(field) % 2})
        else:
            assert set(sizes) <= {2, 3}
            assert sizes[2] <= 2


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.integers(2, 8), st.sampled_from([2, 3]), st.integers())
def test_no_other_seating_has_fewer_faults_in_their_order(count, size, seed):
    for field, history, tables in season(swiss, count, size, 6, seed):
        every = seatings([contender.id for contender in field], [len(table) for table in tables])
        best = min(faults(other, field, history) for other in every)
        # At tables of three the turn at a small table comes before factions.
        compared = 4 if size == 2 or len(field) % 3 == 0 else 1
        assert faults(tables, field, history)[:compared] == best[:compared]


@settings(max_examples=20, deadline=None, derandomize=True)
@given(st.integers(24, 40), st.sampled_from([2, 3]), st.integers())
def test_a_large_swiss_has_no_rematch_and_no_second_bye(count, size, seed):
    for field, history, tables in season(swiss, count, size, 4, seed):
        assert faults(tables, field, history)[:2] == (0, 0)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(2, 40), st.sampled_from([2, 3]), st.integers())
def test_a_round_robin_ends_when_every_remaining_pair_has_met(count, size, seed):
    *rounds, (field, history, last) = season(round_robin, count, size, 2 * count, seed)
    assert last == []
    assert all(history.meetings(a.id, b.id) for a, b in combinations(field, 2))
    for then, before, tables in rounds:
        assert sorted(e for table in tables for e in table) == [c.id for c in then]
        assert size == 3 or faults(tables, then, before)[0] == 0


@pytest.mark.parametrize("count", range(2, 21))
def test_an_unchanged_round_robin_takes_the_fewest_rounds_and_one_bye_each(count):
    past, rounds = [], 0
    while tables := round_robin(plain(count), History(past), 2):
        past, rounds = past + tables, rounds + 1
    assert rounds == count - 1 + count % 2
    assert History(past).byes == Counter(dict.fromkeys(range(count), count % 2))


def test_a_late_entrant_to_a_round_robin_meets_everyone():
    past = round_robin(plain(4), History(), 2)
    while tables := round_robin(plain(5), History(past), 2):
        past += tables
    assert sorted(t for t in past if len(t) == 2) == list(combinations(range(5), 2))


@pytest.mark.parametrize("pair", [swiss, round_robin])
def test_seven_sit_as_three_two_and_two_and_the_small_tables_rotate(pair):
    past = []
    for _ in range(3):
        tables = pair(plain(7), History(past), 3)
        assert sorted(map(len, tables)) == [2, 2, 3]
        past += tables
    assert {entrant for table in past if len(table) == 3 for entrant in table} == set(range(7))


def test_nobody_has_a_second_bye_while_another_has_had_none():
    past = []
    for _ in range(5):
        past += swiss(plain(5), History(past), 2)
    assert History(past).byes == Counter(range(5))


def test_leaders_meet_and_the_bye_goes_to_the_last():
    field = [Contender(1, 6), Contender(2, 6), Contender(3, 3), Contender(4, 3), Contender(5, 0)]
    assert swiss(field, History(), 2) == [(1, 2), (3, 4), (5,)]


def test_what_could_not_be_avoided_is_named():
    field = [Contender(1, 0, "aliens"), Contender(2, 0, "aliens")]
    history = History([(1, 2)])
    found = compromises(swiss(field, history, 2), field, history)
    assert [(c.kind, c.entrants) for c in found] == [("rematch", (1, 2)), ("same faction", (1, 2))]


def test_a_knockout_keeps_the_best_seeds_apart():
    assert knockout_round([1, 2, 3, 4], 2) == [(1, 4), (2, 3)]
    assert knockout_round([1, 2, 3, 4, 5, 6], 2) == [(3, 6), (4, 5), (1,), (2,)]
    assert knockout_round([1, 2, 3, 4, 5, 6, 7], 3) == [(1, 6), (2, 5), (3, 4, 7)]


def test_a_drawn_knockout_match_goes_to_the_higher_seed():
    assert goes_through(Result((7, 4)), seeds=[4, 7]) == 4
    assert goes_through(Result((7, 4), winners=(7,)), seeds=[4, 7]) == 7
    assert goes_through(Result((7, 4), absent=(4,)), seeds=[4, 7]) == 7


def test_nobody_advances_from_a_match_to_which_nobody_came():
    assert advances(Result((7, 4), absent=(7, 4)), seeds=[4, 7]) is None
    assert advances(Result((7, 4), absent=(4,)), seeds=[4, 7]) == 7


@pytest.mark.parametrize("mixed", [False, True])
def test_the_bye_goes_to_the_lowest_who_has_had_none_before_factions_are_weighed(mixed):
    a, b, c, d, e = range(5)
    points, predators = {b: 6, e: 6, a: 3, c: 3, d: 0}, (a, d)
    field = [Contender(n, points[n], "predators" if n in predators else "aliens") for n in points]
    history = History([(b, d), (a, c), (e,), (b, a), (e, d), (c,)])
    assert swiss(field, history, 2, mixed) == [(b, c), (e, a), (d,)]


def test_a_tie_break_decides_who_is_lowest_and_factions_only_choose_among_equals():
    def bye(*ranks):
        sides = zip(range(3), ("aliens", "aliens", "marines"), ranks, strict=True)
        return swiss([Contender(n, 3, faction, rank) for n, faction, rank in sides], History(), 2)

    assert (bye(1, 2, 3)[-1], bye(1, 1, 1)[-1]) == ((2,), (1,))


@pytest.mark.parametrize(("size", "count"), [(2, 4), (3, 9), (3, 18)])
def test_mixed_tables_put_factions_before_rematches(size, count):
    field = [Contender(number, 0, FACTIONS[number % size]) for number in range(count)]

    def amiss(mixed):
        past, kinds = [], set()
        for _ in range(count // size + 1):
            tables = swiss(field, History(past), size, mixed)
            kinds |= {each.kind for each in compromises(tables, field, History(past))}
            past += tables
        return kinds

    assert amiss(mixed=True) == {"rematch"}
    assert "same faction" in amiss(mixed=False)


@pytest.mark.parametrize("count", range(2, 11))
def test_a_round_robin_shares_the_sides_out(count):
    past, played, turn = [], Counter(), 0
    while tables := round_robin(plain(count), History(past), 2):
        for table in (table for table in tables if len(table) == 2):
            played.update(share_sides(table, FACTIONS[:2], played, turn).items())
        past, turn = past + tables, turn + 1
    assert all(abs(played[n, "marines"] - played[n, "aliens"]) <= 2 for n in range(count))
