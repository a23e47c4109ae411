"""The confidence interval of a win rate."""

from math import sqrt

_Z_95 = 1.96


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Compute Wilson's 95% interval, which holds with few games, and when none or all are won."""
    if not games:
        return 0.0, 1.0
    z2 = _Z_95**2
    middle = (wins + z2 / 2) / (games + z2)
    spread = _Z_95 * sqrt(wins * (games - wins) / games + z2 / 4) / (games + z2)
    return max(0.0, middle - spread), min(1.0, middle + spread)
