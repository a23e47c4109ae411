"""How sure a win rate is."""

from math import sqrt

_Z_95 = 1.96


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays honest with few games, and with none or all won."""
    if not games:
        return 0.0, 1.0
    z2 = _Z_95**2
    middle = (wins + z2 / 2) / (games + z2)
    spread = _Z_95 * sqrt(wins * (games - wins) / games + z2 / 4) / (games + z2)
    return max(0.0, middle - spread), min(1.0, middle + spread)
