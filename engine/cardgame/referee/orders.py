"""What each event does to the real cards, in the words of someone who sits at the table."""

from functools import partial

from engine.cardgame.events import cards, figures, places
from engine.cardgame.names import name, names
from engine.cardgame.state import State
from engine.core.referee import Order
from engine.core.shapes import Event
from engine.core.wording import counted


def _owner(state: State, id: str) -> str:
    """The seat of a figure, or of the figure behind a marker. A place has none."""
    figure = state.figures.get(state.markers[id].figure if id in state.markers else id)
    return figure.seat if figure else ""


def _about(state: State, id: str, text: str) -> Order:
    return Order(_owner(state, id), text.replace("PIECE", name(state, id), 1))


def _change(state: State, id: str, amount: int, counter: str) -> Order:
    what = counted(abs(amount), counter)
    return _about(state, id, f"Put {what} on PIECE." if amount > 0 else f"Take {what} from PIECE.")


def order_for(state: State, event: Event[State]) -> Order | None:
    return _for_a_character(state, event) or _for_the_station(state, event)


def _for_a_character(state: State, event: Event[State]) -> Order | None:
    about, change = partial(_about, state), partial(_change, state)
    match event:
        case figures.Entered(figure=new):
            piece = name(state, new.card) + " token" * (new.role == "token")
            tokens = f", with {counted(new.tokens, 'token')}" if new.tokens else ""
            return Order(new.seat, f"Put {piece} at {name(state, new.place)}{tokens}.")
        case figures.Moved():
            text = f"Move {names(state, event.pieces)} to {name(state, event.to)}."
            return Order(_owner(state, event.pieces[0]), text)
        case figures.Killed() | figures.Left():
            return about(event.figure, "Take PIECE off the table.")
        case figures.Became():
            return about(event.figure, f"Swap PIECE for {name(state, event.card)}.")
        case figures.Hurt():
            return change(event.figure, event.amount, "damage counter")
        case figures.TokensChanged():
            return change(event.figure, event.amount, "token")
        case figures.WentHidden():
            return about(event.figure, f"Swap PIECE for {counted(len(event.markers), 'marker')}.")
        case figures.Revealed():
            marker = state.markers[event.marker]
            return about(
                marker.figure, f"Swap its markers for PIECE, at {name(state, marker.place)}."
            )
        case figures.DecoyRemoved():
            return about(event.marker, "Take away PIECE.")
    return None


def _for_the_station(state: State, event: Event[State]) -> Order | None:
    about = partial(_about, state)
    match event:
        case cards.ItemFound(item=item):
            return about(item.at, f"Put {name(state, item.card)} with PIECE.")
        case cards.ItemMoved():
            return about(event.to, f"Put {name(state, event.item)} with PIECE.")
        case cards.ItemLost():
            holder = state.items[event.item].at
            return about(holder, f"Take {name(state, event.item)} from PIECE.")
        case places.LocationPlayed(place=new) if new.module:
            text = (
                f"Lay {name(state, new.card)} for {name(state, new.module)}, as the screen shows."
            )
            return Order(new.module, text)
        case places.ChamberOpened():
            return Order("", f"Lay the Breeding Chamber beside {name(state, event.beside)}.")
        case places.Hived():
            return Order(event.seat, f"Mark {name(state, event.place)} as a part of the hive.")
        case places.LocationDestroyed():
            return Order("", f"Take {name(state, event.place)} off the table.")
    return None
