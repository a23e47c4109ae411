"""Stealth Movement and Combat Movement: the moves, and what follows any change of place."""

from collections.abc import Iterable

from engine.skirmish.base import SkirmishTable
from engine.skirmish.events.figures import Escaped, Manner, Moved, PreyReleased
from engine.skirmish.names import door_name, name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.profiles import KEY_CARD
from engine.skirmish.rules import places
from engine.skirmish.rules.damage import end_overwatch
from engine.skirmish.rules.deeds import Deed, note
from engine.skirmish.rules.overwatch import window
from engine.skirmish.rules.pings import exposed, reveal_those_seen
from engine.skirmish.rules.rolling import add_stress
from engine.skirmish.rules.space import adjacent, clear_between, neighbours
from engine.skirmish.state import Character, Place, State


def relocate(
    table: SkirmishTable, id: str, place: Place, manner: Manner = "move", towing: str = ""
) -> None:
    """Move a character and any that it drags. A captive goes wherever its captor does."""
    state = table.state
    table.emit(Moved(id, place, manner))
    train = [(towing, id)] if towing else []
    caught = (each for each in state.characters.values() if each.caught_by)
    train += [(each.id, each.caught_by) for each in caught if each.caught_by in (id, towing)]
    for follower, leader in train:
        to = places.in_tow(state, state.characters[follower], state.characters[leader])
        table.emit(Moved(follower, to, "drag"))
    startle(table, state.characters[id])
    release_the_parted(table)
    table.then(window(state, state.characters[id], say("window.moved")))
    reveal_those_seen(table)


def release_the_parted(table: SkirmishTable) -> None:
    """A Xenomorph loses the prey that a move or a seal has put out of its reach."""
    state = table.state
    for hunter in [each for each in state.characters.values() if each.prey]:
        keeps = adjacent if hunter.gripping else places.within_reach
        prey = state.characters.get(hunter.prey)
        if prey is None or not keeps(state, hunter, prey):
            table.emit(PreyReleased(hunter.id))


def startle(table: SkirmishTable, character: Character) -> None:
    """Overwatch is lost when an enemy comes to be Adjacent."""
    for other in neighbours(table.state, character):
        if other.seat != character.seat:
            end_overwatch(table, other.id)
            end_overwatch(table, character.id)


def menace(table: SkirmishTable, xenomorph: Character) -> None:
    """Stress Level: a Xenomorph or a token has ended its movement in a new zone."""
    state = table.state
    for zone, border in state.board.ways[xenomorph.zone].items():
        if not state.sealed(border.id):
            for character in state.within(zone):
                add_stress(table, character.id, say("stress.movement-next-door"))


class Movement(Deed, frozen=True):
    """One move."""

    cost = "move"

    def place(self, state: State, me: Character) -> Place | None:
        raise NotImplementedError

    def perform(self, table: SkirmishTable, me: Character) -> None:
        place = self.place(table.state, me)
        assert place is not None
        if place.zone != me.zone and table.state.kit(me).xenomorph:
            note(table, me.id, roamed=True)
        relocate(table, me.id, place)


class Move(Movement, frozen=True):
    zone: str

    title = "Move"
    needs = "A move leads to an adjacent zone, by a way that is neither sealed nor blocked."

    def intent(self, state: State) -> str:
        me, zone = state.characters[self.character], zone_name(state, self.zone)
        if me.ping and state.mode == "combat":
            there = state.supposing(me.id, self.place(state, me))
            if exposed(there, there.characters[me.id]):
                return say("deed.move.seen", zone)
        return say("deed.move", zone)

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Move"]:
        return [cls(me.id, zone) for zone in places.open_ways(state, me)]

    def place(self, state: State, me: Character) -> Place:
        return places.entering(state, me, self.zone)


class TakeDoorway(Movement, frozen=True):
    door: str

    title = "Stand at a doorway"
    needs = "That needs a door or hatch of this zone, with a free place before it."

    def intent(self, state: State) -> str:
        return say(
            "deed.take-doorway", door_name(state, self.door, state.characters[self.character].zone)
        )

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["TakeDoorway"]:
        borders = state.board.ways[me.zone].values()
        return [cls(me.id, b.id) for b in borders if places.at_doorway(state, me, b)]

    def place(self, state: State, me: Character) -> Place | None:
        return places.at_doorway(state, me, state.board.borders[self.door])


class Approach(Movement, frozen=True):
    target: str

    title = "Move into contact"
    needs = "That needs someone at Short range with a clear way to them; in stealth, a friend."

    def intent(self, state: State) -> str:
        return say("deed.approach", name(state, self.target))

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Approach"]:
        near = (c for c in state.within(me.zone) if c.seat == me.seat or state.mode == "combat")
        return [cls(me.id, other.id) for other in near if places.alongside(state, me, other)]

    def place(self, state: State, me: Character) -> Place | None:
        return places.alongside(state, me, state.characters[self.target])


class StepBack(Movement, frozen=True):
    title = "Step back"
    needs = "That needs a doorway or a contact to leave, and room to stand apart."

    def intent(self, state: State) -> str:
        return say("deed.step-back")

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["StepBack"]:
        return [cls(me.id)] if places.clear_of_all(state, me) else []

    def place(self, state: State, me: Character) -> Place | None:
        return places.clear_of_all(state, me)


class Leave(Deed, frozen=True):
    title = "Leave the battlefield"
    cost = "move"
    needs = "The battlefield can be left only by the scenario's exit."

    def intent(self, state: State) -> str:
        me = state.characters[self.character]
        prize = KEY_CARD in me.gear or state.captive(me)
        return say("deed.leave" if prize else "deed.leave.empty-handed")

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Leave"]:
        return [cls(me.id)] if me.zone == state.settings.exit else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        state = table.state
        for hunter in [each for each in state.characters.values() if each.prey == me.id]:
            table.emit(PreyReleased(hunter.id))
        if captive := state.captive(me):
            table.emit(Escaped(captive.id))
        table.emit(Escaped(me.id))


class Drag(Deed, frozen=True):
    target: str
    zone: str

    title = "Drag"
    needs = "Dragging needs a broken character in the same zone, and an open way out."

    def intent(self, state: State) -> str:
        return say("deed.drag", name(state, self.target), zone_name(state, self.zone))

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Drag"]:
        fallen = [c for c in state.within(me.zone) if c.broken and clear_between(state, me, c)]
        return [cls(me.id, c.id, zone) for c in fallen for zone in places.open_ways(state, me)]

    def perform(self, table: SkirmishTable, me: Character) -> None:
        relocate(table, me.id, places.entering(table.state, me, self.zone), towing=self.target)
