"""What each event does to the miniatures, in the words of someone who stands at the table."""

from functools import partial

from engine.core.referee import Order
from engine.core.shapes import Event
from engine.skirmish.events import figures, harm, things
from engine.skirmish.names import door_name, gear_names, name, zone_name
from engine.skirmish.state import Character, Place, State


def _where(state: State, place: Place) -> str:
    spot = zone_name(state, place.zone)
    if place.door:
        return f"{spot}, at {door_name(state, place.door, place.zone)}"
    return f"{spot}, touching {name(state, place.touching[0])}" if place.touching else spot


def _about(state: State, id: str, text: str) -> Order:
    """Put in place of PIECE the name by which anyone can find the character."""
    each = state.characters[id]
    piece = f"{name(state, id)} in {zone_name(state, each.zone)}"
    return Order(each.seat, text.replace("PIECE", piece, 1))


def _move(state: State, mover: Character, to: Place) -> Order:
    if to.zone != mover.zone:
        where = f"from {zone_name(state, mover.zone)} to {_where(state, to)}"
        return Order(mover.seat, f"Move {name(state, mover.id)} {where}.")
    if to.door:
        where = f"up to {door_name(state, to.door, to.zone)}"
    else:
        where = f"up to {name(state, to.touching[0])}" if to.touching else "onto open floor"
    return _about(state, mover.id, f"Move PIECE {where}.")


def order_for(state: State, event: Event[State]) -> Order | None:
    return _for_a_model(state, event) or _for_a_marker(state, event)


def _for_a_model(state: State, event: Event[State]) -> Order | None:
    about = partial(_about, state)
    match event:
        case figures.Moved(manner="deploy"):
            text = f"Put {name(state, event.character)} in {_where(state, event.to)}."
            return Order(state.characters[event.character].seat, text)
        case figures.Moved():
            return _move(state, state.characters[event.character], event.to)
        case figures.Spawned(character=new):
            piece = "ping token" if new.ping else state.kit(new).name
            return Order(
                new.seat, f"Put a new {piece}, #{new.id}, in {_where(state, event.place)}."
            )
        case figures.Revealed():
            return about(event.character, f"Turn PIECE over: {state.kits[event.kit].name}.")
        case figures.Grew():
            return about(event.character, f"Swap PIECE for a {state.kits[event.kit].name}.")
        case figures.Concealed():
            return about(event.character, "Swap PIECE for a ping token.")
        case harm.Killed() | figures.FalsePingRemoved() | figures.Escaped():
            return about(event.character, "Take PIECE off the board.")
    return None


def _for_a_marker(state: State, event: Event[State]) -> Order | None:
    about = partial(_about, state)
    match event:
        case harm.Damaged() if event.damage:
            return about(event.character, f"Mark {event.damage} damage on PIECE.")
        case harm.Broke():
            return about(event.character, "Lay PIECE on its side.")
        case harm.Rallied():
            return about(event.character, "Stand PIECE up again.")
        case things.Dropped():
            gear = gear_names(state, event.item.gear)
            return about(event.character, f"Leave on the floor by PIECE: {gear}.")
        case things.PickedUp():
            gear = gear_names(state, state.items[event.item].gear)
            return about(event.character, f"Give PIECE what lies there: {gear}.")
        case things.ColonistCaptured():
            text = f"Take the colonist in {zone_name(state, event.zone)} off the board."
            return Order(state.characters[event.character].seat, text)
        case things.DoorChanged():
            border = state.board.borders[event.border]
            one, other = (zone_name(state, zone) for zone in border.zones)
            status = event.door.status + f", with {event.door.damage} damage" * bool(
                event.door.status == "sealed" and event.door.damage
            )
            return Order("", f"Mark the {border.kind} between {one} and {other} as {status}.")
    return None
