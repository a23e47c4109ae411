"""What a game at a real table offers: the corrections that can be made, and those to contest."""

from dataclasses import dataclass
from itertools import islice

from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.games.queries.log import damage_notice, load_last_good, standing_entries
from campaigns.games.queries.status import check_active
from campaigns.games.queries.undo import FARTHEST_LOOK_BACK
from campaigns.games.roles import Access
from engine.core.referee import Names


@dataclass(frozen=True)
class Named:
    id: str
    name: str


@dataclass(frozen=True)
class OfferedKind:
    kind: str
    title: str
    targets: list[Named]
    places: list[Named] | None


@dataclass(frozen=True)
class OfferedCorrections:
    seq: int
    obstacle: str
    kinds: list[OfferedKind]


@dataclass(frozen=True)
class Contestable:
    seq: int
    needs_consent: bool
    """Whether a move or a roll has followed it."""


def check_real_table(game: Game) -> None:
    if not game.has_typed_dice:
        raise Refused("This game is not played at a real table, and Theseus rolls its dice.")


def offered_corrections(access: Access, seat: str | None = None) -> OfferedCorrections:
    """Each kind of correction that has a target now, or the reason why none can be made."""
    game, seat = access.game, access.acting_seat(seat)
    check_real_table(game)
    check_active(game)
    book = load_last_good(game, game.seq)
    if book.seq < game.seq:
        raise Refused(damage_notice(book.seq + 1))
    state, referee, question = book.state, book.system.referee, book.question()
    assert question is not None
    if obstacle := referee.obstacle(state, question.choice, seat):
        return OfferedCorrections(game.seq, obstacle, [])
    kinds = [
        OfferedKind(id, kind.title, targets, _named(kind.places(state)) if kind.places else None)
        for id, kind in referee.kinds.items()
        if (targets := _named(kind.targets(state)))
    ]
    return OfferedCorrections(game.seq, "", kinds)


def _named(names: Names) -> list[Named]:
    return [Named(id, name) for id, name in names.items()]


def contestable(access: Access, seq: int) -> list[Contestable]:
    """Other people's corrections, oldest first. To make a move is to accept those before it."""
    found, played_on = [], False
    for entry in islice(standing_entries(access.game, seq), FARTHEST_LOOK_BACK):
        own = entry.seat in access.seats
        if own and entry.kind == "act":
            break
        if entry.kind != "correction":
            played_on = True
        elif not own:
            found.append(Contestable(entry.seq, played_on))
    return found[::-1]
