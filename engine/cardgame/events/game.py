"""The course of a game, and each side's counters."""

from engine.cardgame.base import PublicEvent
from engine.cardgame.names import name, names
from engine.cardgame.state import State, Tally, deck, discards, hand
from engine.core.outcome import Outcome

_PASSING_MARKS = ("pumped", "ambushing", "storming")
_TALLIES = {
    "pool": "combat pool",
    "honour": "honour",
    "goal": "needed to win",
    "leader_goal": "needed to win if the Leader joins in",
    "rescued": "rescued",
    "research": "research",
    "hand_size": "hand size",
}
_FACTS = {
    "power": "Power is restored.",
    "chip-found": "The Data Chip is found.",
    "chip-destroyed": "The Data Chip is destroyed.",
    "countdown": "The station's self-destruct is counting down.",
    "station-destroyed": "The station is destroyed.",
    "queen-killed": "The Queen is dead.",
    "centre-lost-a-lift": "The Central Module has lost a lift.",
    "queen-aboard": "The Queen is aboard the ship.",
    "last-assault": "The Aliens come for their Queen.",
    "queen-evacuated": "The Queen is carried off.",
}
_ROLLS = {
    "turn-order": "{} roll for turn order",
    "draft": "{} roll for the draft",
    "acid": "Acid splashes the gear of {}",
    "survivors": "Survivors at {}",
    "end": "Left or right for {}",
    "expansion": "{} roll for new locations",
    "sentry": "The {} fires on {}",
    "struggle": "The Queen needs {bound} to break free",
    "card": "A die for {}",
    "trap": "{} attacks {}, needing {bound}",
    "weapon": "{} tries the {}",
    "chance": "{} needs {bound}",
    "price": "The cost of {}",
    "flush": "{} searches for {}, needing {bound}",
    "spawn": "New Aliens at {}, on 1 to {bound}",
    "group": "Aliens for {}",
    "pool": "Combat pool for the Aliens",
}
_NOTES = {
    "pumped": "{} gains 1 {} for this turn.",
    "drafted": "{} draft {}.",
    "challenged": "{} challenges {}.",
    "twin": "A second {} is put out of the game.",
    "misfit": "{} cannot be played there, and is shuffled back.",
    "fell-in": "{} fall in with {}.",
    "broke": "{} break {}.",
    "withdrawn": "{} think better of it.",
    "accepted": "{} accept the adjustments.",
    "contested": "{} contest the adjustments, so none is made.",
    "adjusted": "The adjustments for {} stand.",
    "unpaid": "{} cannot pay that much, so {} does nothing more.",
    "named": "{} name {}.",
    "purged": "{} take every {} out of the game.",
    "rummaged": "{} begins a search of {}.",
    "demanded": "{} rotates for nothing.",
    "kept-die": "{} takes the die that {} kept.",
    "shared-die": "{} shares the die of {}.",
    "mastered": "{} learn to use {}.",
    "refused": "{} refuse to have a card played on {}.",
}


class TurnBegan(PublicEvent, frozen=True):
    highlight = "turn"
    turn: int

    def apply(self, state: State) -> None:
        state.turn, state.round, state.used = self.turn, "ready", ()
        for figure in state.figures.values():
            figure.moved = 0
            figure.marks = tuple(m for m in figure.marks if m not in _PASSING_MARKS)
        for marker in state.markers.values():
            marker.moved = 0

    def narrate(self, state: State) -> str:
        return f"Turn {self.turn}."


class OrderSet(PublicEvent, frozen=True):
    order: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.order = self.order

    def narrate(self, state: State) -> str:
        return f"The order of play is {names(state, self.order)}."


class RoundBegan(PublicEvent, frozen=True):
    round: str

    def apply(self, state: State) -> None:
        state.round = self.round


class Rolled(PublicEvent, frozen=True):
    why: str
    roll: int
    about: tuple[str, ...] = ()
    bound: int = 0
    """The least or the most that the die must show, where the log gives it."""

    def narrate(self, state: State) -> str:
        about = (name(state, id) for id in self.about)
        return f"{_ROLLS[self.why].format(*about, bound=self.bound)}: {self.roll}."


class Noted(PublicEvent, frozen=True):
    """Something for the log that changes nothing by itself."""

    note: str
    about: tuple[str, ...] = ()

    def narrate(self, state: State) -> str:
        return _NOTES[self.note].format(*(name(state, id) for id in self.about))


class Tallied(PublicEvent, frozen=True):
    seat: str
    tally: Tally
    amount: int

    def apply(self, state: State) -> None:
        side = state.sides[self.seat]
        setattr(side, self.tally, getattr(side, self.tally) + self.amount)

    def narrate(self, state: State) -> str:
        if not state.turn:
            return ""
        return f"{name(state, self.seat)}: {self.amount:+} {_TALLIES[self.tally]}."


class Achieved(PublicEvent, frozen=True):
    seat: str
    deed: str

    def apply(self, state: State) -> None:
        state.sides[self.seat].deeds += (self.deed,)


class Happened(PublicEvent, frozen=True):
    highlight = "objective"
    fact: str

    def apply(self, state: State) -> None:
        state.facts += (self.fact,)

    def narrate(self, state: State) -> str:
        return _FACTS[self.fact]


class UsedUp(PublicEvent, frozen=True):
    key: str

    def apply(self, state: State) -> None:
        state.used += (self.key,)


class CastChosen(PublicEvent, frozen=True):
    seat: str
    cast: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.sides[self.seat].cast = self.cast

    def narrate(self, state: State) -> str:
        cast = ", ".join(name(state, card) for card in self.cast)
        return f"{name(state, self.seat)} field {cast}."


class Eliminated(PublicEvent, frozen=True):
    highlight = "objective"
    seat: str

    def apply(self, state: State) -> None:
        state.sides[self.seat].out = True
        for pile in (hand, deck, discards):
            state.piles.pop(pile(self.seat), None)

    def narrate(self, state: State) -> str:
        return f"{name(state, self.seat)} are out of the game."


class GameEnded(PublicEvent, frozen=True):
    highlight = "objective"
    outcome: Outcome

    def apply(self, state: State) -> None:
        state.outcome = self.outcome

    def narrate(self, state: State) -> str:
        return self.outcome.reason
