"""Mending the rows of a sheet, a JSON file or a .rosz, by reading each bad one as a typed line."""

from collections.abc import Mapping
from dataclasses import replace

from campaigns.base.errors import Refused
from campaigns.rosters.files.drafts import (
    LEAVE_OUT,
    MOST_UNREAD,
    RETYPE,
    Draft,
    DraftRow,
    Pick,
    ReadLine,
    Unreadable,
)
from campaigns.rosters.files.resolving import LONGEST_CELL, Resolver, check_rows
from campaigns.rosters.files.text_file import vocabulary_of
from campaigns.rosters.files.typed.reader import read_list
from campaigns.rosters.files.typed.versions import describe
from campaigns.rosters.names import one_line
from engine.core.forces import ForceRules


def account_for_rows(draft: Draft, rules: ForceRules, picks: Mapping[int, Pick]) -> None:
    """Give `draft` a line for each row, and keep only the rows that can be read.

    `picks` go by a row's place among the rows, from 1.
    """
    check_rows(draft)
    resolver, rows, draft.rows = Resolver(rules, Draft()), draft.rows, []
    for number, row in enumerate(rows, 1):
        shown = ReadLine(number, row.where, _as_typed(row))
        draft.lines.append(shown)
        try:
            shown.became = describe((resolver.row(row),), rules.catalogue)
        except Refused as fault:
            shown.fault = str(fault)
            draft.rows += _mended(shown, rules, picks.get(number, Pick()))
        else:
            shown.role = "unit"
            draft.rows.append(row)
        if sum(bool(line.fault) for line in draft.lines) > MOST_UNREAD:
            first = next(line for line in draft.lines if line.fault)
            raise Unreadable(
                f"More than {MOST_UNREAD} rows cannot be read. {first.where}: {first.fault}"
            )


def _mended(shown: ReadLine, rules: ForceRules, pick: Pick) -> list[DraftRow]:
    """The row stays unread until the player picks, however plain its meaning seems."""
    if pick.choice == LEAVE_OUT:
        shown.role, shown.fault = "left out", ""
        return []
    text = one_line(pick.text) or shown.text
    typed = read_list(text, vocabulary_of(rules), {1: Pick(choice=pick.choice)})
    if not typed.lines:
        return []
    line = typed.lines[0]
    shown.choices = {key: label for key, label in line.choices.items() if label in key}
    if pick != Pick() and typed.rows:
        shown.role, shown.fault, shown.became = "unit", "", line.became
        return [replace(row, where=shown.where) for row in typed.rows]
    if typed.rows and not shown.choices:
        shown.choices = {RETYPE + text: line.became}
    shown.fault = (pick.text and line.fault) or shown.fault
    return []


def _as_typed(row: DraftRow) -> str:
    details = (
        f"level {row.level}" if row.level not in ("", "1") else "",
        f"+1 {row.bonus.removeprefix('+1').strip()}" if row.bonus else "",
        f"{row.frags} frags" if row.frags not in ("", "0") else "",
    )
    parts = (
        f"{row.count} x " if row.count else "",
        row.unit,
        f' "{row.name}"' if row.name else "",
        f": {row.options}" if row.options else "",
        f" [{', '.join(filter(None, details))}]" if any(details) else "",
    )
    return one_line("".join(parts))[:LONGEST_CELL]
