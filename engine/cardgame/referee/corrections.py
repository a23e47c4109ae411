"""The corrections of a real table: the adjustments of a manual card, and a few more."""

from collections.abc import Callable

from engine.cardgame.base import CardStep, CardTable, PublicEvent
from engine.cardgame.events.figures import Entered, Hurt, Moved, TokensChanged
from engine.cardgame.events.game import Tallied
from engine.cardgame.events.places import Hived, Linked
from engine.cardgame.names import MULTIPLES, name
from engine.cardgame.rules import adjustments
from engine.cardgame.rules.harm import kill, let_go_of_ropes, shed_tokens
from engine.cardgame.rules.stats import is_a, life
from engine.cardgame.state import Figure, State
from engine.core.referee import Correct, CorrectionKind, Names

Kind = CorrectionKind[State]
Make = Callable[[CardTable, str, Correct], None]

_NO_CHARACTER = "It needs a character that is in play, and not hidden."


class Corrected(PublicEvent, frozen=True):
    """It comes before the events of each correction, and says whose hand made them."""

    seat: str

    def narrate(self, state: State) -> str:
        return f"{name(state, self.seat)} correct the board:"


class MakeAdjustment(CardStep, frozen=True):
    """It is a step, because what follows from an adjustment may take a die."""

    seat: str
    change: adjustments.Adjust

    def run(self, table: CardTable) -> None:
        self.change.perform(table, self.seat)


def _adjusting(kind: adjustments.Kind, title: str) -> Kind:
    def cases(state: State) -> dict[str, adjustments.Adjust]:
        found = adjustments.adjustments(state, "", kind)
        # A captive needs a captor, and a correction is the same whoever makes it.
        return {f"{c.target}:{c.code}:{c.amount}": c for c in found if c.code != "captured"}

    def targets(state: State) -> Names:
        return {id: change.label(state) for id, change in cases(state).items()}

    def make(table: CardTable, seat: str, correct: Correct) -> None:
        table.then(MakeAdjustment(seat, cases(table.state)[correct.target]))

    return Kind(title, "Nothing in play can be changed in that way.", targets, make)


def _figures(
    suits: Callable[[State, Figure], object] = lambda state, figure: True,
) -> Callable[[State], Names]:
    return lambda state: {
        id: f"{name(state, id)} at {name(state, figure.place)}"
        for id, figure in state.figures.items()
        if figure.place and suits(state, figure)
    }


def _places(state: State) -> Names:
    """A Breeding Chamber that has no module is not in play yet."""
    return {id: name(state, id) for id, place in state.places.items() if place.module}


def _there_already(state: State, correct: Correct) -> str:
    return "It is there already." if state.figures[correct.target].place == correct.to else ""


def _move(table: CardTable, seat: str, correct: Correct) -> None:
    let_go_of_ropes(table, table.state.figures[correct.target])
    table.emit(Moved((correct.target,), correct.to))


def _wound(table: CardTable, seat: str, correct: Correct) -> None:
    figure = table.state.figures[correct.target]
    if life(table.state, figure) > 1:
        table.emit(Hurt(figure.id, 1))
    else:
        kill(table, figure)


def _heal(table: CardTable, seat: str, correct: Correct) -> None:
    table.emit(Hurt(correct.target, -1))


def _remove(table: CardTable, seat: str, correct: Correct) -> None:
    kill(table, table.state.figures[correct.target])


def _add_token(table: CardTable, seat: str, correct: Correct) -> None:
    table.emit(TokensChanged(correct.target, 1))


def _remove_token(table: CardTable, seat: str, correct: Correct) -> None:
    shed_tokens(table, table.state.figures[correct.target], 1)


def _takes_tokens(state: State, figure: Figure) -> bool:
    return is_a(state, figure, "Alien") and not is_a(state, figure, "Queen") and not figure.role


def _newcomers(state: State) -> Names:
    """Every game holds every character's card, so these tell nothing of a deck."""
    return {
        f"{seat}:{id}": f"{card.name} for the {side.name}"
        for seat, side in state.sides.items()
        for id, card in state.cards.items()
        if not side.out and card.kind == "main"
        if card.position == side.faction and "Queen" not in card.tags
    }


def _in_play_already(state: State, correct: Correct) -> str:
    seat, card = correct.target.split(":")
    single = state.faction(seat) != "aliens" and card not in MULTIPLES
    twin = single and any(figure.card == card for figure in state.figures.values())
    return f"{name(state, card)} is in play already." if twin else ""


def _add(table: CardTable, seat: str, correct: Correct) -> None:
    owner, card = correct.target.split(":")
    table.emit(Entered(Figure(table.state.new_id("c"), card, owner, correct.to)))


def _ways(state: State) -> Names:
    return {
        f"{id}:{other}": f"From {name(state, id)} to {name(state, other)}"
        for id, place in state.places.items()
        for other in place.exits
        if id < other
    }


def _shut(table: CardTable, seat: str, correct: Correct) -> None:
    one, other = correct.target.split(":")
    table.emit(Linked(one, other, on=False))


def _cannot_join(state: State, correct: Correct) -> str:
    if correct.target == correct.to:
        return "A way needs two different locations."
    return "That way is open already." if correct.to in state.places[correct.target].exits else ""


def _open(table: CardTable, seat: str, correct: Correct) -> None:
    table.emit(WayOpened(correct.target, correct.to))


class WayOpened(PublicEvent, frozen=True):
    one: str
    other: str

    def apply(self, state: State) -> None:
        Linked(self.one, self.other).apply(state)

    def narrate(self, state: State) -> str:
        return f"The way from {name(state, self.one)} to {name(state, self.other)} is open."


def _unhived(state: State) -> Names:
    return {
        f"{seat}:{id}": f"{title}, for the {name(state, seat)}"
        for seat in state.seats_of("aliens")
        for id, title in _places(state).items()
        if not state.places[id].hives and not state.sides[seat].out
    }


def _hive(table: CardTable, seat: str, correct: Correct) -> None:
    owner, place = correct.target.split(":")
    table.emit(Hived(place, owner))


def _rescues(title: str, amount: int) -> Kind:
    def targets(state: State) -> Names:
        sides = (state.sides[seat] for seat in state.seats_of("marines"))
        able = (side for side in sides if not side.out and side.rescued + amount >= 0)
        return {side.seat: f"{side.name}, who have {side.rescued}" for side in able}

    def make(table: CardTable, seat: str, correct: Correct) -> None:
        table.emit(Tallied(correct.target, "rescued", amount))

    return Kind(title, "It needs Marines whose rescues can change in that way.", targets, make)


KINDS = {
    "move": Kind("Move a character", _NO_CHARACTER, _figures(), _move, _places, _there_already),
    "wound": Kind("Add 1 damage", _NO_CHARACTER, _figures(), _wound),
    "heal": Kind(
        "Heal 1 damage",
        "It needs an unhidden character that has damage.",
        _figures(lambda state, figure: figure.damage),
        _heal,
    ),
    "remove": Kind("Remove a character, as killed", _NO_CHARACTER, _figures(), _remove),
    "add": Kind(
        "Add a character",
        "It needs a Main Character of a side that is in the game.",
        _newcomers,
        _add,
        _places,
        _in_play_already,
    ),
    "add-token": Kind(
        "Add an Alien token",
        "It needs an unhidden Alien card that is not a Queen.",
        _figures(_takes_tokens),
        _add_token,
    ),
    "remove-token": Kind(
        "Remove an Alien token",
        "It needs an unhidden card that has a token.",
        _figures(lambda state, figure: figure.tokens),
        _remove_token,
    ),
    "figure": _adjusting("figure", "Rotate, ready, free or hold back a character"),
    "boost": _adjusting("boost", adjustments.KINDS["boost"]),
    "item": _adjusting("item", adjustments.KINDS["item"]),
    "table": _adjusting("table", adjustments.KINDS["table"]),
    "shut-door": Kind("Weld a way shut", "There is no open way there.", _ways, _shut),
    "open-door": Kind(
        "Open a way", "That location is not in play.", _places, _open, _places, _cannot_join
    ),
    "hive": Kind("Add a location to a hive", "It needs a location in no hive.", _unhived, _hive),
    "tally": _adjusting("tally", adjustments.KINDS["tally"]),
    "add-rescue": _rescues("Add a rescue", 1),
    "remove-rescue": _rescues("Remove a rescue", -1),
}
