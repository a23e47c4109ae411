"""The Aliens Mature step: damaged groups dissolve, and the Chamber's tokens join a group."""

from engine.cardgame.base import CardTable
from engine.cardgame.rules.breeding import BURSTER, hatch, merge
from engine.cardgame.rules.stats import is_a
from engine.cardgame.state import AUTOMATIC, HARD_MEAT, Figure, State


def _largest_beside(state: State, figure: Figure) -> Figure | None:
    """The largest unhurt group that it can join. A card joins only its own kind."""
    groups = [
        other
        for other in state.at(figure.place)
        if other.seat == AUTOMATIC and other.role != "token" and not other.damage
        if not other.captor and not is_a(state, other, "Queen")
        if figure.role == "token" or other.card == figure.card
    ]
    return max(groups, key=lambda group: group.tokens, default=None)


def regroup(table: CardTable) -> None:
    state = table.state
    for figure in state.of(AUTOMATIC):
        loose = figure.role == "token" and figure.card != BURSTER
        hurt = figure.damage and figure.role != "token" and not is_a(state, figure, "Queen")
        if figure.captor or not (loose or hurt):
            continue
        group = _largest_beside(state, figure)
        if group is None and loose and figure.card in state.piles[HARD_MEAT]:
            group = hatch(table, figure, figure.card, HARD_MEAT, HARD_MEAT)
        if group is not None and group is not figure:
            merge(table, figure, group)
