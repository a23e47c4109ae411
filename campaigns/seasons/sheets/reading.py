"""From a CSV or XLSX file to its rows of players and of results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from campaigns.rosters.files.drafts import Unreadable, is_blank
from campaigns.rosters.files.headings import TOTAL, Headings, Line, gist
from campaigns.rosters.files.tables import read_tables
from campaigns.rosters.names import one_line, quoted

MOST_RESULTS = 1_000
SEATS = [f"player {number}" for number in range(1, 7)]
NO_HEADER = (
    "No header was found. A sheet of players needs a column called “Player”, and a sheet of "
    "results needs “Player 1”, “Player 2” and “Winner”."
)

_SEAT_WORDS = ("player", "p", "entrant", "force", "side")
RESULTS = Headings(
    {
        "date": ("day", "played", "date played", "played on", "played at", "when"),
        **{
            seat: tuple(f"{word} {mark}" for word in _SEAT_WORDS for mark in (seat[-1], letter))
            for seat, letter in zip(SEATS, "abcdef", strict=True)
        },
        "winner": ("won by", "won", "victor", "result"),
        "mission": ("scenario",),
        "sector": ("territory", "stake", "fought over"),
    },
    required=("player 1", "winner"),
)
PLAYERS = Headings(
    {
        "player": ("player name", "name", "full name", "first name", "entrant", "member", "guest"),
        "surname": ("last name", "family name"),
        "faction": ("army", "side", "species", "race", "force"),
    },
    required=("player",),
)
_WINNERS = Headings({"winner": ("won by", "victor")}, required=("winner",))


@dataclass(frozen=True)
class PlayerRow:
    where: str
    """How a message points at it, such as "Row 3"."""
    name: str
    faction: str = ""


@dataclass(frozen=True)
class ResultRow:
    where: str
    players: tuple[str, ...]
    winner: str
    date: str = ""
    mission: str = ""
    sector: str = ""


@dataclass
class ClubSheet:
    players: list[PlayerRow] = field(default_factory=list)
    results: list[ResultRow] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """Whatever was skipped or guessed."""


def read_club_sheet(content: bytes, encoding: str = "") -> ClubSheet:
    """A workbook may hold both kinds of table. Its first sheet of each kind is read."""
    tables, notes = read_tables(content, RESULTS, PLAYERS, encoding=encoding)
    sheet = ClubSheet(notes=notes)
    found = False
    for title, lines in tables.items():
        row_word = f"{quoted(title)}, row" if len(tables) > 1 else "Row"
        has_results = RESULTS.find(lines)[0]
        # A sheet of results whose columns have other names must not pass for one of players.
        has_players = PLAYERS.find(lines)[0] and not _WINNERS.find(lines)[0]
        if has_results and not sheet.results:
            sheet.results = list(_results(lines, row_word, sheet.notes))
        elif has_players and not (has_results or sheet.players):
            sheet.players = list(_players(lines, row_word, sheet.notes))
        elif title:
            sheet.notes.append(f"The sheet {quoted(title)} was not read.")
        found = found or bool(has_results or has_players)
    if not found:
        raise Unreadable(NO_HEADER)
    if not (sheet.players or sheet.results):
        raise Unreadable(" ".join(["It holds no players and no results.", *sheet.notes[:3]]))
    if len(sheet.results) > MOST_RESULTS:
        raise Unreadable(f"It has more than {MOST_RESULTS:,} results. Import it in parts.")
    return sheet


def _rows(
    headings: Headings, lines: Sequence[Line], row_word: str, notes: list[str]
) -> Iterator[tuple[str, dict[str, str]]]:
    """The filled cells of each row below the header, by their columns."""
    header, columns, body = headings.split(lines, notes)
    for number, cells in body:
        where = f"{row_word} {number}"
        values = {column: one_line(cells[at]) for column, at in columns.items() if at < len(cells)}
        if list(cells) == list(header):
            notes.append(f"{where} was skipped as a second header.")
        elif filled := {column: text for column, text in values.items() if not is_blank(text)}:
            yield where, filled


def _players(lines: Sequence[Line], row_word: str, notes: list[str]) -> Iterator[PlayerRow]:
    for where, cells in _rows(PLAYERS, lines, row_word, notes):
        name = f"{cells.get('player', '')} {cells.get('surname', '')}".strip()
        if TOTAL.fullmatch(name) and not cells.get("faction", "")[:1].isalpha():
            notes.append(f"{where} was skipped as a total: {gist(cells.values())}.")
        elif name:
            yield PlayerRow(where, name, cells.get("faction", ""))
        else:
            notes.append(f"{where} was skipped, as it names no player: {gist(cells.values())}.")


def _results(lines: Sequence[Line], row_word: str, notes: list[str]) -> Iterator[ResultRow]:
    for where, cells in _rows(RESULTS, lines, row_word, notes):
        players = tuple(cells[seat] for seat in SEATS if seat in cells)
        if any(text.casefold() == "bye" for text in cells.values()):
            notes.append(f"{where} was skipped as a bye. Give its points on the entrant's page.")
        elif not players or TOTAL.fullmatch(cells.get("date", "")):
            notes.append(f"{where} was skipped, as it is no game: {gist(cells.values())}.")
        elif "winner" not in cells:
            notes.append(f"{where} was skipped, as it has no winner. For a draw, write “Draw”.")
        else:
            day, mission = cells.get("date", ""), cells.get("mission", "")
            yield ResultRow(where, players, cells["winner"], day, mission, cells.get("sector", ""))
