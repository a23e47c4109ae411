"""Names pasted from a chat, a mail or a spreadsheet's columns."""

import re
from collections.abc import Callable

from campaigns.rosters.names import one_line
from campaigns.seasons.sheets.reading import PlayerRow

_BULLET = re.compile(r"^\s*([-*•–]|\d{1,3}[.)])\s+")
_WITH_FACTION = re.compile(r"(.+)(?:[,;:(]| [-–] )([^,;:()]+)\)?")
LONGEST_LINE = 300


def read_pasted(text: str, is_faction: Callable[[str], bool]) -> list[PlayerRow]:
    """A line is a name, with any faction after it. One line alone may list several names."""
    lines = [_BULLET.sub("", line).strip() for line in text.splitlines()]
    rows = [_row(f"Line {n}", line, is_faction) for n, line in enumerate(lines, 1) if line]
    # One comma may be that of "Hicks, Dwayne".
    if len(rows) == 1 and len(names := re.split("[,;]", one_line(text))) > 2:
        rows = [_row(f"Name {n}", name, is_faction) for n, name in enumerate(names, 1)]
    return [row for row in rows if row.name]


def _row(where: str, line: str, is_faction: Callable[[str], bool]) -> PlayerRow:
    name, *cells = map(one_line, line.split("\t"))
    if cells:
        return PlayerRow(where, name, next(filter(is_faction, cells), cells[0]))
    found = _WITH_FACTION.fullmatch(name[:LONGEST_LINE])
    if found and is_faction(found[2].strip()):
        return PlayerRow(where, found[1].strip(), found[2].strip())
    return PlayerRow(where, name)
