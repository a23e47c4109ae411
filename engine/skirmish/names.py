"""How sentences name things."""

from collections.abc import Iterable

from engine.skirmish.phrases import say
from engine.skirmish.state import Roll, State


def name(state: State, id: str) -> str:
    """A character as anyone may know it."""
    character = state.anyone(id)
    return f"{'Ping' if character.ping else state.kit(character).name} #{id}"


def own_name(state: State, id: str) -> str:
    """A character as its owner knows it. Never for the log."""
    character = state.anyone(id)
    return name(state, id) + (f" ({state.true_kit(character).name})" if character.ping else "")


def object_of(state: State, roll: Roll) -> str:
    return roll.purpose + (f" against {name(state, roll.target)}" if roll.target else "")


def zone_name(state: State, zone: str) -> str:
    return state.board.zones[zone].name


def door_name(state: State, door: str, seen_from: str) -> str:
    border = state.board.borders[door]
    return say("door", border.kind, zone_name(state, border.beyond(seen_from)))


def gear_names(state: State, gear: Iterable[str]) -> str:
    return ", ".join(state.gear[id].short_name for id in gear)
