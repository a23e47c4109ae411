"""The roster sheet, whether it is kept as CSV or as XLSX."""

import re
from collections.abc import Sequence

from campaigns.rosters.files.drafts import Draft, DraftRow, Unreadable, ranks_text
from campaigns.rosters.files.headings import TOTAL, Headings, Line, gist
from campaigns.rosters.force_list import ForceList

NO_HEADER = "No header was found. One of the first rows must have a column called “unit”."
ROW_COLUMNS = ("name", "unit", "count", "options", "level", "frags", "bonus", "points")
FORCE_COLUMNS = {
    "roster name": "name",
    "game system": "game",
    "points limit": "limit",
    "force ranks": "ranks",
    "catalogue version": "version",
    "faction": "faction",
}
"""Columns that speak of the whole force, with their fields in a draft. An export fills in their
first row, so that the sheet stays one plain table."""
_OTHER_HEADINGS = {
    "unit": ("unit type", "card", "card name"),
    "name": ("squad name",),
    "count": (
        "qty",
        "quantity",
        "amount",
        "copies",
        "number",
        "num",
        "how many",
        "number of copies",
    ),
    "options": ("upgrades", "wargear", "equipment", "gear"),
    "level": ("lvl",),
    "points": ("pts", "cost"),
}
HEADINGS = Headings(
    {column: _OTHER_HEADINGS.get(column, ()) for column in (*ROW_COLUMNS, *FORCE_COLUMNS)},
    required=("unit",),
)


def table_of(force: ForceList) -> list[list[str | int]]:
    catalogue, roster = force.catalogue, force.roster
    rows: list[list[str | int]] = [
        [
            row.name,
            catalogue.unit_name(row.unit),
            row.count,
            force.options_of(row),
            row.level,
            row.frags,
            row.bonus,
            catalogue.cost(row),
        ]
        for row in roster.units
    ] or [[""] * len(ROW_COLUMNS)]
    rows[0] += [
        roster.name,
        catalogue.game,
        force.limit,
        ranks_text(roster.ranks),
        catalogue.version,
    ]
    columns = [*FORCE_COLUMNS]
    if force.faction and not force.rules.faction(roster):
        rows[0].append(force.faction_name)
    else:
        # The units tell the faction.
        columns.remove("faction")
    for row in rows[1:]:
        row += [""] * len(columns)
    return [[*ROW_COLUMNS, *columns], *rows]


def find_header(lines: Sequence[Line]) -> tuple[int, int]:
    """How many columns the likeliest header names, and its place. No header names none."""
    return HEADINGS.find(lines)


def read_table(lines: Sequence[Line]) -> Draft:
    if not find_header(lines)[0]:
        raise Unreadable(NO_HEADER)
    draft = Draft()
    header, columns, body = HEADINGS.split(lines, draft.notes)
    for number, cells in body:
        values = {column: cells[at] if at < len(cells) else "" for column, at in columns.items()}
        for column, field in FORCE_COLUMNS.items():
            if (value := values.pop(column, "")) and not getattr(draft, field):
                setattr(draft, field, value)
        row = DraftRow(f"Row {number}", **values)
        if what := _not_a_unit(row, cells, header, last=number == body[-1][0]):
            draft.notes.append(f"{row.where} was skipped as {what}: {gist(cells)}.")
        elif row.options and any(cells[len(header) :]):
            raise Unreadable(f"{row.where} has more cells than the header. Join options with “+”.")
        elif any(values.values()):
            draft.rows.append(row)
    return draft


def _not_a_unit(row: DraftRow, cells: Sequence[str], header: Sequence[str], last: bool) -> str:
    if list(cells) == list(header):
        return "a second header"
    if TOTAL.fullmatch(row.unit):
        return "a total"
    if re.search(r"[^\W\d]", row.unit):
        return ""
    figures = row.count or row.points
    if any(map(TOTAL.fullmatch, cells)) or (last and figures and not (row.name or row.options)):
        return "a total"
    return "a remark" if row.name and not (row.unit or figures or row.options) else ""
