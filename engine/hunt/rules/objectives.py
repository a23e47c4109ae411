"""How far a side is toward each of its objectives (§9, §9.11, §10.2)."""

from collections.abc import Iterator
from math import ceil

from msgspec import structs

from engine.hunt.missions.shapes import Objective
from engine.hunt.profiles import FRAGS, OCCUPATION
from engine.hunt.rules.occupation import enemies_on
from engine.hunt.state import Side, State

DAMAGE_TOKENS = 2
ROLLED = ("damage", "barricade")
"""The kinds of objective on which an Interact action takes a roll."""


def _kills_needed(points: int) -> int:
    return 5 if points <= 200 else 10 if points <= 400 else 15


def fitted(state: State, side: Side, objective: Objective) -> Objective:
    """The objective with its numbers set for these forces and this points limit."""
    points, need = state.settings.points, objective.need
    foes = [
        kit
        for other in state.sides.values()
        if other.team != side.team
        for kit in (state.kits[id] for id in other.force)
        if kit.counts
    ]
    own = [state.kits[id] for id in side.force if state.kits[id].counts]
    match objective.kind:
        case "kills":
            need = _kills_needed(points) if points and objective.scaled else need
            need = min(need, sum(FRAGS[kit.base] for kit in foes))
        case "trophies" | "capture":
            need = min(need, len(foes))
        case "reach":
            need = (
                ceil(len(own) * objective.percent / 100) if points and objective.percent else need
            )
            size = min((OCCUPATION[kit.base] for kit in own), default=1)
            fit = max(state.board.capacity[tile] for tile in objective.tiles) // size
            need = min(need, len(own), fit)
        case "evacuate":
            need = ceil(len(own) / 2)
        case "damage":
            return structs.replace(objective, times=DAMAGE_TOKENS)
    return structs.replace(objective, need=max(1, need))


def _present(state: State, side: Side, objective: Objective, tile: str, secrets: bool) -> int:
    if tile not in state.board.tiles:
        return 0
    present = [
        figure
        for figure in state.on(tile)
        if figure.team == side.team
        and (secrets or figure.revealed)
        and state.kits[figure.kit].counts
        and (figure.ventured or not objective.returning)
    ]
    if objective.kind == "evacuate":
        if enemies_on(state, tile, side.team):
            return 0
        taken = sum(figure.size for figure in present) + state.acid.get(tile, 0)
        if taken >= state.board.capacity[tile] and state.settings.points:
            return objective.need
    return len(present)


def progress(state: State, side: Side, number: int, secrets: bool = True) -> tuple[int, int]:
    """What is done and what is needed. Without `secrets`, Ping! tokens count for nothing."""
    objective, marks = side.objectives[number], side.progress[number]
    needed = objective.need
    match objective.kind:
        case "kills":
            done = side.frags
        case "weld":
            # Whoever welded it, and whenever: a vent cannot be welded twice.
            done = sum(tile not in state.board.tiles for tile in objective.tiles)
        case "trophies":
            done = sum(marks.values())
        case "carry" | "deliver" | "capture":
            done = sum(
                token.delivered and token.seat == side.seat and token.objective == number
                for token in state.tokens.values()
            )
        case "reach" | "evacuate":
            done = max(_present(state, side, objective, tile, secrets) for tile in objective.tiles)
        case _:
            done = sum(sorted(marks.values(), reverse=True)[: objective.need])
            needed *= objective.times
    return min(done, needed), needed


def shares_done(state: State, side: Side, secrets: bool = True) -> list[float]:
    """Of each objective that the side needs to win, from 0 to 1."""
    required = (n for n, objective in enumerate(side.objectives) if not objective.optional)
    counts = (progress(state, side, number, secrets) for number in required)
    return [done / needed for done, needed in counts]


def is_met(state: State, side: Side, number: int, secrets: bool = True) -> bool:
    done, needed = progress(state, side, number, secrets)
    return done >= needed


def is_locked(state: State, side: Side, number: int, secrets: bool = True) -> bool:
    return side.objectives[number].after_previous and not is_met(state, side, number - 1, secrets)


def open_objectives(state: State, side: Side) -> Iterator[tuple[int, Objective]]:
    """Those that can be worked on now, with their numbers."""
    for number, objective in enumerate(side.objectives):
        if not is_met(state, side, number) and not is_locked(state, side, number):
            yield number, objective


def all_met(state: State, side: Side) -> bool:
    required = [n for n, objective in enumerate(side.objectives) if not objective.optional]
    return bool(required) and all(is_met(state, side, number) for number in required)


def wants_work(state: State, side: Side, number: int, tile: str) -> bool:
    """Whether an Interact action on `tile` would advance that objective."""
    objective = side.objectives[number]
    return (
        objective.kind in ("interact", "launch", *ROLLED)
        and (tile in objective.tiles or (objective.infested and state.board.tiles[tile].infested))
        and side.progress[number].get(tile, 0) < objective.times
        and not is_met(state, side, number)
        and not is_locked(state, side, number)
    )
