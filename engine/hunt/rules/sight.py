"""Line of sight (§3.2), as this turn's cards leave it, and the Ping! skill (§7.1)."""

from engine.hunt.board import Links
from engine.hunt.state import Figure, State

PING_RANGE = 3


def sight(state: State, tile: str) -> Links:
    """The tiles seen from `tile`, each with the tiles that a shot at it crosses."""
    lines = state.board.sight(tile)
    for boost in state.boosts:
        if boost.stat == "sight":
            lines = {seen: line for seen, line in lines.items() if len(line) <= boost.amount}
    return lines


def enemies_in_sight(state: State, figure: Figure) -> list[Figure]:
    standing = state.standing
    return [
        other
        for tile in sight(state, figure.tile)
        if tile in standing
        for other in state.on(tile)
        if other.team != figure.team
    ]


def pinged(state: State, team: str, tile: str) -> bool:
    return any(
        figure.team == team
        and figure.revealed
        and "ping" in state.kits[figure.kit].skills
        and state.board.within(PING_RANGE, figure.tile, tile, through_doors=True)
        for figure in state.figures.values()
    )


def lobs(state: State, tile: str, reach: int) -> list[tuple[str, ...]]:
    """The paths by which flames or something thrown can go, round corners, but through no door.

    Only a vent right beside `tile` can be reached, and nothing passes through one (§2.6.1).
    """
    board = state.board
    paths: list[tuple[str, ...]] = [(first,) for first in board.exits[tile]] if reach else []
    nearest = {tile: 0} | {path[0]: 1 for path in paths}
    for path in paths:
        for other in board.beside[path[-1]] if len(path) < reach else ():
            if nearest.setdefault(other, len(path) + 1) > len(path):
                paths.append((*path, other))
    return paths


def tiles_to_burn(state: State, figure: Figure, reach: int) -> list[str]:
    """The tiles with an enemy that Burning Inferno or Grenade! can land on."""
    seen = sight(state, figure.tile)
    return [
        tile
        for tile in dict.fromkeys(path[-1] for path in lobs(state, figure.tile, reach))
        if any(other.team != figure.team for other in state.on(tile))
        and (tile in seen or pinged(state, figure.team, tile))
    ]
