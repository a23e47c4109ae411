"""How long a Swiss round of 256 entrants takes to pair: `python -m benchmarks.pairing`."""

from collections import Counter
from random import Random
from statistics import median
from time import process_time

from engine.league.history import Contender, History, Table, compromises
from engine.league.pairing import swiss

ENTRANTS = 256
ROUNDS = 8
TARGET_SECONDS = 1.0


def season(table_size: int) -> tuple[list[float], int]:
    """The processor time of each round, and the rematches in all of them."""
    rng = Random(0)
    factions = [rng.choice(("marines", "aliens", "predators")) for _ in range(ENTRANTS)]
    points: Counter[int] = Counter()
    past: list[Table] = []
    seconds, rematches = [], 0
    for _ in range(ROUNDS):
        field = [Contender(entrant, points[entrant], f) for entrant, f in enumerate(factions)]
        field.sort(key=lambda contender: -contender.points)
        began = process_time()
        history = History(past)
        tables = swiss(field, history, table_size)
        seconds.append(process_time() - began)
        rematches += sum(c.kind == "rematch" for c in compromises(tables, field, history))
        past += tables
        points.update({rng.choice(table): 3 for table in tables})
    return seconds, rematches


def main() -> int:
    slowest = 0.0
    for table_size in (2, 3):
        seconds, rematches = season(table_size)
        slowest = max(slowest, *seconds)
        print(
            f"{ENTRANTS} entrants at tables of {table_size}, {ROUNDS} rounds: median "
            f"{median(seconds):.2f} s, slowest {max(seconds):.2f} s, {rematches} rematches"
        )
    return int(slowest >= TARGET_SECONDS)


if __name__ == "__main__":
    raise SystemExit(main())
