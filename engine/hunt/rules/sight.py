"""Line of sight (§3.2), as this turn's cards leave it, and the Ping! skill (§7.1)."""

from engine.hunt.board import Links
from engine.hunt.rules.occupation import enemies_on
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
    standing, figures = state.standing, state.figures
    return [
        figures[id]
        for tile in sight(state, figure.tile)
        if tile in standing
        for id in standing[tile]
        if figures[id].team != figure.team
    ]


def pinged(state: State, team: str, tile: str) -> bool:
    return any(
        figure.team == team
        and figure.revealed
        and "ping" in state.kits[figure.kit].skills
        and state.board.within(PING_RANGE, figure.tile, tile, through_doors=True)
        for figure in state.figures.values()
    )


def tiles_to_burn(state: State, figure: Figure, reach: int) -> list[str]:
    """The tiles with an enemy that Burning Inferno or Grenade! can land on."""
    return [
        tile
        for tile in dict.fromkeys(path[-1] for path in state.board.lobs(figure.tile, reach))
        if enemies_on(state, tile, figure.team)
        and (tile in sight(state, figure.tile) or pinged(state, figure.team, tile))
    ]
