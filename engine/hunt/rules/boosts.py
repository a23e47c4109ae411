"""Reading the passing effects of cards and skills."""

from engine.hunt.cards.shapes import Ban
from engine.hunt.cards.wording import BANS
from engine.hunt.checks import Modifier
from engine.hunt.state import Boost, Figure, State


def _covers(boost: Boost, figure: Figure) -> bool:
    return boost.figure in ("", figure.id) and boost.seat in ("", figure.seat)


def boosts_on(state: State, figure: Figure, stat: str) -> list[Boost]:
    return [boost for boost in state.boosts if boost.stat == stat and _covers(boost, figure)]


def boost_modifiers(state: State, figure: Figure, stat: str) -> list[Modifier]:
    return [
        Modifier(boost.said("source"), boost.amount) for boost in boosts_on(state, figure, stat)
    ]


def boost_total(state: State, figure: Figure, stat: str) -> int:
    return sum([boost.amount for boost in boosts_on(state, figure, stat)]) if state.boosts else 0


def forbidden(state: State, figure: Figure, what: Ban) -> str:
    """Why a card stops `figure` from doing `what`, or ""."""
    stat = f"no-{what}"
    for boost in state.boosts:
        if boost.stat == stat and _covers(boost, figure):
            return f"{boost.source}: {BANS[what]} this turn."
    return ""
