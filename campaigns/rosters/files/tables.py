"""The cells of a CSV or XLSX file, whatever its tables are about."""

import re

from campaigns.rosters.files import csv_file, xlsx_file
from campaigns.rosters.files.decoding import MOST_BYTES, decode, unzip
from campaigns.rosters.files.drafts import MOST_LINES, Unreadable
from campaigns.rosters.files.headings import Headings, Line

ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
OLD_EXCEL = {
    b"\xd0\xcf\x11\xe0": "It is an old or password-protected Excel file. Save it as XLSX or CSV."
}


def read_tables(
    content: bytes, *kinds: Headings, encoding: str = ""
) -> tuple[dict[str, list[Line]], list[str]]:
    """Give each table by its title, and any notes. A CSV file's one table has no title.

    A CSV file with the header of none of the `kinds` has no table.
    """
    if len(content) > MOST_BYTES:
        raise Unreadable(f"It is larger than {MOST_BYTES // 10**6} MB, the most for a sheet.")
    for mark, refusal in (OLD_EXCEL | {b"%PDF": "A PDF cannot be read. Use XLSX or CSV."}).items():
        if content.startswith(mark):
            raise Unreadable(refusal)
    if content.startswith(ZIP_MARKS):
        parts = unzip(content)
        if "xl/workbook.xml" not in parts:
            raise Unreadable("It is an archive, but not an XLSX workbook. Save it as XLSX or CSV.")
        return {title: lines for title, lines in xlsx_file.read_sheets(parts).items() if lines}, []
    text, notes = decode(content, encoding)
    text = plain_text(text)
    check_length(text)
    for headings in kinds:
        if separator := csv_file.find_separator(text, headings):
            return {"": csv_file.read_lines(text, separator)}, notes
    return {}, notes


def plain_text(text: str) -> str:
    """Give `text` with one kind of line end. Text that says nothing is refused."""
    # A code fence from a chat becomes an empty line, so that rows keep their numbers.
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", re.sub(r"\r\n?", "\n", text).replace("\0", ""))
    if not text.strip():
        raise Unreadable("It is empty.")
    return text


def check_length(text: str) -> None:
    if sum(1 for line in text.split("\n") if line.strip(",;\t ")) > MOST_LINES:
        raise Unreadable(f"It has more than {MOST_LINES:,} lines.")
