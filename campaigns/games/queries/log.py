"""Reading a game's log from the database."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from campaigns.games.models import Game
from engine.core.awaiting import Rollers
from engine.core.entries import Entry, read_entry
from engine.core.errors import BrokenLog
from engine.core.logbook import Logbook
from engine.systems import system_named

_PAGE = 40
_ROWS_AT_ONCE = 100


class StoredRows:
    """The text and link of a stretch of entries. Each pass reads them afresh, a few at a time."""

    def __init__(self, game: Game, after: int = 0, until: int | None = None) -> None:
        self._game, self._after = game, after
        self._until = game.seq if until is None else until

    def __iter__(self) -> Iterator[tuple[str, str]]:
        for after in range(self._after, self._until, _ROWS_AT_ONCE):
            last = min(after + _ROWS_AT_ONCE, self._until)
            rows = self._game.entries.filter(seq__gt=after, seq__lte=last)
            yield from rows.values_list("text", "link")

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
    snapshots = game.snapshots.filter(seq__lte=at).order_by("-seq")
    for seq, text in snapshots.values_list("seq", "text")[:1]:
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
            rows = game.entries.filter(seq__gt=seq - _PAGE, seq__lte=seq)
            page = dict(rows.values_list("seq", "text"))
        entry = read_entry(codec, page.get(seq, ""), seq)
        if entry.kind == "restore":
            seq = min(entry.restores, seq - 1)
        else:
            yield entry
            seq -= 1


def damage_notice(seq: int) -> str:
    """Players are told this of a BrokenLog, because its own message may quote a secret."""
    return f"This game's log is damaged at entry {seq}. An organiser can void the game."
