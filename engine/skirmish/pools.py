"""Skill Rolls as arithmetic: dice pools, and their exact odds."""

from functools import lru_cache
from math import comb

from msgspec import Struct
from msgspec.structs import force_setattr

SUCCESS, BANE = 6, 1
"""The marked faces. Only stress dice have the second."""
MESS_UP_AT = 7
Part = tuple[str, int]


class Pool(Struct, frozen=True):
    parts: tuple[Part, ...]
    """The skill and each modifier, by name."""
    stress: int = 0

    @property
    def base(self) -> int:
        """Modifiers: never fewer than one base die."""
        return max(1, sum(dice for _, dice in self.parts))

    def pushed(self) -> "Pool":
        return Pool(self.parts, self.stress + 1)


@lru_cache(maxsize=4096)
def spread(base: int, stress: int = 0) -> tuple[float, ...]:
    """The chance of each number of successes in one roll. Messing up counts as none."""
    messes_up = min(1, stress / 6)
    dice = base + stress
    chances = [comb(dice, sixes) * 5 ** (dice - sixes) / 6**dice for sixes in range(dice + 1)]
    for sixes in range(1, dice + 1):
        calm = sum(
            comb(stress, n) * 4 ** (stress - n) * comb(base, sixes - n) * 5 ** (base - sixes + n)
            for n in range(max(0, sixes - base), min(stress, sixes) + 1)
        )
        lost = (chances[sixes] - calm / 6**dice) * messes_up
        chances[sixes] -= lost
        chances[0] += lost
    return tuple(chances)


def success_chance(base: int, stress: int = 0) -> float:
    return 1 - spread(base, stress)[0]


def chance_to_beat(dice: int, rival_dice: int) -> float:
    """Opposed Rolls: more successes than the rival. Stress dice count, and nobody messes up."""
    rival = spread(rival_dice)
    return sum(chance * sum(rival[:sixes]) for sixes, chance in enumerate(spread(dice)))


def chance_with_push(pool: Pool) -> float:
    """The chance of success for a player who pushes whenever the rules allow it."""
    may_push = (5 / 6) ** pool.base * (4 / 6) ** pool.stress
    first, second = (success_chance(pool.base, pool.stress + more) for more in (0, 1))
    return first + may_push * second


class Forecast(Struct, frozen=True):
    """What a page shows before a roll."""

    parts: tuple[Part, ...]
    base: int
    stress: int
    chance: float
    with_push: float | None = None
    damage: int | None = None
    armor: int = 0

    def __post_init__(self) -> None:
        """A forecast is never stored, so its parts keep their words and drop their phrases."""
        force_setattr(self, "parts", tuple([(str(name), dice) for name, dice in self.parts]))


def forecast(pool: Pool, pushable: bool, damage: int | None = None, armor: int = 0) -> Forecast:
    chance = round(success_chance(pool.base, pool.stress), 4)
    with_push = round(chance_with_push(pool), 4) if pushable else None
    return Forecast(pool.parts, pool.base, pool.stress, chance, with_push, damage, armor)
