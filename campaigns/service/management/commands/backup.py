from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaigns.base.commands import TheseusCommand
from campaigns.service.archive.writing import back_up


class Command(TheseusCommand):
    help = "Write the whole site to one portable archive. It is safe while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        rows = sum(table.rows for table in back_up(options["file"]).tables.values())
        self.stdout.write(f"Wrote {rows:,} rows to {options['file']}. Keep it private.")
