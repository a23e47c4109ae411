"""A D20 test (§2.2): a value made of named modifiers, and the chance of passing it."""

from typing import Literal

from msgspec import UNSET, Struct

from engine.core.phrases import Phrases, Worded
from engine.hunt.cards.wording import signed

CheckKind = Literal["rs", "cc", "con", "armour", "dodge", "heal", "force", "damage", "treatment"]

_BASES: dict[CheckKind, str] = {
    "rs": "RS",
    "cc": "CC",
    "con": "Con",
    "armour": "Armour",
    "dodge": "Dodge",
    "heal": "Heal",
    "force": "base",
    "damage": "base",
    "treatment": "base",
}


class Modifier(Worded, Struct, frozen=True):
    name: str
    amount: int
    phrases: Phrases = UNSET

    worded = ("name",)


class Check(Struct, frozen=True, omit_defaults=True):
    kind: CheckKind
    base: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def value(self) -> int:
        return self.base + sum([modifier.amount for modifier in self.modifiers])

    @property
    def faces(self) -> int:
        """The highest roll that passes: a natural 1 always does, and a natural 20 never."""
        return max(1, min(19, self.value))

    @property
    def chance(self) -> float:
        return self.faces / 20

    def explain(self) -> str:
        """Such as "10 (RS 14, infested −4)"."""
        if not self.modifiers:
            return str(self.faces)
        parts = ", ".join(f"{each.name} {signed(each.amount)}" for each in self.modifiers)
        return f"{self.faces} ({_BASES[self.kind]} {self.base}, {parts})"
