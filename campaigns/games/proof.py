"""Checking a log: its chain, its dice, and that each undo went back to a real position."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import msgspec

from campaigns.games.models import SNAPSHOT_EVERY
from engine.core.audit import audit, check_chain
from engine.core.entries import Entry, read_entry
from engine.core.errors import BrokenLog
from engine.core.logbook import Logbook
from engine.core.system import System


@dataclass(frozen=True)
class CheckedLog:
    book: Logbook[Any]
    snapshots: dict[int, str]
    """The snapshots that this log should have, if they were asked for."""
    rolls: int
    rules_versions: set[int]
    unaudited: int
    """How many entries are of another rules version. Those are folded but not judged."""
    typed: int = 0
    """How many faces people typed. Nothing can check those against the dice."""
    at_table: bool = False
    """Whether the game took its dice from a real table."""


def check_log(
    system: System[Any],
    secret: bytes,
    rows: Iterable[tuple[str, str]],
    keep_snapshots: bool = True,
) -> CheckedLog:
    """Check each (text, link) of a whole log, or raise BrokenLog at the first fault.

    It reads `rows` several times, so that it never needs the whole log in memory.
    """
    check_chain(secret, rows)
    undos, rolls, versions = _Undos(system), 0, Counter[int]()
    typed, at_table = 0, False
    for seq, (text, _) in enumerate(rows, start=1):
        entry = read_entry(system.codec, text, seq)
        rolls += entry.rolls
        typed, at_table = typed + len(entry.faces), at_table or entry.rollers is not None
        versions[entry.rules] += 1
        undos.expect(entry, len(text))
    if not versions:
        raise BrokenLog(1, "it is missing")
    book, snapshots = Logbook(system), {}
    for text, _ in rows:
        undos.follow(book.advance(text), book)
        if keep_snapshots and book.seq % SNAPSHOT_EVERY == 0:
            snapshots[book.seq] = book.snapshot()
    audit(system, secret, (text for text, _ in rows))
    unaudited = versions.total() - versions[system.rules_version]
    return CheckedLog(book, snapshots, rolls, set(versions), unaudited, typed, at_table)


class _Undos:
    """It keeps each position that an undo returns to, but only until the last such undo."""

    def __init__(self, system: System[Any]) -> None:
        self._system = system
        self._last_undo: dict[int, int] = {}
        self._longest_undo: dict[int, int] = {}
        self._positions: dict[int, str] = {}

    def expect(self, entry: Entry[Any], length: int) -> None:
        if entry.kind == "restore" and entry.seq > 1:
            to = entry.restores
            self._last_undo[to] = entry.seq
            self._longest_undo[to] = max(length, self._longest_undo.get(to, 0))

    def follow(self, entry: Entry[Any], book: Logbook[Any]) -> None:
        if entry.kind == "restore" and entry.seq > 1:
            earlier = self._positions.get(entry.restores)
            if earlier is None or not same_position(self._system, earlier, book.snapshot()):
                raise BrokenLog(entry.seq, "its undo does not return to an earlier position")
            if self._last_undo[entry.restores] == entry.seq:
                del self._positions[entry.restores]
        if entry.seq in self._last_undo:
            position = book.snapshot()
            # A true undo holds its position whole. Small false ones must not fill the memory.
            if len(position) <= 2 * self._longest_undo[entry.seq]:
                self._positions[entry.seq] = position


def same_position(system: System[Any], one: str, other: str) -> bool:
    """Tell whether two snapshots agree, whatever their `seq` and the order of their sets."""
    if one == other:
        return True
    try:
        states = [Logbook.replay(system, (), text).state for text in (one, other)]
    except BrokenLog:
        return False
    agendas = [msgspec.json.decode(text)["agenda"] for text in (one, other)]
    return bool(states[0] == states[1] and agendas[0] == agendas[1])
