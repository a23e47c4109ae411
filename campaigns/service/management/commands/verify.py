from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management import CommandError

from campaigns.base.commands import TheseusCommand
from campaigns.base.errors import REFUSALS
from campaigns.games.models import Game
from campaigns.games.operations.caches import forget_proof, rebuild_caches
from campaigns.games.queries.verification import faults_of
from campaigns.seasons.operations.caches import rebuild_ratings
from campaigns.seasons.queries.ratings import ratings_are_sound
from engine.systems import SYSTEMS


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
                forget_proof(Game(pk=game_id))
        wrong = [system for system in SYSTEMS if not _check_ratings(system, options["rebuild"])]
        for system in wrong:
            self.stdout.write(f"ratings of {system}: their cache differs from the games played")
        if failed:
            raise CommandError(f"These games do not check out: {', '.join(failed)}.")
        if wrong:
            raise CommandError("The ratings do not check out. Mend them with --rebuild.")
        self.stdout.write(f"Checked {len(ids)} game{'' if len(ids) == 1 else 's'}: all sound.")


def _check(game_id: int, rebuild: bool) -> list[str]:
    if rebuild:
        # A log too damaged to rebuild from is reported below.
        with suppress(*REFUSALS):
            rebuild_caches(Game.objects.get(pk=game_id))
    return faults_of(Game.objects.prefetch_related("seats").get(pk=game_id))


def _check_ratings(system: str, rebuild: bool) -> bool:
    if rebuild:
        rebuild_ratings(system)
    return ratings_are_sound(system)
