"""What each event does to the miniatures, in the words of someone who stands at the table."""

from functools import partial

from engine.core.referee import Order
from engine.core.shapes import Event
from engine.core.wording import listed
from engine.hunt.events import combat, figures, objectives, ship, turn
from engine.hunt.names import door_name, name, ping_name
from engine.hunt.profiles import OCCUPATION
from engine.hunt.rules.wounds import wounds_left
from engine.hunt.stand.events import BreachesPlaced
from engine.hunt.state import State

_BASES = {size: base for base, size in reversed(OCCUPATION.items()) if base != "none"}


def order_for(state: State, event: Event[State]) -> Order | None:
    return _for_a_model(state, event) or _for_the_ship(state, event)


def _about(state: State, id: str, text: str, at: str = "on") -> Order:
    """Put in place of PIECE the name by which anyone can find the figure."""
    figure = state.figures[id]
    piece = name(state, id) if figure.revealed else f"token #{id}"
    return Order(
        figure.seat, text.replace("PIECE", f"{piece} {at} {state.board.name(figure.tile)}")
    )


def _for_a_model(state: State, event: Event[State]) -> Order | None:
    place, about = state.board.name, partial(_about, state)
    match event:
        case figures.Deployed():
            base = f", a {_BASES[event.size]} token," if event.size in _BASES else ""
            token = ping_name(state, event.seat, event.id)
            return Order(event.seat, f"Put {token}{base} face down on {place(event.tile)}.")
        case figures.Hatched(figure=new) | figures.GunSetUp(figure=new):
            model = state.kits[new.kit].name
            return Order(new.seat, f"Put a new {model}, #{new.id}, on {place(new.tile)}.")
        case figures.Moved():
            return about(event.figure, f"Move PIECE to {place(event.path[-1])}.", "from")
        case figures.Revealed():
            return about(event.figure, f"Swap PIECE for its model: {state.kits[event.kit].name}.")
        case combat.Killed(figure=id) | figures.DecoyRemoved(figure=id) | figures.GunLifted(gun=id):
            return about(id, "Take PIECE off the board.")
        case figures.Hid():
            return about(event.figure, "Mark PIECE as hiding.")
        case figures.HideLost():
            return about(event.figure, "Take the Hide marker from PIECE.")
        case turn.SentrySet() if not state.figures[event.figure].sentry:
            return about(event.figure, "Mark PIECE as on Sentry.")
        case combat.WoundLost() if _survives(state, event.figure):
            return about(event.figure, "Put a wound token by PIECE.")
        case combat.WoundRegained():
            return about(event.figure, "Take a wound token from PIECE.")
        case objectives.TokenLifted():
            return about(event.figure, f"Give PIECE the {state.tokens[event.token].name}.")
    return None


def _survives(state: State, id: str) -> bool:
    """A token's wounds are a secret, so it gets a marker whatever lies under it."""
    figure = state.figures[id]
    return not figure.revealed or wounds_left(state, figure) > 1


def _for_the_ship(state: State, event: Event[State]) -> Order | None:
    place = state.board.name
    actor = state.figures.get(getattr(event, "figure", ""))
    match event:
        case ship.MapGrew():
            text = "Lay out the ship as the board on the screen shows it."
            return Order(event.seat, text)
        case BreachesPlaced():
            text = f"Mark the breaches: {listed(map(place, event.tiles))}."
        case ship.DoorOpened():
            text = f"Take away the door {door_name(state, event.door)}."
        case ship.DoorSealed():
            text = f"Put a door {door_name(state, event.door)}."
        case ship.VentWelded() | ship.TileCollapsed():
            text = f"Take {place(event.tile)} out of the ship."
        case ship.TileInfested():
            text = f"Turn {event.tile} to its infested side."
        case combat.AcidSpilled():
            text = f"Put an acid token on {place(event.tile)}."
        case objectives.Progressed():
            text = f"Mark one step of the objective on {place(event.tile)}."
        case objectives.TokenDropped() | objectives.TokenDelivered():
            text = f"Put the {state.tokens[event.token].name} down on {place(event.tile)}."
        case _:
            return None
    return Order(actor.seat if actor else "", text)
