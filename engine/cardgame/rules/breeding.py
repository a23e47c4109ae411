"""Hiving, maturing, tokens and the hormone storm."""

from collections.abc import Iterator, Sequence

from engine.cardgame.base import CardAction, CardStep, CardTable
from engine.cardgame.events.cards import CardMoved
from engine.cardgame.events.figures import Became, Entered, Marked, TokensChanged
from engine.cardgame.events.places import Hived
from engine.cardgame.names import name
from engine.cardgame.rules.basics import achieve, rotate
from engine.cardgame.rules.custody import captives
from engine.cardgame.rules.geography import in_hive_of, working_chamber
from engine.cardgame.rules.hands import in_hand
from engine.cardgame.rules.harm import become, kill, shed_tokens, withdraw
from engine.cardgame.rules.stats import can_act, has, is_a, life, queens, strength
from engine.cardgame.state import Figure, Place, State, discards, hand

BURSTER, WARRIOR, YOUNG_QUEEN = "chest-burster", "alien-warrior", "young-queen"


def add_tokens(
    table: CardTable, seat: str, place: str, card: str, count: int, adult: str = ""
) -> None:
    for _ in range(count):
        token = Figure(table.state.new_id("c"), card, seat, place, role="token", adult=adult)
        table.emit(Entered(token))


def _adult_from(state: State, host: Figure) -> str:
    if is_a(state, host, "Predator"):
        return "predator-hybrid"
    return "pet-hybrid" if is_a(state, host, "Animal") else ""


def nursery(state: State, seat: str) -> Place | None:
    """The Chamber in which the seat's Aliens mature.

    A hive that began with a Young Queen has none until she has become an Alien Queen.
    """
    side = state.sides[seat]
    grown = any(queen.card != YOUNG_QUEEN for queen in queens(state, seat))
    waiting = YOUNG_QUEEN in side.cast and not grown and "queen-matured" not in side.deeds
    return None if waiting else working_chamber(state, seat)


class Mature(CardStep, frozen=True):
    """One stage a turn: a captive becomes a Chest Burster, and a Chest Burster an adult."""

    seat: str

    def run(self, table: CardTable) -> None:
        state = table.state
        chamber = nursery(state, self.seat)
        if chamber is None or state.sides[self.seat].out:
            return
        for figure in state.of(self.seat):
            if figure.card == BURSTER and figure.place == chamber.id:
                adult = figure.adult or WARRIOR
                if figure.role == "token":
                    table.emit(Became(figure.id, adult, token=True))
                else:
                    become(table, figure, adult)
        for host in captives(state, self.seat):
            living = not is_a(state, host, "Synthetic") and not is_a(state, host, "Alien")
            if host.place == chamber.id and living:
                count = 2 if has(state, host, "twins") else 1
                kill(table, host)
                add_tokens(table, self.seat, chamber.id, BURSTER, count, _adult_from(state, host))


def hivers(state: State, seat: str, place: str, needed: int) -> list[Figure]:
    """Few ready cards that make `needed` Aliens, tokens included; or none if they are too few."""
    ready = [f for f in state.at(place) if f.seat == seat and can_act(state, f)]
    chosen: list[Figure] = []
    for figure in sorted(ready, key=lambda figure: -figure.tokens):
        if strength(chosen) < needed:
            chosen.append(figure)
    return chosen if strength(chosen) >= needed else []


def hive(table: CardTable, figures: Sequence[Figure]) -> None:
    rotate(table, *figures)
    table.emit(Hived(figures[0].place, figures[0].seat))


class Hive(CardAction, frozen=True):
    place: str

    def label(self, state: State) -> str:
        return f"Rotate {state.base.hiving_aliens} Aliens to hive {name(state, self.place)}"

    def perform(self, table: CardTable, seat: str) -> None:
        hive(table, hivers(table.state, seat, self.place, table.state.base.hiving_aliens))


def hiving_offers(state: State, seat: str) -> list[CardAction]:
    if state.faction(seat) != "aliens":
        return []
    return [
        Hive(id)
        for id in dict.fromkeys(figure.place for figure in state.of(seat) if figure.place)
        if not in_hive_of(state, state.places[id], seat)
        and hivers(state, seat, id, state.base.hiving_aliens)
    ]


def merge(table: CardTable, figure: Figure, group: Figure) -> None:
    """Move the tokens of `figure` to `group`, until it dies for want of them.

    A card that outlives its last token is exchanged for one more.
    """
    count = min(1 + figure.tokens, life(table.state, figure))
    if count > figure.tokens:
        withdraw(table, figure)
    else:
        shed_tokens(table, figure, count)
    table.emit(TokensChanged(group.id, count))


def hatch(table: CardTable, figure: Figure, card: str, pile: str, home: str) -> Figure:
    """Turn a loose token, or one of those on `figure`, into a card."""
    state = table.state
    table.emit(CardMoved(card, pile))
    if figure.role == "token":
        become(table, figure, card, home)
        return figure
    table.emit(TokensChanged(figure.id, -1))
    id = state.new_id("c")
    born = Figure(id, card, figure.seat, figure.place, home, rotated=figure.rotated)
    table.emit(Entered(born))
    return state.figures[id]


class Merge(CardAction, frozen=True):
    figure: str
    target: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: join {name(state, self.target)} as a token"

    def perform(self, table: CardTable, seat: str) -> None:
        merge(table, table.state.figures[self.figure], table.state.figures[self.target])


class Hatch(CardAction, frozen=True):
    figure: str
    card: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: turn a token into {name(state, self.card)} from hand"

    def perform(self, table: CardTable, seat: str) -> None:
        hatch(table, table.state.figures[self.figure], self.card, hand(seat), discards(seat))


def crown(table: CardTable, figure: Figure, card: str) -> None:
    """Replace `figure` with a Queen from its player's hand."""
    table.emit(CardMoved(card, hand(figure.seat)))
    become(table, figure, card, discards(figure.seat))
    if card == "alien-queen":
        achieve(table, figure.seat, "queen-matured")


class Enthrone(CardAction, frozen=True):
    figure: str
    card: str = "alien-queen"

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: mature into {name(state, self.card)}"

    def perform(self, table: CardTable, seat: str) -> None:
        crown(table, table.state.figures[self.figure], self.card)


class HormoneStorm(CardAction, frozen=True):
    figure: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)}: rotate to begin a hormone storm"

    def perform(self, table: CardTable, seat: str) -> None:
        rotate(table, table.state.figures[self.figure])
        table.emit(Marked(self.figure, "storming"))


def _can_storm(state: State, seat: str) -> bool:
    brood = any(f.card == BURSTER or "storming" in f.marks for f in state.of(seat))
    barren = not (queens(state, seat) or brood or nursery(state, seat))
    return barren and YOUNG_QUEEN in in_hand(state, seat)


def _token_offers(state: State, figure: Figure, held: list[str]) -> Iterator[CardAction]:
    spare = figure.tokens and life(state, figure) > 1
    if (figure.role == "token" or spare) and figure.card in held:
        yield Hatch(figure.id, figure.card)
    if figure.card != BURSTER and (figure.role == "token" or figure.damage):
        for group in state.at(figure.place):
            alike = (group.seat, group.card) == (figure.seat, figure.card)
            if alike and group is not figure and group.role != "token" and not group.captor:
                yield Merge(figure.id, group.id)


def maturing_offers(state: State, seat: str) -> list[CardAction]:
    if state.faction(seat) != "aliens":
        return []
    held = in_hand(state, seat)
    found: list[CardAction] = []
    free = [figure for figure in state.of(seat) if figure.place and not figure.captor]
    for figure in free:
        if not is_a(state, figure, "Queen"):
            found += _token_offers(state, figure, held)
        elif figure.card == YOUNG_QUEEN and "alien-queen" in held:
            found += [Enthrone(figure.id)] * bool(state.places[figure.place].hives)
    if _can_storm(state, seat):
        found += [HormoneStorm(figure.id) for figure in free if can_act(state, figure)]
    return found


def storm_offers(state: State, seat: str) -> list[CardAction]:
    """At the end of the Search round."""
    if YOUNG_QUEEN not in in_hand(state, seat):
        return []
    return [Enthrone(f.id, YOUNG_QUEEN) for f in state.of(seat) if "storming" in f.marks]
