"""A stored game as one visitor may see it. The engine filters out the log's secrets."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import msgspec

from campaigns.base.errors import Refused
from campaigns.games.models import Game, UndoRequest
from campaigns.games.queries.log import StoredRows, damage_notice, load_last_good
from campaigns.games.queries.orders import OpenOrder, next_order
from campaigns.games.queries.real_table import Contestable, contestable
from campaigns.games.queries.repeats import as_it_stood
from campaigns.games.queries.rows import undo_request
from campaigns.games.queries.undo import consent_needed, last_move
from campaigns.games.roles import EVERYTHING, Access
from engine.core.agenda import Question
from engine.core.errors import BrokenLog
from engine.core.logbook import Logbook
from engine.core.outcome import Outcome
from engine.core.shapes import Viewer
from engine.core.showing import ShownPosition, show_entries, show_question, show_roll


def name_of(viewer: Viewer) -> str | None:
    """A view's name in a reply, which is None for a spectator's."""
    return EVERYTHING if viewer.sees_all else viewer.seat


@dataclass
class Undo:
    possible: bool = False
    needs_consent: bool = False
    request: UndoRequest | None = None


@dataclass
class ShownGame:
    access: Access
    viewer: Viewer
    position: ShownPosition
    status: str
    last_seq: int
    outcome: Outcome | None = None
    last_move: int = 0
    undo: Undo = field(default_factory=Undo)
    fault: str = ""
    order: OpenOrder | None = None
    contestable: list[Contestable] = field(default_factory=list)

    @property
    def game(self) -> Game:
        return self.access.game

    @property
    def seat(self) -> str | None:
        return name_of(self.viewer)

    @property
    def winners(self) -> list[str]:
        return self.game.winners if self.status == Game.Status.FINISHED else []

    @property
    def reason(self) -> str:
        if self.status == Game.Status.VOID:
            return self.game.void_reason
        return self.outcome.reason if self.outcome else ""


class _NoView(msgspec.Struct):
    """This stands in for the view when even the first entry cannot be read."""


class Loaded(NamedTuple):
    """A position with its question, worked out once for all who are shown it."""

    book: Logbook[Any]
    question: Question[Any] | None

    @classmethod
    def of(cls, book: Logbook[Any]) -> "Loaded":
        """An agenda that no longer decodes must not stop a replay."""
        try:
            return cls(book, book.question() if book.seq else None)
        except msgspec.DecodeError:
            return cls(book, None)


def show_game(access: Access, seat: str | None = None, at: int | None = None) -> ShownGame:
    """The game now, or just after entry `at`. A past position offers no actions."""
    game = access.game
    if at is None:
        loaded = Loaded.of(load_last_good(game, game.seq))
        return show_present(access, seat, loaded, undo_request(game))
    if not 1 <= at <= game.seq:
        raise Refused(f"The game's entries run from 1 to {game.seq}.", "at")
    return _show(access, seat, at, Loaded.of(load_last_good(game, at)), playable=False)


def show_present(
    access: Access, seat: str | None, loaded: Loaded, request: UndoRequest | None
) -> ShownGame:
    """The game now, for a caller that has loaded it."""
    shown = _show(access, seat, access.game.seq, loaded, playable=access.game.is_active)
    shown.undo.request = request
    return shown


def show_after_action(
    access: Access, seat: str | None, seq: int, book: Logbook[Any] | None = None
) -> ShownGame:
    """The game as it stood just after entry `seq`, so that a repeated move gets the same reply.

    `book` spares loading the position, if that is where it stands.
    """
    if book is None or book.seq != seq:
        book = load_last_good(access.game, seq)
    shown = _show(as_it_stood(access, seq), seat, seq, Loaded.of(book), playable=True)
    shown.last_seq = seq
    shown.status = Game.Status.FINISHED if shown.outcome else Game.Status.ACTIVE
    return shown


def _show(access: Access, seat: str | None, at: int, loaded: Loaded, playable: bool) -> ShownGame:
    game, (book, question) = access.game, loaded
    asked, roll = question.seat if question else "", show_roll(question)
    viewer = access.viewer(seat, asked if playable else game.waiting_on)
    fault = damage_notice(book.seq + 1) if book.seq < at else ""
    playable = playable and bool(asked) and not fault and viewer.seat in access.playing
    if playable:
        position = show_question(book, viewer, question)
    else:
        view = book.system.view(book.state, viewer) if book.seq else _NoView()
        void_now = game.status == Game.Status.VOID and at == game.seq
        waiting_on = (asked,) if asked and not void_now else ()
        position = ShownPosition(book.seq, view, waiting_on, roll=roll if waiting_on else None)
    outcome = book.system.outcome(book.state) if book.seq else None
    shown = ShownGame(access, viewer, position, game.status, game.seq, outcome, fault=fault)
    if playable and viewer.seat:
        with suppress(BrokenLog):
            _add_last_move(shown, viewer.seat, asked)
            if game.has_typed_dice and at == game.seq:
                shown.order, shown.contestable = next_order(game, viewer), contestable(access, at)
    return shown


def _add_last_move(shown: ShownGame, seat: str, asked: str) -> None:
    if last := last_move(shown.game, seat, shown.position.seq, asked):
        others = consent_needed(shown.access, last.harmless)
        shown.last_move = last.seq
        shown.undo = Undo(possible=others is not None, needs_consent=bool(others))


def show_log(
    access: Access, seat: str | None, after: int, limit: int, with_views: bool = False
) -> Iterator[dict[str, Any]]:
    """Up to `limit` entries, ending early at one that cannot be read."""
    game = access.game
    viewer = access.viewer(seat, game.waiting_on)
    after = min(after, game.seq)
    book = load_last_good(game, after)
    rows = StoredRows(game, after, min(after + limit, game.seq))
    with suppress(BrokenLog):
        for entry in show_entries(book, rows.texts(), viewer):
            shown = msgspec.to_builtins(entry)
            if with_views:
                shown["view"] = msgspec.to_builtins(book.system.view(book.state, viewer))
            yield shown
