"""Functions that word lists and counts for sentences."""

from collections.abc import Iterable


def listed(names: Iterable[str], last: str = "and") -> str:
    """Join names as "a, b and c", with each name once."""
    *others, final = [*dict.fromkeys(names)] or ["nothing"]
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
