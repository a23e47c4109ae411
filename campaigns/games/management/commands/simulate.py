import os
import time
from argparse import ArgumentParser
from typing import Any

import msgspec

from campaigns.base.commands import TheseusCommand
from campaigns.base.errors import Refused
from campaigns.games.queries.opponents import automatic_bot, check_bot
from campaigns.games.simulating import Tally, play_games
from engine.core.setup import GameRequest, OptionValue, SeatRequest
from engine.systems import system_named

SECONDS_BETWEEN_LOGGED_PROGRESS = 10.0


class Command(TheseusCommand):
    help = "Have bots play games, with no database, and count the wins."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--system", required=True)
        parser.add_argument("--scenario", required=True)
        parser.add_argument(
            "--seat", required=True, action="extend", nargs="+", metavar="SEAT=BOT", dest="seats"
        )
        parser.add_argument("--games", type=int, default=1)
        parser.add_argument("--seed", type=int, default=0)
        parser.add_argument("--turn-limit", type=int, help="0 for none")
        parser.add_argument(
            "--option", action="append", default=[], metavar="NAME=VALUE", dest="game_options"
        )
        parser.add_argument("--jobs", type=int, default=1, help="processes; 0 for one on each core")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        system, games, jobs = system_named(options["system"]), options["games"], options["jobs"]
        if games < 1:
            raise Refused(f"--games must be at least 1, not {games}.")
        if jobs < 0:
            raise Refused(f"--jobs must be 0 or more, not {jobs}.")
        seated = [_pair(text, "--seat takes SEAT=BOT") for text in options["seats"]]
        seats = tuple(SeatRequest(seat) for seat, _ in seated)
        request = GameRequest(options["scenario"], seats, _game_options(options))
        bots = dict.fromkeys(system.seats(system.setup(request)), automatic_bot(system))
        for seat, bot in seated:
            check_bot(system, seat, bot)
            bots[seat] = bot

        cores = os.cpu_count() or 1
        jobs = min(jobs or cores, cores, games)
        tally, self._reported = Tally(0, dict.fromkeys(bots, 0)), time.monotonic()
        for played, seconds in play_games(system.id, request, bots, games, options["seed"], jobs):
            tally.add(played, seconds)
            self._report(tally.games, games)
        as_json = options["json"]
        self.stdout.write(msgspec.json.encode(tally).decode() if as_json else _table(tally, bots))

    def _report(self, played: int, games: int) -> None:
        """One changing line on a terminal, and now and then a new one in a log."""
        line = f"{played:,} of {games:,} games"
        if self.stderr.isatty():
            self.stderr.write(line if played < games else " " * len(line), str, ending="\r")
        elif time.monotonic() - self._reported > SECONDS_BETWEEN_LOGGED_PROGRESS:
            self.stderr.write(line)
            self._reported = time.monotonic()


def _pair(text: str, usage: str) -> tuple[str, str]:
    name, _, value = text.partition("=")
    if not name or not value:
        raise Refused(f"{usage}, not {text!r}.")
    return name, value


def _game_options(options: dict[str, Any]) -> dict[str, OptionValue]:
    chosen: dict[str, OptionValue] = {}
    for text in options["game_options"]:
        name, value = _pair(text, "--option takes NAME=VALUE")
        words: dict[str, OptionValue] = {"true": True, "false": False}
        chosen[name] = int(value) if value.isdecimal() else words.get(value, value)
    if options["turn_limit"] is not None:
        chosen["turn_limit"] = options["turn_limit"]
    return chosen


def _table(tally: Tally, bots: dict[str, str]) -> str:
    rows = {f"{seat} ({bots[seat]})": wins for seat, wins in tally.wins.items()}
    rows["draws"] = tally.draws
    width = max(map(len, rows))
    lines = [f"{name:<{width}} {n:>6} {n / tally.games:>7.1%}" for name, n in rows.items()]
    total = f"{tally.games:,} played, {tally.actions:,} choices, {tally.seconds:.2f} s"
    return "\n".join([*lines, total])
