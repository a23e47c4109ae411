"""The sources of chance.

A roll is public, and people at a table can make it with real dice: `throw` and `handful` make
one. A draw is secret or mere bookkeeping, and Theseus always makes it: `draw` and `pick` do that.
Decks, bags and pools have no order, so `pick` draws from them.
"""

import hashlib
import hmac
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Reason(NamedTuple):
    """Why dice are rolled. Everyone sees it, so it names only what anyone may know."""

    seat: str
    """The seat whose dice these are, or "" for a roll that is nobody's."""
    label: str
    """A phrase that says what the roll is for and what it needs."""


Why = Callable[[], Reason]
"""Only typed dice call this, so other games never pay for the wording."""


class Dice(ABC):
    @abstractmethod
    def roll(self, sides: int) -> int:
        """Give a number from 1 to `sides`. The rules call the methods below, which say why."""

    def throw(self, sides: int, why: Why) -> int:
        """Roll one die in the open."""
        return self.roll(sides)

    def handful(self, count: int, sides: int, why: Why) -> tuple[int, ...]:
        """Roll `count` dice in the open, all at once."""
        return tuple([self.roll(sides) for _ in range(count)])

    def draw(self, count: int) -> int:
        """Draw a number from 1 to `count` unseen."""
        return self.roll(count)

    def pick(self, items: Sequence[T]) -> T:
        return items[self.roll(len(items)) - 1]


def keyed_roll(secret: bytes, seq: int, index: int, sides: int) -> int:
    digest = hmac.digest(secret, b"dice:%d:%d" % (seq, index), "sha256")
    # The bias of reducing 256 bits is below one part in 2**240.
    return int.from_bytes(digest) % sides + 1


class KeyedDice(Dice):
    """The dice of one log entry: HMAC-SHA256 of `dice:SEQ:INDEX` under the game's secret.

    An undo is a new entry with a new `seq`, so it never repeats a roll.
    """

    def __init__(self, secret: bytes, seq: int) -> None:
        self._secret = secret
        self._seq = seq
        self.rolled = 0

    def roll(self, sides: int) -> int:
        self.rolled += 1
        return keyed_roll(self._secret, self._seq, self.rolled - 1, sides)


class SeededDice(Dice):
    """Repeatable dice for simulations and for bots that look ahead."""

    def __init__(self, rng: Random) -> None:
        self._random = rng.random

    def roll(self, sides: int) -> int:
        return int(self._random() * sides) + 1


class PairedDice(Dice):
    """Dice for comparing two lines of play. With one seed, they share the luck of each moment.

    `moment` names the present one, such as the turn and the active model.
    """

    def __init__(self, seed: int, moment: Callable[[], Hashable]) -> None:
        self._seed, self._moment = seed, moment
        self._streams: dict[Hashable, Random] = {}

    def roll(self, sides: int) -> int:
        moment = self._moment()
        if moment not in self._streams:
            self._streams[moment] = Random(f"{self._seed}:{moment}")
        return int(self._streams[moment].random() * sides) + 1


def commitment(secret: bytes) -> str:
    """Hash the secret. The hash is public from the start, so players can check the secret later."""
    return hashlib.sha256(secret).hexdigest()
