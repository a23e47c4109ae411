"""Building a custom map by turns (§10.2), or having the same turns played out from a seed."""

from collections.abc import Sequence
from random import Random

from engine.core.agenda import Table
from engine.core.wording import listed
from engine.hunt.base import Answer, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.board import ROOMS, Door, Tile, cell_of, spread
from engine.hunt.events.ship import MapGrew
from engine.hunt.missions import building
from engine.hunt.phrases import say
from engine.hunt.profiles import OCCUPATION
from engine.hunt.state import Building, State

MOST_SEED = 999_999
_SHAPES = {1: "map.dead-end", 2: "map.corridor", 3: "map.t-junction", 4: "map.crossroads"}


def building_steps(order: Sequence[str], plan: Building) -> list[HuntStep | HuntChoice]:
    return _turns(order, plan) if plan.seed is None else [GenerateMap()]


def _turns(order: Sequence[str], plan: Building) -> list[HuntStep | HuntChoice]:
    last = plan.tile_turns - 1
    return [
        *(ChooseTile(seat, turn == last) for turn in range(plan.tile_turns) for seat in order),
        CloseMap(),
        *(ChooseVent(seat) for _ in range(plan.vent_turns) for seat in order),
        *(ChooseDoor(seat) for _ in range(plan.door_turns) for seat in order),
    ]


def _starting_tiles(state: State) -> set[str]:
    return {t for side in state.sides.values() if side.faction != "aliens" for t in side.deployment}


class LayTile(HuntAction, frozen=True):
    tile: str
    joins: tuple[str, ...]
    room: str = ""

    def what(self) -> str:
        if self.room:
            return say("map.room", ROOMS[self.room], self.tile)
        return say(_SHAPES[len(self.joins)], self.tile)

    def label(self, state: State) -> str:
        return f"Lay {self.what()}, open to {listed(self.joins)}"


class LayArea(HuntAction, frozen=True):
    tile: str

    def label(self, state: State) -> str:
        return f"Join your starting area at {self.tile}"


class ChooseTile(HuntChoice, frozen=True):
    """Aliens lay infested tiles, and deploy on them. Others must fit in their starting area."""

    last: bool = False

    def prompt(self, state: State) -> str:
        return "Add to the map." + " This is your last tile." * self.last

    def _areas(self, state: State) -> dict[str, building.Area]:
        side = state.sides[self.seat]
        if side.faction == "aliens" or side.deployment:
            return {}
        points = sum(OCCUPATION[state.kits[kit].base] for kit in side.force)
        return building.starting_areas(state.board, side.faction, points, _starting_tiles(state))

    def options(self, state: State) -> Sequence[Answer]:
        areas: list[Answer] = [LayArea(cell) for cell in self._areas(state)]
        if areas and self.last:
            return areas
        tiles = building.placements(state.board, state.sides[self.seat].faction == "aliens")
        return [*(LayTile(tile.id, tile.joins, tile.room) for tile in tiles), *areas]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, LayArea):
            area = self._areas(table.state)[action.tile]
            table.emit(MapGrew(say("map.area", action.tile), self.seat, *area))
            return
        assert isinstance(action, LayTile)
        hive = table.state.sides[self.seat].faction == "aliens"
        tile = building.make_tile(action.tile, action.joins, hive, action.room)
        table.emit(MapGrew(action.what(), self.seat, (tile,), deployment=(tile.id,) * hive))


class CloseMap(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        tiles = tuple(building.closers(table.state.board))
        table.emit(MapGrew(say("map.closed"), tiles=tiles))


class LayVent(HuntAction, frozen=True):
    tile: str
    joins: tuple[str, str]

    def label(self, state: State) -> str:
        return f"Lay a vent at {self.tile}, between {listed(map(state.board.name, self.joins))}"


class ChooseVent(HuntChoice, frozen=True):
    def prompt(self, state: State) -> str:
        return "Add an air vent."

    def options(self, state: State) -> Sequence[Answer]:
        return [LayVent(*site) for site in building.vent_sites(state.board, _starting_tiles(state))]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        assert isinstance(action, LayVent)
        tiles = building.vent_tiles(table.state.board, action.tile, action.joins)
        table.emit(MapGrew(say("map.vent", action.tile), self.seat, tiles))


class LayDoor(HuntAction, frozen=True):
    door: Door

    def what(self, state: State) -> str:
        return say("map.door", tuple(map(state.board.name, self.door)))

    def label(self, state: State) -> str:
        return f"Put {self.what(state)}"


class ChooseDoor(HuntChoice, frozen=True):
    def prompt(self, state: State) -> str:
        return "Add a door."

    def options(self, state: State) -> Sequence[Answer]:
        return [LayDoor(door) for door in building.door_sites(state.board, _starting_tiles(state))]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        assert isinstance(action, LayDoor)
        table.emit(MapGrew(action.what(table.state), self.seat, doors=(action.door,)))


def _appeal(state: State, seat: str, action: Answer) -> float:
    """How much a piece adds to a good map: loops, long corridors, and enemies well apart."""
    board, side = state.board, state.sides[seat]
    if isinstance(action, LayVent):
        return min(8, board.distances(action.joins[0], True)[action.joins[1]])
    if isinstance(action, LayDoor):
        return float(any(board.tiles[tile].room for tile in action.door))
    assert isinstance(action, LayTile | LayArea)
    x, y = cell_of(action.tile)
    others = [
        t for other in state.sides.values() if other.team != side.team for t in other.deployment
    ]
    if isinstance(action, LayArea):
        reach = spread(board.links, others)
        near = [t.id for t in board.tiles.values() if abs(t.x - x) + abs(t.y - y) == 1]
        return min(reach.get(tile, 0) for tile in near) - 100.0
    met: list[Tile] = [board.tiles[tile] for tile in action.joins if tile in board.tiles]
    hive = any(tile.infested for tile in met) == (side.faction == "aliens")
    shape = {1: -3.0, 2: 1.0, 3: 0.6, 4: -0.5}[len(action.joins)]
    return shape + 1.5 * (len(met) > 1) + 3 * hive - 0.1 * building.from_centre(action.tile)


def good_piece(state: State, seat: str, options: Sequence[Answer], rng: Random) -> Answer:
    return max(options, key=lambda action: _appeal(state, seat, action) + 2 * rng.random())


class GenerateMap(HuntStep, frozen=True):
    """The same seed, seats and forces give the same map."""

    def run(self, table: HuntTable) -> None:
        plan = table.state.settings.building
        assert plan is not None
        seed = plan.seed or table.dice.draw(MOST_SEED)
        rng = Random(seed)
        draft = Table(table.state.copy(), [], table.dice)
        draft.then(*_turns(list(draft.state.sides), plan))
        draft.settle()
        while (question := draft.question) is not None:
            draft.act(question.seat, good_piece(draft.state, question.seat, question.options, rng))
        board = draft.state.board
        tiles = tuple(board.tiles.values())
        table.emit(MapGrew(say("map.generated", seed), "", tiles, board.doors))
        for seat, side in draft.state.sides.items():
            table.emit(MapGrew(say("map.deployment"), seat, deployment=side.deployment))
