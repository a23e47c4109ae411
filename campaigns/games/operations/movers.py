"""What an entry shows of the seat that made it: that its player is present, has left, or has a
bot standing in. The rows change only the first time, so an ordinary move costs no query."""

from dataclasses import dataclass
from typing import Any

from msgspec import json

from campaigns.games.models import Game, Seat
from engine.core.codec import Codec
from engine.core.entries import Entry
from engine.core.shapes import Concede


@dataclass(frozen=True)
class Mover:
    seat: str
    concedes: bool


def mover_of(codec: Codec[Any], entry: Entry[Any]) -> Mover | None:
    """A game's beginning, an undo and a fork have none."""
    if entry.seat is None or entry.kind == "restore":
        return None
    aside = codec.action(json.decode(entry.action)) if entry.kind == "aside" else None
    return Mover(entry.seat, isinstance(aside, Concede))


def note_mover(game: Game, mover: Mover | None, ends_game: bool) -> None:
    """Call this under the lock, with the seats loaded, before `game.seq` moves on."""
    if mover is None:
        return
    seats = game.seats.all()
    seat = next(seat for seat in seats if seat.name == mover.seat)
    if mover.concedes:
        _mark(seat, "conceded")
    elif not seat.bot:
        mark_accepted(game, seat.player_id, game.seq + 1)
    elif seat.player_id:
        _mark(seat, "stood_in")
    for each in seats:
        if ends_game and each.bot and each.player_id:
            _mark(each, "stood_in")
        if (ends_game or each.conceded) and not game.managed:
            game.rated &= each.accepted and each.player_id is not None


def mark_accepted(game: Game, user_id: int | None, with_move: int = 0) -> None:
    for seat in game.seats.all():
        if seat.player_id == user_id and not seat.accepted:
            seat.accepted, seat.accepted_with = True, with_move
            seat.save(update_fields=["accepted", "accepted_with"])


def _mark(seat: Seat, flag: str) -> None:
    if not getattr(seat, flag):
        setattr(seat, flag, True)
        seat.save(update_fields=[flag])
