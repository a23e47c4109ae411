"""The board as a still picture."""

from msgspec import structs

from engine.core.briefing import Plan
from engine.core.tableau import Level, crowds
from engine.hunt.missions.plan import plan_of
from engine.hunt.state import State


def tableau(state: State) -> tuple[Level, ...]:
    """A tile's label begins with its id. The picture keeps only the name of a room."""
    shapes = plan_of(state.board, {}, {}).shapes
    boxes = {shape.label.partition(" ")[0]: shape.box for shape in shapes if shape.label}
    named = tuple(structs.replace(shape, label=shape.label.partition(" ")[2]) for shape in shapes)
    models = ((figure.tile, figure.seat) for figure in state.figures.values())
    return (Level(Plan("", named), crowds(boxes, models)),)
