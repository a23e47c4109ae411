"""A logbook folds a game's log up to some entry, and writes the next entry."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, Self

import msgspec
from msgspec import UNSET, Raw, Struct, UnsetType

from engine.core.agenda import Question, Table
from engine.core.awaiting import AwaitDice, Rollers
from engine.core.dice import Dice, KeyedDice
from engine.core.entries import FORMAT, Entry, Kind, read_entry
from engine.core.errors import BrokenLog, IllegalAction
from engine.core.referee import Correct
from engine.core.setup import GameRequest
from engine.core.shapes import Action, Event, S
from engine.core.storing import for_storage
from engine.core.system import System
from engine.core.typed_dice import TypedDice, TypedTable

_NO_AGENDA = Raw(b"[]")


class _Snapshot(Struct):
    format: int
    seq: int
    state: Raw
    agenda: Raw
    rules: int = 1
    """Release 0.1.0 stored no version here, and all its rules were of version 1."""
    rollers: Rollers | UnsetType = UNSET
    rolls_since: int | UnsetType = UNSET


def _raw(value: object) -> Raw:
    return Raw(msgspec.json.encode(for_storage(value)))


class Logbook(Generic[S]):
    """Entries are numbered from 1. Each writer returns the new entry for the caller to store."""

    state: S

    def __init__(self, system: System[S], rollers: Rollers | None = None) -> None:
        self.system = system
        self.rollers = rollers
        """Who rolls the dice of the next entry, if they are typed."""
        self._rolls_since = 0
        """How many of the latest entries are rolls. The entry before them keys their draws."""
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
        self.seq, self.rules, self.rollers = seq, entry.rules, entry.rollers
        self._count_rolls(entry.kind)
        self._agenda = entry.agenda
        return entry

    def snapshot(self) -> str:
        """Encode the position. It is a cache, so one that raises BrokenLog can be deleted."""
        whole = _Snapshot(FORMAT, self.seq, _raw(self.state), self._agenda, self.rules)
        if self.rollers:
            whole.rollers, whole.rolls_since = self.rollers, self._rolls_since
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
        self.rollers, self._rolls_since = snapshot.rollers or None, snapshot.rolls_since or 0
        self._agenda = snapshot.agenda

    def question(self) -> Question[S] | None:
        return Question.of(self.state, self.system.codec.agenda(self._agenda))

    def table(self, dice: Dice) -> Table[S]:
        """Copy the position, to play on from it without writing anything."""
        codec = self.system.codec
        return Table(codec.state(_raw(self.state)), codec.agenda(self._agenda), dice)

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

    def roll(
        self, seat: str, faces: Sequence[int] | None, secret: bytes, actor: str = ""
    ) -> Entry[Event[S]]:
        """Go on with the awaited dice, or raise IllegalAction and change nothing.

        With no `faces`, Theseus rolls them.
        """

        def give(table: Table[S]) -> None:
            if not isinstance(table, TypedTable):
                raise IllegalAction("Theseus rolls the dice of this game.")
            table.give(faces)

        return self._write("roll", secret, give, seat=seat, actor=actor, faces=tuple(faces or ()))

    def correct(
        self, seat: str, correct: Correct, secret: bytes, actor: str = ""
    ) -> Entry[Event[S]]:
        """Make the board match the real table, or raise IllegalAction and change nothing."""
        if self.rollers is None:
            raise IllegalAction("Only a game at a real table has a board to correct.")
        make = partial(self.system.referee.correct, seat=seat, correct=correct)
        return self._write("correction", secret, make, seat=seat, actor=actor, action=_raw(correct))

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
        codec = self.system.codec
        agenda = codec.agenda(self._agenda)
        dice: KeyedDice | TypedDice
        if self.rollers is None:
            dice = KeyedDice(secret, self.seq + 1)
            table = Table(self.state, agenda, dice)
        else:
            declared_at = self.seq - self._rolls_since if kind == "roll" else self.seq + 1
            dice = TypedDice(secret, declared_at, self.rollers)
            table = TypedTable(codec, self.state, agenda, dice)
        play(table)
        self.state, self._agenda = table.state, _raw(table.agenda)
        if table.question and isinstance(table.question.choice, AwaitDice):
            fields["awaits_dice"] = True
        return self._next(kind, events=tuple(table.events), rolls=dice.rolled, **fields)

    def _next(self, kind: Kind, **fields: Any) -> Entry[Event[S]]:
        self.seq += 1
        self.rules = self.system.rules_version
        self._count_rolls(kind)
        fields["rollers"] = self.rollers
        return Entry(FORMAT, self.seq, self.rules, kind, self._agenda, **fields)

    def _count_rolls(self, kind: Kind) -> None:
        self._rolls_since = self._rolls_since + 1 if kind == "roll" else 0
