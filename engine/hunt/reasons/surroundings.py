"""What a seat knows of the tiles around a model.

The state is dealt from the seat's view, so an enemy token's kit is a guess. Nothing here reads one.
"""

from collections.abc import Iterable

from engine.hunt.bots.errands import jobs
from engine.hunt.bots.routes import FAR, Gait, Routes
from engine.hunt.bots.worth import is_brawler
from engine.hunt.phrases import say
from engine.hunt.rules.boosts import boost_total
from engine.hunt.rules.carrying import destinations, objective_of
from engine.hunt.rules.interacting import may_lift
from engine.hunt.rules.sight import sight
from engine.hunt.state import Figure, State


def tiles(count: int) -> str:
    return say("reason.one-tile") if count == 1 else say("reason.tiles", count)


def place(state: State, tile: str) -> str:
    named = state.board.name(tile)
    return say("reason.vent", tile) if state.board.tiles[tile].kind == "vent" else named


def foes_of(state: State, team: str) -> list[Figure]:
    return [figure for figure in state.figures.values() if figure.team != team]


class Surroundings:
    def __init__(self, state: State, id: str) -> None:
        self.state, self.figure, self.kit = state, state.figures[id], state.kit(id)
        self.foes = foes_of(state, self.figure.team)
        self._routes = Routes(state.board)
        self._gait = Gait.of(self.kit)._replace(door=0)

    def distance(self, start: str, end: str) -> int:
        """In tiles, by a way that this model can take once the doors are open."""
        return self._routes.to(end, self._gait).get(start, FAR)

    def goals(self) -> list[str]:
        """The tiles on which this model could work for an objective. A load comes first."""
        state, figure = self.state, self.figure
        found: list[str] = []
        for token in state.carried_by(figure.id):
            if objective_of(state, token).kind == "capture":
                ship = state.board.tiles
                found += [id for id in ship if any(vent in ship for vent in ship[id].vents)]
            else:
                found += destinations(state, token)
        if not found and self.kit.counts:
            found = [
                tile
                for job in jobs(state, state.sides[figure.seat])
                if job.token is None or may_lift(state, figure, job.token)
                if figure.ventured or not job.returning
                for tile in job.tiles
            ]
        return [tile for tile in found if self.distance(figure.tile, tile) < FAR]

    def nearest_goal(self, tile: str, among: Iterable[str]) -> str | None:
        return min(among, key=lambda goal: self.distance(tile, goal), default=None)

    def nearest_foe(self, tile: str) -> Figure | None:
        reachable = (foe for foe in self.foes if self.distance(tile, foe.tile) < FAR)
        return min(reachable, key=lambda foe: self.distance(tile, foe.tile), default=None)

    def seen_from(self, tile: str) -> list[Figure]:
        lines = sight(self.state, tile)
        return [foe for foe in self.foes if foe.tile in lines]

    def _revealed(self) -> list[Figure]:
        return [foe for foe in self.foes if foe.revealed]

    def gunners(self, tile: str) -> list[Figure]:
        """The revealed enemies that have a ranged weapon and a line of sight to `tile`."""
        return [
            foe
            for foe in self._revealed()
            if any(not weapon.close for weapon in self.state.kits[foe.kit].weapons)
            and tile in sight(self.state, foe.tile)
        ]

    def chargers(self, tile: str) -> list[Figure]:
        """The revealed enemies that fight best up close, and are within one move of `tile`."""
        state = self.state
        return [
            foe
            for foe in self._revealed()
            if is_brawler(kit := state.kits[foe.kit])
            and state.board.within(
                max(1, kit.stats.move + boost_total(state, foe, "move")), foe.tile, tile
            )
        ]
