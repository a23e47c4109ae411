"""Combat Movement and Small Spaces: where each kind of move ends, or None if it cannot be made."""

from engine.skirmish.board import Border
from engine.skirmish.rules.space import (
    adjacent,
    clear_between,
    clear_to_border,
    doorway_blocked,
    obstructs,
)
from engine.skirmish.state import Character, Place, State


def _upright(state: State, zone: str, but: str = "") -> list[Character]:
    return [each for each in state.within(zone) if not each.broken and each.id != but]


def _line(state: State, zone: str, but: str) -> list[str]:
    return [id for id in state.lines.get(zone, ()) if id != but]


def _has_room(state: State, zone: str, comers: int) -> bool:
    holds = state.board.zones[zone].holds
    return not holds or len(_upright(state, zone)) + comers <= holds


def _crowded(state: State, zone: str, but: str) -> bool:
    apart = state.board.zones[zone].apart
    return bool(apart) and len(_upright(state, zone, but)) >= apart


def obstacle(state: State, character: Character, border: Border, comers: int = 1) -> str:
    """Why it cannot cross `border`, or "". `comers` counts it and any that it brings upright."""
    if state.sealed(border.id):
        return f"That {border.kind} is sealed."
    if not clear_to_border(state, character, border):
        return "Someone blocks the way through this zone."
    if border.doorway and doorway_blocked(state, character, border):
        return f"Someone blocks that {border.kind}."
    if not _has_room(state, border.beyond(character.zone), comers):
        return "There is no room in that zone."
    return ""


def open_ways(state: State, character: Character, comers: int = 0) -> list[str]:
    """The adjacent zones that it can move into, with its captive if it has one."""
    comers = comers or (2 if state.captive(character) else 1)
    ways = state.board.ways[character.zone].items()
    return [zone for zone, border in ways if not obstacle(state, character, border, comers)]


def entering(state: State, character: Character, zone: str) -> Place:
    border = state.board.ways[character.zone][zone]
    line = _line(state, zone, character.id)
    passed = sum(state.characters[id].door == border.id for id in line)
    index = len(line) - passed if border.end_in(zone) else passed
    touching: list[str] = []
    if _crowded(state, zone, character.id):
        touching = [each.id for each in _upright(state, zone)]
        if line:
            touching = [id for id in line[max(0, index - 1) : index + 1] if id in touching]
    return Place(zone, touching=tuple(touching), index=index)


def _vacant(state: State, zone: str, border: Border, but: str) -> bool:
    return sum(each.door == border.id for each in _upright(state, zone, but)) < border.width


def at_doorway(state: State, character: Character, border: Border) -> Place | None:
    zone = character.zone
    if not border.doorway or character.door == border.id:
        return None
    if not (clear_to_border(state, character, border) and _vacant(state, zone, border, "")):
        return None
    index = len(_line(state, zone, character.id)) if border.end_in(zone) else 0
    return Place(zone, border.id, index=index)


def alongside(state: State, character: Character, other: Character) -> Place | None:
    """From Short range to Adjacent. In a line, only one can touch another from each side."""
    if character.zone != other.zone or character.id == other.id:
        return None
    if adjacent(state, character, other) or not clear_between(state, character, other):
        return None
    index = 0
    if line := state.lines.get(other.zone):
        after = line.index(character.id) > line.index(other.id)
        nearest = state.characters[line[line.index(other.id) + (1 if after else -1)]]
        if nearest.id in other.touching and not (nearest.broken or nearest.caught_by):
            return None
        index = _line(state, other.zone, character.id).index(other.id) + after
    return Place(other.zone, touching=(other.id,), index=index)


def within_reach(state: State, character: Character, other: Character) -> bool:
    return adjacent(state, character, other) or alongside(state, character, other) is not None


def spot_of(state: State, character: Character) -> Place:
    """Open floor, where it is."""
    line = state.lines.get(character.zone)
    return Place(character.zone, index=line.index(character.id) if line else 0)


def clear_of_all(state: State, character: Character) -> Place | None:
    """From Adjacent range, or from a doorway, to open floor."""
    captive = state.captive(character)
    touching = [id for id in character.touching if not captive or id != captive.id]
    if character.door or (touching and not _crowded(state, character.zone, character.id)):
        return spot_of(state, character)
    return None


def in_tow(state: State, follower: Character, leader: Character) -> Place:
    """Next to one who has just pulled it along, on the side away from any doorway."""
    line = _line(state, leader.zone, follower.id)
    index = line.index(leader.id) if line else 0
    return Place(leader.zone, touching=(leader.id,), index=index + (bool(line) and index == 0))


def past(state: State, character: Character, blocker: Character) -> Place | None:
    """Directly on the other side of an Adjacent enemy, if that enemy blocks something."""
    if not (adjacent(state, character, blocker) and obstructs(state, blocker, character)):
        return None
    if blocker.door and doorway_blocked(state, character, state.board.borders[blocker.door]):
        return _through_doorway(state, character, blocker)
    if character.zone != blocker.zone or not (line := state.lines.get(blocker.zone)):
        return None
    before = line.index(character.id) < line.index(blocker.id)
    index = _line(state, blocker.zone, character.id).index(blocker.id) + before
    return Place(blocker.zone, touching=(blocker.id,), index=index)


def _through_doorway(state: State, character: Character, blocker: Character) -> Place | None:
    border = state.board.borders[blocker.door]
    zone = border.beyond(character.zone)
    if state.sealed(border.id) or not _has_room(state, zone, 1):
        return None
    if zone == blocker.zone:
        return Place(zone, touching=(blocker.id,), index=entering(state, character, zone).index)
    if not _vacant(state, zone, border, character.id):
        return None
    return Place(zone, border.id, index=len(_line(state, zone, "")) * border.end_in(zone))
