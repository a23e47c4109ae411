"""`python -m tools.js_types` rewrites every `shapes.d.ts`. With `--check` it only compares them."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import django

ROOT = Path(__file__).parents[2]
TABLE = Path("frontend/table/static/table")
TRACKERS = Path("frontend/trackers/static/trackers")
WORKSHOP = Path("frontend/workshop/static/workshop")


def generate() -> dict[Path, str]:
    """The text that each generated file should have."""
    # These modules can be imported only once Django is set up.
    from campaigns.library.maps import MapContent
    from engine.systems import SYSTEMS
    from engine.tracking.tally import Tally
    from engine.tracking.timeline import Timeline
    from frontend.table.views import TableSetup
    from frontend.trackers.page import TrackerSetup
    from frontend.trackers.sheet import SheetSetup, SyncReply
    from frontend.workshop.views import EditorSetup
    from tools.js_types.schemas import api_components, game_components, struct_components

    folders = {
        TABLE: api_components("games/{id}/") | struct_components(TableSetup),
        TRACKERS: struct_components(TrackerSetup, SheetSetup, SyncReply, Tally, Timeline),
        WORKSHOP: api_components("library/") | struct_components(EditorSetup, MapContent),
        **{
            TABLE / "boards" / id: game_components(system)
            for id, system in SYSTEMS.items()
            if (ROOT / TABLE / "boards" / id).is_dir()
        },
    }
    printed = subprocess.run(
        ["node", Path(__file__).with_name("print.js")],
        input=json.dumps(list(folders.values())),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    files = (folder / "shapes.d.ts" for folder in folders)
    return dict(zip(files, json.loads(printed.stdout), strict=True))


def stale(wanted: dict[Path, str], root: Path) -> list[Path]:
    """The files under `root` that are missing, or differ from what is wanted."""
    return [
        path
        for path, text in wanted.items()
        if not (root / path).exists() or (root / path).read_text(encoding="utf-8") != text
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.js_types")
    parser.add_argument("--check", action="store_true", help="fail if a file is out of date")
    check = parser.parse_args().check
    with TemporaryDirectory() as data_dir:
        # The settings would otherwise write a secret key into the developer's own data folder.
        os.environ.update(
            THESEUS_DATA_DIR=data_dir, DJANGO_SETTINGS_MODULE="campaigns.service.settings"
        )
        django.setup()
        wanted = generate()
    paths = stale(wanted, ROOT)
    if check and paths:
        listed = "".join(f"  {path}\n" for path in paths)
        sys.exit(f"These no longer match the Python shapes:\n{listed}Run `make types`.")
    for path in paths:
        (ROOT / path).write_text(wanted[path], encoding="utf-8", newline="\n")
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
