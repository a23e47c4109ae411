"""Where the `instinct` bot wants a player's characters to be."""

from engine.cardgame.rules.geography import distances, in_play
from engine.cardgame.rules.honour import honour_needed
from engine.cardgame.rules.items import CHIP
from engine.cardgame.rules.modules import can_sweep, cards_left
from engine.cardgame.rules.movement import moves_left
from engine.cardgame.rules.ropes import SHIP, quarry
from engine.cardgame.rules.search import can_live_at
from engine.cardgame.rules.stats import foes_at, is_a, meets
from engine.cardgame.rules.victory import HONOUR_LEAD
from engine.cardgame.state import CENTRAL, Figure, State, deck, hand


class Aims:
    def __init__(self, state: State, seat: str) -> None:
        self.state, self.seat, self.side = state, seat, state.sides[seat]
        self.places = in_play(state)

    def is_done(self) -> bool:
        """Whether only leaving remains."""
        state, side = self.state, self.side
        if state.terms.id == "pest-control":
            return "countdown" in state.facts
        if state.terms.id == "queenhunt":
            return "queen-evacuated" in state.facts
        if side.faction == "marines":
            return side.rescued >= side.goal
        rivals = (state.sides[s] for s in state.players() if s != self.seat)
        leads = [rival.honour + HONOUR_LEAD for rival in rivals if rival.faction == "predators"]
        return side.faction == "predators" and side.honour >= max([honour_needed(side), *leads])

    def _called(self, card: str) -> list[str]:
        return [place.id for place in self.places if place.card == card]

    def _exits(self) -> list[str]:
        state = self.state
        if self.side.faction == "predators":
            return [p.id for p in self.places if "Predator Item" in state.card(p).tags]
        return self._called("conestoga-class" if state.terms.cooperative else "docking-bay")

    def _visitor(self, figure: Figure, place: str) -> Figure:
        return Figure("", figure.card, self.seat, place)

    def _rescuing(self, figure: Figure) -> list[str]:
        """To the people in hand, and with enough of them, or no more to come, to the way out."""
        state, side = self.state, self.side
        piles = (state.piles[hand(self.seat)], state.piles[deck(self.seat)])
        held, unseen = (
            [card for id in pile if (card := state.cards[id]).kind == "supporting"]
            for pile in piles
        )
        found = [f for f in state.of(self.seat) if is_a(state, f, "Supporting")]
        if found and (side.rescued + len(found) >= side.goal or not held + unseen):
            return self._exits()
        for people in (held, unseen):
            visitors = (self._visitor(figure, place.id) for place in self.places)
            if homes := [
                v.place
                for v in visitors
                if any(meets(state, v, c) and can_live_at(state, c, v.place) for c in people)
            ]:
                return homes
        return []

    def _wanted(self, figure: Figure) -> list[str]:
        state = self.state
        if self.is_done():
            return self._exits()
        if state.terms.id == "pest-control":
            lying = [i.at for i in state.items.values() if i.card == CHIP and i.at in state.places]
            return lying or self._called("operations")
        if queen := quarry(state):
            return [queen.place]
        if self.side.faction == "marines":
            return self._rescuing(figure)
        found = [place.id for place in self.places if foes_at(state, self.seat, place.id)]
        if state.terms.automatic and found:
            fewest = min(len(foes_at(state, self.seat, id)) for id in found)
            found = [id for id in found if len(foes_at(state, self.seat, id)) == fewest]
        bare = [place.id for place in self.places if not place.hives]
        return found + bare if self.side.faction == "aliens" else found

    def known_goals(self, figure: Figure) -> list[str]:
        """Those that are in play, with a way to them."""
        steps = distances(self.state, figure.place, lifts=True)
        return [id for id in self._wanted(figure) if id in steps]

    def frontier(self, figure: Figure) -> list[str]:
        """Where to sweep. A team's goals lie beyond its own module, once there is a way out."""
        state = self.state
        steps = distances(state, figure.place, lifts=True)
        near = (place for place in self.places if place.id in steps)
        open_ = [p for p in near if can_sweep(state, self._visitor(figure, p.id))]
        ships = {p.module for p in self.places if "Ship" in state.card(p).tags}
        far = [p for p in open_ if p.module not in ships and state.terms.cooperative]
        return [place.id for place in far or open_ if not state.card(place).beside]

    def goals(self, figure: Figure) -> list[str]:
        return self.known_goals(figure) or self.frontier(figure)

    def should_sweep(self, figure: Figure) -> bool:
        state = self.state
        if figure.place not in self.frontier(figure):
            return False
        lacks_a_bay = self.side.faction == "marines" and not state.terms.cooperative
        own_or_centre = cards_left(state, self.seat) or cards_left(state, CENTRAL)
        return not self.known_goals(figure) or bool(lacks_a_bay and own_or_centre)

    def is_far(self, figure: Figure) -> bool:
        """Whether its goal is beyond its moves."""
        steps = distances(self.state, figure.place, lifts=True)
        way = min((steps[id] for id in self.known_goals(figure)), default=0)
        return 0 < moves_left(self.state, figure) < way

    def steps_to_ship(self, place: str) -> int | None:
        steps = distances(self.state, place, lifts=True)
        return min((steps[id] for id in self._called(SHIP) if id in steps), default=None)
