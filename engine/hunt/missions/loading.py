"""Mission files: read, checked, and refused with the file, the entry and the fault."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache

from msgspec import structs

from engine.core.datafiles import Shape, read_toml
from engine.core.errors import BadData
from engine.core.tomltext import on_line
from engine.core.wording import listed
from engine.hunt.board import ROOMS, Board, spread
from engine.hunt.missions.drawing import read_map
from engine.hunt.missions.shapes import Deployment, Mission, Name, Objective, Sentence
from engine.hunt.profiles import FACTIONS, data_text

MISSION_IDS = tuple(f"mission-{number}" for number in range(1, 11))
STAND_MAP = "redoubt"
MOST_TILES = 200
MOST_OBJECTIVES = 30
MOST_WELDS = 4
MOST_SEALS = 3
_COUNTED = ("kills", "trophies", "capture")


class _File(Shape, frozen=True):
    name: Name
    map: str
    deployment: Deployment
    deployment_for_two: tuple[Deployment, ...] = ()
    summary: Sentence = ""
    breaches: tuple[str, ...] = ()
    collapsing: bool = False
    objective: tuple[Objective, ...] = ()


@cache
def built_in_mission(id: str) -> Mission:
    return read_mission(f"{id}.toml", data_text(f"missions/{id}.toml"))


@contextmanager
def _entry(file: str, text: str, entry: str, *path: str | int) -> Iterator[None]:
    """Name the file, the entry and the line in any fault. The path is by default the entry."""
    try:
        yield
    except BadData as fault:
        raise BadData(f"{file}: {entry}: {fault}{on_line(text, path or [entry])}") from None


def read_mission(name: str, text: str) -> Mission:
    file = read_toml(name, text, _File)
    with _entry(name, text, "map"):
        board = read_map(file.map)
        if len(board.tiles) > MOST_TILES:
            raise BadData(f"it has {len(board.tiles)} tiles, and {MOST_TILES} is the most")
    with _entry(name, text, "deployment"):
        deployment = _deployment(board, file.deployment, FACTIONS)
    for_two: list[Deployment] = []
    for place, pair in enumerate(file.deployment_for_two):
        with _entry(name, text, f"deployment for two {place + 1}", "deployment_for_two", place):
            for_two.append(_deployment_for_two(board, pair, for_two))
    # Doors can be opened, but only small bases fit through vents.
    walkable = set(spread(board.corridors, deployment["marines"][:1]))
    with _entry(name, text, "breaches"):
        breaches = _floor(board, file.breaches)
    objectives: list[Objective] = []
    for place, objective in enumerate(file.objective):
        title = f"objective {place + 1} ({objective.faction}, {objective.kind})"
        with _entry(name, text, title, "objective", place):
            if objective.after_previous and all(o.faction != objective.faction for o in objectives):
                raise BadData("it comes after the previous objective, and there is none")
            objectives.append(_objective(board, walkable, objective))
    with _entry(name, text, "objectives", "objective"):
        _check_all(objectives)
    with _entry(name, text, "map"):
        _check_connected(board, walkable)
        if file.collapsing and all(t.room != "escape-pod" for t in board.tiles.values()):
            raise BadData("a collapse starts at the Escape Pod, and there is none")
    return Mission(
        file.name,
        file.summary,
        board,
        deployment,
        breaches,
        tuple(objectives),
        file.collapsing,
        tuple(for_two),
    )


def _places(board: Board, names: tuple[str, ...]) -> tuple[str, ...]:
    """Tile ids for names like "C4", "bridge" and "beside predator-pod"."""
    rooms = {tile.room: tile.id for tile in board.tiles.values() if tile.room}
    found: list[str] = []
    for name in names:
        place = name.removeprefix("beside ")
        tile = rooms.get(place, place)
        if tile not in board.tiles:
            raise BadData(f"the map has no {ROOMS.get(place) or f'tile {place!r}'}")
        found += [tile] if place == name else board.corridors[tile]
    return tuple(dict.fromkeys(found))


def _floor(board: Board, names: tuple[str, ...]) -> tuple[str, ...]:
    tiles = _places(board, names)
    for tile in tiles:
        if board.tiles[tile].kind == "vent":
            raise BadData(f"{tile} is an air vent, where models cannot stand")
    return tiles


def _deployment_for_two(board: Board, pair: Deployment, earlier: list[Deployment]) -> Deployment:
    if len(pair) != 2:
        raise BadData(f"it must name two factions, and names {len(pair)}")
    if any(pair.keys() == each.keys() for each in earlier):
        raise BadData(f"the {listed(FACTIONS[faction] for faction in pair)} have one already")
    return _deployment(board, pair, pair)


def _deployment(board: Board, places: Deployment, factions: Iterable[str]) -> Deployment:
    deployment = {faction: _floor(board, names) for faction, names in places.items()}
    given = {str(faction) for faction, tiles in deployment.items() if tiles}
    for faction in factions:
        if faction not in given:
            raise BadData(f"the {FACTIONS[faction]} have no deployment tile")
    used = [tile for tiles in deployment.values() for tile in tiles]
    for tile in used:
        if used.count(tile) > 1:
            raise BadData(f"two factions deploy on {tile}")
    return deployment


def _objective(board: Board, walkable: set[str], objective: Objective) -> Objective:
    kind = objective.kind
    if kind in ("weld", "seal") and objective.faction != "marines":
        raise BadData(f"only Marines can {kind}")
    if objective.times > 1 and kind != "interact":
        raise BadData("only an interact objective can ask for several times")
    tiles = (_places if kind == "weld" else _floor)(board, objective.tiles)
    sources = _floor(board, objective.sources)
    for tile in tiles + sources:
        if kind == "weld" and board.tiles[tile].kind != "vent":
            raise BadData(f"{tile} is not an air vent")
        if walkable.isdisjoint(board.links[tile] if kind == "weld" else [tile]):
            raise BadData(f"{tile} is unreachable from the deployment tiles")
    placed = structs.replace(objective, tiles=tiles, sources=sources)
    return structs.replace(placed, need=_need(board, placed))


def _need(board: Board, objective: Objective) -> int:
    kind, tiles = objective.kind, board.tiles.values()
    if kind == "capture" and all(tile.kind != "vent" for tile in tiles):
        raise BadData("captives go into air vents, and the map has none")
    if kind in _COUNTED:
        if not objective.need:
            raise BadData("it must say how many it needs")
        return objective.need
    if kind == "interact" and objective.infested:
        if not any(tile.infested for tile in tiles):
            raise BadData("the map has no infested tile")
        return objective.need or 1
    if not objective.tiles:
        raise BadData("it names no tile")
    if kind in ("reach", "evacuate", "launch"):
        return 1 if kind == "launch" else objective.need or 1
    if kind == "carry" and not objective.sources:
        raise BadData("it names no tile for its tokens to start on")
    on_offer = len(objective.sources if kind == "carry" else objective.tiles)
    most = min(on_offer, {"weld": MOST_WELDS, "seal": MOST_SEALS}.get(kind, on_offer))
    need = objective.need or on_offer
    if need > most:
        raise BadData(f"it needs {need}, and only {most} can be had")
    return need


def _check_all(objectives: list[Objective]) -> None:
    if len(objectives) > MOST_OBJECTIVES:
        raise BadData(f"there are more than {MOST_OBJECTIVES}")
    for faction, name in FACTIONS.items():
        if objectives and not any(o.faction == faction and not o.optional for o in objectives):
            raise BadData(f"the {name} have none to win by")


def _check_connected(board: Board, walkable: set[str]) -> None:
    for tile in board.tiles.values():
        if tile.kind != "vent" and tile.id not in walkable:
            raise BadData(f"{tile.id} is cut off: no corridor leads to it")
