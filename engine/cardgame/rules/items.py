"""Carrying items, and what they add to the honour that a Predator needs."""

from collections.abc import Sequence

from engine.cardgame.base import CardAction, CardChoice, CardTable
from engine.cardgame.cards.shapes import Card
from engine.cardgame.cards.wording import card_text
from engine.cardgame.events.cards import ItemCopied, ItemFound, ItemLost, ItemMarked, ItemMoved
from engine.cardgame.events.game import Happened, Tallied, UsedUp
from engine.cardgame.names import name
from engine.cardgame.rules.basics import put_away, rotate
from engine.cardgame.rules.stats import can_act, has, is_a, item_tags, place_tags
from engine.cardgame.state import Figure, Item, State

CHIP, ROPE = "data-chip", "dlex-rope"


def can_carry(state: State, figure: Figure, card: Card) -> bool:
    if is_a(state, figure, "Alien") or has(state, figure, "no-items"):
        return False
    return card.position == "predators" or not is_a(state, figure, "Predator")


def has_ready_rope(state: State, figure: Figure) -> bool:
    held = (state.items[id] for id in figure.items)
    return any(item.card == ROPE and "spent" not in item.marks for item in held)


def _can_take(state: State, figure: Figure, item: Item) -> bool:
    if item.card == ROPE and has_ready_rope(state, figure):
        return False
    leader_lives = "leader-left" in state.sides[figure.seat].deeds or any(
        each.role == "leader" for each in state.of(figure.seat)
    )
    if figure.role == "student" and leader_lives and f"reserved:{figure.seat}" in item.marks:
        return False
    return can_carry(state, figure, state.card(item))


def added_honour(state: State, figure: Figure, card: str, marks: Sequence[str] = ()) -> int:
    """What taking an item with these marks adds to the honour that the figure's side needs now."""
    seat, honour = figure.seat, state.cards[card].honour
    if not is_a(state, figure, "Predator") or f"owed:{seat}" in marks:
        return 0
    joined, with_leader = "leader-joined" in state.sides[seat].deeds, f"leader:{seat}" in marks
    if figure.role == "leader":
        return honour * (joined and not with_leader)
    return 0 if joined and with_leader else honour


def _claim(table: CardTable, figure: Figure, item: Item) -> None:
    """A Predator owes the honour of each item that he has found or picked up, once."""
    state, seat = table.state, figure.seat
    honour = state.card(item).honour
    if not honour or not is_a(state, figure, "Predator") or f"owed:{seat}" in item.marks:
        return
    with_leader = f"leader:{seat}" in item.marks
    if figure.role != "leader":
        table.emit(ItemMarked(item.id, f"owed:{seat}"))
        table.emit(Tallied(seat, "goal", honour))
        if with_leader:
            table.emit(Tallied(seat, "leader_goal", -honour))
    elif not with_leader:
        table.emit(ItemMarked(item.id, f"leader:{seat}"))
        table.emit(Tallied(seat, "leader_goal", honour))


def equip(table: CardTable, figure: Figure, card: str, home: str = "") -> Item:
    id = table.state.new_id("i")
    table.emit(ItemFound(Item(id, card, figure.id, home)))
    _claim(table, figure, table.state.items[id])
    if table.state.cards[card].copies:
        table.then(ChooseModel(figure.seat, id))
    return table.state.items[id]


def destroy_item(table: CardTable, item: Item) -> None:
    table.emit(ItemLost(item.id))
    put_away(table, item.card, item.home)
    if item.card == CHIP:
        table.emit(Happened("chip-destroyed"))


def damage_item(table: CardTable, item: Item) -> None:
    """A weapon that an item of its holder feeds is discarded with that item instead."""
    state = table.state
    held = (state.items[id] for id in state.figures[item.at].items)
    feeders = [each for each in held if item_tags(state, item) & {*state.card(each).feeds}]
    for each in [item, *feeders] if feeders else ():
        destroy_item(table, each)
    if not feeders:
        table.emit(ItemMarked(item.id, "damaged"))


class Copy(CardAction, frozen=True):
    item: str
    card: str

    def label(self, state: State) -> str:
        return f"Make it work as {name(state, self.card)}"

    def detail(self, state: State) -> dict[str, str]:
        return {"text": card_text(state.cards[self.card])}

    def perform(self, table: CardTable, seat: str) -> None:
        table.emit(ItemCopied(self.item, self.card))


class ChooseModel(CardChoice, frozen=True):
    item: str

    def prompt(self, state: State) -> str:
        return f"Which weapon does the {name(state, self.item)} copy? The choice is for good."

    def offers(self, state: State) -> Sequence[CardAction]:
        need = state.card(state.items[self.item]).copies
        models = (id for id, card in state.cards.items() if card.weapons and need in card.needs)
        return [Copy(self.item, id) for id in sorted(models)]


class Drop(CardAction, frozen=True):
    figure: str
    item: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: drop {name(state, self.item)}"

    def perform(self, table: CardTable, seat: str) -> None:
        table.emit(ItemMoved(self.item, table.state.figures[self.figure].place))


class PickUp(CardAction, frozen=True):
    figure: str
    item: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: pick up {name(state, self.item)}"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        table.emit(ItemMoved(self.item, self.figure))
        table.emit(UsedUp(f"taken:{self.item}"))
        if "deployed" in state.items[self.item].marks:
            table.emit(ItemMarked(self.item, "deployed", on=False))
        _claim(table, state.figures[self.figure], state.items[self.item])


class Reload(CardAction, frozen=True):
    """Extra Ammunition. Marines do the same at a Weaponry location."""

    figure: str
    item: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: rotate to reload {name(state, self.item)}"

    def perform(self, table: CardTable, seat: str) -> None:
        rotate(table, table.state.figures[self.figure])
        table.emit(ItemMarked(self.item, "empty", on=False))


def at_supplies(state: State, figure: Figure) -> bool:
    here = place_tags(state, state.places[figure.place])
    wanted = "Predator Item" if is_a(state, figure, "Predator") else "Weaponry"
    return wanted in here and "Damaged" not in here


def pick_ups(state: State, seat: str) -> list[CardAction]:
    return [
        PickUp(figure.id, id)
        for figure in state.of(seat)
        if figure.place and not figure.captor
        for id in state.places[figure.place].items
        if _can_take(state, figure, state.items[id])
    ]


def offers(state: State, seat: str) -> list[CardAction]:
    found = pick_ups(state, seat)
    for figure in state.of(seat):
        if not figure.place or figure.captor or is_a(state, figure, "Alien"):
            continue
        for id in figure.items:
            marks = state.items[id].marks
            empty = "empty" in marks and "damaged" not in marks
            if empty and can_act(state, figure) and at_supplies(state, figure):
                found.append(Reload(figure.id, id))
            if f"taken:{id}" not in state.used:
                found.append(Drop(figure.id, id))
    return found
