"""A mission as players set it up on a real table. Its numbers come from a game's own set-up."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.core.briefing import AS_PRINTED, Briefing, Orders, Piece
from engine.core.setup import GameRequest, SeatRequest
from engine.core.wording import counted, listed
from engine.hunt.board import ROOMS, Tile, cell_of
from engine.hunt.missions.plan import KEY, plan_of
from engine.hunt.missions.shapes import Objective
from engine.hunt.options import CUSTOM
from engine.hunt.phrases import say
from engine.hunt.rules.collapse import COLLAPSE_CHANCE
from engine.hunt.stand.setup import BREACHES
from engine.hunt.state import Side, Stand, State

_NEEDS = {"kills": "frags", "trophies": "trophies", "capture": "captives", "reach": "models"}


def briefing(state: State, request: GameRequest, printed_map: bool) -> Briefing:
    """Only the rulebook's missions have a printed map, so any other keeps its own."""
    settings = state.settings
    has_map = settings.building is None
    printed = printed_map and has_map and "mission" not in request.files
    drawn = has_map and not printed
    return Briefing(
        settings.summary,
        tuple(_orders(state, seat, drawn, printed) for seat in request.seats),
        tuple(_rules(state, request)),
        (plan_of(state.board, _starts(state), _marks(state)),) if drawn else (),
        KEY if drawn else {},
        _pieces(state) if drawn else (),
        _map_note(state, request, printed),
    )


def _map_note(state: State, request: GameRequest, printed: bool) -> str:
    if building := state.settings.building:
        return (
            f"Build the map by turns (§10.2). Each side has {building.tile_turns} turns for tiles, "
            f"{building.vent_turns} for air vents and {building.door_turns} for doors."
        )
    if printed and (state.settings.stand or request.scenario == CUSTOM):
        return "Use a map that is printed in the rulebook."
    if printed:
        return "Use the map, the deployment and the marked tiles that are printed in the rulebook."
    if "mission" in request.files:
        return "This mission has a map of its own."
    return "This map is Theseus's own, and not the rulebook's."


def _orders(state: State, seat: SeatRequest, drawn: bool, printed: bool) -> Orders:
    side = state.sides[seat.seat]
    deployment = "In the starting area that it lays, once the map is built."
    if printed:
        deployment = AS_PRINTED
    elif drawn:
        deployment = f"In {listed((_place(state, tile) for tile in side.deployment), 'or')}."
    return Orders(seat.seat, deployment, tuple(_objectives(state, side, drawn)), seat.roster)


def _objectives(state: State, side: Side, drawn: bool) -> Iterator[str]:
    settings = state.settings
    if stand := settings.stand:
        breaches = len(state.breaches) or BREACHES
        where = f" They are at {listed(state.breaches)}." if drawn else ""
        yield f"{say('task.barricade', breaches - stand.left_open, breaches)}{where}"
    elif settings.mission_cards:
        yield f"Draw {counted(settings.mission_cards, 'Mission card')}, and do what is asked."
    for number, objective in enumerate(side.objectives, start=1):
        parts = ["Optional:" * objective.optional, objective.text]
        if objective.kind in _NEEDS:
            parts.append(f"{_NEEDS[objective.kind].capitalize()} needed: {objective.need}.")
        if drawn and (objective.tiles or objective.sources):
            parts.append(f"({_mark(side, number)} on the map: {_where(objective)})")
        yield " ".join(filter(None, parts))


def _where(objective: Objective) -> str:
    tiles = ", ".join(objective.tiles)
    return f"from {', '.join(objective.sources)} to {tiles}" if objective.sources else tiles


def _place(state: State, tile: str) -> str:
    name = state.board.name(tile)
    return name if name == tile else f"{name} ({tile})"


def _mark(side: Side, number: int) -> str:
    """A lower-case letter keeps a mark apart from a tile's id, such as A1."""
    return f"{side.faction[0]}{number}"


def _marks(state: State) -> dict[str, list[str]]:
    marks: defaultdict[str, list[str]] = defaultdict(list)
    for tile in state.breaches:
        marks[tile].append("breach")
    for side in state.sides.values():
        for number, objective in enumerate(side.objectives, start=1):
            for tile in objective.sources + objective.tiles:
                marks[tile].append(_mark(side, number))
    return marks


def _starts(state: State) -> dict[str, list[str]]:
    starts: defaultdict[str, list[str]] = defaultdict(list)
    for side in state.sides.values():
        for tile in side.deployment:
            starts[tile].append(side.faction)
    return starts


def _pieces(state: State) -> tuple[Piece, ...]:
    counts = Counter(_piece(tile) for tile in state.board.tiles.values())
    counts.update(Door=len(state.board.doors))
    rooms = set(ROOMS.values())
    ordered = sorted(counts.items(), key=lambda each: (each[0] in rooms, each[0]))
    return tuple(Piece(name, count) for name, count in ordered if count)


def _piece(tile: Tile) -> str:
    """The tile's name in the box's list of contents (§1.1)."""
    if tile.kind != "corridor":
        return ROOMS.get(tile.room, "Air vent")
    shape = {2: "L-shape", 3: "T-shape", 4: "Crossroads"}.get(len(tile.joins), "Dead end")
    if len(tile.joins) == 2:
        (x, y), (other_x, other_y) = map(cell_of, tile.joins)
        shape = "Straight corridor" if x == other_x or y == other_y else shape
    return f"{shape}, infested" if tile.infested else shape


def _rules(state: State, request: GameRequest) -> Iterator[str]:
    settings = state.settings
    if settings.stand:
        yield from _stand_rules(state, settings.stand)
    else:
        yield (
            "A side wins at the end of a turn in which all its objectives are met, apart from "
            "optional ones, or as the last side standing (§3.1.3)."
        )
    if settings.collapsing:
        yield (
            "The ship is collapsing (§9.11). From turn 2, roll each turn for the Escape Pod or "
            "Laboratory, and for each tile that has lost one that it interlocked with. On "
            f"{COLLAPSE_CHANCE} or less it is removed, with every model on it."
        )
    if not settings.cards:
        yield "Play without Strategy and Environmental cards."
    elif any(key.startswith("deck:") for key in request.files):
        yield "The organiser has decks of their own for this game."
    if settings.spawn_limit:
        yield f"At most {settings.spawn_limit} hatched Aliens may be on the board at once."
    if settings.turn_limit:
        yield f"The game is a draw after turn {settings.turn_limit}."
    if any(seat.roster is None for seat in request.seats):
        yield "The numbers here depend on the forces, so they may change once every list is in."


def _stand_rules(state: State, stand: Stand) -> Iterator[str]:
    yield "The players win or lose together, against a hive that runs itself (§10.3)."
    lowest, waves = 1, []
    for wave in stand.waves:
        tokens = listed(f"{count} {size}" for size, count in wave.normal.items())
        waves.append(f"{lowest} to {wave.up_to}, {tokens}")
        lowest = wave.up_to + 1
    yield f"Each round, roll for the Ping! tokens at each open breach: {'; '.join(waves)}."
    if stand.extra:
        yield f"For a force of this size, add {counted(stand.extra, 'small token')} to each wave."
    hive = Counter(state.kits[kit].name for kit in state.sides[stand.hive].force)
    yield f"The hive has {listed(f'{count} × {name}' for name, count in hive.items())}."
