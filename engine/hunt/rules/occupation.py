"""Tile occupation (§3.3) and engagement (§6.4, §6.6)."""

from collections.abc import Sequence
from itertools import combinations

from engine.hunt.profiles import OCCUPATION
from engine.hunt.state import Figure, State

NO_BASE = OCCUPATION["none"]


def room(state: State, tile: str) -> int:
    """The occupation points still free."""
    free = state.board.capacity[tile] - state.acid.get(tile, 0)
    for id in state.standing.get(tile, ()):
        free -= state.figures[id].size
    return free


def enemies_on(state: State, tile: str, team: str) -> list[Figure]:
    ids, figures = state.standing.get(tile), state.figures
    return [figures[id] for id in ids if figures[id].team != team] if ids else []


def _spills_over(state: State, tile: str) -> bool:
    """A fight that fills its tile engages the tiles beside it too."""
    here = state.standing.get(tile, ())
    if len(here) < 2 or room(state, tile) > 0:
        return False
    return bool(enemies_on(state, tile, state.figures[here[0]].team))


def engaged(state: State, tile: str, arriving: Figure | None = None) -> bool:
    """Whether `tile` is engaged, or would be with `arriving` on it.

    The rules ask this more than anything else, so it is written in plain loops.
    """
    standing, figures = state.standing, state.figures
    team, huge = (arriving.team, arriving.size == NO_BASE) if arriving else ("", False)
    for id in standing.get(tile, ()):
        figure = figures[id]
        if team and figure.team != team:
            return True
        team, huge = figure.team, huge or figure.size == NO_BASE
    for other in state.board.beside[tile]:
        if other in standing:
            for id in standing[other]:
                near = figures[id]
                if near.team != team and (
                    (team and (huge or near.size == NO_BASE)) or _spills_over(state, other)
                ):
                    return True
    return False


def movable(state: State, figure: Figure) -> bool:
    """Only a Sentry Gun is not, and one is never a Ping! token, so this gives nothing away."""
    return state.kits[figure.kit].stats.move > 0


def can_clear(state: State, mover: Figure, tile: str, gone: Sequence[str] = ()) -> bool:
    """§6.6. Whether displacing others, after `gone`, leaves `tile` exactly full with `mover` on
    it, and still engaged."""
    excess = mover.size - room(state, tile) - sum(state.figures[id].size for id in gone)
    left = [figure for figure in state.on(tile) if figure.id not in gone]
    foes = {figure.id for figure in enemies_on(state, tile, mover.team)}
    return any(
        sum(figure.size for figure in chosen) == excess
        and (not foes or bool(foes.difference(gone, (figure.id for figure in chosen))))
        for count in range(excess + 1)
        for chosen in combinations(left, count)
    )


def close_enemies(state: State, figure: Figure) -> list[Figure]:
    """Whom `figure` may attack in close combat."""
    foes = enemies_on(state, figure.tile, figure.team)
    for other in state.board.beside[figure.tile]:
        near = enemies_on(state, other, figure.team)
        if not near:
            continue
        free = room(state, other)
        shut_out = free <= 0 or (free < figure.size and not can_clear(state, figure, other))
        if shut_out or figure.size == NO_BASE or _spills_over(state, figure.tile):
            foes += near
        else:
            foes += [foe for foe in near if foe.size == NO_BASE]
    return foes
