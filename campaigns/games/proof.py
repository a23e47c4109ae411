"""Checking a log: its chain, its dice, and that each undo went back to a real position."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import msgspec

from campaigns.games.models import SNAPSHOT_EVERY
from engine.core.audit import audit, check_chain
from engine.core.entries import read_entry
from engine.core.errors import BrokenLog
from engine.core.logbook import Logbook
from engine.core.system import System


@dataclass(frozen=True)
class CheckedLog:
    book: Logbook[Any]
    snapshots: dict[int, str]
    """The snapshots that this log should have."""
    rolls: int
    rules_versions: set[int]
    unaudited: int
    """Entries of another rules version, which are folded but not judged."""


def check_log(system: System[Any], secret: bytes, rows: Sequence[tuple[str, str]]) -> CheckedLog:
    """Check each (text, link) of a whole log, or raise BrokenLog at the first fault."""
    if not rows:
        raise BrokenLog(1, "it is missing")
    check_chain(secret, rows)
    texts = [text for text, _ in rows]
    entries = [read_entry(system.codec, text, seq) for seq, text in enumerate(texts, start=1)]
    returned_to = {entry.restores for entry in entries[1:] if entry.kind == "restore"}
    positions: dict[int, str] = {}
    book = Logbook(system)
    for entry, text in zip(entries, texts, strict=True):
        book.advance(text)
        if entry.kind == "restore" and entry.seq > 1:
            earlier = positions.get(entry.restores)
            if earlier is None or not same_position(system, earlier, book.snapshot()):
                raise BrokenLog(entry.seq, "its undo does not return to an earlier position")
        if entry.seq in returned_to or entry.seq % SNAPSHOT_EVERY == 0:
            positions[entry.seq] = book.snapshot()
    audit(system, secret, texts)
    return CheckedLog(
        book,
        {seq: text for seq, text in positions.items() if seq % SNAPSHOT_EVERY == 0},
        rolls=sum(entry.rolls for entry in entries),
        rules_versions={entry.rules for entry in entries},
        unaudited=sum(entry.rules != system.rules_version for entry in entries),
    )


def same_position(system: System[Any], one: str, other: str) -> bool:
    """Whether two snapshots agree, whatever their `seq` and the order of their sets."""
    if one == other:
        return True
    try:
        states = [Logbook.replay(system, (), text).state for text in (one, other)]
    except BrokenLog:
        return False
    agendas = [msgspec.json.decode(text)["agenda"] for text in (one, other)]
    return bool(states[0] == states[1] and agendas[0] == agendas[1])
