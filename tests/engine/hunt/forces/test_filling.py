"""Fill to the limit."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from engine.core.errors import EngineError
from tests.engine.hunt.forces.lists import RULES, force, row

FACTIONS = ["marines", "aliens", "predators"]


def holds(whole, part):
    """Whether each row of `part` is still in its place, with at least what it had."""
    return all(
        (new.unit, new.name) == (old.unit, old.name)
        and new.count >= old.count
        and all(new.options[id] >= number for id, number in old.options.items())
        for old, new in zip(part.units, whole.units[: len(part.units)], strict=True)
    )


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.sampled_from(FACTIONS), st.integers(200, 500), st.integers(0, 2**32))
def test_a_force_is_legal_nearly_spends_its_limit_and_can_be_completed_from_any_part(
    faction, limit, seed
):
    rng = Random(seed)
    whole = RULES.fill(force(), faction, limit, rng)
    part = force(*(unit for unit in whole.units if rng.random() < 0.5))
    again = RULES.fill(part, faction, limit, rng)

    assert RULES.problems(whole, limit) == RULES.problems(again, limit) == []
    assert RULES.faction(whole) == faction
    assert RULES.points(whole) >= 0.85 * limit
    assert holds(again, part)


@pytest.mark.parametrize(
    ("faction", "cheapest"),
    [("marines", 48 + 5 + 113), ("aliens", 42 + 5 * 10), ("predators", 63 + 2 + 1 + 2 * 35)],
)
def test_the_cheapest_force_is_found_and_a_point_less_is_refused(faction, cheapest):
    assert RULES.points(RULES.fill(force(), faction, cheapest, Random(1))) == cheapest
    with pytest.raises(EngineError, match=f"No legal force of .* fits in {cheapest - 1} points"):
        RULES.fill(force(), faction, cheapest - 1, Random(1))


@pytest.mark.parametrize(
    ("rows", "limit"),
    [
        (["marine-colonel", "2 sentry-gun-squad"], 330),
        (["praetorian"], 340),
        (["9 stalker", "crusher"], 354),
        (["hunter-elder", "2 hellhound-pack", "predator-warrior"], 300),
        (["9 vocal-mimicry-token"], 420),
        ([*["predator-warrior"] * 3, "12 vocal-mimicry-token"], 551),
    ],
)
def test_it_adds_whatever_the_chosen_units_need(rows, limit):
    part = force(*rows)

    filled = RULES.fill(part, RULES.faction(part), limit, Random(2))

    assert RULES.problems(filled, limit) == []
    assert holds(filled, part)


@pytest.mark.parametrize(
    ("rows", "faction", "cause"),
    [
        (["2 dutch"], "marines", "may have 1 Dutch"),
        (["crusher"], "aliens", "Support may cost 25%"),
        (["marine-colonel", "dutch"], "marines", "No way was found"),
        (["dutch"], "aliens", "another faction"),
        (["space-jockey"], "aliens", "not in the catalogue"),
        ([], "engineers", "no faction"),
    ],
)
def test_a_list_that_cannot_be_completed_says_why(rows, faction, cause):
    with pytest.raises(EngineError, match=cause):
        RULES.fill(force(*rows), faction, 250, Random(3))


def test_the_generator_alone_decides_the_force():
    forces = [RULES.fill(force(), "marines", 400, Random(seed)) for seed in (1, 2, 1)]

    assert forces[0] == forces[2] != forces[1]


def test_new_aliens_have_the_hive_s_level():
    hive = RULES.with_force_ranks(force(row("stalker", level=3, bonus="CC")))

    filled = RULES.fill(hive, "aliens", 250, Random(4))

    assert next(unit.level for unit in filled.units if unit.unit == "infant-warrior") == 3


def test_with_no_limit_it_completes_a_starter_force():
    part = force(row("predator-hunter", name="Scar"), name="Clan")

    filled = RULES.fill(part, "predators", 0, Random(5))

    assert RULES.problems(filled, 0) == []
    assert replace(filled, units=filled.units[:1]) == part
    with pytest.raises(EngineError, match="starter forces"):
        RULES.fill(force("queen"), "aliens", 0, Random(5))
