"""How a typed line is laid out: its indent, its bullet or number, and its markup."""

import re
from dataclasses import dataclass

from campaigns.rosters.files.drafts import Unreadable
from campaigns.rosters.files.resolving import LONGEST_CELL
from campaigns.rosters.names import one_line

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060]")
_CHAT = re.compile(r"^(\[[\d/., -]*\d:\d\d[\d:/., apm-]*\] [^:]{1,30}: |(> ?)+)", re.IGNORECASE)
_HEADING = re.compile(r"#+(?![#\d])")
_FRAMED = re.compile(r"([+=]|--)[+=-]* ?([^+=]*[^+= -]) ?(?:[+=]|--)[+=-]*( ?\[[^\]]*\])?")
_BULLET = re.compile(r"(?:[*.o] |\[[ xX]\] |[-•◦▪‣·–—└├─] ?|\+(?!1 ?[A-Z]{2}\b) ?)+")
_NUMBERING = re.compile(r"(?:\(?(\d{1,3})\)|#(\d{1,3})\b[.:)]?|(\d{1,3})\.(?!\d)|[a-z][.)](?= )) ?")
_DASHED_NUMBER = re.compile(r"(\d{1,3}) ?[-–—:] ")


@dataclass
class Line:
    number: int
    text: str
    """The line as it was typed, singly spaced."""
    body: str
    """What is left without the layout."""
    depth: int = 0
    """How far in the body begins. A line is nested under an earlier one of less depth."""
    bullet: str = ""
    is_heading: bool = False
    """Whether it is marked as a heading or a comment, whatever it says."""
    is_comment: bool = False
    follows_a_gap: bool = False
    doubt: str = ""
    """Why the layout alone leaves a unit on this line in doubt."""

    @property
    def plain(self) -> str:
        """The body without bold or italic marks."""
        return re.sub(r"\*\*|__|`", "", self.body).strip("*_ ")


def lines_of(text: str) -> list[Line]:
    """Lay out every line that is not empty."""
    lines: list[Line] = []
    for number, raw in enumerate(text.split("\n"), 1):
        if len(raw.strip()) > LONGEST_CELL:
            raise Unreadable(f"Line {number} is longer than {LONGEST_CELL:,} characters.")
        if one_line(_CHAT.sub("", _INVISIBLE.sub("", raw))):
            lines.append(_laid_out(number, raw))
            lines[-1].follows_a_gap = len(lines) > 1 and lines[-2].number < number - 1
    _take_off_numbering(lines)
    return lines


def _laid_out(number: int, raw: str) -> Line:
    rest = _CHAT.sub("", _INVISIBLE.sub("", raw)).expandtabs(4)
    line = Line(number, one_line(raw), one_line(rest), len(rest) - len(rest.lstrip()))
    if line.body.startswith("//"):
        line.body, line.is_heading, line.is_comment = line.body.strip("/ "), True, True
    if mark := _HEADING.match(line.body):
        line.body, line.is_heading = line.body[mark.end() :].strip("# "), True
    if framed := _FRAMED.fullmatch(line.plain):
        line.body, line.is_heading = framed[2] + (framed[3] or ""), True
    elif bullet := _BULLET.match(line.body):
        line.body, line.bullet = line.body[bullet.end() :], bullet[0].strip()
        line.depth += bullet.end()
    if "~" in re.sub(r'["“].*["”]|~ ?\d', "", line.body):
        line.doubt = "It seems to be struck out."
    return line


def _take_off_numbering(lines: list[Line]) -> None:
    """A number that does not carry on from an earlier one may be a count instead."""
    seen = {0}
    for line in lines:
        if found := _NUMBERING.match(line.body.lstrip("*_")):
            number = int(found[1] or found[2] or found[3] or 1)
            line.bullet = "1."
            if number - 1 in seen:
                seen.add(number)
                line.body = line.body.lstrip("*_")[found.end() :]
            else:
                line.doubt = f"Its {number} may be a count, or only the number of the line."
    dashed = [(line, found) for line in lines if (found := _DASHED_NUMBER.match(line.body))]
    if len(dashed) > 2 and [int(found[1]) for _, found in dashed] == [*range(1, len(dashed) + 1)]:
        for line, found in dashed:
            line.body, line.bullet = line.body[found.end() :], "1."
