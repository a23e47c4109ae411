"""Which move a seat could take back, and who would have to agree."""

from dataclasses import dataclass
from itertools import islice

from campaigns.games.models import Game
from campaigns.games.queries.log import standing_entries
from campaigns.games.roles import Access

FARTHEST_LOOK_BACK = 400


@dataclass(frozen=True)
class LastMove:
    seq: int
    harmless: bool
    """It is the newest action, rolled nothing, revealed nothing and asked no one."""


def last_move(game: Game, seat: str, seq: int, waiting_on: str) -> LastMove | None:
    """The latest action of `seat` that still stands in the position at `seq`."""
    for since, entry in enumerate(islice(standing_entries(game, seq), FARTHEST_LOOK_BACK)):
        if entry.seat == seat:
            # Dice that are awaited may be lying on the table already.
            rolled = entry.rolls > 0 or entry.kind == "roll" or entry.awaits_dice
            told = rolled or any(event.reveals for event in entry.events)
            return LastMove(entry.seq, since == 0 and not told and waiting_on == seat)
    return None


def consent_needed(access: Access, harmless: bool) -> list[str] | None:
    """The seats that must agree to the visitor's undo, or None if no one can.

    Bots agree in friendly games. Where the result counts, only people can, unless the dice
    are typed: those are taken on trust anyway, and a slip of the thumb must be undone.
    """
    game = access.game
    if harmless:
        return []
    others = [seat for seat in game.seats.all() if seat.name not in access.seats]
    people = [seat.name for seat in others if not seat.bot]
    counts = (game.rated or game.managed) and not game.has_typed_dice
    return None if others and not people and counts else people
