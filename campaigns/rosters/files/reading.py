"""Reading a roster from a file of any kind. The content says which kind, not the file's name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from campaigns.base.errors import Refused
from campaigns.rosters.files import csv_file, json_file, rosz_file, text_file, xlsx_file
from campaigns.rosters.files.decoding import MOST_BYTES, decode, decoded, unzip
from campaigns.rosters.files.drafts import (
    Draft,
    Pick,
    ReadLine,
    Unreadable,
    is_blank,
    whole_number,
)
from campaigns.rosters.files.lookup import spelling
from campaigns.rosters.files.rereading import account_for_rows
from campaigns.rosters.files.resolving import Resolver
from campaigns.rosters.files.sheets import NO_HEADER
from campaigns.rosters.files.tables import OLD_EXCEL, ZIP_MARKS, check_length, plain_text
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.names import LONGEST_NAME, one_line, quoted
from campaigns.rosters.systems import all_rules, rules_of
from engine.core.forces import ForceRules
from engine.core.problems import MOST_POINTS
from engine.systems import SYSTEMS

MOST_NOTES = 20
_OTHER_FILES = {
    b"%PDF": "A PDF cannot be imported. Use the same roster's CSV, XLSX, text, JSON or .rosz.",
    **OLD_EXCEL,
}
_LONE_HEADING = re.compile(r"(?im)^[^\w\n]{0,9}(unit|card)s?[^\w\n]{0,9}$")


@dataclass(frozen=True)
class Reading:
    force: ForceList
    notes: list[str]
    """Whatever was skipped or guessed."""
    lines: list[ReadLine] = field(default_factory=list)
    encoding: str = ""
    """The key in `ENCODINGS` by which a text file was read."""

    @property
    def unread(self) -> list[ReadLine]:
        return [line for line in self.lines if line.fault]


def read_roster(
    content: bytes, system: str, limit: int | None = None, filename: str = "", encoding: str = ""
) -> Reading:
    """Read a whole roster, or refuse it and name every line that cannot be read.

    It is judged at `limit`, or else at the file's own. A list with no name takes the file's. A
    file that names another of our games is read as that game's, whatever `system` says.
    """
    reading = preview_roster(content, system, limit, filename, encoding)
    if reading.unread:
        raise Unreadable("\n".join(f"{line.where}: {line.fault}" for line in reading.unread))
    return reading


def preview_roster(
    content: bytes,
    system: str,
    limit: int | None = None,
    filename: str = "",
    encoding: str = "",
    picks: Mapping[int, Pick] | None = None,
) -> Reading:
    """Read as `read_roster` does, with the player's `picks`, but leave out what is still unread."""
    rules, picks = rules_of(system), picks or {}
    if len(content) > MOST_BYTES:
        raise Unreadable(f"It is larger than {MOST_BYTES // 10**6} MB, the most for a roster.")
    for mark, refusal in _OTHER_FILES.items():
        if content.startswith(mark):
            raise Unreadable(refusal)
    path = PurePath(filename)
    if content.startswith(ZIP_MARKS):
        draft, encoding = _read_archive(content), ""
    else:
        text = decoded(content, encoding)
        draft, encoding = _read_text(text.text, rules, path.suffix.lower(), picks), text.encoding
        draft.notes[:0] = text.notes
    rules = _rules_for(draft.game, rules)
    if draft.lines:
        _mark_faulty_rows(draft, rules)
    else:
        account_for_rows(draft, rules, picks)
    lines, draft.lines = draft.lines, []
    if not (draft.rows or draft.game or picks or any(line.fault for line in lines)):
        raise Unreadable("It holds no units.")
    draft.name = draft.name or one_line(path.stem)[:LONGEST_NAME]
    return replace(resolve(draft, rules, limit), lines=lines, encoding=encoding)


def _mark_faulty_rows(draft: Draft, rules: ForceRules) -> None:
    """Move a fault such as a count of 0 from a typed line's row to the line itself."""
    resolver, lines = Resolver(rules, Draft()), {line.where: line for line in draft.lines}
    for row in draft.rows:
        try:
            resolver.row(row)
        except Refused as fault:
            lines[row.where].role, lines[row.where].fault = "unread", str(fault)
    draft.rows = [row for row in draft.rows if not lines[row.where].fault]


def _rules_for(game: str, chosen: ForceRules) -> ForceRules:
    """Give the rules of the game that a file names, or the chosen ones if it names none."""
    for rules in (chosen, *all_rules().values()):
        if not game or _is_this_game(game, rules):
            return rules
    raise _of_another_game(game, chosen)


def _of_another_game(game: str, rules: ForceRules) -> Unreadable:
    name = quoted(SYSTEMS[game].name if game in SYSTEMS else game)
    return Unreadable(f"This is a roster of another game, {name}, not {rules.catalogue.game}.")


def resolve(draft: Draft, rules: ForceRules, limit: int | None = None) -> Reading:
    catalogue = rules.catalogue
    if draft.game and not _is_this_game(draft.game, rules):
        raise _of_another_game(draft.game, rules)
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
    # The first release wrote no faction, but an empty roster was named after its own.
    stated = spelling(draft.faction or draft.name)
    named = (id for id, name in catalogue.factions.items() if stated in map(spelling, (id, name)))
    return Reading(ForceList(rules, roster, limit, next(named, "")), notes)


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


def _read_text(text: str, rules: ForceRules, suffix: str, picks: Mapping[int, Pick]) -> Draft:
    text = plain_text(text)
    start = text.lstrip()
    if start.startswith("{") or suffix == ".json":
        return json_file.read(start)
    if start.startswith(("<?xml", "<!", "<roster")):
        return rosz_file.read(start)
    check_length(text)
    if exported := text_file.EXPORTED.match(text):
        return text_file.read_typed(text, _rules_for(exported[1], rules), picks)
    # A line that says only "Units" is a heading in a typed list, and no sheet's header.
    is_sheet = suffix in (".csv", ".tsv")
    is_column = is_sheet or start.partition("\n")[0].strip(' ,;\t"').casefold() == "unit"
    if separator := csv_file.find_separator(text if is_column else _LONE_HEADING.sub("", text)):
        return csv_file.read(text, separator)
    if is_sheet:
        raise Unreadable(NO_HEADER)
    draft = text_file.read_typed(text, rules, picks)
    own = _rules_for(draft.game, rules)
    return draft if own is rules else text_file.read_typed(text, own, picks)
