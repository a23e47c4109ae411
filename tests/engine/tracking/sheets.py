"""A small score sheet with one of everything, and random marks for it."""

from hypothesis import strategies as st

from engine.core.score_sheet import (
    ScoreSheet,
    SheetCounter,
    SheetModel,
    SheetSide,
    SheetStep,
    SheetUnit,
)
from engine.tracking.marks import Acted, Count, Kill, Marked, Spawn, Turn, Undo, Wound

TROOPER = SheetModel("Trooper", wounds=1, worth=1, bounty=1)
CHIEF = SheetModel("Chief", wounds=3, worth=4, bounty=2, counters=(SheetCounter("nerve", "Nerve"),))
BEAST = SheetModel("Beast", wounds=2, worth=2, bounty=2)
NORTH = SheetSide(
    "north",
    "north",
    (SheetUnit("squad", "", "Squad", (TROOPER,) * 3), SheetUnit("chief", "", "Chief", (CHIEF,))),
    (SheetCounter("doors", "Weld the doors.", goal=2),),
)
SOUTH = SheetSide(
    "south",
    "south",
    (
        SheetUnit("pack", "", "Pack", (BEAST,) * 2, scores=False),
        SheetUnit("young", "", "Young", (BEAST,), scores=False, spawned=True),
    ),
    (SheetCounter("cull", "Kill enemies.", goal=3, counts_kills=True),),
)
SHEET = ScoreSheet((NORTH, SOUTH), (SheetStep("Move"), SheetStep("Fight")), score_word="Frags")

_MODELS = [("squad", 1), ("squad", 3), ("chief", 1), ("pack", 1), ("pack", 2), ("young", 2)]
_KILLERS = [(None, None), ("squad", None), ("chief", "north"), (None, "south"), ("pack", None)]
_KEYS = "abcdefghijklmnop"
_model, _turn = st.sampled_from(_MODELS), st.integers(1, 3)
_mark = st.one_of(
    st.builds(
        lambda model, killer, named: Kill(model[0], killer[0], model[1] * named or None, killer[1]),
        _model,
        st.sampled_from(_KILLERS),
        st.booleans(),
    ),
    st.builds(Wound, st.just("chief"), st.just(1), st.integers(0, 2)),
    st.builds(lambda model, *more: Acted(*model, *more), _model, _turn, st.booleans()),
    st.builds(Spawn, st.just("young"), st.integers(1, 3)),
    st.builds(Count, st.sampled_from(["doors", "nerve"]), st.integers(0, 2)),
    st.builds(Turn, _turn, st.integers(0, 1)),
    st.builds(Undo, st.sampled_from(_KEYS)),
)
# Clocks are drawn from a few values, so that they often tie.
games = st.lists(st.tuples(_mark, st.integers(0, 4)), min_size=4, max_size=len(_KEYS)).map(
    lambda drawn: [Marked(key, *each) for key, each in zip(_KEYS, drawn, strict=False)]
)


def in_order(*marks):
    """The marks with the keys a, b, c and so on, each made after the one before."""
    return [Marked(_KEYS[place], mark, place) for place, mark in enumerate(marks)]
