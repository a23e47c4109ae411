"""Effects that end when something happens, and what follows when one does."""

from engine.cardgame.base import CardTable
from engine.cardgame.rules.basics import end_boost
from engine.cardgame.rules.harm import kill
from engine.cardgame.rules.stats import life


def succumb(table: CardTable) -> None:
    """A character dies of the damage that an ended effect let it ignore."""
    for figure in list(table.state.figures.values()):
        if figure.damage and life(table.state, figure) <= 0:
            kill(table, figure)


def end_with_healing(table: CardTable) -> None:
    state = table.state
    for boost in list(state.boosts.values()):
        if boost.ends == "healed" and not state.figures[boost.figure].damage:
            end_boost(table, boost)


def end_with_blows(table: CardTable) -> None:
    """A card that answered one stage's dice does nothing in the next."""
    for boost in list(table.state.boosts.values()):
        if boost.ends == "blows":
            end_boost(table, boost)
    end_with_healing(table)
