"""Writing a finished game as a file."""

import msgspec

from campaigns.base.errors import Refused
from campaigns.games.gamefile import FORMAT, KIND, About, FileSeat, GameFile, LinkedText, seal_of
from campaigns.games.models import Game


def export_game(game: Game) -> bytes:
    if game.status != Game.Status.FINISHED:
        raise Refused("Only a finished game can be exported.")
    seats = [FileSeat(seat.name, seat.player_name or "", seat.bot) for seat in game.seats.all()]
    about = About(game.system, game.scenario, game.name, seats)
    entries = [LinkedText(*row) for row in game.entries.values_list("text", "link")]
    seal = seal_of(game.key, entries, about)
    return msgspec.json.encode(GameFile(KIND, FORMAT, about, game.secret, entries, seal))
