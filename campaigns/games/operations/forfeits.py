"""Conceding for a player who has stayed away, so that the others can play on."""

from collections.abc import Callable

from campaigns.accounts.models import User
from campaigns.games.models import Game
from campaigns.games.notices import notice
from campaigns.games.operations.log import judge_then_write, post_notice, ready, store, summon_bot
from campaigns.games.queries.log import load
from campaigns.games.queries.status import check_active
from engine.core.errors import IllegalAction
from engine.core.shapes import Concede


def forfeit_seat(game: Game, seat: str, by: User | None) -> bool:
    """Concede for `seat`, and say whether it was still in the game. The caller checks who may."""

    def judge() -> Callable[[], bool]:
        check_active(game)
        book = load(game)
        try:
            entry = ready(book, book.interject(seat, Concede(), game.key))
        except IllegalAction:
            return lambda: False

        def write() -> bool:
            post_notice(game, by, notice("seat-forfeited", seat))
            store(game, entry)
            summon_bot(game)
            return True

        return write

    return judge_then_write(game, judge)
