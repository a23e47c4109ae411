"""How well a chance to win foretells the results of games."""

from collections.abc import Sequence
from statistics import fmean

Foretold = tuple[Sequence[float], float]
"""One seat's chances in the course of a game, and its score in the end."""


def _mean_and_margin(by_game: Sequence[Sequence[float]]) -> tuple[float, float]:
    """The positions of one game share its result, so the 95% margin treats games as the sample."""
    count = sum(map(len, by_game))
    mean = sum(map(sum, by_game)) / count
    return mean, 1.96 * sum((sum(each) - mean * len(each)) ** 2 for each in by_game) ** 0.5 / count


def report_calibration(games: Sequence[Foretold]) -> None:
    """Print the Brier score, and the truth in each tenth. The two seats of a game both count."""
    brier, margin = _mean_and_margin([[(p - score) ** 2 for p in ps] for ps, score in games])
    print(f"  Brier score {brier:.3f} ± {margin:.3f}")
    both = [[(p, score) for p in ps] + [(1 - p, 1 - score) for p in ps] for ps, score in games]
    for tenth in range(5, 10):
        within = [[pair for pair in game if min(9, int(10 * pair[0])) == tenth] for game in both]
        if said := [chance for game in within for chance, _ in game]:
            truth, margin = _mean_and_margin([[score for _, score in game] for game in within])
            print(
                f"  {10 * tenth} to {10 * tenth + 10}%: said {fmean(said):.1%}, "
                f"won {truth:.1%} ± {margin:.1%}, in {len(said)} positions",
                flush=True,
            )
