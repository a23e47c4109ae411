"""The Aliens' movement, by the house rules' priorities. A group is a card with its tokens."""

from collections.abc import Iterable, Sequence

from engine.cardgame.base import CardTable
from engine.cardgame.rules.attacks import is_noticed
from engine.cardgame.rules.breeding import hive, hivers
from engine.cardgame.rules.geography import Atlas, Route, distances, within
from engine.cardgame.rules.movement import moves_left, routes_for, walk
from engine.cardgame.rules.stats import is_a, queens, strength
from engine.cardgame.state import AUTOMATIC, Figure, State

HONOUR_GUARD = 5
NEAR_QUEEN, SCENT, MARKER_SCENT, HIVING_RANGE = 2, 3, 2, 2


def _prey(state: State) -> list[Figure]:
    """Players' Main Characters, and in Pest Control the survivors too."""
    kinds = ("Main", "Supporting") if state.terms.id == "pest-control" else ("Main",)
    return [
        figure
        for figure in state.figures.values()
        if figure.place and AUTOMATIC not in (figure.seat, figure.captor)
        if any(is_a(state, figure, kind) for kind in kinds) and is_noticed(state, figure)
    ]


class _Hunt:
    """One Movement round. Each priority takes some groups out of `waiting`."""

    def __init__(self, table: CardTable) -> None:
        self.table = table
        self.state = state = table.state
        self.atlas = Atlas(state, AUTOMATIC)
        self.queen = next(
            (q for q in queens(state, AUTOMATIC) if state.places[q.place].module), None
        )
        placed = (f for f in state.of(AUTOMATIC) if state.places[f.place].module)
        self.waiting = [figure for figure in placed if moves_left(state, figure) > 0]
        self.prey = list(dict.fromkeys(figure.place for figure in _prey(state)))
        hidden = (m for m in state.markers.values() if is_noticed(state, state.figures[m.figure]))
        self.marked = list(dict.fromkeys(marker.place for marker in hidden))

    def any_of(self, places: Sequence[str]) -> str:
        return places[0] if len(places) == 1 else self.table.dice.pick(places)

    def near(self, start: str, places: Iterable[str], most: int) -> list[str]:
        """Those within `most` locations. Lifts connect nothing, so no scent passes them."""
        steps = distances(self.state, start)
        return [place for place in places if steps.get(place, most + 1) <= most]

    def closest(self, start: str, places: Sequence[str]) -> list[str]:
        """Those with the shortest route, which may take a lift."""
        steps = distances(self.state, start, lifts=True)
        least = min((steps[place] for place in places if place in steps), default=0)
        return [place for place in places if steps.get(place) == least]

    def route(self, party: Sequence[Figure], place: str) -> Route:
        """As far toward `place` as the party gets this turn."""
        whole = routes_for(self.state, self.atlas, party).get(place, ())
        return within(whole, min(moves_left(self.state, figure) for figure in party))

    def reaches(self, party: Sequence[Figure], place: str) -> bool:
        route = self.route(party, place)
        return (route[-1].to if route else party[0].place) == place

    def send(self, party: Sequence[Figure], place: str) -> None:
        self.waiting = [figure for figure in self.waiting if figure not in party]
        walk(self.table, party, self.route(party, place))

    def move_queen(self) -> None:
        """She goes first, with her honour guard, toward the closest prey."""
        queen = self.queen
        if queen is None or queen not in self.waiting:
            return
        party = [queen]
        for figure in sorted(self.waiting, key=lambda figure: -figure.tokens):
            beside = figure.place == queen.place and figure is not queen
            if beside and strength(party[1:]) < HONOUR_GUARD:
                party.append(figure)
        places = self.closest(queen.place, self.prey)
        crowd = [figure.place for figure in _prey(self.state)]
        largest = [p for p in places if crowd.count(p) == max(map(crowd.count, places))]
        self.send(party, self.any_of(largest) if largest else queen.place)
        if queen.id not in self.state.figures:
            self.queen = None

    def rally_to_queen(self, place: str) -> None:
        if place not in (*self.prey, *self.marked):
            return
        self.waiting = [figure for figure in self.waiting if figure.place != place]
        able = [figure for figure in self.waiting if self.reaches([figure], place)]
        while able:
            guard = (f for f in self.state.at(place) if f.seat == AUTOMATIC and f is not self.queen)
            if strength(guard) >= HONOUR_GUARD:
                return
            self.send([able.pop(self.table.dice.draw(len(able)) - 1)], place)

    def chase(self, threats: Sequence[str]) -> None:
        for figure in list(self.waiting):
            places = [place for place in threats if self.reaches([figure], place)]
            if not places and figure.place in self.prey:
                places = [figure.place]
            places = places or self.near(figure.place, self.prey, SCENT)
            if places := places or self.near(figure.place, self.marked, MARKER_SCENT):
                self.send([figure], self.any_of(places))

    def spread_hive(self) -> None:
        state, needed = self.state, self.state.base.hiving_aliens
        for start in dict.fromkeys(figure.place for figure in self.waiting):
            party = [figure for figure in self.waiting if figure.place == start]
            if strength(party) < needed:
                continue
            bare = (id for id, place in state.places.items() if not place.hives)
            near = [id for id in self.near(start, bare, HIVING_RANGE) if self.reaches(party, id)]
            if near:
                place = self.any_of(self.closest(start, near))
                self.send(party, place)
                if workers := hivers(state, AUTOMATIC, place, needed):
                    hive(self.table, workers)

    def go_home(self) -> None:
        for figure in list(self.waiting):
            if self.queen:
                self.send([figure], self.queen.place)
            elif "queen-killed" in self.state.facts and (
                near := self.closest(figure.place, self.prey)
            ):
                self.send([figure], self.any_of(near))


def move_groups(table: CardTable) -> None:
    hunt = _Hunt(table)
    hunt.move_queen()
    if hunt.queen:
        hunt.rally_to_queen(hunt.queen.place)
    hunt.chase(hunt.near(hunt.queen.place, hunt.prey, NEAR_QUEEN) if hunt.queen else [])
    hunt.spread_hive()
    hunt.go_home()
