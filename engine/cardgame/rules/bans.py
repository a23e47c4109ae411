"""Where cards forbid a character to go, and where they make it go."""

from collections.abc import Sequence

from engine.cardgame.rules.geography import distances, in_play, shut_to
from engine.cardgame.rules.stats import has, place_tags, side_has
from engine.cardgame.state import Figure, State

BAY = "docking-bay"


def barred(state: State, figures: Sequence[Figure]) -> frozenset[str]:
    """The locations that one of `figures` can neither enter nor cross, for what it carries."""
    if not any(has(state, figure, "open-only") for figure in figures):
        return frozenset()
    return frozenset(p.id for p in state.places.values() if "Open" not in place_tags(state, p))


def may_enter(state: State, figure: Figure, place: str) -> bool:
    return place not in barred(state, [figure]) and place not in shut_to(state, figure.seat)


def rivals(state: State) -> list[tuple[Figure, Figure]]:
    """The pairs that cannot end a Movement round together."""
    pairs = (boost for boost in state.boosts.values() if "rival" in boost.traits)
    return [(state.figures[boost.figure], state.figures[boost.other]) for boost in pairs]


def unites_rivals(state: State, figures: Sequence[Figure], place: str) -> bool:
    return any(
        any(each in figures for each in pair)
        and all(each in figures or each.place == place for each in pair)
        for pair in rivals(state)
    )


def steps_to_bay(state: State, start: str) -> int | None:
    steps = distances(state, start, lifts=True)
    return min(
        (steps[p.id] for p in in_play(state) if p.card == BAY and p.id in steps), default=None
    )


def is_leaving(state: State, seat: str, start: str) -> bool:
    """Whether those of `seat` at `start` must make for a Docking Bay, and have a way to one."""
    return side_has(state, seat, "leaving") and steps_to_bay(state, start) is not None


def strays(state: State, seat: str, start: str, place: str) -> bool:
    """Whether a move would leave the shortest route of a side that is leaving."""
    if not is_leaving(state, seat, start):
        return False
    now, then = steps_to_bay(state, start), steps_to_bay(state, place)
    way = distances(state, start, lifts=True).get(place)
    return then is None or way is None or way + then != now
