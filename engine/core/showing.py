"""Every position and entry leaves the engine through here, filtered for one viewer."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

import msgspec
from msgspec import Struct

from engine.core import notes
from engine.core.agenda import Blocked, Question
from engine.core.awaiting import AwaitDice
from engine.core.entries import Entry, Kind
from engine.core.errors import IllegalAction
from engine.core.logbook import Logbook
from engine.core.referee import Order
from engine.core.shapes import SPECTATOR, Action, Event, S, Viewer, copy_as
from engine.core.storing import Coded

_SET_UP_AGAIN = "Set the pieces out as the board on the screen shows them."


class Offer(Struct, frozen=True, omit_defaults=True):
    label: str
    action: Action[Any]
    detail: Any = None
    usual: bool = False
    """Whether this is the question's usual answer. At most one offer is."""


class ShownRoll(Struct, frozen=True):
    """The real dice for which a game waits. Everyone sees the same."""

    sides: int
    count: int
    label: str
    whose: str


class ShownPosition(Struct, frozen=True):
    seq: int
    view: Struct
    waiting_on: tuple[str, ...]
    prompt: str = ""
    actions: Sequence[Offer] = ()
    blocked: Sequence[Blocked] = ()
    asides: Sequence[Offer] = ()
    roll: ShownRoll | None = None


class ShownEvent(Struct, frozen=True):
    event: Event[Any]
    text: str
    highlight: str


class ShownEntry(Struct, frozen=True):
    seq: int
    kind: Kind
    seat: str | None
    actor: str
    note: str
    action: Any
    """Only the seat that acted sees the action. The events tell the others what happened."""
    events: Sequence[ShownEvent]
    restores: int
    faces: tuple[int, ...] = ()


def show_position(book: Logbook[S], viewer: Viewer) -> ShownPosition:
    """Show the current position, with the viewer's own legal actions."""
    return show_question(book, viewer, book.question())


def show_question(book: Logbook[S], viewer: Viewer, question: Question[S] | None) -> ShownPosition:
    """Do the same for a caller that already has the book's question, which is slow to list."""
    state, seat = book.state, viewer.seat
    view = book.system.view(state, viewer)
    if question is None:
        return ShownPosition(book.seq, view, ())
    waiting_on = (question.seat,)
    if roll := show_roll(question):
        return ShownPosition(book.seq, view, waiting_on, roll=roll)
    asides = _offers(book, seat, book.system.asides(state, question, seat)) if seat else []
    if question.seat != seat:
        return ShownPosition(book.seq, view, waiting_on, asides=asides)
    choice = question.choice
    actions = _offers(book, question.seat, question.options, choice.usual(state, question.options))
    return ShownPosition(
        book.seq, view, waiting_on, choice.prompt(state), actions, choice.blocked(state), asides
    )


def show_roll(question: Question[S] | None) -> ShownRoll | None:
    choice = question.choice if question else None
    return copy_as(ShownRoll, choice) if isinstance(choice, AwaitDice) else None


def _offers(
    book: Logbook[S], seat: str, actions: Sequence[Action[S]], usual: Action[S] | None = None
) -> list[Offer]:
    state, detail = book.state, book.system.detail
    return [Offer(a.label(state), a, detail(state, seat, a), a == usual) for a in actions]


def show_entries(book: Logbook[S], texts: Iterable[str], viewer: Viewer) -> Iterator[ShownEntry]:
    """Advance `book` through `texts`, giving each entry as `viewer` may see it."""
    for text in texts:
        yield show_entry(book, text, [viewer])[viewer]


def show_entry(book: Logbook[S], text: str, viewers: Iterable[Viewer]) -> dict[Viewer, ShownEntry]:
    """Advance `book` through one entry, and give it as each of `viewers` may see it."""
    events: dict[Viewer, list[ShownEvent]] = {viewer: [] for viewer in viewers}

    def watch(state: S, event: Event[S]) -> None:
        for viewer, shown in events.items():
            if (seen := event.redact(viewer)) is not None:
                shown.append(ShownEvent(seen, seen.narrate(state), seen.highlight))

    earlier_rules = book.rules
    entry = book.advance(text, watch)

    def shown_to(viewer: Viewer) -> ShownEntry:
        own = entry.action and entry.seat is not None and viewer.knows(entry.seat)
        return ShownEntry(
            entry.seq,
            entry.kind,
            entry.seat,
            entry.actor,
            _note(entry, earlier_rules),
            _shown_action(book, entry.action) if own else None,
            tuple(events[viewer]),
            entry.restores,
            entry.faces,
        )

    return {viewer: shown_to(viewer) for viewer in events}


def _note(entry: Entry[Any], earlier_rules: int) -> str:
    """The first entry that a game writes under new rules says so, before any note of its own."""
    if earlier_rules in (0, entry.rules):
        return entry.note
    return f"{notes.rules_updated(earlier_rules, entry.rules)} {entry.note}".strip()


def _shown_action(book: Logbook[S], stored: msgspec.Raw) -> Any:
    """Give a stored action as it was offered, with the words that the log leaves out."""
    data = msgspec.json.decode(stored)
    try:
        action = book.system.codec.action(data)
    except IllegalAction:
        return data  # An action that today's rules no longer know is still shown.
    return msgspec.to_builtins(action) if isinstance(action, Coded) else data


def show_orders(book: Logbook[S], text: str) -> list[str]:
    """Advance `book` through one entry, and say what it leaves to be done with the real pieces.

    Orders are worded from what a spectator sees. People need none for what they chose themselves.
    """
    found: list[tuple[Order, bool]] = []

    def watch(state: S, event: Event[S]) -> None:
        seen = event.redact(SPECTATOR)
        if seen is not None and (order := book.system.referee.order(state, seen)):
            found.append((order, seen.reveals))

    entry = book.advance(text, watch)
    if entry.kind == "restore":
        return [_SET_UP_AGAIN]
    people = entry.rollers.people if entry.rollers else ()
    own = entry.seat if entry.seat in people and entry.kind != "roll" else None
    wanted = (
        order.text
        for order, reveals in found
        if (reveals if entry.kind == "correction" else order.seat != own)
    )
    return [text for text, _ in groupby(wanted)]
