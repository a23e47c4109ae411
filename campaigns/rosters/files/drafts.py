"""What a file says, before any of it is looked up in a catalogue. Every reader gives this."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from campaigns.base.errors import Refused
from campaigns.rosters.names import quoted
from engine.core.roster import Rank
from engine.core.wording import counted

MOST_LINES = 2_000
MOST_UNREAD = 100
LEAVE_OUT, AS_TITLE, RETYPE = "leave out", "title", "retype:"
"""These are choices for a line. `RETYPE` is followed by the corrected line."""
_BLANKS = ("", "-", "–", "—", "none")


class Unreadable(Refused):
    def __init__(self, message: str) -> None:
        super().__init__(message, "file")


@dataclass
class DraftRow:
    where: str
    """How a message points at it: "Row 3"."""
    unit: str
    name: str = ""
    count: str = ""
    options: str = ""
    level: str = ""
    frags: str = ""
    bonus: str = ""
    points: str = ""


@dataclass(frozen=True)
class Pick:
    """What the player says that a line meant."""

    text: str = ""
    """The line, typed again."""
    choice: str = ""
    """One of the line's `choices`, or `LEAVE_OUT`."""


@dataclass
class ReadLine:
    """One line or row of a file, and what it became."""

    number: int
    where: str
    text: str
    role: str = "unread"
    """This is "unit", "option", "heading", "total", "title", "left out" or "unread"."""
    became: str = ""
    fault: str = ""
    """Why the line is unread."""
    choices: dict[str, str] = field(default_factory=dict)
    """The label of each thing that the line may have meant, by its `Pick.choice`."""


@dataclass
class Draft:
    rows: list[DraftRow] = field(default_factory=list)
    name: str = ""
    game: str = ""
    limit: str = ""
    version: str = ""
    ranks: str = ""
    notes: list[str] = field(default_factory=list)
    """Whatever was skipped or guessed, to tell the player."""
    faction: str = ""
    """The faction that the file names. It matters only if the units do not tell."""
    lines: list[ReadLine] = field(default_factory=list)


def is_blank(text: str) -> bool:
    return text.strip().casefold() in _BLANKS


def whole_number(text: str, what: str, blank: int, least: int = 0) -> int:
    """Reads "2", "2.0", "2,00", "2x" and "2E+00". "1,000" and "1.000" could be either, so not."""
    if is_blank(text):
        return blank
    plain = unicodedata.normalize("NFKC", text).strip().casefold().strip("x× '")
    if re.fullmatch(r"\+?[0-9]{1,6}([.,]0{1,2})?|[0-9](\.[0-9]{1,15})?e\+?0?[0-5]", plain):
        number = float(plain.replace(",", "."))
        if number.is_integer() and number >= least:
            return int(number)
    raise Unreadable(f"{what} must be a whole number from {least} up, not {quoted(text)}.")


def experience_text(level: int, bonus: str, frags: int = 0) -> str:
    """Such as "level 2, +1 CC, 3 frags", leaving out whatever a recruit has anyway."""
    parts = (
        f"level {level}" if level != 1 else "",
        f"+1 {bonus}" if bonus else "",
        counted(frags, "frag") if frags else "",
    )
    return ", ".join(filter(None, parts))


def read_experience(text: str, row: DraftRow) -> list[str]:
    """Puts what `experience_text` wrote, and any points, on `row`. Gives back the other parts."""
    others = []
    for part in filter(None, map(str.strip, text.split(","))):
        if found := re.fullmatch(r"(?:level|lvl) ?(\S+)", part, re.IGNORECASE):
            row.level = found[1]
        elif found := re.fullmatch(r"(\S+) frags?", part, re.IGNORECASE):
            row.frags = found[1]
        elif found := re.fullmatch(r"(\d+) ?(?:pts?|points?)", part, re.IGNORECASE):
            row.points = found[1]
        elif part.startswith("+1"):
            row.bonus = part
        else:
            others.append(part)
    return others


def ranks_text(ranks: Mapping[str, Rank]) -> str:
    """Such as "small: level 3, +1 CC; large: level 2"."""
    return "; ".join(
        f"{key}: {experience_text(rank.level, rank.bonus) or 'level 1'}"
        for key, rank in ranks.items()
    )
