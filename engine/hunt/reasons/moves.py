"""What speaks for going to a tile, or for staying on one."""

from collections.abc import Iterator
from itertools import islice

from engine.core.wording import percent
from engine.hunt.names import name
from engine.hunt.phrases import say
from engine.hunt.reasons.surroundings import Surroundings, place, tiles
from engine.hunt.rules.movement import Disengage, Going, Move, TacticalMove
from engine.hunt.rules.occupation import close_enemies, enemies_on
from engine.hunt.state import State


def _toward_objective(around: Surroundings, end: str) -> Iterator[str]:
    start = around.figure.tile
    neared = (g for g in around.goals() if around.distance(end, g) < around.distance(start, g))
    if goal := around.nearest_goal(end, neared):
        left, where = around.distance(end, goal), place(around.state, goal)
        gain = tiles(around.distance(start, goal) - left)
        yield say("reason.nears", gain, where, left) if left else say("reason.reaches", where)


def _out_of_danger(around: Surroundings, end: str) -> Iterator[str]:
    state, start = around.state, around.figure.tile
    if (chargers := around.chargers(start)) and not around.chargers(end):
        yield say("reason.avoids-charge", name(state, chargers[0].id))
    elif (gunners := around.gunners(start)) and not around.gunners(end):
        yield say("reason.avoids-fire", name(state, gunners[0].id))


def _gains(around: Surroundings, end: str, acts_again: bool) -> Iterator[str]:
    """The gains of ending on `end`, with the weightiest first."""
    state, figure, arms = around.state, around.figure, around.kit.weapons
    if met := enemies_on(state, end, figure.team):
        fights = acts_again and "fight" not in figure.used and any(arm.close for arm in arms)
        yield say("reason.charges" if fights else "reason.engages", name(state, met[0].id))
        yield from _toward_objective(around, end)
        return
    shoots = acts_again and "shoot" not in figure.used and any(not arm.close for arm in arms)
    if shoots and (seen := around.seen_from(end)) and not around.seen_from(figure.tile):
        yield say("reason.sights", name(state, seen[0].id))
    yield from _toward_objective(around, end)
    yield from _out_of_danger(around, end)


def _position(around: Surroundings, end: str) -> str:
    """How a tile that gains nothing else lies to the nearest enemy."""
    state, foe = around.state, around.nearest_foe(end)
    if foe is None:
        return say("reason.no-way-to-foes")
    before, after = (around.distance(tile, foe.tile) for tile in (around.figure.tile, end))
    if after < before:
        return say("reason.closes-in", name(state, foe.id), before, tiles(after))
    return say("reason.keeps-off", tiles(after), name(state, foe.id))


def for_arriving(
    state: State, figure: str, end: str, acts_again: bool = False, also: str = ""
) -> str:
    around = Surroundings(state, figure)
    clauses = [*islice(_gains(around, end, acts_again), 1 if also else 2)]
    clauses = (clauses or [_position(around, end)]) + [also] * bool(also)
    return say("reason.it" if len(clauses) == 1 else "reason.it-and", *clauses)


def for_going(state: State, action: Going) -> str:
    if isinstance(action, Disengage):
        odds = action.detail(state)
        return say("reason.disengage", percent(odds.chance)) if odds else say("reason.breaks-off")
    active = state.active if state.is_active(action.figure) else None
    acts_again = isinstance(action, Move) and active is not None and active.points > action.cost
    also = say("reason.ends-on-sentry") if isinstance(action, TacticalMove) else ""
    return for_arriving(state, action.figure, action.path[-1], acts_again, also)


def for_staying(state: State, id: str) -> str:
    around = Surroundings(state, id)
    figure, here = around.figure, around.figure.tile
    if close := close_enemies(state, figure):
        clause = say("reason.stays-in-fight", name(state, close[0].id))
    elif here in around.goals():
        clause = say("reason.stays-on-goal", place(state, here))
    elif figure.hiding:
        clause = say("reason.stays-hidden")
    elif threats := [foe for tile in state.board.exits[here] for foe in around.chargers(tile)]:
        safe = not around.chargers(here)
        clause = say("reason.stays-clear", name(state, threats[0].id)) if safe else ""
    else:
        clause = ""
    return say("reason.it", clause or _position(around, here))
