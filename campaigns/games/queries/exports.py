"""Writing a finished game as a file."""

from campaigns.base.errors import Refused
from campaigns.games.gamefile import About, FileSeat, write_file
from campaigns.games.models import Game
from campaigns.games.queries.log import StoredRows


def export_game(game: Game) -> bytes:
    if game.status != Game.Status.FINISHED:
        raise Refused("Only a finished game can be exported.")
    seats = [FileSeat(seat.name, seat.player_name or "", seat.bot) for seat in game.seats.all()]
    about = About(game.system, game.scenario, game.name, seats)
    return write_file(about, game.secret, StoredRows(game))
