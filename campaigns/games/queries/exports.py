"""Writing a finished game as a file."""

import msgspec

from campaigns.base.errors import Refused
from campaigns.games.gamefile import (
    FORMAT,
    KIND,
    About,
    FileSeat,
    GameFile,
    check_size,
    file_entry,
    seal_of,
)
from campaigns.games.models import Game
from campaigns.games.queries.log import StoredRows


def export_game(game: Game) -> bytes:
    if game.status != Game.Status.FINISHED:
        raise Refused("Only a finished game can be exported.")
    seats = [FileSeat(seat.name, seat.player_name or "", seat.bot) for seat in game.seats.all()]
    about = About(game.system, game.scenario, game.name, seats)
    entries, size = [], 0
    for text, link in StoredRows(game):
        entries.append(file_entry(text, link))
        size += len(entries[-1])
        # Only a game from before logs had a limit can be too large, and it may be of any size.
        check_size([], size)
    seal = seal_of(game.key, entries, about)
    content = msgspec.json.encode(GameFile(KIND, FORMAT, about, game.secret, entries, seal))
    check_size(entries, len(content))
    return content
