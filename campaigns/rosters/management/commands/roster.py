import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from campaigns.base.commands import BAD_INPUT, TheseusCommand
from campaigns.base.errors import Refused
from campaigns.rosters.files.decoding import MOST_BYTES
from campaigns.rosters.files.reading import Reading, read_roster
from campaigns.rosters.systems import all_rules, rules_of
from engine.core.problems import MOST_POINTS

ILLEGAL = 1


class Command(TheseusCommand):
    help = "Price roster files and check them against a game's force lists."
    needs_database = False

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("action", choices=["check"])
        parser.add_argument(
            "files", nargs="+", metavar="FILE", help="CSV, XLSX, text, JSON or .rosz"
        )
        parser.add_argument("--system", default=next(iter(all_rules()), ""), help="the game")
        parser.add_argument(
            "--limit",
            type=int,
            metavar="POINTS",
            help="0 for none. By default the file's own, or else one that fits it",
        )
        parser.add_argument(
            "--encoding", default="", help="such as windows-1250. By default the likeliest"
        )
        parser.add_argument("--json", action="store_true", help="a line of JSON for each file")

    def handle(self, *args: Any, **options: Any) -> None:
        rules_of(options["system"])
        if not 0 <= (options["limit"] or 0) <= MOST_POINTS:
            raise Refused(f"--limit must be from 0 to {MOST_POINTS}.")
        status = 0
        for file in options["files"]:
            try:
                reading = read_roster(
                    _content(file), options["system"], options["limit"], file, options["encoding"]
                )
            except Refused as refusal:
                self._unreadable(file, str(refusal).splitlines(), options["json"])
                status = BAD_INPUT
            else:
                self._report(file, reading, options["json"])
                status = max(status, 0 if reading.force.legal else ILLEGAL)
        if status:
            sys.exit(status)

    def _report(self, file: str, reading: Reading, as_json: bool) -> None:
        force = reading.force
        problems = [problem.text for problem in force.problems]
        if as_json:
            verdict = {"file": file, "points": force.points, "legal": force.legal}
            details = {"problems": problems, "limit": force.limit, "notes": reading.notes}
            self.stdout.write(json.dumps(verdict | details))
            return
        headline = (
            f"{file}: {force.score} {force.measure}, {'legal' if force.legal else 'not legal'}"
        )
        lines = [headline, *problems, *(f"Note: {note}" for note in reading.notes)]
        encoding = getattr(self.stdout, "encoding", None) or "utf-8"
        self.stdout.write("\n  ".join(lines).encode(encoding, "replace").decode(encoding))

    def _unreadable(self, file: str, faults: list[str], as_json: bool) -> None:
        for fault in faults:
            self.stderr.write(f"{file}: {fault}")
        if as_json:
            verdict = {"file": file, "points": None, "legal": False, "problems": faults}
            self.stdout.write(json.dumps(verdict))


def _content(file: str) -> bytes:
    try:
        with Path(file).open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as fault:
        raise Refused(f"It cannot be opened: {fault.strerror}.") from fault
