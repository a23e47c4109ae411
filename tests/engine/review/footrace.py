"""Footrace: a tiny game whose chances are known exactly, for testing the review.

In each round every seat walks up to 10 paces, or leaps: 30 paces if a die shows enough, and else
none. Each seat also has a secret head start of up to 5. Every pace of lead over the others' mean
is worth one point of chance, so walking 4 paces costs 0.06, and a leap on a 5 costs nothing.
"""

from random import Random

from msgspec import Struct

from engine.core.agenda import Choice, Step
from engine.core.analysis import Analyst
from engine.core.bots import RandomBot
from engine.core.codec import Codec
from engine.core.dice import Reason
from engine.core.outcome import Outcome
from engine.core.phrases import Phrasebook
from engine.core.setup import GameOption, Scenario
from engine.core.shapes import Action, Event, Public
from engine.core.system import System

PHRASES = Phrasebook("tests.footrace", {"surer": "It is a sure {0} paces."})


class State(Struct):
    rounds: int
    paces: dict[str, int]
    starts: dict[str, int]
    winners: tuple[str, ...] | None = None


class View(Struct):
    paces: dict[str, int]
    starts: dict[str, int]


class RaceEvent(Event[State], frozen=True):
    pass


class Placed(RaceEvent, frozen=True):
    seat: str
    start: int

    def apply(self, state):
        state.starts[self.seat] = self.start


class Went(Public, RaceEvent, frozen=True):
    seat: str
    paces: int

    def apply(self, state):
        state.paces[self.seat] += self.paces


class Ended(Public, RaceEvent, frozen=True):
    winners: tuple[str, ...]

    def apply(self, state):
        state.winners = self.winners


class RaceAction(Action[State], frozen=True):
    pass


class Walk(RaceAction, frozen=True):
    paces: int

    def label(self, state):
        return f"Walk {self.paces}"


class Leap(RaceAction, frozen=True):
    needs: int

    def label(self, state):
        return f"Leap on a {self.needs}"


class RaceStep(Step[State], frozen=True):
    pass


class RaceChoice(Choice[State], frozen=True):
    pass


class Start(RaceStep, frozen=True):
    def run(self, table):
        seats = list(table.state.paces)
        for seat in seats:
            table.emit(Placed(seat, table.dice.draw(5)))
        table.then(*map(ChoosePace, seats * table.state.rounds), Finish())


class Finish(RaceStep, frozen=True):
    def run(self, table):
        totals = totals_of(table.state)
        table.emit(Ended((max(totals, key=totals.get),)))


class ChoosePace(RaceChoice, frozen=True):
    def prompt(self, state):
        return "How do you go?"

    def options(self, state):
        return [*map(Walk, range(11)), Leap(5), Leap(6)]

    def resolve(self, table, action):
        if isinstance(action, Walk):
            table.emit(Went(self.seat, action.paces))
        else:
            face = table.dice.throw(6, lambda: Reason(self.seat, "Leap"))
            table.emit(Went(self.seat, 30 * (face >= action.needs)))


def totals_of(state):
    return {seat: paces + state.starts.get(seat, 0) for seat, paces in state.paces.items()}


def chances_of(totals):
    count, whole = len(totals), sum(totals.values())
    return {s: 1 / count + (own - (whole - own) / (count - 1)) / 100 for s, own in totals.items()}


class RaceAnalyst(Analyst[State]):
    """Its rollouts share a large noise by seed, which only pairing can cancel."""

    def __init__(self, system):
        self.system = system

    def chances(self, state):
        if state.winners is None:
            return chances_of(totals_of(state))
        return {seat: float(seat in state.winners) for seat in state.paces}

    def candidates(self, view, question, rng):
        return [Walk(10), Walk(9), Walk(8)]

    def rollout(self, view, question, action, seed):
        self.system.rollouts.append((question.seat, view, action, seed))
        rng, totals = Random(seed), totals_of(view)
        weather, face = rng.uniform(-0.2, 0.2), rng.randint(1, 6)
        walks = isinstance(action, Walk)
        totals[question.seat] += action.paces if walks else 30 * (face >= action.needs)
        return chances_of(totals)[question.seat] + weather


class Footrace(System[State]):
    id = "footrace"
    name = "Footrace"
    rules_version = 1
    factions = {"north": "North", "south": "South"}
    scenarios = {"race": Scenario("race", "A race", "The furthest wins.", ("north", "south"), 2, 3)}
    options = (
        GameOption("rounds", "Rounds", 3, least=1, most=9999),
        GameOption("turn_limit", "Turn limit", 0, most=999),
    )
    bots = {"random": RandomBot}
    codec = Codec(State, RaceEvent, RaceAction, (RaceStep, RaceChoice))

    def __init__(self):
        self.rollouts = []

    def build(self, request, options):
        return State(options["rounds"], {wanted.seat: 0 for wanted in request.seats}, {})

    def opening(self, state):
        return [Start()]

    def seats(self, state):
        return list(state.paces)

    def view(self, state, viewer):
        return View(dict(state.paces), {s: n for s, n in state.starts.items() if viewer.knows(s)})

    def outcome(self, state):
        return None if state.winners is None else Outcome(state.winners, "furthest")

    def concede(self, table, seat):
        table.emit(Ended(tuple(other for other in table.state.paces if other != seat)))
        table.finish()

    def analyst(self):
        return RaceAnalyst(self)

    def reason(self, view, question, action):
        return PHRASES.say("surer", action.paces) if isinstance(action, Walk) else ""
