"""The corrections of a real table. No armor counts against them, and no acid splashes."""

from collections.abc import Callable

from engine.core.referee import Correct, CorrectionKind, Names
from engine.skirmish.base import SkirmishStep, SkirmishTable
from engine.skirmish.events.figures import Loosed, Moved, PreyReleased, Spawned
from engine.skirmish.events.harm import Damaged, Healed, StressSet
from engine.skirmish.events.things import DoorChanged
from engine.skirmish.names import gear_names, name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.profiles import FALSE_PING, PING, XENOMORPHS
from engine.skirmish.referee.events import ColonistsSet, GearMoved, Returned
from engine.skirmish.rules.broken_xenomorphs import XenomorphFalls
from engine.skirmish.rules.damage import break_down, end_overwatch, kill
from engine.skirmish.rules.pings import reveal, reveal_those_seen
from engine.skirmish.rules.rolling import has_nerves
from engine.skirmish.state import Character, Door, Place, State

Kind = CorrectionKind[State]
Make = Callable[[SkirmishTable, str, Correct], None]

_NO_CHARACTER = "The board has no such character."


def _characters(
    suits: Callable[[State, Character], bool] = lambda state, each: True,
) -> Callable[[State], Names]:
    return lambda state: {
        id: f"{name(state, id)} in {zone_name(state, each.zone)}"
        for id, each in state.characters.items()
        if suits(state, each)
    }


def _zones(state: State) -> Names:
    return {id: zone.name for id, zone in state.board.zones.items()}


def _no_room(state: State, correct: Correct) -> str:
    zone = state.board.zones[correct.to]
    upright = sum(not each.broken for each in state.within(zone.id))
    return f"{zone.name} is full: it holds {zone.holds}." if 0 < zone.holds <= upright else ""


def _cannot_move(state: State, correct: Correct) -> str:
    there = state.characters[correct.target].zone == correct.to
    return "It is there already." if there else _no_room(state, correct)


def _move(table: SkirmishTable, seat: str, correct: Correct) -> None:
    """Whoever held it, or was held by it, stays behind."""
    id = correct.target
    for each in list(table.state.characters.values()):
        if each.caught_by and id in (each.id, each.caught_by):
            table.emit(Loosed(each.id))
        if each.prey and id in (each.id, each.prey):
            table.emit(PreyReleased(each.id))
    table.emit(Moved(id, Place(correct.to)))
    reveal_those_seen(table)


class LoseHealth(SkirmishStep, frozen=True):
    """It is a step, because a character that breaks may have to roll."""

    character: str

    def run(self, table: SkirmishTable) -> None:
        state, id = table.state, self.character
        reveal(table, id)
        if id not in state.characters:
            return
        table.emit(Damaged(id, 1, 0, state.characters[id].lost + 1))
        end_overwatch(table, id)
        hurt = state.characters[id]
        if state.health(hurt) > 0:
            return
        if state.kit(hurt).xenomorph:
            table.then(XenomorphFalls(id, ""))
        else:
            break_down(table, id, "")


def _wound(table: SkirmishTable, seat: str, correct: Correct) -> None:
    table.then(LoseHealth(correct.target))


def _heal(table: SkirmishTable, seat: str, correct: Correct) -> None:
    table.emit(Healed(correct.target, table.state.characters[correct.target].lost - 1))


def _remove(table: SkirmishTable, seat: str, correct: Correct) -> None:
    reveal(table, correct.target)
    if correct.target in table.state.characters:
        kill(table, correct.target)


def _reveal(table: SkirmishTable, seat: str, correct: Correct) -> None:
    reveal(table, correct.target)


def _stress(amount: int) -> Make:
    def make(table: SkirmishTable, seat: str, correct: Correct) -> None:
        stress = table.state.characters[correct.target].stress + amount
        table.emit(StressSet(correct.target, stress, say("stress.corrected")))

    return make


def _spare_xenomorphs(state: State) -> Names:
    return {
        f"{side.seat}:{id}": f"A {kit.name} for the {side.name}"
        for side in state.sides.values()
        for id, kit in state.kits.items()
        if side.faction == XENOMORPHS and id == kit.model and id not in (PING, FALSE_PING)
    }


def _add(table: SkirmishTable, seat: str, correct: Correct) -> None:
    state, (owner, kit) = table.state, correct.target.split(":")
    new = Character(state.next_id(), owner, kit, correct.to, ping=state.mode == "stealth")
    table.emit(Spawned(new, Place(correct.to)))
    reveal_those_seen(table)


def _casualty_of(state: State, dead: Character) -> int | None:
    kit = state.kit(dead)
    listed = [(each.seat, each.ref, each.model) for each in state.casualties]
    known = (dead.seat, kit.ref, kit.model)
    return listed.index(known) if known in listed and dead.id not in state.escaped else None


def _fallen(state: State) -> Names:
    dead = (id for id, each in state.gone.items() if _casualty_of(state, each) is not None)
    return {id: name(state, id) for id in dead}


def _bring_back(table: SkirmishTable, seat: str, correct: Correct) -> None:
    state = table.state
    dead = state.gone[correct.target]
    casualty = _casualty_of(state, dead)
    assert casualty is not None
    table.emit(Returned(dead.id, Place(correct.to), casualty, state.kit(dead).cost or 0))
    reveal_those_seen(table)


def _door(title: str, becomes: Door) -> Kind:
    def targets(state: State) -> Names:
        return {
            id: f"The {border.kind} between {zone_name(state, one)} and {zone_name(state, other)}"
            for id, border in state.board.borders.items()
            for one, other in [border.zones]
            if border.doorway and state.doors.get(id, Door()) != becomes
        }

    def make(table: SkirmishTable, seat: str, correct: Correct) -> None:
        table.emit(DoorChanged(correct.target, becomes))

    return Kind(title, f"It needs a door or a hatch that is not {becomes.status}.", targets, make)


def _dropped(state: State) -> Names:
    return {
        id: f"{gear_names(state, item.gear)}, in {zone_name(state, item.zone)}"
        for id, item in state.items.items()
    }


def _move_gear(table: SkirmishTable, seat: str, correct: Correct) -> None:
    table.emit(GearMoved(correct.target, correct.to))


def _colonists(state: State) -> Names:
    return {zone: f"The colonist in {zone_name(state, zone)}" for zone in state.colonists}


def _zones_for_colonists(state: State) -> Names:
    return _zones(state) if len(state.colonists) < state.settings.colonists else {}


def _add_colonist(table: SkirmishTable, seat: str, correct: Correct) -> None:
    table.emit(ColonistsSet((*table.state.colonists, correct.target)))


def _move_colonist(table: SkirmishTable, seat: str, correct: Correct) -> None:
    """With no place to go to, the colonist leaves the board."""
    zones = list(table.state.colonists)
    zones.remove(correct.target)
    table.emit(ColonistsSet((*zones, correct.to) if correct.to else tuple(zones)))


_NO_COLONIST = "No colonist is free in that zone."
KINDS = {
    "move": Kind("Move a character", _NO_CHARACTER, _characters(), _move, _zones, _cannot_move),
    "wound": Kind(
        "Take 1 Health from a character",
        "It needs a character that has Health left.",
        _characters(lambda state, each: each.kit == PING or state.health(each) > 0),
        _wound,
    ),
    "heal": Kind(
        "Give 1 Health back",
        "It needs a character that has lost Health.",
        _characters(lambda state, each: each.lost > 0),
        _heal,
    ),
    "remove": Kind("Remove a character, as killed", _NO_CHARACTER, _characters(), _remove),
    "add": Kind(
        "Add a Xenomorph",
        "It needs a kind of Xenomorph, and a team of them.",
        _spare_xenomorphs,
        _add,
        _zones,
        _no_room,
    ),
    "return": Kind(
        "Bring back a casualty",
        "It needs a character that was killed.",
        _fallen,
        _bring_back,
        _zones,
        _no_room,
    ),
    "reveal": Kind(
        "Reveal a ping",
        "It needs a ping token.",
        _characters(lambda state, each: each.ping),
        _reveal,
    ),
    "add-stress": Kind(
        "Add 1 stress", "It needs a human who is not broken.", _characters(has_nerves), _stress(1)
    ),
    "remove-stress": Kind(
        "Remove 1 stress",
        "It needs a character that has stress.",
        _characters(lambda state, each: each.stress > 0),
        _stress(-1),
    ),
    "seal-door": _door("Seal a door", Door("sealed")),
    "open-door": _door("Put a door in working order", Door("working")),
    "breach-door": _door("Breach a door", Door("breached")),
    "move-gear": Kind(
        "Move dropped gear or a key card", "No such gear lies there.", _dropped, _move_gear, _zones
    ),
    "move-colonist": Kind("Move a colonist", _NO_COLONIST, _colonists, _move_colonist, _zones),
    "take-colonist": Kind("Count a colonist as taken", _NO_COLONIST, _colonists, _move_colonist),
    "add-colonist": Kind(
        "Put a colonist back",
        "It needs a zone, and a colonist who was taken.",
        _zones_for_colonists,
        _add_colonist,
    ),
}
