"""The checks of a whole log: that its chain is unbroken, and that the rules agree with it."""

from collections.abc import Iterable
from hmac import compare_digest

import msgspec

from engine.core.entries import Entry, link, read_entry
from engine.core.errors import BrokenLog, IllegalAction
from engine.core.logbook import Logbook
from engine.core.referee import Correct
from engine.core.shapes import Event, S
from engine.core.storing import as_released
from engine.core.system import System


def check_chain(secret: bytes, entries: Iterable[tuple[str, str]]) -> None:
    """Raise BrokenLog at the first (text, link) that does not follow from those before it."""
    previous = ""
    for seq, (text, stored) in enumerate(entries, start=1):
        if not compare_digest(link(secret, previous, text).encode(), stored.encode()):
            raise BrokenLog(seq, "its link does not match: it was changed, moved or removed")
        previous = stored


def audit(system: System[S], secret: bytes, texts: Iterable[str]) -> Logbook[S]:
    """Run each action through the rules again, with the same dice, and compare the results.

    Entries of another rules version are folded and not judged. Returns the folded log.
    """
    book = Logbook(system)
    for text in texts:
        stored: Entry[Event[S]] = read_entry(system.codec, text, book.seq + 1)
        if stored.rules != system.rules_version or stored.kind == "restore":
            book.advance(text)
            continue
        try:
            again = _run_again(book, stored, secret)
        except (IllegalAction, msgspec.DecodeError) as fault:
            raise BrokenLog(stored.seq, f"the rules refuse it: {fault}") from fault
        if _result(system, again) != _result(system, stored):
            raise BrokenLog(stored.seq, "the rules and the dice give another result")
    return book


def _result(system: System[S], entry: Entry[Event[S]]) -> object:
    """An old entry holds sentences where a new one holds codes, so both take the old form."""
    return as_released((entry.events, system.codec.agenda(entry.agenda)))


def _run_again(book: Logbook[S], stored: Entry[Event[S]], secret: bytes) -> Entry[Event[S]]:
    codec = book.system.codec
    if (stored.kind == "begin") != (book.seq == 0):
        raise BrokenLog(stored.seq, "a game begins with its first entry, and only there")
    book.rollers = stored.rollers
    if stored.kind == "begin":
        return book.begin_at(codec.state(stored.state), secret)
    if stored.state:
        raise BrokenLog(stored.seq, "an action cannot replace the state")
    if stored.kind == "roll":
        return book.roll(stored.seat or "", stored.faces or None, secret)
    if stored.kind == "correction":
        correct = msgspec.json.decode(stored.action, type=Correct)
        return book.correct(stored.seat or "", correct, secret)
    write = book.act if stored.kind == "act" else book.interject
    return write(stored.seat or "", codec.action(msgspec.json.decode(stored.action)), secret)
