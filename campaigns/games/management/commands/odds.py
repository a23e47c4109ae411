import json
from argparse import ArgumentParser
from typing import Any

from campaigns.base.commands import TheseusCommand
from engine.systems import SYSTEMS, system_named

_QUERY = ("attacker", "weapon", "target", "tile", "dice")


class Command(TheseusCommand):
    help = "Give the exact odds of an attack or a roll, from the rules that play uses."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--system", default=next(iter(SYSTEMS)))
        for flag in _QUERY:
            parser.add_argument(f"--{flag}")
        parser.add_argument("--json", action="store_true")

    def handle(self, *args: Any, **options: Any) -> None:
        query = {flag: options[flag] for flag in _QUERY if options[flag] is not None}
        odds = system_named(options["system"]).odds(query)
        lines = (f"Chance of a {name.removeprefix('p_')}: {p:.2%}" for name, p in odds.items())
        self.stdout.write(json.dumps(odds) if options["json"] else "\n".join(lines))
