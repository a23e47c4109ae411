"""Attacks are declared, changed, rolled and resolved. An attack is known by its number."""

from typing import Any

from msgspec import structs

from engine.cardgame.base import PublicEvent
from engine.cardgame.names import name
from engine.cardgame.state import Attack, State

_VERBS = {
    "close": "attacks",
    "ranged": "fires on",
    "capture": "tries to capture",
    "lasso": "throws a rope at",
}


def _amend(state: State, number: int, **changes: Any) -> None:
    attacks = list(state.attacks)
    attacks[number] = structs.replace(attacks[number], **changes)
    state.attacks = tuple(attacks)


class AttackDeclared(PublicEvent, frozen=True):
    attack: Attack

    def apply(self, state: State) -> None:
        state.attacks += (self.attack,)

    def narrate(self, state: State) -> str:
        attack = self.attack
        return f"{name(state, attack.attacker)} {_VERBS[attack.mode]} {name(state, attack.target)}."


class Retargeted(PublicEvent, frozen=True):
    attack: int
    target: str

    def apply(self, state: State) -> None:
        _amend(state, self.attack, target=self.target)

    def narrate(self, state: State) -> str:
        attacker = state.attacks[self.attack].attacker
        return f"{name(state, attacker)} turns on {name(state, self.target)}."


class Aimed(PublicEvent, frozen=True):
    """A card says what the attack does in place of damage."""

    attack: int
    rider: str
    aim: str = ""
    hit: int = 0

    def apply(self, state: State) -> None:
        _amend(state, self.attack, rider=self.rider, aim=self.aim, hit=self.hit)


class Rearmed(PublicEvent, frozen=True):
    """A die has decided which of an item's weapons fires."""

    attack: int
    weapon: int

    def apply(self, state: State) -> None:
        _amend(state, self.attack, weapon=self.weapon)


class AttackCancelled(PublicEvent, frozen=True):
    attack: int

    def apply(self, state: State) -> None:
        _amend(state, self.attack, result="cancelled")

    def narrate(self, state: State) -> str:
        return f"The attack of {name(state, state.attacks[self.attack].attacker)} comes to nothing."


class DieCast(PublicEvent, frozen=True):
    """The log tells of it when the attack is resolved, unless it replaces an earlier die."""

    attack: int
    roll: int

    def apply(self, state: State) -> None:
        _amend(state, self.attack, roll=self.roll)

    def narrate(self, state: State) -> str:
        attack = state.attacks[self.attack]
        again = (
            f"{name(state, attack.attacker)} rolls again: {self.roll} in place of {attack.roll}."
        )
        return again if attack.roll else ""


class DieShifted(PublicEvent, frozen=True):
    attack: int
    roll: int

    def apply(self, state: State) -> None:
        _amend(state, self.attack, roll=self.roll)

    def narrate(self, state: State) -> str:
        attack = state.attacks[self.attack]
        return f"The die of {name(state, attack.attacker)} turns from {attack.roll} to {self.roll}."


class AttackResolved(PublicEvent, frozen=True):
    attack: int
    target: str
    """A blast is resolved against each character whom it catches."""
    roll: int
    bonus: int
    defence: int
    passed: bool

    def apply(self, state: State) -> None:
        if self.target == state.attacks[self.attack].target:
            _amend(state, self.attack, result="hit" if self.passed else "miss")

    def narrate(self, state: State) -> str:
        total = f"{self.roll}{self.bonus:+}" if self.bonus else str(self.roll)
        attacker = name(state, state.attacks[self.attack].attacker)
        return (
            f"{attacker} {'hits' if self.passed else 'misses'} "
            f"{name(state, self.target)}: {total} against defence {self.defence}."
        )


class CombatEnded(PublicEvent, frozen=True):
    def apply(self, state: State) -> None:
        state.attacks = ()
