"""Finding the header and the columns of a table, whatever the table is about."""

import re
from collections.abc import Iterable, Mapping, Sequence

from campaigns.rosters.files.drafts import Unreadable
from campaigns.rosters.files.lookup import spelling
from campaigns.rosters.names import quoted
from engine.core.wording import listed

Line = tuple[int, Sequence[str]]
"""A row that is not empty, with its number as a spreadsheet shows it."""

HEADER_WITHIN = 30
MOST_HEADINGS = 100
TOTAL = re.compile(r"\W*(grand |sub-? ?|points )?(totals?|sum)\b[\w\s:=/.()]{0,20}", re.IGNORECASE)


class Headings:
    """The columns of one kind of table, each with the other headings that it may have."""

    def __init__(self, columns: Mapping[str, Sequence[str]], required: Sequence[str]) -> None:
        self._spellings = {
            column: [spelling(heading) for heading in (column, *others)]
            for column, others in columns.items()
        }
        self._required = set(required)

    def find(self, lines: Sequence[Line]) -> tuple[int, int]:
        """How many columns the likeliest header names, and its place. No header names none."""
        found = map(self._columns, lines[:HEADER_WITHIN])
        scores = [len(columns) if self._required <= columns.keys() else 0 for columns in found]
        best = max(scores, default=0)
        return best, scores.index(best) if best else 0

    def split(
        self, lines: Sequence[Line], notes: list[str]
    ) -> tuple[Sequence[str], dict[str, int], Sequence[Line]]:
        """Give the header, each column's place and the rows below. `notes` is told of the rest."""
        place = self.find(lines)[1]
        header, columns, body = lines[place][1], self._columns(lines[place]), lines[place + 1 :]
        for number, cells in lines[:place]:
            notes.append(f"Row {number}, above the header, was skipped: {gist(cells)}.")
        filled = {at for _, cells in body for at, cell in enumerate(cells) if cell}
        others = []
        for at in sorted(filled - set(columns.values()))[:MOST_HEADINGS]:
            heading = header[at] if at < len(header) else ""
            if any(spelling(heading) == own for own, *_ in self._spellings.values()):
                raise Unreadable(f"Two columns are called {quoted(heading)}. Keep one.")
            others.append(quoted(heading) if heading else f"number {at + 1}")
        if others:
            notes.append(f"These columns were not read: {listed(others)}.")
        return header, columns, body

    def _columns(self, line: Line) -> dict[str, int]:
        headings = [spelling(cell[:40]) for cell in line[1][:MOST_HEADINGS]]
        columns: dict[str, int] = {}
        for column, spellings in self._spellings.items():
            if found := next((each for each in spellings if each in headings), None):
                columns[column] = headings.index(found)
        return columns


def gist(cells: Iterable[str]) -> str:
    return quoted(" ".join(filter(None, cells)))
