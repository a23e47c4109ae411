"""Functions that word lists, counts and chances for sentences."""

from collections.abc import Iterable


def listed(names: Iterable[str], last: str = "and") -> str:
    """Join names as "a, b and c", with each name once."""
    *others, final = [*dict.fromkeys(names)] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def percent(chance: float) -> int:
    """Round a chance, but never to 0 or 100 unless it is that."""
    return min(99, max(1, round(100 * chance))) if 0 < chance < 1 else round(100 * chance)
