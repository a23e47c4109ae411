"""A scenario as players set it up on a real table."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.core.briefing import AS_PRINTED, Briefing, MapShape, Orders, Piece, Plan, ShapeKind
from engine.core.setup import GameRequest, SeatRequest
from engine.core.wording import counted, listed
from engine.skirmish.board import Border, Zone
from engine.skirmish.profiles import HUMANS
from engine.skirmish.scenarios import ScenarioFile
from engine.skirmish.setup import SCENARIO_FILE, scenario_of
from engine.skirmish.state import State

_KEY: dict[ShapeKind, str] = {
    "floor": "Zone",
    "rough": "Cluttered zone",
    "crawlway": "Crawlspace",
    "door": "Door or hatch",
    "stairs": "Way to another level",
}
_SCALE = 2.4


def briefing(state: State, request: GameRequest, printed_map: bool) -> Briefing:
    """A scenario from a file has no printed map, so it keeps its own."""
    file, own = scenario_of(request).file, SCENARIO_FILE in request.files
    printed = printed_map and not own
    sides = tuple(_orders(state, seat, printed) for seat in request.seats)
    rules = tuple(_rules(state, file, bool(request.options.get("any_team"))))
    if printed:
        note = "Use the map that the booklet names for this scenario."
        return Briefing(file.summary, sides, rules, pieces=_tokens(state), map_note=note)
    origin = "" if own else " This map is Theseus's own, and not the booklet's."
    return Briefing(
        file.summary,
        sides,
        rules,
        tuple(plan_of(state, level) for level in range(len(state.board.levels))),
        _KEY,
        _tokens(state),
        f"{state.board.name}.{origin}",
    )


def _orders(state: State, seat: SeatRequest, printed: bool) -> Orders:
    side = state.sides[seat.seat]
    zones = listed((state.board.zones[zone].name for zone in side.deployment), "or")
    manner = "In" if side.faction == HUMANS else "As ping tokens, with one false ping, in"
    deployment = AS_PRINTED if printed else f"{manner} {zones}."
    return Orders(seat.seat, deployment, (_objective(state, side.faction),), seat.roster)


def _objective(state: State, faction: str) -> str:
    settings = state.settings
    if faction != HUMANS and settings.colonists:
        return f"Capture {counted(settings.colonists, 'colonist')}, or leave no human on the map."
    if settings.goal == "eliminate":
        return "Eliminate every enemy."
    if faction != HUMANS:
        return "Leave no human on the map."
    exit = state.board.zones[settings.exit].name
    if settings.goal == "key-cards":
        return f"Carry {counted(settings.cards_needed, 'key card')} off the map, by {exit}."
    return (
        f"Bring a Drone or a Facehugger off the map on a catch pole, by {exit}, "
        "or outlast a hive that stops respawning."
    )


def _rules(state: State, file: ScenarioFile, any_team: bool) -> Iterator[str]:
    settings = state.settings
    yield f"Each team may cost {settings.points} points."
    if settings.goal != file.goal:
        yield "Both teams are of one faction, so the scenario's own goal gives way to a fight."
    if any_team and (file.characters or not file.ranged_weapons):
        yield "Any team may play: the scenario's restrictions on characters and weapons are lifted."
    elif not file.ranged_weapons:
        yield "The humans may buy no ranged weapon."
    if settings.respawn:
        zone = state.board.zones[settings.respawn].name
        yield f"A Xenomorph that is killed may be replaced in the next round, in {zone}."
    if settings.round_limit:
        yield f"After round {settings.round_limit}, the side that has eliminated more points wins."


def _things(state: State) -> list[tuple[str, str]]:
    """Each token that starts on the map, with its zone."""
    items = [(state.gear[item.gear[0]].name, item.zone) for item in state.items.values()]
    return items + [("Colonist", zone) for zone in state.colonists]


def _tokens(state: State) -> tuple[Piece, ...]:
    counts = Counter(name for name, _ in _things(state))
    return tuple(Piece(name, count) for name, count in counts.items())


def plan_of(state: State, level: int) -> Plan:
    board, settings = state.board, state.settings
    marks: defaultdict[str, list[str]] = defaultdict(list)
    for name, zone in (*_things(state), ("Exit", settings.exit), ("Respawn", settings.respawn)):
        marks[zone].append(name)
    for border in board.borders.values():
        for zone in border.zones if _changes_level(state, border) else ():
            marks[zone].append(f"To {board.zones[border.beyond(zone)].name}")
    zones = [zone for zone in board.zones.values() if zone.level == level]
    ways = (
        _way(state, border, zone)
        for zone in zones
        for border in board.ways[zone.id].values()
        if zone.id == border.zones[0] or _changes_level(state, border)
    )
    return Plan(board.levels[level], (*(_zone(state, z, marks[z.id]) for z in zones), *ways))


def _zone(state: State, zone: Zone, marks: list[str]) -> MapShape:
    kind: ShapeKind = "crawlway" if zone.crawlspace else "rough" if zone.cluttered else "floor"
    x, y, width, height = (each * _SCALE for each in zone.box)
    if not zone.crawlspace:
        marks = marks + ["Narrow"] * zone.narrow + [f"Holds {zone.holds}"] * bool(zone.holds)
    starts = (side.faction for side in state.sides.values() if zone.id in side.deployment)
    return MapShape(kind, (x, y, width, height), zone.name, tuple(marks), tuple(starts))


def _changes_level(state: State, border: Border) -> bool:
    return len({state.board.zones[zone].level for zone in border.zones}) > 1


def _way(state: State, border: Border, zone: Zone) -> MapShape:
    x, y = border.points[border.zones.index(zone.id)]
    kind: ShapeKind = "door" if border.doorway else "opening"
    width, height = min(0.9 * border.width if border.doorway else 1.6, *zone.box[2:]), 0.3
    if _changes_level(state, border):
        kind, width, height = "stairs", 0.6, 0.6
    elif x in (zone.box[0], zone.box[0] + zone.box[2]):
        width, height = height, width
    left, top = x - width / 2, y - height / 2
    return MapShape(kind, (left * _SCALE, top * _SCALE, width * _SCALE, height * _SCALE))
