import json
import time
from argparse import ArgumentParser
from typing import Any

from campaigns.base.commands import TheseusCommand
from campaigns.base.errors import Refused
from campaigns.games.starting import automatic_bot
from engine.core.setup import GameRequest, OptionValue, SeatRequest
from engine.core.simulation import play_game
from engine.core.system import System
from engine.systems import system_named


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
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        system, games = system_named(options["system"]), options["games"]
        if games < 1:
            raise Refused(f"--games must be at least 1, not {games}.")
        seated = [_pair(text, "--seat takes SEAT=BOT") for text in options["seats"]]
        seats = tuple(SeatRequest(seat) for seat, _ in seated)
        request = GameRequest(options["scenario"], seats, _game_options(options))
        bots = dict.fromkeys(system.seats(system.setup(request)), automatic_bot(system)) | dict(
            seated
        )
        tally = _play(system, request, bots, games, options["seed"])
        self.stdout.write(json.dumps(tally) if options["json"] else _table(tally, bots))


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


def _play(
    system: System[Any], request: GameRequest, bots: dict[str, str], games: int, seed: int
) -> dict[str, Any]:
    wins, draws, actions = dict.fromkeys(bots, 0), 0, 0
    started = time.process_time()
    for number in range(games):
        played = play_game(system, request, bots, f"{seed}:{number}")
        actions += played.actions
        if len(played.outcome.winners) == 1:
            wins[played.outcome.winners[0]] += 1
        else:
            draws += 1
    seconds = round(time.process_time() - started, 6)
    return {"games": games, "wins": wins, "draws": draws, "actions": actions, "seconds": seconds}


def _table(tally: dict[str, Any], bots: dict[str, str]) -> str:
    rows = {f"{seat} ({bots[seat]})": wins for seat, wins in tally["wins"].items()}
    rows["draws"] = tally["draws"]
    width = max(map(len, rows))
    lines = [f"{name:<{width}} {n:>6} {n / tally['games']:>7.1%}" for name, n in rows.items()]
    return "\n".join(
        [*lines, "{games:,} played, {actions:,} choices, {seconds:.2f} s".format_map(tally)]
    )
