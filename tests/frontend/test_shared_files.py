"""Only a game's own folders may name its factions and its bots."""

import re
from pathlib import Path

import pytest

from engine.systems import SYSTEMS

ROOT = Path(__file__).parents[2]
SOURCES = {".py", ".js", ".ts", ".css", ".html", ".txt", ".svg", ".typ"}

FACTIONS = "|".join({id.removesuffix("s") for game in SYSTEMS.values() for id in game.factions})
BOTS = "|".join({name for game in SYSTEMS.values() for name in game.bots})
# Bots have everyday words for names, so those count only in quotes or beside the word "bot".
NAME = re.compile(
    rf"""(?<![a-z])(?:{FACTIONS})s?(?![a-z])|(["'`])(?:{BOTS})\1|bot:(?:{BOTS})|(?:{BOTS}) bot""",
    re.IGNORECASE,
)
# These are the films that the product is about, a type of HTML input, and the defaults
# that a System of the first release relies on.
INNOCENT = re.compile(r'Alien and Predator tabletop games|type="search"|_bot: str = "\w+"')


def names_in(text):
    return [found[0] for found in NAME.finditer(INNOCENT.sub("", text))]


def shared_files():
    for package in ("engine", "campaigns", "frontend"):
        for file in (ROOT / package).rglob("*"):
            path = file.relative_to(ROOT)
            if file.suffix in SOURCES and not set(path.parts) & set(SYSTEMS):
                yield path


def test_no_shared_file_names_a_faction_or_a_bot():
    found = {
        path.as_posix(): names_in(f"{path.name}\n{(ROOT / path).read_text(encoding='utf-8')}")
        for path in shared_files()
    }

    assert "frontend/static/theseus/tokens.css" in found
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    "line",
    [
        "--marines: blue;",
        "xenomorphs: EGG,",
        "PREDATOR_COLOUR = 1",
        'return "tactical"',
        "{% if bot == 'search' %}",
        'initial = "bot:random"',
        "<p>The instinct bot plays by the book.</p>",
    ],
)
def test_a_name_is_found_however_it_is_written(line):
    assert names_in(line)
