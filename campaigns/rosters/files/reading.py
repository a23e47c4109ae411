"""Reading a roster from a file of any kind. The content says which kind, not the file's name."""

import re
from dataclasses import dataclass
from pathlib import PurePath

from campaigns.base.errors import Refused
from campaigns.rosters.files import csv_file, json_file, rosz_file, text_file, xlsx_file
from campaigns.rosters.files.decoding import MOST_BYTES, decode, unzip
from campaigns.rosters.files.drafts import MOST_LINES, Draft, Unreadable, is_blank, whole_number
from campaigns.rosters.files.lookup import Lookup, spelling
from campaigns.rosters.files.resolving import Resolver
from campaigns.rosters.files.sheets import NO_HEADER
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.names import LONGEST_NAME, one_line, quoted
from campaigns.rosters.systems import rules_of
from engine.core.forces import ForceRules
from engine.core.problems import MOST_POINTS
from engine.systems import SYSTEMS

MOST_NOTES = 20
_OTHER_FILES = {
    b"%PDF": "A PDF cannot be imported. Use the same roster's CSV, XLSX, text, JSON or .rosz.",
    b"\xd0\xcf\x11\xe0": "It is an old or password-protected Excel file. Save it as XLSX or CSV.",
}


@dataclass(frozen=True)
class Reading:
    force: ForceList
    notes: list[str]
    """Whatever was skipped or guessed."""


def read_roster(
    content: bytes, system: str, limit: int | None = None, filename: str = "", encoding: str = ""
) -> Reading:
    """Judged at `limit`, or else at the file's own. A list with no name takes the file's."""
    rules = rules_of(system)
    if len(content) > MOST_BYTES:
        raise Unreadable(f"It is larger than {MOST_BYTES // 10**6} MB, the most for a roster.")
    for mark, refusal in _OTHER_FILES.items():
        if content.startswith(mark):
            raise Unreadable(refusal)
    path = PurePath(filename)
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        draft = _read_archive(content)
    else:
        draft = _read_text(content, rules, path.suffix.lower(), encoding)
    if not (draft.rows or draft.game):
        raise Unreadable("It holds no units.")
    draft.name = draft.name or one_line(path.stem)[:LONGEST_NAME]
    return resolve(draft, rules, limit)


def resolve(draft: Draft, rules: ForceRules, limit: int | None = None) -> Reading:
    catalogue = rules.catalogue
    if draft.game and not _is_this_game(draft.game, rules):
        game = SYSTEMS[draft.game].name if draft.game in SYSTEMS else draft.game
        raise Unreadable(f"This is a roster of another game, {quoted(game)}, not {catalogue.game}.")
    roster = Resolver(rules, draft).roster()
    if limit is None and is_blank(draft.limit):
        limit = rules.natural_limit(roster)
    elif limit is None:
        limit = whole_number(draft.limit, "The points limit", 0)
    if not 0 <= limit <= MOST_POINTS:
        raise Refused(f"The limit must be from 0 to {MOST_POINTS:,} points.", "limit")
    notes = draft.notes[:MOST_NOTES]
    if len(draft.notes) > MOST_NOTES:
        notes.append(f"There are {len(draft.notes) - MOST_NOTES} more notes like these.")
    if draft.version not in ("", catalogue.version):
        then = quoted(draft.version)
        notes.append(
            f"It was priced by catalogue {then}, and is now priced by {catalogue.version}."
        )
    return Reading(ForceList(rules, roster, limit), notes)


def _is_this_game(stated: str, rules: ForceRules) -> bool:
    """By its id, or by its name with anything around it, such as "AvP: " in front."""
    name, catalogue = spelling(stated[:200]), rules.catalogue
    return name == spelling(catalogue.system) or spelling(catalogue.game) in name


def _read_archive(content: bytes) -> Draft:
    parts = unzip(content)
    if "xl/workbook.xml" in parts:
        return xlsx_file.read(parts)
    rosters = [
        part
        for name, part in parts.items()
        if name.lower().endswith(".ros") and "__MACOSX" not in name
    ]
    if len(rosters) != 1:
        raise Unreadable(
            "It is an archive, but neither an XLSX workbook nor a .rosz with one roster in it. "
            "Save a spreadsheet as XLSX or CSV."
        )
    return rosz_file.read(decode(rosters[0])[0].strip())


def _read_text(content: bytes, rules: ForceRules, suffix: str, encoding: str) -> Draft:
    text, notes = decode(content, encoding)
    # A code fence from a chat becomes an empty line, so that rows keep their numbers.
    text = re.sub(r"(?m)^```\w*[ \t]*$", "", re.sub(r"\r\n?", "\n", text).replace("\0", ""))
    start = text.lstrip()
    if not start:
        raise Unreadable("It is empty.")
    if start.startswith("{") or suffix == ".json":
        draft = json_file.read(start)
    elif start.startswith(("<?xml", "<!", "<roster")):
        draft = rosz_file.read(start)
    else:
        draft = _read_lines(text, rules, suffix)
    draft.notes[:0] = notes
    return draft


def _read_lines(text: str, rules: ForceRules, suffix: str) -> Draft:
    if sum(1 for line in text.split("\n") if line.strip(",;\t ")) > MOST_LINES:
        raise Unreadable(f"It has more than {MOST_LINES:,} lines.")
    if not text_file.EXPORTED.match(text):
        if separator := csv_file.find_separator(text):
            return csv_file.read(text, separator)
        if suffix in (".csv", ".tsv"):
            raise Unreadable(NO_HEADER)
    return text_file.read(text, Lookup(rules.catalogue.entries.values()))
