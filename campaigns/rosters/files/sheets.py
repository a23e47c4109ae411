"""The roster sheet, whether it is kept as CSV or as XLSX."""

import re
from collections.abc import Iterable, Sequence

from campaigns.rosters.files.drafts import Draft, DraftRow, Unreadable, ranks_text
from campaigns.rosters.files.lookup import spelling
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.names import quoted
from engine.core.wording import listed

Line = tuple[int, Sequence[str]]
"""A row that is not empty, with its number as a spreadsheet shows it."""

HEADER_WITHIN = 30
MOST_HEADINGS = 100
NO_HEADER = "No header was found. One of the first rows must have a column called “unit”."
ROW_COLUMNS = ("name", "unit", "count", "options", "level", "frags", "bonus", "points")
FORCE_COLUMNS = {
    "roster name": "name",
    "game system": "game",
    "points limit": "limit",
    "force ranks": "ranks",
    "catalogue version": "version",
}
"""Columns that speak of the whole force, with their fields in a draft. An export fills in their
first row, so that the sheet stays one plain table."""
_OTHER_HEADINGS = {
    "unit": ("unit type",),
    "name": ("squad name",),
    "count": ("qty", "quantity", "amount", "copies"),
    "options": ("upgrades",),
    "level": ("lvl",),
    "points": ("pts",),
}
_COLUMNS = {spelling(column): column for column in (*ROW_COLUMNS, *FORCE_COLUMNS)}
_TOTAL = re.compile(r"\W*(grand |sub-? ?|points )?(totals?|sum)\b[\w\s:=/.()]{0,20}", re.IGNORECASE)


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
    for row in rows[1:]:
        row += [""] * len(FORCE_COLUMNS)
    return [[*ROW_COLUMNS, *FORCE_COLUMNS], *rows]


def find_header(lines: Sequence[Line]) -> tuple[int, int]:
    """How many columns the likeliest header names, and its place. No header names none."""
    scores = [
        len(found) if "unit" in found else 0 for found in map(_columns, lines[:HEADER_WITHIN])
    ]
    best = max(scores, default=0)
    return best, scores.index(best) if best else 0


def read_table(lines: Sequence[Line]) -> Draft:
    score, place = find_header(lines)
    if not score:
        raise Unreadable(NO_HEADER)
    draft, (_, header), body = Draft(), lines[place], lines[place + 1 :]
    columns = _columns(lines[place])
    for number, cells in lines[:place]:
        draft.notes.append(f"Row {number}, above the header, was skipped: {_gist(cells)}.")
    _note_other_columns(draft, header, body, columns)
    for number, cells in body:
        values = {column: cells[at] if at < len(cells) else "" for column, at in columns.items()}
        for column, field in FORCE_COLUMNS.items():
            if (value := values.pop(column, "")) and not getattr(draft, field):
                setattr(draft, field, value)
        row = DraftRow(f"Row {number}", **values)
        if what := _not_a_unit(row, cells, header, last=number == body[-1][0]):
            draft.notes.append(f"{row.where} was skipped as {what}: {_gist(cells)}.")
        elif row.options and any(cells[len(header) :]):
            raise Unreadable(f"{row.where} has more cells than the header. Join options with “+”.")
        elif any(values.values()):
            draft.rows.append(row)
    return draft


def _columns(line: Line) -> dict[str, int]:
    headings = [spelling(cell[:40]) for cell in line[1][:MOST_HEADINGS]]
    columns = {_COLUMNS[h]: at for at, h in reversed(list(enumerate(headings))) if h in _COLUMNS}
    for column, others in _OTHER_HEADINGS.items():
        for other in map(spelling, others):
            if other in headings:
                columns.setdefault(column, headings.index(other))
    return columns


def _note_other_columns(
    draft: Draft, header: Sequence[str], body: Sequence[Line], columns: dict[str, int]
) -> None:
    filled = {at for _, cells in body for at, cell in enumerate(cells) if cell}
    others = []
    for at in sorted(filled - set(columns.values()))[:MOST_HEADINGS]:
        heading = header[at] if at < len(header) else ""
        if spelling(heading) in _COLUMNS:
            raise Unreadable(f"Two columns are called {quoted(heading)}. Keep one.")
        others.append(quoted(heading) if heading else f"number {at + 1}")
    if others:
        draft.notes.append(f"These columns were not read: {listed(others)}.")


def _not_a_unit(row: DraftRow, cells: Sequence[str], header: Sequence[str], last: bool) -> str:
    if list(cells) == list(header):
        return "a second header"
    if _TOTAL.fullmatch(row.unit):
        return "a total"
    if re.search(r"[^\W\d]", row.unit):
        return ""
    figures = row.count or row.points
    if any(map(_TOTAL.fullmatch, cells)) or (last and figures and not (row.name or row.options)):
        return "a total"
    return "a remark" if row.name and not (row.unit or figures or row.options) else ""


def _gist(cells: Iterable[str]) -> str:
    return quoted(" ".join(filter(None, cells)))
