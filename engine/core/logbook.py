"""A logbook folds a game's log up to some entry, and writes the next entry."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, Self

import msgspec
from msgspec import Raw, Struct

from engine.core.agenda import Question, Table
from engine.core.dice import KeyedDice
from engine.core.entries import FORMAT, Entry, Kind, read_entry
from engine.core.errors import BrokenLog
from engine.core.setup import GameRequest
from engine.core.shapes import Action, Event, S
from engine.core.storing import for_storage
from engine.core.system import System

_NO_AGENDA = Raw(b"[]")


class _Snapshot(Struct):
    format: int
    seq: int
    state: Raw
    agenda: Raw
    rules: int = 1
    """Release 0.1.0 stored no version here, and all its rules were of version 1."""


def _raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(for_storage(value)))


class Logbook(Generic[S]):
    """Entries are numbered from 1. Each writer returns the new entry for the caller to store."""

    state: S

    def __init__(self, system: System[S]) -> None:
        self.system = system
        self.seq = 0
        self.rules = 0
        """The rules version of the latest entry, or 0 before the first."""
        self._agenda = _NO_AGENDA

    @classmethod
    def replay(cls, system: System[S], texts: Iterable[str], snapshot: str | None = None) -> Self:
        """Fold `texts`, which start at the first entry or just after `snapshot`."""
        book = cls(system)
        if snapshot is not None:
            book._load(snapshot)
        for text in texts:
            book.advance(text)
        return book

    def advance(
        self, text: str, before: Callable[[S, Event[S]], None] | None = None
    ) -> Entry[Event[S]]:
        """Fold one stored entry, showing each event to `before` just before it is applied."""
        seq = self.seq + 1
        entry: Entry[Event[S]] = read_entry(self.system.codec, text, seq)
        try:
            if entry.state:
                self.state = self.system.codec.state(entry.state)
            state = self.state
            for event in entry.events:
                if before is not None:
                    before(state, event)
                event.apply(state)
        except (msgspec.DecodeError, LookupError, ValueError, AttributeError) as fault:
            raise BrokenLog(seq, f"it does not fit the entries before it: {fault!r}") from fault
        self.seq, self.rules = seq, entry.rules
        self._agenda = entry.agenda
        return entry

    def snapshot(self) -> str:
        """Encode the position. It is a cache, so one that raises BrokenLog can be deleted."""
        whole = _Snapshot(FORMAT, self.seq, _raw(self.state), self._agenda, self.rules)
        return msgspec.json.encode(whole).decode()

    def _load(self, text: str) -> None:
        try:
            snapshot = msgspec.json.decode(text, type=_Snapshot)
            self.state = self.system.codec.state(snapshot.state)
        except msgspec.DecodeError as fault:
            raise BrokenLog(0, f"a snapshot cannot be read: {fault}") from fault
        if snapshot.format != FORMAT:
            raise BrokenLog(snapshot.seq, f"its snapshot has format {snapshot.format}")
        self.seq, self.rules = snapshot.seq, snapshot.rules
        self._agenda = snapshot.agenda

    def question(self) -> Question[S] | None:
        return Question.of(self.state, self.system.codec.agenda(self._agenda))

    def begin(self, request: GameRequest, secret: bytes, actor: str = "") -> Entry[Event[S]]:
        return self.begin_at(self.system.setup(request), secret, actor)

    def begin_at(self, state: S, secret: bytes, actor: str = "") -> Entry[Event[S]]:
        self.state = state
        return self._write("begin", secret, self.system.start, actor=actor, state=_raw(state))

    def act(
        self, seat: str, action: Action[S], secret: bytes, actor: str = "", note: str = ""
    ) -> Entry[Event[S]]:
        """Answer the open question, or raise IllegalAction and change nothing."""
        fields = {"seat": seat, "actor": actor, "action": _raw(action), "note": note}
        return self._write("act", secret, lambda table: table.act(seat, action), **fields)

    def interject(
        self, seat: str, action: Action[S], secret: bytes, actor: str = ""
    ) -> Entry[Event[S]]:
        """Concede or make an aside, or raise IllegalAction and change nothing."""
        fields = {"seat": seat, "actor": actor, "action": _raw(action)}
        return self._write(
            "aside", secret, lambda table: self.system.interject(table, seat, action), **fields
        )

    def restore(
        self, earlier: "Logbook[S]", seat: str | None = None, actor: str = "", note: str = ""
    ) -> Entry[Event[S]]:
        """Take up the position of `earlier`: a fork as the first entry, and else an undo."""
        whole = _raw(earlier.state)
        self.state = self.system.codec.state(whole)
        self._agenda = earlier._agenda
        return self._next(
            "restore", seat=seat, actor=actor, state=whole, restores=earlier.seq, note=note
        )

    def _write(
        self, kind: Kind, secret: bytes, play: Callable[[Table[S]], None], **fields: Any
    ) -> Entry[Event[S]]:
        dice = KeyedDice(secret, self.seq + 1)
        table = Table(self.state, self.system.codec.agenda(self._agenda), dice)
        play(table)
        self._agenda = _raw(table.agenda)
        return self._next(kind, events=tuple(table.events), rolls=dice.rolled, **fields)

    def _next(self, kind: Kind, **fields: Any) -> Entry[Event[S]]:
        self.seq += 1
        self.rules = self.system.rules_version
        return Entry(FORMAT, self.seq, self.rules, kind, self._agenda, **fields)
