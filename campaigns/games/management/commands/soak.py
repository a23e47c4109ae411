import traceback
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from campaigns.base.commands import TheseusCommand
from campaigns.base.errors import Refused
from engine.core.soak import soak_seed
from engine.systems import SYSTEMS, system_named


class Command(TheseusCommand):
    help = "Play random games, checking for crashes, stalls, impossible boards and replay faults."
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--system", default=next(iter(SYSTEMS)))
        parser.add_argument("--games", type=int, default=1000)
        parser.add_argument("--seed", type=int, default=0, help="the first game's; each adds 1")

    def handle(self, *args: Any, **options: Any) -> None:
        system, games = system_named(options["system"]), options["games"]
        if games < 1:
            raise Refused(f"--games must be at least 1, not {games}.")
        entries, failed = 0, []
        for seed in range(options["seed"], options["seed"] + games):
            try:
                entries += len(soak_seed(system, seed))
            except Exception:
                failed.append(seed)
                self.stderr.write(f"Seed {seed}: {traceback.format_exc()}")
        self.stdout.write(f"{games:,} games, {entries:,} entries, {len(failed)} with a fault.")
        if failed:
            raise CommandError(f"Run one again with --games 1 --seed {failed[0]}.")
