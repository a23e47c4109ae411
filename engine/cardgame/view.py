"""What a seat or a spectator may know. Every field is listed here or in `face_up`.

A viewer sees all that lies face up, their own secrets, and the sizes of the other piles.
"""

from functools import cache
from random import Random

from msgspec import Struct, structs

from engine.cardgame.cards.loading import library
from engine.cardgame.cards.shapes import Card
from engine.cardgame.cards.wording import boost_text, card_text
from engine.cardgame.events.cards import timer_text
from engine.cardgame.face_up import OpenView
from engine.cardgame.names import name, names
from engine.cardgame.rules import stats
from engine.cardgame.rules.blows import blows
from engine.cardgame.rules.hands import hand_size
from engine.cardgame.rules.honour import honour_needed
from engine.cardgame.rules.memory import travels
from engine.cardgame.rules.movement import moves_left
from engine.cardgame.rules.ropes import grip, quarry, roll_to_break_free
from engine.cardgame.rules.station import objectives
from engine.cardgame.scenarios import PROVENANCE
from engine.cardgame.state import COMBAT, HARD_MEAT, SPENT, SURVIVORS, Boost, Open, State, under
from engine.core.shapes import Viewer, copy_as


class FigureStats(Struct, frozen=True):
    """A figure as its gear and the effects on it make it."""

    defence: int
    protection: int
    moves_left: int
    life: int = 0
    """The further damage that would kill it."""
    travels: int = 0
    """The locations in which a Predator has been seen, up to five."""


class NeedView(Struct, frozen=True):
    """One condition of a side's victory. One that is only met or not wants 1."""

    code: str
    text: str
    have: int
    want: int


class Advice(Struct, frozen=True):
    """The viewer's next step toward victory."""

    code: str
    text: str
    place: str
    """The nearest location at which it can be taken, if it needs one."""
    way: tuple[str, ...]
    """The locations between the viewer's largest party and `place`."""
    cards: tuple[str, ...]
    """The cards in hand that it is about."""


class View(Struct, frozen=True):
    table: OpenView
    seat: str | None
    piles: dict[str, list[str]]
    """Those that the viewer may look through. None of them has an order."""
    sizes: dict[str, int]
    real: dict[str, str]
    cards: dict[str, Card]
    """Only those that the viewer can see."""
    texts: dict[str, str]
    names: dict[str, str]
    standing: dict[str, FigureStats]
    resources: dict[str, list[str]]
    goals: dict[str, int]
    hand_sizes: dict[str, int]
    objectives: dict[str, bool]
    blows: list[str]
    """What the dice on the table will do."""
    notice: str = PROVENANCE
    needs: dict[str, list[NeedView]] = {}
    """What each side must do to win."""
    advice: Advice | None = None


def _may_read(pile: str, viewer: Viewer) -> bool:
    seat, _, kind = pile.partition(":")
    if kind == "discards" or pile in (HARD_MEAT, COMBAT, SPENT):
        return True
    return (
        viewer.knows(seat)
        if kind in ("hand", "deck") or pile.startswith(under(seat, ""))
        else viewer.sees_all
    )


def _objectives(state: State) -> dict[str, bool]:
    if state.terms.id == "pest-control":
        return objectives(state)
    if state.terms.id != "queenhunt":
        return {}
    queen, gone = quarry(state), "queen-evacuated" in state.facts
    hold = f" (Power {grip(state)}: she needs {roll_to_break_free(grip(state))})" * bool(
        grip(state)
    )
    return {
        "Cut the Queen from her egg sac": gone or bool(queen and queen.card == "warrior-queen"),
        f"Hold her with ropes{hold}": gone or bool(queen and queen.captor),
        "Drag her to the Predator Ship": "queen-aboard" in state.facts,
        "Clear the ship and evacuate her": gone,
    }


def _whom(state: State, boost: Boost) -> str:
    """The other character or the sides that an effect keeps in mind."""
    if boost.foe:
        return f"against {name(state, boost.foe)}"
    if begun := [seat for seat in boost.notes if seat in state.sides]:
        return f"{names(state, begun)} have made the first"
    if boost.other == boost.figure or boost.other not in (*state.figures, *state.markers):
        return ""
    return name(state, boost.other)


def view(state: State, viewer: Viewer) -> View:
    piles = {key: pile.copy() for key, pile in state.piles.items() if _may_read(key, viewer)}
    things = (state.figures, state.places, state.items, state.boosts)
    seen = {thing.card for kind in things for thing in kind.values() if thing.card}
    seen.update(*piles.values(), *(side.cast + side.gear for side in state.sides.values()))
    seen.update(item.copies for item in state.items.values() if item.copies)
    seen.update(card for attack in state.attacks for card in (attack.card, attack.rider) if card)
    cards = {id: state.cards[id] for id in sorted(seen)}
    texts = {id: card_text(card) for id, card in cards.items()}
    texts |= {b.id: boost_text(b, _whom(state, b)) for b in state.boosts.values()}
    texts |= {timer.id: timer_text(state, timer) for timer in state.timers.values()}
    return View(
        table=copy_as(OpenView, state),
        seat=viewer.seat,
        piles=piles,
        sizes={key: len(pile) for key, pile in state.piles.items()},
        real={id: m for id, m in state.real.items() if viewer.knows(state.figures[id].seat)},
        cards=cards,
        texts=texts,
        names={id: name(state, id) for id in (*state.figures, *state.places, *state.markers)},
        standing={
            id: FigureStats(
                stats.defence(state, f),
                stats.protection(state, f),
                moves_left(state, f),
                stats.life(state, f),
                travels(f),
            )
            for id, f in state.figures.items()
        },
        resources={
            id: sorted(stats.place_tags(state, place) - {state.card(place).name})
            for id, place in state.places.items()
        },
        goals={seat: honour_needed(side) for seat, side in state.sides.items()},
        hand_sizes={seat: hand_size(state, seat) for seat in state.players()},
        objectives=_objectives(state),
        blows=[blow.text(state) for blow in blows(state)],
    )


@cache
def _could_be_in(kind: str, faction: str) -> tuple[str, ...]:
    """The cards that a secret pile of this kind might hold."""

    def fits(card: Card) -> bool:
        if kind == SURVIVORS:
            return card.kind == "supporting"
        if kind == "module":
            return card.kind == "location" and not card.beside
        return card.in_decks and card.kind != "main" and card.position in ("", faction)

    return tuple(id for id, card in library().items() if fits(card))


def sample(seen: View, rng: Random) -> State:
    """Deal the secrets at random. Even what an opponent's deck is made of is one."""
    cards = {**library(), **seen.cards}
    state = State(**structs.asdict(copy_as(Open, seen.table)), cards=cards, piles={})
    for pile, size in seen.sizes.items():
        if pile in seen.piles:
            state.piles[pile] = seen.piles[pile].copy()
        else:
            seat, _, kind = pile.rpartition(":")
            fitting = _could_be_in(kind, state.faction(seat) if seat in state.sides else "")
            state.piles[pile] = sorted(rng.choices(fitting, k=size))
    for id, figure in state.figures.items():
        if not figure.place:
            state.real[id] = seen.real.get(id) or rng.choice(state.markers_of(id)).id
    return state
