"""New Aliens, at the end of the Play New Locations step."""

from engine.cardgame.base import CardTable
from engine.cardgame.events.figures import Entered
from engine.cardgame.events.game import Happened
from engine.cardgame.events.places import SpawningSettled
from engine.cardgame.rules.basics import DIE, change_pool, roll, take
from engine.cardgame.rules.breeding import WARRIOR, add_tokens
from engine.cardgame.rules.geography import chambers, in_play
from engine.cardgame.rules.ropes import quarry
from engine.cardgame.rules.stats import is_a
from engine.cardgame.state import AUTOMATIC, HARD_MEAT, Figure, Place, State

LIKELY, UNLIKELY = 4, 2
"""The highest roll that brings Aliens."""


def _chance(state: State, place: Place) -> int:
    aliens = [figure for figure in state.at(place.id) if figure.seat == AUTOMATIC]
    ready = [figure for figure in aliens if not figure.rotated]
    lone_queen = len(aliens) == 1 and ready and is_a(state, ready[0], "Queen")
    if place.id in state.fresh or (lone_queen and not ready[0].tokens):
        return LIKELY
    intruders = len(state.at(place.id)) > len(aliens) or state.markers_at(place.id)
    return UNLIKELY if place.hives and intruders and not ready else 0


def bring_group(table: CardTable, place: str) -> None:
    """The smaller of two dice is cards, and the larger is tokens to share among them."""
    state = table.state
    fewer, more = sorted(roll(table, "group", place) for _ in range(2))
    count = min(fewer, len(state.piles[HARD_MEAT]))
    if not count:
        for chamber in chambers(state, AUTOMATIC):
            add_tokens(table, AUTOMATIC, chamber.id, WARRIOR, fewer + more)
    for number in range(count):
        tokens = (more + number) // count
        card = take(table, HARD_MEAT)
        table.emit(
            Entered(Figure(state.new_id("c"), card, AUTOMATIC, place, HARD_MEAT, tokens=tokens))
        )


def _reinforce(table: CardTable, place: str, groups: int = 1) -> None:
    for _ in range(groups):
        bring_group(table, place)
    change_pool(table, AUTOMATIC, roll(table, "pool"))


def spawn(table: CardTable) -> None:
    state = table.state
    chances = {place.id: _chance(state, place) for place in in_play(state)}
    if state.fresh:
        table.emit(SpawningSettled())
    for id, chance in chances.items():
        value = roll(table, "spawn", id, bound=chance) if chance else 0
        if value == DIE:
            for chamber in chambers(state, AUTOMATIC):
                _reinforce(table, chamber.id)
        elif 0 < value <= chance:
            _reinforce(table, id)
    queen = quarry(state)
    if queen and "queen-aboard" in state.facts and "last-assault" not in state.facts:
        table.emit(Happened("last-assault"))
        _reinforce(table, queen.place, groups=2)
