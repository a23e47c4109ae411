from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from campaigns.base.commands import TheseusCommand
from campaigns.service.archive.reading import restore


class Command(TheseusCommand):
    help = "Load a backup into an empty SQLite or PostgreSQL database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, **options: Any) -> None:
        manifest = restore(options["file"])
        rows = sum(table.rows for table in manifest.tables.values())
        self.stdout.write(f"Restored {rows:,} rows, as they were at {manifest.made_at}.")
