"""Checks of where a game stands, which operations and queries share."""

from campaigns.base.errors import Conflict, Refused
from campaigns.games.models import MOST_ENTRIES, MOST_LOG_BYTES, Game


def check_active(game: Game) -> None:
    if not game.is_active:
        raise Refused("The game is over." if game.status == "finished" else "The game is void.")


def check_room(game: Game) -> None:
    """A full log still takes a concession, so a game between people can always end."""
    if game.seq >= MOST_ENTRIES or game.log_bytes >= MOST_LOG_BYTES:
        raise Refused(
            f"This game's log is full, at {MOST_ENTRIES:,} entries or {MOST_LOG_BYTES // 10**6} "
            "MB. A player can concede, or an organiser can void the game."
        )


def check_room_to_undo(game: Game) -> None:
    """An undo stores a whole position, so undos alone must not be able to fill a log."""
    check_room(game)
    if game.log_bytes >= MOST_LOG_BYTES // 2:
        raise Refused(
            f"This game's log is over {MOST_LOG_BYTES // 2 // 10**6} MB, so it takes no more undos."
        )


def check_current(game: Game, seq: int) -> None:
    if seq != game.seq:
        raise Conflict(f"The game is at entry {game.seq}, not {seq}. Look at it again first.")


def bot_to_act(game: Game) -> str:
    """The name of the bot that the game waits on, or ""."""
    return next((seat.bot for seat in game.seats.all() if seat.name == game.waiting_on), "")


def check_dice_agreed(game: Game, seat: str) -> None:
    """A season's match with typed dice takes no move until its other players have agreed."""
    if game.managed and game.has_typed_dice:
        for other in game.seats.all():
            if other.is_awaited and other.name != seat:
                raise Refused(f"{other.player_name} has yet to agree to real dice.")
