"""The table as one seat can get about it. Of a secret pile, only the size is read."""

from collections import Counter
from collections.abc import Iterable

from engine.cardgame.plans.shapes import NextStep
from engine.cardgame.rules.geography import distances
from engine.cardgame.rules.hiding import true_place
from engine.cardgame.rules.modules import cards_left, is_mobile
from engine.cardgame.rules.ropes import SHIP
from engine.cardgame.rules.stats import is_a, mains
from engine.cardgame.state import CENTRAL, Figure, State, deck, discards

HIVE_DETOUR = 4
"""The steps that a party will add to its way, so as not to sweep from a Hive location."""


class Survey:
    def __init__(self, state: State, seat: str) -> None:
        self.state, self.seat, self.side = state, seat, state.sides[seat]
        self.own = [figure for figure in mains(state, seat) if not figure.captor]
        mobile = [figure for figure in self.own if is_mobile(state, figure)] or self.own
        crowds = Counter(true_place(state, figure) for figure in mobile)
        self.steps = distances(state, crowds.most_common(1)[0][0], lifts=True) if crowds else {}
        """To each location that its largest party can reach."""

    def near(self, places: Iterable[str]) -> tuple[str, ...]:
        """Those that can be reached, the nearest first."""
        found = {id for id in places if id in self.steps}
        return tuple(sorted(found, key=lambda id: (self.steps[id], id)))

    def step(self, code: str, places: Iterable[str], cards: Iterable[str] = ()) -> NextStep | None:
        found = self.near(places)
        return NextStep(code, found, tuple(cards)) if found else None

    def called(self, *cards: str) -> list[str]:
        return [place.id for place in self.state.places.values() if place.card in cards]

    def vessels(self) -> list[str]:
        wanted, state = {"Ship", "Predator Item"}, self.state
        return [id for id, place in state.places.items() if wanted <= state.card(place).tags]

    def whereabouts(self, figures: Iterable[Figure]) -> list[str]:
        """A hidden character may be at any of its markers."""
        state = self.state
        return [
            place
            for figure in figures
            for place in (figure.place, *(m.place for m in state.markers_of(figure.id)))
            if place
        ]

    def foes(self) -> list[Figure]:
        """The free Main Characters of other teams."""
        state = self.state
        others = (f for f in state.figures.values() if f.seat and not f.captor)
        return [f for f in others if not state.allied(f.seat, self.seat) and is_a(state, f, "Main")]

    def team(self) -> list[Figure]:
        state = self.state
        allies = (seat for seat in state.players() if state.allied(seat, self.seat))
        return [figure for seat in allies for figure in mains(state, seat)]

    def undrawn(self) -> list[str]:
        """The cards that it may yet draw."""
        piles = self.state.piles
        return piles[deck(self.seat)] + piles[discards(self.seat)] * (self.side.hand_size > 1)

    def explore(self, own_first: bool = False) -> NextStep | None:
        """Sweep where the team is closest: beyond its own module if it can, unless `own_first`."""
        state = self.state
        if not state.terms.modules:
            more = any(state.cards[id].kind == "location" for id in self.undrawn())
            return NextStep("draw-locations") if more else None
        anywhere = state.terms.id == "pest-control"
        places = [
            place
            for place in (state.places[id] for id in self.steps)
            if anywhere or place.module in (self.seat, CENTRAL)
            if cards_left(state, place.module) and not state.card(place).beside
        ]
        docks = {p.module for p in state.places.values() if "Ship" in state.card(p).tags}
        home = docks if anywhere else {self.seat}
        places = [place for place in places if (place.module in home) == own_first] or places
        crowds = Counter(self.whereabouts(self.team()))
        if state.terms.id == "queenhunt":
            # What is swept adjoins the sweeper, so this keeps the Queen's way to the ship short.
            ships = self.near(self.called(SHIP)) or self.near(self.vessels())
            crowds = Counter(ships[:1] * len(self.team()))
        ways = [(distances(state, id, lifts=True), count) for id, count in crowds.items()]

        def effort(id: str) -> tuple[int, str]:
            haunted = state.terms.automatic and bool(state.places[id].hives)
            return sum(way.get(id, 0) * count for way, count in ways) + HIVE_DETOUR * haunted, id

        return NextStep("explore", (min((p.id for p in places), key=effort),)) if places else None

    def outlive(self) -> NextStep:
        """The way to a survival victory."""
        found = self.step("hunt", self.whereabouts(self.foes())) or self.explore()
        return found or NextStep("wait")
