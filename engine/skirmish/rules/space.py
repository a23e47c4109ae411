"""Line Of Sight, Range and Blocking Movement: who stands where, and in whose way."""

from collections.abc import Iterable
from itertools import pairwise

from engine.skirmish.board import Border
from engine.skirmish.profiles import Range
from engine.skirmish.state import Character, State

LONG_RANGE = 4


def adjacent(state: State, one: Character, other: Character) -> bool:
    """Base contact, which includes standing at one doorway unless a seal is between."""
    if other.id in one.touching:
        return True
    at_one_door = bool(one.door) and one.door == other.door and one.id != other.id
    return at_one_door and (one.zone == other.zone or not state.sealed(one.door))


def neighbours(state: State, character: Character) -> list[Character]:
    if not (character.door or character.touching):
        return []
    return [each for each in state.characters.values() if adjacent(state, character, each)]


def obstructs(state: State, other: Character, character: Character) -> bool:
    """Whether `other` is the kind to be in the way: an enemy, or anyone in a crawlspace."""
    if other.id == character.id or other.broken or other.caught_by:
        return False
    return other.seat != character.seat or state.board.zones[other.zone].crawlspace


def _clear(state: State, character: Character, ids: Iterable[str]) -> bool:
    return not any(obstructs(state, state.characters[id], character) for id in ids)


def _toward(state: State, character: Character, border: Border) -> tuple[str, ...]:
    """Those who stand in line between a character and a border of its zone."""
    if not (line := state.lines.get(character.zone)):
        return ()
    index = line.index(character.id)
    return line[index + 1 :] if border.end_in(character.zone) else line[:index]


def clear_to_border(state: State, character: Character, border: Border) -> bool:
    return character.door == border.id or _clear(
        state, character, _toward(state, character, border)
    )


def clear_between(state: State, character: Character, other: Character) -> bool:
    """For two in one zone: whether nobody blocks the first's way and sight to the second."""
    if not (line := state.lines.get(character.zone)):
        return True
    first, last = sorted((line.index(character.id), line.index(other.id)))
    return _clear(state, character, line[first + 1 : last])


def doorway_blocked(state: State, character: Character, border: Border, but: str = "") -> bool:
    sides = [
        each.zone
        for each in state.characters.values()
        if each.door == border.id and each.id != but and obstructs(state, each, character)
    ]
    return any(sides.count(zone) >= border.width for zone in border.zones)


def at_door_to(state: State, character: Character, zone: str) -> bool:
    """Whether it stands at a doorway that leads to `zone`."""
    door = character.door
    return bool(door) and state.board.borders[door].beyond(character.zone) == zone


def _sight_line(state: State, one: Character, other: Character) -> tuple[str, ...]:
    if at_door_to(state, one, other.zone) or at_door_to(state, other, one.zone):
        border = state.board.ways[one.zone][other.zone]
        shut = state.sealed(border.id) or doorway_blocked(state, one, border, but=other.id)
        return () if shut else (one.zone, other.zone)
    return state.board.sight_lines.get((one.zone, other.zone), ())


def sees(state: State, one: Character, other: Character) -> bool:
    """Friends do not block sight, so the rear of two may see an enemy that cannot see it."""
    if adjacent(state, one, other):
        return True
    if one.zone == other.zone:
        return clear_between(state, one, other)
    if not (line := _sight_line(state, one, other)):
        return False
    borders = [state.board.ways[a][b] for a, b in pairwise(line)]
    between = [id for zone in line[1:-1] for id in state.lines.get(zone, ())]
    between += _toward(state, one, borders[0]) + _toward(state, other, borders[-1])
    return _clear(state, one, between)


def in_sight(state: State, one: Character, other: Character) -> bool:
    """Whether either of them, being on its feet, sees the other."""
    return (not one.broken and sees(state, one, other)) or (
        not other.broken and sees(state, other, one)
    )


def range_to(state: State, one: Character, other: Character) -> Range:
    """For two with line of sight."""
    if adjacent(state, one, other):
        return "adjacent"
    if one.zone == other.zone:
        return "short"
    if other.zone in state.board.ways[one.zone]:
        return "medium"
    zones_away = len(state.board.sight_lines[one.zone, other.zone]) - 1
    return "long" if zones_away <= LONG_RANGE else "extreme"
