from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management import CommandError

from campaigns.base.commands import TheseusCommand
from campaigns.base.errors import REFUSALS
from campaigns.games.models import Game
from campaigns.games.operations.caches import rebuild_caches
from campaigns.games.queries.verification import faults_of


class Command(TheseusCommand):
    help = "Check every hash chain, replay every log and compare the caches."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--rebuild", action="store_true", help="first write every cache afresh from its log"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        ids = list(Game.objects.order_by("pk").values_list("pk", flat=True))
        failed = []
        for game_id in ids:
            try:
                faults = _check(game_id, options["rebuild"])
            except Exception as crash:
                # One game's damage must not leave the others unchecked.
                faults = [f"it cannot be checked: {crash!r}"]
            for fault in faults:
                self.stdout.write(f"game {game_id}: {fault}")
            if faults:
                failed.append(str(game_id))
        if failed:
            raise CommandError(f"These games do not check out: {', '.join(failed)}.")
        self.stdout.write(f"Checked {len(ids)} game{'' if len(ids) == 1 else 's'}: all sound.")


def _check(game_id: int, rebuild: bool) -> list[str]:
    if rebuild:
        # A log too damaged to rebuild from is reported below.
        with suppress(*REFUSALS):
            rebuild_caches(Game.objects.get(pk=game_id))
    return faults_of(Game.objects.prefetch_related("seats").get(pk=game_id))
