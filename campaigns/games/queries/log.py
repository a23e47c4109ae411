"""Reading a game's log from the database."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from campaigns.base.rows import select
from campaigns.games.models import Game
from engine.core.awaiting import Rollers
from engine.core.entries import Entry, read_entry
from engine.core.errors import BrokenLog
from engine.core.logbook import Logbook
from engine.systems import system_named

_PAGE = 40
_STRETCH = "FROM games_entry WHERE game_id = %s AND seq > %s AND seq <= %s ORDER BY seq"
_SNAPSHOT = "FROM games_snapshot WHERE game_id = %s AND seq <= %s ORDER BY seq DESC LIMIT 1"
_ROWS_AT_ONCE = 100


class StoredRows:
    """The text and link of a stretch of entries. Each pass reads them afresh, a few at a time."""

    def __init__(self, game: Game, after: int = 0, until: int | None = None) -> None:
        self._game, self._after = game, after
        self._until = game.seq if until is None else until

    def __iter__(self) -> Iterator[tuple[str, str]]:
        for after in range(self._after, self._until, _ROWS_AT_ONCE):
            last = min(after + _ROWS_AT_ONCE, self._until)
            yield from select(f"SELECT text, link {_STRETCH}", self._game.pk, after, last)

    def texts(self) -> Iterator[str]:
        return (text for text, _ in self)


def texts(game: Game, after: int = 0, until: int | None = None) -> Iterable[str]:
    """The stored entries as text, which decodes far faster than model instances load."""
    last = game.seq if until is None else until
    return game.entries.filter(seq__gt=after, seq__lte=last).values_list("text", flat=True)


def load(game: Game, at: int | None = None) -> Logbook[Any]:
    """The position after entry `at`, or the newest. Raises BrokenLog."""
    system = system_named(game.system)
    at = game.seq if at is None else at
    book = Logbook(system)
    for seq, text in select(f"SELECT seq, text {_SNAPSHOT}", game.pk, at):
        # A snapshot is only a cache, so a damaged one is passed over.
        with suppress(BrokenLog):
            cached = Logbook.replay(system, (), text)
            book = cached if cached.seq == seq else book
    for text in StoredRows(game, book.seq, at).texts():
        book.advance(text)
    if book.seq != at:
        raise BrokenLog(book.seq + 1, "it is missing")
    if game.has_typed_dice:
        book.rollers = rollers_of(game, (seat.name for seat in game.seats.all() if not seat.bot))
    return book


def rollers_of(game: Game, people: Iterable[str]) -> Rollers | None:
    """Who rolls the game's dice, given the seats that no bot plays. None is Theseus."""
    for_bots = game.bot_dice == Game.Dice.TABLE
    return Rollers(tuple(people), for_bots) if game.has_typed_dice else None


def load_last_good(game: Game, at: int) -> Logbook[Any]:
    """The position after entry `at`, or just before the entry that cannot be read."""
    try:
        return load(game, at)
    except BrokenLog as fault:
        return load_last_good(game, min(fault.seq, at) - 1)


def standing_entries(game: Game, seq: int) -> Iterator[Entry[Any]]:
    """The actions that led to the position at `seq`, newest first, without any taken back."""
    codec = system_named(game.system).codec
    page: dict[int, str] = {}
    while seq > 1:
        if seq not in page:
            page = dict(select(f"SELECT seq, text {_STRETCH}", game.pk, seq - _PAGE, seq))
        entry = read_entry(codec, page.get(seq, ""), seq)
        if entry.kind == "restore":
            seq = min(entry.restores, seq - 1)
        else:
            yield entry
            seq -= 1


def last_link(game: Game) -> str:
    """The link of the newest entry, or "" before the first."""
    found = select(f"SELECT link {_STRETCH}", game.pk, game.seq - 1, game.seq)
    return found[0][0] if found else ""


def seq_with_key(game: Game, key: str) -> int | None:
    """The entry that was stored under an idempotency key."""
    sql = "SELECT seq FROM games_entry WHERE game_id = %s AND idempotency_key = %s"
    return next((seq for (seq,) in select(sql, game.pk, key)), None)


def damage_notice(seq: int) -> str:
    """Players are told this of a BrokenLog, because its own message may quote a secret."""
    return f"This game's log is damaged at entry {seq}. An organiser can void the game."
