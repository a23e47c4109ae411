"""What has happened in a game since its followers last heard, from one load of its log."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct

from campaigns.base.rows import select
from campaigns.games.models import Game
from campaigns.games.queries.log import StoredRows, load, load_last_good
from campaigns.games.queries.positions import Loaded
from engine.core.errors import BrokenLog
from engine.core.logbook import Logbook
from engine.core.shapes import Viewer
from engine.core.showing import ShownEntry, show_entry

MOST_STEPS = 20
"""A follower who is further behind is sent only the game, and asks the log for its entries."""


class Step(NamedTuple):
    entry: ShownEntry
    view: Struct | None
    """The position after the entry. The last step has none, since that is the game's own view."""


class News(NamedTuple):
    steps: dict[Viewer, list[Step]]
    present: Loaded


def news_since(game: Game, seq: int, viewers: Collection[Viewer]) -> News:
    """The entries after `seq` as each viewer may see them, and the position that they lead to."""
    if 0 < game.seq - seq <= MOST_STEPS and seq > 0:
        with suppress(BrokenLog):
            book = load(game, seq)
            steps = _steps(game, book, viewers)
            if book.seq == game.seq:
                return News(steps, Loaded.of(book))
    return News({viewer: [] for viewer in viewers}, Loaded.of(load_last_good(game, game.seq)))


def _steps(game: Game, book: Logbook[Any], viewers: Collection[Viewer]) -> dict[Viewer, list[Step]]:
    steps: dict[Viewer, list[Step]] = {viewer: [] for viewer in viewers}
    for text in StoredRows(game, book.seq).texts():
        for viewer, entry in show_entry(book, text, viewers).items():
            view = book.system.view(book.state, viewer) if book.seq < game.seq else None
            steps[viewer].append(Step(entry, view))
    return steps


def last_message(game: Game) -> int:
    """The id of the chat's newest line, or 0."""
    ((newest,),) = select("SELECT MAX(id) FROM games_message WHERE game_id = %s", game.pk)
    return newest or 0
