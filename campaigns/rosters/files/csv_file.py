"""The roster sheet as CSV."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import islice

from campaigns.rosters.files.drafts import Draft, Unreadable
from campaigns.rosters.files.headings import HEADER_WITHIN, Headings, Line
from campaigns.rosters.files.sheets import HEADINGS, read_table, table_of
from campaigns.rosters.force_list import ForceList

# A spreadsheet would run such a cell. An apostrophe in front keeps it text, and reading takes
# one off again.
_FORMULA = re.compile(r"'*[=+\-@]")


def write(force: ForceList) -> bytes:
    return write_table(table_of(force))


def write_table(rows: Sequence[Sequence[str | float]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    # Without the byte-order mark, Excel garbles all but Western European names.
    return text.getvalue().encode("utf-8-sig")


def find_separator(text: str, headings: Headings = HEADINGS) -> str | None:
    """The separator under which `text` has a header, if it has one."""
    start = "".join(islice(io.StringIO(text), 10 * HEADER_WITHIN))[:20_000]
    scores = {each: headings.find(read_lines(start, each, strict=False))[0] for each in ",;\t|"}
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] else None


def read(text: str, separator: str) -> Draft:
    return read_table(read_lines(text, separator))


def read_lines(text: str, separator: str, strict: bool = True) -> list[Line]:
    lines: list[Line] = []
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        for number, row in enumerate(rows, 1):
            cells = [_unguarded(cell.strip()) for cell in row]
            if strict and any(cell.count("\n") and separator in cell for cell in cells):
                _check_quotes(text, number)
            if any(cells) and (lines or not re.fullmatch("sep=.?", cells[0])):
                lines.append((number, cells))
    except csv.Error as fault:
        raise Unreadable(f"Line {rows.line_num} is not valid CSV: {fault}.") from fault
    return lines


def _check_quotes(text: str, number: int) -> None:
    """A quotation mark that is never closed would swallow the rows after it."""
    if text.count('"') % 2:
        raise Unreadable(f"Row {number} opens a quotation mark that is never closed.")


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
