"""A game's own rows, read by plain SQL because every move reads them."""

from django.db import connection

from campaigns.accounts.models import User
from campaigns.base.rows import first_row, rows
from campaigns.games.models import Game, Seat, UndoRequest


def game_with_seats(game_id: int) -> Game | None:
    if not 0 < game_id < 2**63:
        return None
    if game := first_row(Game, "id = %s", game_id):
        load_seats(game)
    return game


def reload_row(game: Game, lock: bool = False) -> None:
    """Read the game's row again, but not its seats. SQLite's transactions lock by themselves."""
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    (fresh,) = rows(Game, f"id = %s{locking}", game.pk)
    for field in Game._meta.concrete_fields:
        vars(game)[field.attname] = vars(fresh)[field.attname]


def load_seats(game: Game) -> None:
    """Leave `game.seats.all()` as prefetching `seats_with_players` would."""
    seats = rows(Seat, "game_id = %s ORDER BY id", game.pk)
    seated = "id IN (SELECT player_id FROM games_seat WHERE game_id = %s)"
    players = {user.pk: user for user in rows(User, seated, game.pk)}
    for seat in seats:
        seat.game = game
        if seat.player_id in players:
            seat.player = players[seat.player_id]
    # Django has no public way to fill a prefetch by hand.
    vars(game)["_prefetched_objects_cache"] = {}
    kept = game.seats.all()
    vars(kept).update({"_result_cache": seats, "_prefetch_done": True})
    vars(game)["_prefetched_objects_cache"]["seats"] = kept


def undo_request(game: Game) -> UndoRequest | None:
    return first_row(UndoRequest, "game_id = %s", game.pk)
