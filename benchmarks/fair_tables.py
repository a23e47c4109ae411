"""The balance of each mission of The Hunt Begins, for every pair of factions alone at the table.

One bot plays both sides with starter forces, and the two take the first seat in turn. Intervals are
95% Wilson intervals. Each game is seeded by its mission, pair and number, so a run can be repeated.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations
from json import dumps
from multiprocessing import Pool
from pathlib import Path
from typing import NamedTuple

import engine.hunt
from engine.core.fairness import PairRecord
from engine.core.setup import GameRequest, OptionValue, SeatRequest
from engine.core.simulation import play_game
from engine.hunt.board import spread
from engine.hunt.missions.fair_tables import FILE, Measured, layout_digest, read_measurements
from engine.hunt.missions.loading import MISSION_IDS, built_in_mission
from engine.hunt.missions.shapes import Mission
from engine.hunt.state import State
from engine.hunt.system import HUNT, Hunt

DATA_FILE = Path(engine.hunt.__file__).parent / "data" / FILE
TURN_LIMIT = 40
SCREENING_GAMES = 8
FINALISTS = 2
LEAST_APART = 4
"""A suggested deployment keeps the two sides at least this many tiles apart."""

Starts = Mapping[str, tuple[str, ...]]


class Trial(NamedTuple):
    mission: str
    pair: tuple[str, str]
    bot: str
    seeds: str = "fair"
    starts: Starts | None = None
    """A deployment to try in place of the mission's."""


Measure = Callable[[Trial, int], PairRecord]


class _Redeployed(Hunt):
    def __init__(self, starts: Starts) -> None:
        self._starts = starts

    def build(self, request: GameRequest, options: Mapping[str, OptionValue]) -> State:
        state = super().build(request, options)
        for seat, tiles in self._starts.items():
            state.sides[seat].deployment = tiles
        return state


def winner(trial: Trial, number: int) -> str:
    """The faction that wins one game, or "" for a draw."""
    seats = trial.pair[:: -1 if number % 2 else 1]
    request = GameRequest(trial.mission, tuple(map(SeatRequest, seats)), {"turn_limit": TURN_LIMIT})
    system = _Redeployed(trial.starts) if trial.starts else HUNT
    seed = ":".join((trial.seeds, trial.mission, *trial.pair, str(number)))
    winners = play_game(system, request, dict.fromkeys(seats, trial.bot), seed).outcome.winners
    return winners[0] if len(winners) == 1 else ""


def record_of(trial: Trial, winners: Sequence[str]) -> PairRecord:
    tally = Counter(winners)
    return PairRecord(trial.bot, {faction: tally[faction] for faction in trial.pair}, tally[""])


def worded(record: PairRecord) -> str:
    low, high = record.interval
    return (
        f"{record.leader} beat {record.trailer} in {record.share:.0%} ({low:.0%} to {high:.0%}) "
        f"of {record.games} games, with {record.draws} drawn" + ": LOPSIDED" * record.lopsided
    )


def _goals(mission: Mission, faction: str) -> list[str]:
    """Where a faction's work begins."""
    own = (each for each in mission.objectives if each.faction == faction and not each.optional)
    return [tile for each in own if not each.after_previous for tile in each.sources or each.tiles]


def candidates(mission: Mission, strong: str, weak: str) -> dict[str, Starts]:
    """A few deployments that might help `weak`, by what each does."""
    now = {str(side): tiles for side, tiles in mission.deployment_for([strong, weak]).items()}
    (spare,) = (tiles for side, tiles in mission.deployment.items() if side not in (strong, weak))
    board = mission.board

    def moved(side: str, other: str, marks: Sequence[str], away: bool) -> Starts:
        """`side` on as many tiles as it has now, all together, near to `marks` or far from them."""
        from_other, from_marks = spread(board.corridors, now[other]), spread(board.links, marks)
        free = [tile for tile, far in from_other.items() if far >= LEAST_APART]
        free = [tile for tile in free if tile not in _goals(mission, side) and tile in from_marks]
        if not free:
            return {}
        centre = (max if away else min)(free, key=from_marks.__getitem__)
        tiles = sorted(free, key=spread(board.corridors, [centre]).__getitem__)
        return {side: tuple(tiles[: len(now[side])]), other: now[other]}

    ideas: dict[str, Starts] = {
        f"{weak} start where the third faction would": {strong: now[strong], weak: spare},
        f"{strong} start where the third faction would": {strong: spare, weak: now[weak]},
        "the two change places": {strong: now[weak], weak: now[strong]},
        f"{weak} start near their objectives": moved(weak, strong, _goals(mission, weak), False),
        f"{weak} start far from the enemy": moved(weak, strong, now[strong], True),
        f"{weak} start close to the enemy": moved(weak, strong, now[strong], False),
        f"{strong} start far from their objectives": moved(
            strong, weak, _goals(mission, strong), True
        ),
        f"{strong} start far from the enemy's objectives": moved(
            strong, weak, _goals(mission, weak), True
        ),
    }
    seen, kept = [(set(now[strong]), set(now[weak]))], {}
    for idea, starts in ideas.items():
        tiles = set(starts.get(strong, ())), set(starts.get(weak, ()))
        if starts and tiles not in seen and tiles[0].isdisjoint(tiles[1]):
            seen.append(tiles)
            kept[idea] = starts
    return kept


def suggestions(measure: Measure, trial: Trial, record: PairRecord, games: int) -> Iterator[str]:
    """Screen each candidate, and play the evenest again. Neither step uses the measuring seeds."""
    ideas = candidates(built_in_mission(trial.mission), record.leader, record.trailer)

    def tried(idea: str, seeds: str, count: int) -> PairRecord:
        return measure(trial._replace(seeds=seeds, starts=ideas[idea]), count)

    def gap(idea: str) -> int:
        """A draw counts against a deployment, since sides that never meet are no fair table."""
        found = tried(idea, "screen", SCREENING_GAMES)
        return found.wins[found.leader] - found.wins[found.trailer] + found.draws

    for idea in sorted(ideas, key=gap)[:FINALISTS]:
        yield f"  If {idea}, {worded(tried(idea, 'confirm', games))}"
        yield "    [[deployment_for_two]]"
        yield from (f"    {side} = {dumps(ideas[idea][side])}" for side in trial.pair)


def file_text(measurements: Mapping[str, Measured]) -> str:
    lines = ["# `python -m benchmarks.fair_tables --write` writes this file."]
    for id in (each for each in MISSION_IDS if each in measurements):
        lines += ["", f"[missions.{id}]", f'layout = "{measurements[id].layout}"', "pairs = ["]
        for record in measurements[id].pairs:
            wins = ", ".join(f"{faction} = {count}" for faction, count in record.wins.items())
            lines.append(f'  {{bot = "{record.bot}", wins = {{{wins}}}, draws = {record.draws}}},')
        lines.append("]")
    return "\n".join(lines) + "\n"


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"it takes a whole number from 1 up, not {text!r}")
    return int(text)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=_positive, default=100, help="for each pair on a mission")
    parser.add_argument("--jobs", type=_positive, help="processes; by default one for each core")
    parser.add_argument(
        "--missions", nargs="+", choices=MISSION_IDS, default=MISSION_IDS, metavar="mission-N"
    )
    parser.add_argument("--bot", choices=HUNT.bots_for("marines"), default=HUNT.usual_bot)
    parser.add_argument("--write", action="store_true", help=f"keep the counts in {FILE}")
    parser.add_argument("--suggest", action="store_true", help="try deployments for lopsided pairs")
    asked = parser.parse_args(arguments)

    with Pool(asked.jobs) as pool:

        def measure(trial: Trial, games: int) -> PairRecord:
            return record_of(trial, pool.map(partial(winner, trial), range(games), chunksize=1))

        for id in asked.missions:
            records = []
            for pair in combinations(HUNT.factions, 2):
                trial = Trial(id, pair, asked.bot)
                records.append(record := measure(trial, asked.games))
                print(f"{id}: {worded(record)}", flush=True)
                if asked.suggest and record.lopsided:
                    print(*suggestions(measure, trial, record, asked.games), sep="\n", flush=True)
            if asked.write:
                measured = Measured(layout_digest(built_in_mission(id)), tuple(records))
                kept = read_measurements(DATA_FILE.read_text())
                DATA_FILE.write_text(file_text(kept | {id: measured}))


if __name__ == "__main__":
    main()
