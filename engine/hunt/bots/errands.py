"""Who goes where: each of a side's models gets a tile to make for."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.hunt.bots.routes import FAR, Gait, Routes
from engine.hunt.missions.shapes import Objective
from engine.hunt.rules.carrying import destinations, objective_of
from engine.hunt.rules.interacting import may_lift
from engine.hunt.rules.objectives import ROLLED, is_met, open_objectives, shares_done, wants_work
from engine.hunt.state import Figure, Side, State, Token


class Errand(NamedTuple):
    tile: str
    hunting: bool = False
    """Whether it goes there to fight, and not to work on an objective."""
    prey: str = ""
    """The enemy that it is after, wherever that one goes."""


class Job(NamedTuple):
    """Work for `hands` models, at whichever of `tiles` is nearest to each."""

    tiles: tuple[str, ...]
    hands: int
    token: Token | None = None
    returning: bool = False
    """Whether it is work only for models that have been elsewhere."""


def _beside_vents(state: State, vents: list[str]) -> tuple[str, ...]:
    return tuple(
        tile.id for tile in state.board.tiles.values() if any(v in vents for v in tile.vents)
    )


def _nearest_breach(state: State, side: Side, breaches: list[str]) -> list[Job]:
    """Survivors go from breach to breach together, since the hive kills those who split up."""
    team = [figure for figure in state.figures.values() if figure.team == side.team]

    def way(tile: str) -> int:
        distances = state.board.distances(tile, through_doors=True)
        return sum(distances.get(figure.tile, FAR) for figure in team)

    return [Job((tile,), len(team)) for tile in sorted(breaches, key=way)[:1]]


def _work_sites(state: State, side: Side, number: int, objective: Objective) -> list[Job]:
    marks, tiles = side.progress[number], state.board.tiles
    if objective.kind == "weld":
        return [Job(_beside_vents(state, [vent]), 1) for vent in objective.tiles if vent in tiles]
    if objective.kind == "seal":
        return [Job((tile,), 2) for tile in objective.tiles if tile not in marks]
    sites = [
        tile
        for tile in (tiles if objective.infested else objective.tiles)
        if tile in tiles and wants_work(state, side, number, tile)
    ]
    if objective.kind == "barricade":
        return _nearest_breach(state, side, sites)
    tries = 2 if objective.kind in ROLLED else 1
    if objective.need == 1 and not marks:
        return [Job(tuple(sites), min(3, objective.times * tries))]
    return [Job((t,), min(3, (objective.times - marks.get(t, 0)) * tries)) for t in sites]


def jobs(state: State, side: Side) -> Iterator[Job]:
    for number, objective in open_objectives(state, side):
        if objective.optional:
            continue
        if objective.kind in ("interact", "launch", "weld", "seal", *ROLLED):
            yield from _work_sites(state, side, number, objective)
        elif objective.kind in ("trophies", "capture"):
            yield from (Job((body.tile,), 1) for body in state.bodies if body.team != side.team)
        for token in state.tokens.values():
            if (token.seat, token.objective) == (side.seat, number) and token.tile:
                yield from [] if token.delivered else [Job((token.tile,), 1, token)]
    rest_done = all(
        objective.optional or objective.kind in ("reach", "evacuate") or is_met(state, side, number)
        for number, objective in enumerate(side.objectives)
    )
    for objective in side.objectives:
        if objective.kind == "evacuate" or (objective.kind == "reach" and rest_done):
            yield Job(objective.tiles, objective.need + 1, returning=objective.returning)


def _wants_blood(state: State, side: Side) -> bool:
    kinds = ("kills", "trophies", "capture")
    return any(objective.kind in kinds for _, objective in open_objectives(state, side))


def nearness_to_winning(state: State, side: Side) -> float:
    """From 0 to 1."""
    shares = shares_done(state, side)
    return sum(shares) / max(1, len(shares))


class Planner:
    def __init__(self, state: State, seat: str, routes: Routes) -> None:
        self.state, self.side, self.routes = state, state.sides[seat], routes

    def nearest(self, figure: Figure, tiles: tuple[str, ...]) -> tuple[int, str]:
        gait = Gait.of(self.state.kits[figure.kit])
        distances = ((self.routes.to(tile, gait).get(figure.tile, FAR), tile) for tile in tiles)
        return min(distances, default=(FAR, figure.tile))

    def _delivery(self, figure: Figure) -> Errand | None:
        state = self.state
        for token in state.carried_by(figure.id):
            if objective_of(state, token).kind == "capture":
                vents = [tile.id for tile in state.board.tiles.values() if tile.kind == "vent"]
                tiles = _beside_vents(state, vents)
            else:
                tiles = tuple(destinations(state, token))
            distance, tile = self.nearest(figure, tiles)
            if distance < FAR:
                return Errand(tile)
        return None

    def foes(self) -> list[Figure]:
        """The enemies that can be got at."""
        state = self.state
        return [
            foe
            for foe in state.figures.values()
            if foe.team != self.side.team and state.board.tiles[foe.tile].kind != "vent"
        ]

    def _prey(self, figure: Figure, urgency: dict[str, float]) -> Errand:
        """The nearest enemy, leaning toward sides about to win and models that carry for them."""
        state = self.state

        def cost(foe: Figure) -> float:
            pull = urgency[foe.seat] + 2 * bool(state.carried_by(foe.id))
            return self.nearest(figure, (foe.tile,))[0] - pull

        prey = min(self.foes(), key=cost, default=figure)
        return Errand(prey.tile, hunting=True, prey=prey.id)

    def errands(self) -> dict[str, Errand]:
        state, side = self.state, self.side
        figures = state.of(side.seat)
        plan = {f.id: errand for f in figures if (errand := self._delivery(f))}
        work = list(jobs(state, side))
        hands = [job.hands for job in work]
        offers = sorted(
            (*self.nearest(figure, job.tiles), place, figure.id)
            for figure in figures
            if figure.id not in plan and state.kits[figure.kit].counts
            for place, job in enumerate(work)
            if job.token is None or may_lift(state, figure, job.token)
            if figure.ventured or not job.returning
        )
        for distance, tile, place, id in offers:
            if id not in plan and hands[place] and distance < FAR:
                plan[id] = Errand(tile)
                hands[place] -= 1
        goals = tuple(errand.tile for errand in plan.values())
        escorting = goals and side.faction != "aliens" and not _wants_blood(state, side)
        urgency = {
            seat: 4 * nearness_to_winning(state, other) for seat, other in state.sides.items()
        }
        for figure in figures:
            if figure.id not in plan and escorting:
                plan[figure.id] = Errand(self.nearest(figure, goals)[1])
            elif figure.id not in plan:
                plan[figure.id] = self._prey(figure, urgency)
        return plan
