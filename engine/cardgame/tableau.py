"""The table as a still picture: a row of locations for each module."""

from engine.cardgame.state import State
from engine.core.briefing import MapShape, Plan
from engine.core.tableau import Box, Level, crowds

_WIDTH, _HEIGHT, _GAP = 11.0, 9.0, 1.2


def tableau(state: State) -> tuple[Level, ...]:
    """A hidden character is at no location, and so is left out."""
    rows = {module: list(string) for module, string in state.strings.items()}
    strung = {id for row in rows.values() for id in row}
    for place in state.places.values():
        if place.module and place.id not in strung:
            rows.setdefault(place.module, []).append(place.id)
    boxes: dict[str, Box] = {
        id: (column * (_WIDTH + _GAP), row * (_HEIGHT + 2 * _GAP), _WIDTH, _HEIGHT)
        for row, ids in enumerate(filter(None, rows.values()))
        for column, id in enumerate(ids)
    }
    places = ((state.places[id], box) for id, box in boxes.items())
    shapes = tuple(
        MapShape("rough" if place.hives else "floor", box, state.card(place).name)
        for place, box in places
    )
    models = ((figure.place, figure.seat) for figure in state.figures.values())
    return (Level(Plan("", shapes), crowds(boxes, models)),)
