"""High Card: a tiny hidden-hand game that shows that the core assumes nothing of a miniatures game.

Each seat is dealt three cards. In each trick every seat lays one face down; they are turned over,
and the highest takes the trick. The most tricks win.
"""

from msgspec import Struct, structs

from engine.core.agenda import Choice, Step
from engine.core.bots import RandomBot
from engine.core.codec import Codec
from engine.core.errors import IllegalAction
from engine.core.outcome import Outcome
from engine.core.setup import GameOption, Scenario
from engine.core.shapes import Action, Event
from engine.core.system import System


class State(Struct):
    hand_size: int
    deck: list[int]
    hands: dict[str, list[int]]
    laid: dict[str, int]
    tricks: dict[str, int]
    winners: tuple[str, ...] | None = None


class View(Struct):
    hand_sizes: dict[str, int]
    hands: dict[str, list[int]]
    laid: list[str]
    tricks: dict[str, int]


class CardEvent(Event[State], frozen=True):
    pass


class Dealt(CardEvent, frozen=True):
    seat: str
    card: int

    def apply(self, state):
        state.deck.remove(self.card)
        state.hands[self.seat].append(self.card)

    def redact(self, viewer):
        return self if viewer.knows(self.seat) else structs.replace(self, card=0)


class Laid(CardEvent, frozen=True):
    seat: str
    card: int

    def apply(self, state):
        state.hands[self.seat].remove(self.card)
        state.laid[self.seat] = self.card

    def redact(self, viewer):
        return self if viewer.knows(self.seat) else structs.replace(self, card=0)

    def narrate(self, state):
        return f"{self.seat} lays {self.card or 'a card'}."


class TrickTaken(CardEvent, frozen=True):
    reveals = True
    seat: str
    cards: dict[str, int]

    def apply(self, state):
        state.laid.clear()
        state.tricks[self.seat] += 1

    def redact(self, viewer):
        return self

    def narrate(self, state):
        return f"{self.seat} takes the trick with {self.cards[self.seat]}."


class Ended(CardEvent, frozen=True):
    winners: tuple[str, ...]

    def apply(self, state):
        state.winners = self.winners

    def redact(self, viewer):
        return self


class CardAction(Action[State], frozen=True):
    pass


class Lay(CardAction, frozen=True):
    card: int

    def label(self, state):
        return f"Lay the {self.card}"


class CardStep(Step[State], frozen=True):
    pass


class CardChoice(Choice[State], frozen=True):
    pass


class Deal(CardStep, frozen=True):
    def run(self, table):
        for seat in table.state.hands:
            for _ in range(table.state.hand_size):
                table.emit(Dealt(seat, table.dice.pick(table.state.deck)))
        table.then(Trick())


class Trick(CardStep, frozen=True):
    def run(self, table):
        state = table.state
        if any(state.hands.values()):
            table.then(*(ChooseCard(seat) for seat in state.hands), TurnOver(), Trick())
        else:
            most = max(state.tricks.values())
            table.emit(Ended(tuple(seat for seat, n in state.tricks.items() if n == most)))


class ChooseCard(CardChoice, frozen=True):
    def prompt(self, state):
        return "Which card do you lay?"

    def options(self, state):
        return [Lay(card) for card in state.hands[self.seat]]

    def resolve(self, table, action):
        table.emit(Laid(self.seat, action.card))


class TurnOver(CardStep, frozen=True):
    def run(self, table):
        laid = table.state.laid
        table.emit(TrickTaken(max(laid, key=laid.get), dict(laid)))


class HighCard(System[State]):
    id = "highcard"
    name = "High Card"
    rules_version = 1
    factions = {"north": "North", "south": "South"}
    scenarios = {"deal": Scenario("deal", "One deal", "Most tricks win.", ("north", "south"), 2, 3)}
    options = (
        GameOption("hand_size", "Cards in a hand", 3, least=2, most=300),
        GameOption("turn_limit", "Turn limit", 0, most=999),
    )
    bots = {"random": RandomBot}
    codec = Codec(State, CardEvent, CardAction, (CardStep, CardChoice))

    def build(self, request, options):
        seats = [wanted.seat for wanted in request.seats]
        size = options["hand_size"]
        deck = list(range(1, 4 * size + 1))
        return State(size, deck, {seat: [] for seat in seats}, {}, dict.fromkeys(seats, 0))

    def opening(self, state):
        return [Deal()]

    def seats(self, state):
        return list(state.hands)

    def view(self, state, viewer):
        return View(
            hand_sizes={seat: len(hand) for seat, hand in state.hands.items()},
            hands={seat: list(hand) for seat, hand in state.hands.items() if viewer.knows(seat)},
            laid=list(state.laid),
            tricks=dict(state.tricks),
        )

    def sample(self, view, rng):
        """Only for a game's first trick: later ones would need the cards already played."""
        size = max(view.hand_sizes.values())
        seen = [card for hand in view.hands.values() for card in hand]
        deck = [card for card in range(1, 4 * size + 1) if card not in seen]
        rng.shuffle(deck)
        hands = {
            seat: list(view.hands.get(seat) or [deck.pop() for _ in range(count)])
            for seat, count in view.hand_sizes.items()
        }
        return State(size, sorted(deck), hands, {}, dict(view.tricks))

    def outcome(self, state):
        return None if state.winners is None else Outcome(state.winners, "most tricks")

    def concede(self, table, seat):
        if seat not in table.state.hands:
            raise IllegalAction("That seat is not in the game.")
        table.emit(Ended(tuple(other for other in table.state.hands if other != seat)))
        table.finish()


HIGH_CARD = HighCard()
