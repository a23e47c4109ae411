"""Every position and entry leaves the engine through here, filtered for one viewer."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from engine.core import notes
from engine.core.agenda import Blocked
from engine.core.entries import Entry, Kind
from engine.core.errors import IllegalAction
from engine.core.logbook import Logbook
from engine.core.shapes import Action, Event, S, Viewer
from engine.core.storing import Coded


class Offer(Struct, frozen=True, omit_defaults=True):
    label: str
    action: Action[Any]
    detail: Any = None
    usual: bool = False
    """Whether this is the question's usual answer. At most one offer is."""


class ShownPosition(Struct, frozen=True):
    seq: int
    view: Struct
    waiting_on: tuple[str, ...]
    prompt: str = ""
    actions: Sequence[Offer] = ()
    blocked: Sequence[Blocked] = ()
    asides: Sequence[Offer] = ()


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


def show_position(book: Logbook[S], viewer: Viewer) -> ShownPosition:
    """Show the current position, with the viewer's own legal actions."""
    state, seat = book.state, viewer.seat
    view = book.system.view(state, viewer)
    question = book.question()
    if question is None:
        return ShownPosition(book.seq, view, ())
    waiting_on = (question.seat,)
    asides = _offers(state, book.system.asides(state, question, seat)) if seat else []
    if question.seat != seat:
        return ShownPosition(book.seq, view, waiting_on, asides=asides)
    choice = question.choice
    actions = _offers(state, question.options, choice.usual(state, question.options))
    return ShownPosition(
        book.seq, view, waiting_on, choice.prompt(state), actions, choice.blocked(state), asides
    )


def _offers(state: S, actions: Sequence[Action[S]], usual: Action[S] | None = None) -> list[Offer]:
    return [Offer(each.label(state), each, each.detail(state), each == usual) for each in actions]


def show_entries(book: Logbook[S], texts: Iterable[str], viewer: Viewer) -> Iterator[ShownEntry]:
    """Advance `book` through `texts`, giving each entry as `viewer` may see it."""
    shown: list[ShownEvent] = []

    def watch(state: S, event: Event[S]) -> None:
        if (seen := event.redact(viewer)) is not None:
            shown.append(ShownEvent(seen, seen.narrate(state), seen.highlight))

    for text in texts:
        earlier_rules = book.rules
        entry = book.advance(text, watch)
        own = entry.action and entry.seat is not None and viewer.knows(entry.seat)
        action = _shown_action(book, entry.action) if own else None
        yield ShownEntry(
            entry.seq,
            entry.kind,
            entry.seat,
            entry.actor,
            _note(entry, earlier_rules),
            action,
            tuple(shown),
            entry.restores,
        )
        shown.clear()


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
