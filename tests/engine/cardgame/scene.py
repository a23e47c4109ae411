"""Lay a few locations, stand characters in them, script the dice, and play by legal actions."""

from msgspec import structs

from engine.cardgame.base import Done
from engine.cardgame.cards.loading import library
from engine.cardgame.events.figures import Entered
from engine.cardgame.rules.items import equip
from engine.cardgame.rules.locations import end_of, lay
from engine.cardgame.rules.stats import mains
from engine.cardgame.rules.turn import Act, Round, rounds
from engine.cardgame.state import Figure, Place, discards, hand
from engine.cardgame.system import CARDGAME
from engine.core.agenda import Table
from engine.core.dice import Dice
from engine.core.setup import GameRequest, SeatRequest

RESERVES = {"marines": "marine-private", "predators": "eager-youth", "aliens": "alien-warrior"}


class LoadedDice(Dice):
    """A die shows 5 unless scripted, and a pick takes the first."""

    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides):
        if sides != 6:
            return 1
        return self.faces.pop(0) if self.faces else 5

    def pick(self, items):
        return items[0]


def request(scenario, *seats, decks=None, **options):
    wanted = tuple(SeatRequest(seat, (decks or {}).get(seat)) for seat in seats)
    return GameRequest(scenario, wanted, options)


class Play:
    def __init__(self, state, *faces):
        self.state = state
        self.table = Table(state, [], LoadedDice(*faces))

    def dice(self, *faces):
        self.table.dice.faces = list(faces)

    @property
    def question(self):
        return self.table.question

    def do(self, action):
        self.table.act(self.question.seat, action)

    def carry_on(self):
        """Pass, or take the first action where passing is not allowed."""
        self.do(self.question.options[0])

    def until(self, round, seat=None):
        turn = self.state.turn
        while True:
            choice = self.question.choice
            if isinstance(choice, Act) and choice.round == round and seat in (None, choice.seat):
                return
            assert self.state.turn <= turn + 1, f"{seat} is never asked in {round}"
            self.carry_on()

    def finish_turn(self):
        turn = self.state.turn
        while self.question and self.state.turn == turn:
            self.carry_on()

    def events(self, kind):
        return [event for event in self.table.events if isinstance(event, kind)]

    def cards_at(self, place):
        return [figure.card for figure in self.state.at(place)]

    def string(self, module):
        return [self.state.places[id].card for id in self.state.strings[module]]


def dealt(scenario, *seats, faces=(), **options):
    """A real game with its own set-up, at its first question."""
    play = Play(CARDGAME.setup(request(scenario, *seats, **options)), *faces)
    CARDGAME.start(play.table)
    return play


class Scene(Play):
    """An empty table in turn 1, with no cards in any hand, deck or module."""

    def __init__(self, scenario, *seats, **options):
        super().__init__(CARDGAME.setup(request(scenario, *seats, **options)))
        state = self.state
        state.cards, state.turn = dict(library()), 1
        for pile in state.piles:
            if ":" in pile:
                state.piles[pile] = []

    def line(self, module, *cards):
        seat = module if module in self.state.players() else ""
        laid = []
        for card in cards:
            anchor = end_of(self.state, module, left=False)
            laid.append(lay(self.table, seat, card, module, anchor, f"{module}:module").id)
        self.state.fresh = ()
        return laid if len(laid) > 1 else laid[0]

    def put(self, seat, card, place, *items, **fields):
        id = self.state.new_id("c")
        self.table.emit(Entered(Figure(id, card, seat, place, **fields)))
        for item in items:
            equip(self.table, self.state.figures[id], item, discards(seat))
        return self.state.figures[id]

    def hold(self, seat, *cards):
        self.state.piles[hand(seat)] = sorted(cards)

    def alive(self, figure):
        return figure.id in self.state.figures

    def offers(self, seat, round, kind=object):
        actions = Act(seat, round).offers(self.state)
        return [
            a for a in actions if isinstance(a, kind) and (kind is Done or not isinstance(a, Done))
        ]

    def start(self, round, seat=None):
        """Play from `round`. A side with nobody on the table gets one character, far away.

        With `seat`, stop at its part of that round even if it can only pass, as a player who wants
        every window would. A test can then see that a card is not on offer.
        """
        state = self.state
        for each in state.order:
            if not mains(state, each):
                state.places[f"far-{each}"] = Place(f"far-{each}", "kitchen", each)
                self.put(each, RESERVES[state.faction(each)], f"far-{each}")
        steps = rounds(state)
        self.table.agenda.clear()
        self.table.then(*steps[steps.index(Round(round)) :])
        settings = state.settings
        if seat:
            state.settings = structs.replace(settings, prompts="every")
        self.table.settle()
        if seat:
            self.until(round, seat)
            state.settings = settings
