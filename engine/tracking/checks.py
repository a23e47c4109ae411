"""Refusing a mark that cannot be true of its sheet."""

from engine.core.score_sheet import SheetUnit
from engine.core.wording import counted
from engine.tracking.layout import Layout, model_of, most_models
from engine.tracking.marks import (
    Acted,
    BadMark,
    Count,
    Kill,
    Mark,
    Spawn,
    Turn,
    Undo,
    Wound,
)
from engine.tracking.tally import Tally


def check_mark(layout: Layout, key: str, mark: Mark) -> None:
    """Raise BadMark if the mark is impossible. Other marks have no say, so nor has their order."""
    match mark:
        case Kill():
            _check_kill(layout, mark)
        case Wound():
            _check_wound(layout, mark)
        case Acted():
            _unit(layout, mark.of, mark.model)
        case Spawn() if not (unit := _unit(layout, mark.of, mark.model)).spawned:
            raise BadMark(f"{unit.name} is fielded from the start, and cannot be spawned.")
        case Count():
            _check_count(layout, mark)
        case Turn() if mark.step >= len(layout.sheet.steps):
            raise BadMark(f"The steps are numbered from 0 to {len(layout.sheet.steps) - 1}.")
        case Undo() if mark.key == key:
            raise BadMark("A mark cannot undo itself.")


def asks_for_one_more(layout: Layout, mark: Mark) -> bool:
    """Whether this is a kill that leaves open which model died."""
    return isinstance(mark, Kill) and not mark.model and most_models(layout.units[mark.of]) > 1


def check_one_more(layout: Layout, so_far: Tally, of: str) -> None:
    """Refuse a further death in a unit that has no model left."""
    unit = layout.units[of]
    if sum(dead == of for dead, _ in so_far.deaths()) >= most_models(unit):
        raise BadMark(f"All {most_models(unit)} models of {unit.name} are dead already.")


def _unit(layout: Layout, id: str, number: int | None = None) -> SheetUnit:
    unit = layout.units.get(id)
    if unit is None:
        raise BadMark(f"The unit {id!r} is not in a force at this table.")
    if number and number > most_models(unit):
        most = counted(most_models(unit), "model")
        raise BadMark(f"{unit.name} has no model {number}: it has at most {most}.")
    return unit


def _check_kill(layout: Layout, kill: Kill) -> None:
    if not layout.units:
        raise BadMark("This game's sheet has no models, and so no kills.")
    _unit(layout, kill.of, kill.model)
    if kill.by is not None:
        _unit(layout, kill.by)
    if kill.by_side is not None and kill.by_side not in layout.sides:
        raise BadMark(f"There is no side {kill.by_side!r}. They are: {', '.join(layout.sides)}.")
    if kill.by and kill.by_side not in (None, layout.seat_of[kill.by]):
        raise BadMark(f"{layout.units[kill.by].name} is not of the side {kill.by_side}.")


def _check_wound(layout: Layout, wound: Wound) -> None:
    model = model_of(_unit(layout, wound.of, wound.model), wound.model)
    most = model.wounds if layout.sheet.downed_word else model.wounds - 1
    if wound.lost > most:
        raise BadMark(f"{model.name} can lose {most} and live, not {wound.lost}. Mark a kill.")


def _check_count(layout: Layout, count: Count) -> None:
    counter = layout.counters.get(count.counter)
    if counter is None:
        raise BadMark(f"This sheet has no counter {count.counter!r}.")
    if counter.counts_kills:
        raise BadMark("That objective is counted from the kills. Mark those instead.")
    if count.value > counter.most:
        raise BadMark(f"That counter goes up to {counter.most}, not {count.value}.")
