"""Queenhunt: holding the Queen, her struggles, and dragging her to the ship."""

from engine.cardgame.base import CardAction, CardStep, CardTable
from engine.cardgame.events.cards import ItemMarked, ItemMoved, RopeHeld
from engine.cardgame.events.figures import CaptorChanged, Moved, Rotated
from engine.cardgame.events.game import Happened, UsedUp
from engine.cardgame.names import name
from engine.cardgame.rules.basics import join_hunt, roll, rotate
from engine.cardgame.rules.geography import Atlas, Leg
from engine.cardgame.rules.harm import carry_off, let_go_of_ropes
from engine.cardgame.rules.items import ROPE, at_supplies, equip, has_ready_rope
from engine.cardgame.rules.stats import can_act, foes_at, moves, power, queens
from engine.cardgame.state import AUTOMATIC, Figure, Item, State

SHIP = "predator-ship"
POWER_TO_DRAG = 18
DRAGGING_COST = 1


def quarry(state: State) -> Figure | None:
    """The Queen, in a game of Queenhunt."""
    return next(iter(queens(state, AUTOMATIC)), None) if state.terms.id == "queenhunt" else None


def _ropes(state: State) -> list[Item]:
    queen = quarry(state)
    return [state.items[id] for id in queen.items] if queen else []


def holders(state: State) -> list[Figure]:
    return [state.figures[rope.held_by] for rope in _ropes(state) if rope.held_by]


def grip(state: State) -> int:
    return sum(power(state, figure) for figure in holders(state))


def roll_to_break_free(total_power: int) -> int:
    """The least roll that frees her. Above 6, it cannot be made."""
    return total_power // 3 + 1


class LetGo(CardAction, frozen=True):
    figure: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: let go of the rope and ready"

    def perform(self, table: CardTable, seat: str) -> None:
        let_go_of_ropes(table, table.state.figures[self.figure])
        table.emit(Rotated((self.figure,), on=False))


def holding_offers(state: State, seat: str) -> list[CardAction]:
    return [LetGo(figure.id) for figure in holders(state) if figure.seat == seat]


class Struggle(CardStep, frozen=True):
    """The end of the Ready round."""

    def run(self, table: CardTable) -> None:
        state = table.state
        queen = quarry(state)
        if queen is None or not (queen.captor or holders(state)):
            return
        needed = roll_to_break_free(grip(state))
        if holders(state) and roll(table, "struggle", bound=needed) < needed:
            if not queen.captor:
                table.emit(CaptorChanged(queen.id, holders(state)[0].seat))
            rotate(table, queen)
            return
        for figure in holders(state):
            let_go_of_ropes(table, figure)
        table.emit(CaptorChanged(queen.id))
        table.emit(Rotated((queen.id,), on=False))


class ShakeOffRope(CardStep, frozen=True):
    """A ready Queen with nobody to attack drops one rope in the Search round."""

    def run(self, table: CardTable) -> None:
        state = table.state
        queen = quarry(state)
        roped = queen and queen.items and can_act(state, queen)
        if queen and roped and not foes_at(state, AUTOMATIC, queen.place):
            rotate(table, queen)
            table.emit(ItemMoved(queen.items[0], queen.place))


class HoldRope(CardAction, frozen=True):
    figure: str
    item: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: rotate to hold a rope on the Queen"

    def perform(self, table: CardTable, seat: str) -> None:
        rotate(table, table.state.figures[self.figure])
        table.emit(RopeHeld(self.item, self.figure))


class ReadyRope(CardAction, frozen=True):
    """Coil a rope that missed, or, with no `item`, take a new one."""

    figure: str
    item: str = ""

    def label(self, state: State) -> str:
        deed = "ready his Dlex Rope" if self.item else "take a new Dlex Rope"
        return f"{name(state, self.figure)}: rotate to {deed}"

    def perform(self, table: CardTable, seat: str) -> None:
        figure = table.state.figures[self.figure]
        rotate(table, figure)
        if self.item:
            table.emit(ItemMarked(self.item, "spent", on=False))
        else:
            equip(table, figure, ROPE)


def search_offers(state: State, seat: str) -> list[CardAction]:
    queen = quarry(state)
    found: list[CardAction] = []
    for figure in state.of(seat) if queen else ():
        if queen is None or not figure.place or not can_act(state, figure):
            continue
        if figure.place == queen.place and figure not in holders(state):
            found += [HoldRope(figure.id, r.id) for r in _ropes(state) if not r.held_by][:1]
        if not has_ready_rope(state, figure):
            spent = [id for id in figure.items if state.items[id].card == ROPE]
            found += [ReadyRope(figure.id, id) for id in spent or [""] * at_supplies(state, figure)]
    return found


def _drags(state: State, seat: str) -> list[Leg]:
    queen, team = quarry(state), holders(state)
    if not queen or not queen.captor or queen.card != "warrior-queen" or "drag" in state.used:
        return []
    if grip(state) < POWER_TO_DRAG or all(figure.seat != seat for figure in team):
        return []
    least = min(moves(state, figure) - figure.moved for figure in team)
    return [
        leg for leg in Atlas(state, seat).legs(queen.place) if leg.cost + DRAGGING_COST <= least
    ]


class DragQueen(CardAction, frozen=True):
    place: str

    def label(self, state: State) -> str:
        return f"Drag the Queen to {name(state, self.place)}"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        leg = next(leg for leg in _drags(state, seat) if leg.to == self.place)
        ids = (*(figure.id for figure in holders(state)), queens(state, AUTOMATIC)[0].id)
        table.emit(UsedUp("drag"))
        table.emit(Moved(ids, leg.to, leg.cost + DRAGGING_COST))
        for figure in holders(state):
            join_hunt(table, figure)
        if state.places[leg.to].card == SHIP and "queen-aboard" not in state.facts:
            table.emit(Happened("queen-aboard"))


def dragging_offers(state: State, seat: str) -> list[CardAction]:
    return [DragQueen(place) for place in dict.fromkeys(leg.to for leg in _drags(state, seat))]


class EvacuateQueen(CardAction, frozen=True):
    def label(self, state: State) -> str:
        return "Evacuate the Queen"

    def perform(self, table: CardTable, seat: str) -> None:
        team = tuple(figure.id for figure in holders(table.state))
        carry_off(table, queens(table.state, AUTOMATIC)[0])
        table.emit(Happened("queen-evacuated"))
        table.emit(Rotated(team, on=False))


def evacuation_offers(state: State, seat: str) -> list[CardAction]:
    """Once the Aliens' last assault is beaten off."""
    queen = quarry(state)
    if not queen or not queen.captor or "last-assault" not in state.facts:
        return []
    cleansed = state.places[queen.place].card == SHIP and not foes_at(state, seat, queen.place)
    return [EvacuateQueen()] * (cleansed and any(f.seat == seat for f in holders(state)))
