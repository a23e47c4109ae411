"""Checks of where a game stands, which operations and queries share."""

from campaigns.base.errors import Conflict, Refused
from campaigns.games.models import Game


def check_active(game: Game) -> None:
    if not game.is_active:
        raise Refused("The game is over." if game.status == "finished" else "The game is void.")


def check_current(game: Game, seq: int) -> None:
    if seq != game.seq:
        raise Conflict(f"The game is at entry {game.seq}, not {seq}. Look at it again first.")


def bot_to_act(game: Game) -> str:
    """The name of the bot that the game waits on, or ""."""
    return next((seat.bot for seat in game.seats.all() if seat.name == game.waiting_on), "")
