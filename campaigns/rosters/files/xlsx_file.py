"""The roster sheet as an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter

from campaigns.rosters.files.decoding import NO_ENTITIES
from campaigns.rosters.files.drafts import MOST_LINES, Draft, Unreadable
from campaigns.rosters.files.headings import Line
from campaigns.rosters.files.sheets import NO_HEADER, find_header, read_table, table_of
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.names import one_line, quoted

MOST_SHEETS = 20
MOST_TAGS = 200_000
MOST_COLUMNS = 78
LAST_ROW = 9_999
# A cell that holds something beyond those two, which are column BZ and four digits.
_FAR_CELL = re.compile(rb'<c r="(([A-Z]{3}|[C-Z][A-Z])\d+|[A-Z]+\d{5,})"[^>]{0,200}(?<!/)><[^/]')


def write(force: ForceList) -> bytes:
    return write_table(table_of(force), "Roster")


def write_table(rows: Sequence[Sequence[str | float]], title: str) -> bytes:
    """One sheet, from a header and rows of the same length."""
    book = openpyxl.Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = title, "A2"
    for column, values in enumerate(zip(*rows, strict=True), 1):
        for row, value in enumerate(values, 1):
            cell = sheet.cell(
                row, column, one_line(value) or None if isinstance(value, str) else value
            )
            if isinstance(cell.value, str):
                # Never a formula or an error value, even after someone edits the cell.
                cell.data_type, cell.number_format = "s", "@"
        heading = sheet.cell(1, column)
        heading.font, heading.fill = Font(bold=True), PatternFill("solid", fgColor="DDE6EA")
        widest = max(len(str(value)) for value in values)
        sheet.column_dimensions[get_column_letter(column)].width = min(widest + 3, 60)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def read(parts: Mapping[str, bytes]) -> Draft:
    sheets = read_sheets(parts)
    chosen = next((title for title, lines in sheets.items() if find_header(lines)[0]), None)
    if chosen is None:
        raise Unreadable(NO_HEADER)
    draft = read_table(sheets.pop(chosen))
    draft.notes += [f"The sheet {quoted(title)} was not read." for title in sheets if sheets[title]]
    return draft


def read_sheets(parts: Mapping[str, bytes]) -> dict[str, list[Line]]:
    """Give each sheet's rows by its title, from the parts of an unzipped workbook."""
    if any(b"<!DOCTYPE" in part for part in parts.values()):
        raise Unreadable(NO_ENTITIES)
    if sum(part.count(b"<") for part in parts.values()) > MOST_TAGS:
        raise Unreadable("It has too many cells. Copy the sheet to a workbook of its own.")
    if any(_FAR_CELL.search(part) for part in parts.values()):
        raise Unreadable(f"It has values beyond column BZ or row {LAST_ROW:,}. Remove them.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            return _sheets(_repacked(parts))
    except Unreadable:
        raise
    except Exception as fault:  # openpyxl lets out whatever its parsers raise.
        raise Unreadable("It is a damaged workbook. Open it and save it again.") from fault


def _repacked(parts: Mapping[str, bytes]) -> io.BytesIO:
    """openpyxl gets only the bytes that were measured, not the archive that came in."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return content


def _sheets(content: io.BytesIO) -> dict[str, list[Line]]:
    """Each sheet's cells, visible sheets first. A formula with no stored result is its own text."""
    results, formulas = (
        openpyxl.load_workbook(content, read_only=True, data_only=only, keep_links=False).worksheets
        for only in (True, False)
    )
    if len(results) > MOST_SHEETS:
        raise Unreadable(f"It has more than {MOST_SHEETS} sheets.")
    pairs = sorted(zip(results, formulas, strict=True), key=lambda p: p[0].sheet_state != "visible")
    return {result.title: _lines(result, formula) for result, formula in pairs}


def _lines(results: Any, formulas: Any) -> list[Line]:
    lines: list[Line] = []
    for sheet in results, formulas:
        sheet.reset_dimensions()
    rows = (
        sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True) for sheet in (results, formulas)
    )
    for number, (values, sources) in enumerate(islice(zip(*rows, strict=True), LAST_ROW), 1):
        if any(sources):
            cells = [
                source if value is None else value
                for value, source in zip(values, sources, strict=True)
            ]
            texts = ["" if cell is None else str(cell).strip() for cell in cells]
            lines += [(number, texts)] if any(texts) else []
        if len(lines) > MOST_LINES:
            raise Unreadable(f"The sheet {quoted(results.title)} has over {MOST_LINES:,} rows.")
    return lines
