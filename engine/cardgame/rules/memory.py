"""What the table remembers for the cards that look back.

It remembers whether or not any deck holds such a card, since that is a secret.
"""

from engine.cardgame.base import CardTable
from engine.cardgame.events.figures import Marked
from engine.cardgame.events.game import UsedUp
from engine.cardgame.rules.stats import is_a, tags
from engine.cardgame.state import Figure, State

WELL_TRAVELLED = 5


def travels(figure: Figure) -> int:
    """How many locations a Predator has been seen in, up to as many as any card asks for."""
    return sum(mark.startswith("been:") for mark in figure.marks)


def note_place(table: CardTable, figure: Figure) -> None:
    """It is at its location, on its way."""
    state, been = table.state, f"been:{figure.place}"
    new = been not in figure.marks and travels(figure) < WELL_TRAVELLED
    if new and is_a(state, figure, "Predator"):
        table.emit(Marked(figure.id, been))
    intrudes = state.places[figure.place].hives and not is_a(state, figure, "Alien")
    if intrudes and not has_trespassed(state, figure):
        table.emit(UsedUp(f"trespassed:{figure.id}"))


def has_trespassed(state: State, figure: Figure) -> bool:
    """Whether it has moved in or through a Hive location this turn."""
    return f"trespassed:{figure.id}" in state.used


def note_posts(table: CardTable) -> None:
    """Call this as a turn begins, before anyone readies."""
    state = table.state
    ready = (f for f in state.figures.values() if f.place and f.seat and not f.rotated)
    posts = (f"posted:{f.seat}:{f.place}" for f in ready if "Marine" in tags(state, f))
    for key in dict.fromkeys(posts) if state.turn > 1 else ():
        table.emit(UsedUp(key))


def was_posted(state: State, seat: str, place: str) -> bool:
    """Whether a Marine of `seat` ended the last turn ready at `place`."""
    return f"posted:{seat}:{place}" in state.used


def note_fights(table: CardTable) -> None:
    """As combat ends, each Alien remembers the humans that it failed to kill, and no others."""
    state = table.state
    spared = [
        (attack.attacker, f"fought:{attack.target}")
        for attack in state.attacks
        if attack.result in ("hit", "miss") and (victim := state.figures.get(attack.target))
        if is_a(state, victim, "Human")
    ]
    for figure in state.figures.values():
        old = {mark for mark in figure.marks if mark.startswith("fought:")}
        new = {mark for id, mark in spared if id == figure.id and is_a(state, figure, "Alien")}
        for mark in sorted(old ^ new):
            table.emit(Marked(figure.id, mark, on=mark in new))


def has_fought(figure: Figure, target: str) -> bool:
    return f"fought:{target}" in figure.marks
