"""How sentences name things."""

from engine.core.wording import listed
from engine.hunt.board import Door
from engine.hunt.state import State

_ONE_OF = {"marines": "Marine", "aliens": "Alien", "predators": "Predator"}


def ping_name(state: State, seat: str, id: str) -> str:
    return f"{_ONE_OF[state.sides[seat].faction]} Ping! #{id}"


def name(state: State, id: str) -> str:
    """A figure as anyone may know it."""
    figure = state.figures[id]
    if figure.revealed:
        return f"{state.kits[figure.kit].name} #{id}"
    return ping_name(state, figure.seat, id)


def own_name(state: State, id: str) -> str:
    """A figure as its owner knows it. Never for the log."""
    return f"{state.kit(id).name} #{id}" + ("" if state.figures[id].revealed else " (Ping!)")


def door_name(state: State, door: Door) -> str:
    return f"between {listed(map(state.board.name, door))}"


def side_name(state: State, seat: str) -> str:
    return state.sides[seat].name
