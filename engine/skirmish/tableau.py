"""The map as a still picture."""

from engine.core.tableau import Level, crowds
from engine.skirmish.briefing import plan_of
from engine.skirmish.state import State


def tableau(state: State) -> tuple[Level, ...]:
    return tuple(_level(state, level) for level in range(len(state.board.levels)))


def _level(state: State, level: int) -> Level:
    """A plan begins with its zones, in the board's order."""
    plan = plan_of(state, level)
    zones = (zone.id for zone in state.board.zones.values() if zone.level == level)
    boxes = {id: shape.box for id, shape in zip(zones, plan.shapes, strict=False)}
    models = ((each.zone, each.seat) for each in state.characters.values())
    return Level(plan, crowds(boxes, models))
