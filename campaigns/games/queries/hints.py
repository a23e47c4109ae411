"""Asking a bot what it would do."""

from dataclasses import dataclass
from typing import Any

from campaigns.base.errors import Refused
from campaigns.games.queries.log import damage_notice, load_last_good
from campaigns.games.queries.status import check_active
from campaigns.games.roles import Access
from campaigns.games.thinking import Thinker
from engine.core.awaiting import AwaitDice
from engine.core.shapes import Action, Viewer

SECONDS_FOR_A_HINT = 0.7


@dataclass(frozen=True)
class Hint:
    seq: int
    bot: str
    label: str
    action: Action[Any]
    reason: str = ""


def hint_for(access: Access, seat: str | None = None) -> Hint:
    """What the strongest bot would do, knowing only what the seat knows."""
    game, seat = access.game, access.acting_seat(seat)
    check_active(game)
    if not access.may_have_hints:
        raise Refused("There are no hints in a rated game, or between rivals in a season.")
    book = load_last_good(game, game.seq)
    if book.seq < game.seq:
        raise Refused(damage_notice(book.seq + 1))
    question = book.question()
    if question is None or question.seat != seat:
        raise Refused("It is not your turn.")
    if isinstance(question.choice, AwaitDice):
        raise Refused("The game waits for dice.")
    bot = book.system.bots_for(seat)[-1]
    action, failure = Thinker(game, book, SECONDS_FOR_A_HINT, once=True).choose(bot, question)
    if failure:
        raise Refused("The bot has no advice here.")
    reason = book.system.reason(book.system.view(book.state, Viewer(seat)), question, action)
    return Hint(game.seq, bot, action.label(book.state), action, str(reason))
