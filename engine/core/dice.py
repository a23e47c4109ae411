"""The sources of chance. Decks, bags and pools have no order, and `pick` draws from them."""

import hashlib
import hmac
from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice(ABC):
    @abstractmethod
    def roll(self, sides: int) -> int:
        """Roll a number from 1 to `sides`."""

    def pick(self, items: Sequence[T]) -> T:
        return items[self.roll(len(items)) - 1]


class KeyedDice(Dice):
    """The dice of one log entry: HMAC-SHA256 of `dice:SEQ:INDEX` under the game's secret.

    An undo is a new entry with a new `seq`, so it never repeats a roll.
    """

    def __init__(self, secret: bytes, seq: int) -> None:
        self._secret = secret
        self._seq = seq
        self.rolled = 0

    def roll(self, sides: int) -> int:
        digest = hmac.digest(self._secret, b"dice:%d:%d" % (self._seq, self.rolled), "sha256")
        self.rolled += 1
        # The bias of reducing 256 bits is below one part in 2**240.
        return int.from_bytes(digest) % sides + 1


class SeededDice(Dice):
    """Repeatable dice for simulations and for bots that look ahead."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def roll(self, sides: int) -> int:
        return int(self._random() * sides) + 1


def commitment(secret: bytes) -> str:
    """Hash the secret. The hash is public from the start, so players can check the secret later."""
    return hashlib.sha256(secret).hexdigest()
