"""Finding the files of a game's own board module."""

from pathlib import Path

from django.contrib.staticfiles import finders


def board_script(system: str) -> str:
    own = f"table/boards/{system}/index.js"
    return own if finders.find(own) else "table/boards/plain.js"


def board_stylesheets(system: str) -> list[str]:
    folder = f"table/boards/{system}"
    found = finders.find(folder)
    return sorted(f"{folder}/{file.name}" for file in Path(found).glob("*.css")) if found else []
