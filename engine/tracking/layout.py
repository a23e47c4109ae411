"""Finding things on a score sheet by their ids."""

from engine.core.score_sheet import ScoreSheet, SheetModel, SheetUnit
from engine.tracking.marks import MOST_SPAWNED


class Layout:
    def __init__(self, sheet: ScoreSheet) -> None:
        self.sheet = sheet
        self.sides = {side.seat: side for side in sheet.sides}
        self.units = {unit.id: unit for side in sheet.sides for unit in side.units}
        self.seat_of = {unit.id: side.seat for side in sheet.sides for unit in side.units}
        models = (model for unit in self.units.values() for model in unit.models)
        self.counters = {each.id: each for side in sheet.sides for each in side.counters}
        self.counters |= {each.id: each for model in models for each in model.counters}


def model_of(unit: SheetUnit, number: int) -> SheetModel:
    return unit.models[0 if unit.spawned else number - 1]


def most_models(unit: SheetUnit) -> int:
    return MOST_SPAWNED if unit.spawned else len(unit.models)
