"""The orders by which people move a bot's real pieces. They are worded from the log.

The game itself does not wait for them: a bot plays on until it needs a person or a die. The game's
row records how far the table has got, and the page shows nothing else until it has caught up.
"""

from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass

from msgspec import Struct

from campaigns.games.models import Game
from campaigns.games.queries.log import StoredRows, load
from engine.core.errors import BrokenLog
from engine.core.shapes import SPECTATOR, Viewer
from engine.core.showing import show_orders

FARTHEST_BEHIND = 200
"""The orders of entries that lie further back than this are passed over."""


@dataclass(frozen=True)
class OpenOrder:
    entry: int
    number: int
    """Its place among the orders of that entry, from 0."""
    text: str
    left: int
    """How many more wait behind it."""
    view: Struct
    """The position after that entry."""


def next_order(game: Game, viewer: Viewer = SPECTATOR) -> OpenOrder | None:
    """The first order that is not done. Only a game that has a bot in it gives any."""
    first = max(game.orders_from, game.seq - FARTHEST_BEHIND)
    has_a_bot = game.has_typed_dice and any(seat.bot for seat in game.seats.all())
    if not has_a_bot or not game.is_active or first > game.seq:
        return None
    waiting: list[tuple[int, int, str]] = []
    view = None
    with suppress(BrokenLog):
        book = load(game, first - 1)
        for text in StoredRows(game, first - 1).texts():
            orders = list(enumerate(show_orders(book, text)))
            done = game.orders_done if book.seq == game.orders_from else 0
            waiting += [(book.seq, number, words) for number, words in orders[done:]]
            if waiting and view is None:
                # A view may share parts with the state, which the next entries change.
                view = deepcopy(book.system.view(book.state, viewer))
    return OpenOrder(*waiting[0], len(waiting) - 1, view) if view else None
