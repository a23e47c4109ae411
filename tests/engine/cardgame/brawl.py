"""Scenes for testing cards."""

from engine.cardgame.events.combat import AttackResolved
from engine.cardgame.rules.attacks import declare, ways_to_attack
from engine.cardgame.rules.hiding import hide
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.playing import Use
from engine.cardgame.system import CARDGAME
from tests.engine.cardgame.scene import Scene

POOL = 10


class Brawl(Scene):
    """One open room. Every side has 10 pool."""

    def __init__(self):
        super().__init__("prey", "marines", "predators", "aliens")
        self.hall = self.line("marines", "meeting-hall")
        for side in self.state.sides.values():
            side.pool = POOL

    def marine(self, card="marine-private", *items, **fields):
        return self.put("marines", card, self.hall, *items, **fields)

    def hunter(self, card="young-tusk", *items, **fields):
        return self.put("predators", card, self.hall, *items, **fields)

    def alien(self, card="alien-warrior", **fields):
        return self.put("aliens", card, self.hall, **fields)

    def attack(self, attacker, victim, mode="close"):
        ways = ways_to_attack(self.state, attacker)
        declare(self.table, next(a for a in ways if (a.target, a.mode) == (victim.id, mode)))

    def uses(self, card):
        return [a for a in self.question.options if isinstance(a, Use) and a.card == card]

    def fight(self, seat, card, *dice, **wanted):
        """Resolve the attacks. Returns whether `card` was offered, and so played."""
        self.hold(seat, card)
        self.dice(*dice)
        self.start("cards")
        played = False
        while self.question and self.state.round != "search":
            uses = [
                u for u in self.uses(card) if all(getattr(u, k) == v for k, v in wanted.items())
            ]
            played |= bool(uses)
            self.do(uses[0] if uses else self.question.options[0])
        return played

    def rolls(self):
        return [(each.roll + each.bonus, each.passed) for each in self.events(AttackResolved)]

    def spent(self, seat):
        return POOL - self.state.sides[seat].pool


class Deck(Brawl):
    """Five rooms in a line: `hall`, `kitchen`, `pad`, `barracks` and `bay`."""

    def __init__(self):
        super().__init__()
        rooms = self.line("marines", "kitchen", "landing-pad", "barracks", "docking-bay")
        self.kitchen, self.pad, self.barracks, self.bay = rooms

    def offered(self, card, **wanted):
        """Pass until `card` is offered as `wanted`, and give those uses. It stops with the turn."""
        turn = self.state.turn
        while self.question and self.state.turn == turn:
            uses = [
                u for u in self.uses(card) if all(getattr(u, k) == v for k, v in wanted.items())
            ]
            if uses:
                return uses
            self.carry_on()
        return []

    def use(self, card, **wanted):
        self.do(self.offered(card, **wanted)[0])
        assert not CARDGAME.faults(self.state)

    def play(self, seat, card, round="move", dice=(), **wanted):
        self.hold(seat, card)
        self.dice(*dice)
        self.start(round)
        self.use(card, **wanted)

    def can_play(self, seat, card, round="move", dice=(), **wanted):
        self.hold(seat, card)
        self.dice(*dice)
        self.start(round)
        return bool(self.offered(card, **wanted))

    def to_search(self):
        while self.state.round != "search":
            self.carry_on()

    def hide(self, figure, *places):
        """Give it a marker at each of `places`. The first is the true one."""
        hide(self.table, figure, len(places))
        markers = self.state.markers_of(figure.id)
        for marker, place in zip(markers, places, strict=True):
            marker.place = place
        return markers

    def reach(self, figure):
        """Where it can move by itself."""
        moves = self.offers(figure.seat, "move", Move)
        return {move.place for move in moves if move.figures == (figure.id,)}

    def pile(self, name):
        return self.state.piles[name]

    def held(self, figure):
        return [self.state.items[id].card for id in figure.items]
