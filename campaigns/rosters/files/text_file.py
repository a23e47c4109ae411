"""A roster as plain text, for chat. It also reads lists typed by hand, a unit to a line."""

import re

from campaigns.rosters.files.drafts import (
    Draft,
    DraftRow,
    Unreadable,
    experience_text,
    ranks_text,
    read_experience,
)
from campaigns.rosters.files.lookup import Lookup
from campaigns.rosters.files.resolving import LONGEST_CELL, split_count
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.names import one_line, quoted
from engine.core.roster import RosterUnit

EXPORTED = re.compile(r"\s*Force:.*\nGame:.*\nPoints:")
"""How an export begins, whatever its names make it look like further on."""
_FACT = re.compile(r"(force|game|points|limit|ranks|total) ?:(.*)", re.IGNORECASE)
# Only the player's own name can hold quotation marks, so it runs from the first to the last.
_NAME = re.compile(r'([^"“]*)["“](.*)["”](.*)')


def write(force: ForceList) -> bytes:
    catalogue, roster = force.catalogue, force.roster
    about = ", ".join(filter(None, (force.faction_name, f"catalogue {catalogue.version}")))
    lines = [
        f"Force: {roster.name}",
        f"Game: {catalogue.game} ({about})",
        f"Points: {force.score}" + ("" if force.limit else " (no limit)"),
        *([f"Ranks: {ranks_text(roster.ranks)}"] if roster.ranks else []),
        "",
        *(_line(force, row) for row in roster.units),
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def _line(force: ForceList, row: RosterUnit) -> str:
    name = f' "{row.name}"' if row.name else ""
    options = f": {options}" if (options := force.options_of(row)) else ""
    facts = experience_text(row.level, row.bonus, row.frags), f"{force.catalogue.cost(row)} pts"
    unit = force.catalogue.unit_name(row.unit)
    if force.catalogue.of_cards and not facts[0]:
        return f"{row.count} {unit}{name}{options}"
    return f"{row.count} x {unit}{name}{options} [{', '.join(filter(None, facts))}]"


def read(text: str, units: Lookup) -> Draft:
    draft = Draft()
    lines = [(number, one_line(line)) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line]
    for number, line in lines:
        if len(line) > LONGEST_CELL:
            raise Unreadable(f"Line {number} is longer than {LONGEST_CELL:,} characters.")
        if fact := _FACT.fullmatch(line):
            _read_fact(draft, fact[1].casefold(), fact[2].strip())
            continue
        row = _row(f"Line {number}", line, units)
        if number == lines[0][0] and len(lines) > 1 and _is_title(row, units):
            draft.name = line
            draft.notes.append(f"Line {number}, {quoted(line)}, was taken as the roster's name.")
        else:
            draft.rows.append(row)
    return draft


def _read_fact(draft: Draft, fact: str, value: str) -> None:
    if fact == "force":
        draft.name = value
    elif fact == "game":
        draft.game = value.partition(" (")[0]
        draft.version = value.partition("catalogue ")[2].rstrip(")")
    elif fact == "ranks":
        draft.ranks = value
    elif fact == "limit":
        draft.limit = value.partition(" ")[0]
    elif limit := re.search(r"/ ?(\S+)|no limit", value):
        draft.limit = limit[1] or "0"


def _row(where: str, line: str, units: Lookup) -> DraftRow:
    row = DraftRow(where, "")
    line = re.sub(r"^[-*•] ", "", line)
    if name := _NAME.match(line):
        row.name, line = name[2], f"{name[1]} {name[3]}"
    row.count, line = split_count(one_line(line))
    options = []
    if not units.find(line):
        for aside in re.findall(r"[\[(]([^\[\]()]*)[\])]", line):
            options += read_experience(aside, row)
        line = one_line(re.sub(r"[\[(][^\[\]()]*[\])]", " ", line))
        line, *rest = re.split(r" ?: ?| with ", line, maxsplit=1, flags=re.IGNORECASE)
        options += rest
    row.count, row.unit = (row.count, line) if row.count else split_count(line)
    row.options = "+".join(options)
    return row


def _is_title(row: DraftRow, units: Lookup) -> bool:
    """A line with no count that is not even a misspelt unit."""
    return not row.count and units.nearest(row.unit, likeness=0.75) is None
