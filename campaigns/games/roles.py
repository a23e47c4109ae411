"""Who may see a game, from which seats, and who may referee it."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.base.rows import rows
from campaigns.games.models import Game, Message
from campaigns.games.notices import notice, phrase_of
from engine.core.shapes import ALL_SEEING, SPECTATOR, Viewer
from engine.systems import system_named

EVERYTHING = "all"
NO_SEAT = "spectator"

Voiding = Literal["no", "alone", "ask", "agree", "wait"]


class Role(IntEnum):
    NONE = 0
    SPECTATOR = 1
    ORGANISER = 2
    """May void the game and hand any seat to a bot, but sees no more than a spectator."""


Grant = Callable[[Game, User], Role]
_GRANTS: list[Grant] = []


def grants(grant: Grant) -> Grant:
    """Register a source of roles in managed games, such as a league's list of organisers."""
    _GRANTS.append(grant)
    return grant


@dataclass(frozen=True)
class Access:
    """What one visitor is to one game."""

    game: Game
    user: User | None
    role: Role
    seats: tuple[str, ...]
    """The visitor's own, including any that a bot now plays for them."""
    playing: tuple[str, ...]

    @property
    def organises(self) -> bool:
        return self.role == Role.ORGANISER

    @property
    def takes_part(self) -> bool:
        return bool(self.seats) or self.organises

    @property
    def may_share(self) -> bool:
        return self.organises or (bool(self.seats) and not self.game.managed)

    @property
    def set_it_up(self) -> bool:
        """Whether the visitor began the game, outside any season."""
        game = self.game
        return self.user is not None and self.user.pk == game.created_by_id and not game.managed

    @property
    def is_challenged(self) -> bool:
        """Whether the visitor may accept or decline: they were named, and have done nothing yet."""
        own = [seat for seat in self.game.seats.all() if seat.name in self.seats]
        untouched = all(not seat.accepted and not seat.conceded for seat in own)
        return self.game.is_active and bool(own) and untouched

    @property
    def may_withdraw(self) -> bool:
        """Whoever set a game up may call it off while it lacks a player and no seat has left."""
        left = any(seat.conceded for seat in self.game.seats.all())
        return self.set_it_up and self.game.awaits_players and not left

    @property
    def may_list(self) -> bool:
        return self.set_it_up and bool(self.invitations)

    @property
    def may_rematch(self) -> bool:
        return bool(self.seats) and self.game.status == Game.Status.FINISHED

    @property
    def may_swap_sides(self) -> bool:
        """A rematch can swap two sides, unless the scenario itself supplies one of them."""
        if not self.may_rematch or len(self.game.seats.all()) != 2:
            return False
        scenario = system_named(self.game.system).scenarios.get(self.game.scenario)
        return scenario is not None and scenario.fewest_seats == 2

    @property
    def may_hide(self) -> bool:
        """A game in play is hidden only if that keeps nobody else waiting."""
        others = (seat for seat in self.game.seats.all() if seat.name not in self.seats)
        awaited = self.game.managed or any(seat.player_id or seat.is_open for seat in others)
        in_play = self.game.is_active and bool(self.playing)
        return (bool(self.seats) or self.set_it_up) and not (in_play and awaited)

    @property
    def may_have_hints(self) -> bool:
        """A season can return to the ratings, so its games have no hints while it is out."""
        return bool(self.playing) and not self.game.rated

    @property
    def rivals(self) -> set[int]:
        """The accounts that must agree before the visitor, as an organiser, voids the game."""
        if self.user is None or (self.user.is_superuser and not self.seats):
            return set()
        return rivals_of(self.game, self.user.pk)

    @property
    def voiding(self) -> Voiding:
        """How the visitor can void the game: alone, or by asking for it or agreeing to it."""
        game = self.game
        if self.user is None or game.status == Game.Status.VOID:
            return "no"
        if self.organises and not self.rivals:
            return "alone"
        if not (self.takes_part and _has_stakes(game)):
            return "no"
        wishes = wishes_to_void(game)
        if any(wish.author_id == self.user.pk for wish in wishes):
            return "wait"
        if wishes and self.user.pk in rivals_of(game, wishes[0].author_id):
            return "agree"
        return "ask" if self.organises else "no"

    @property
    def invitations(self) -> dict[str, str]:
        """The path of the link to each open seat, for those who may hand it out."""
        game = self.game
        if not game.is_active or not (self.may_share or self.set_it_up):
            return {}
        return {s.name: f"/games/join/{s.invitation}/" for s in game.seats.all() if s.is_open}

    def viewer(self, wanted: str | None, waiting_on: str) -> Viewer:
        """The view named `wanted`, or by default the visitor's own seat."""
        if not wanted:
            own = self.playing or self.seats
            return Viewer(waiting_on if waiting_on in own else own[0]) if own else SPECTATOR
        if wanted == NO_SEAT:
            return SPECTATOR
        if wanted != EVERYTHING and all(wanted != seat.name for seat in self.game.seats.all()):
            raise Refused(f"This game has no seat {wanted!r}.", "seat")
        if self.game.is_active and wanted not in self.seats:
            raise PermissionDenied("Until the game is over, you see only your own seats.")
        return ALL_SEEING if wanted == EVERYTHING else Viewer(wanted)

    def acting_seat(self, wanted: str | None) -> str:
        """The seat for which the visitor acts: `wanted`, or by default the one that is asked."""
        if not self.playing:
            why = "A bot plays your seat." if self.seats else "You do not play in this game."
            raise PermissionDenied(why)
        if wanted and wanted not in self.playing:
            raise PermissionDenied(f"You do not play the seat {wanted!r}.")
        asked = self.game.waiting_on
        return wanted or (asked if asked in self.playing else self.playing[0])


def access_to(game: Game, user: User | None) -> Access:
    """Raises Http404 for someone who may not know that the game exists."""
    own = [seat for seat in game.seats.all() if user and seat.player_id == user.pk]
    role = max(_role(game, user), Role.SPECTATOR if own or game.public else Role.NONE)
    if role == Role.NONE:
        raise Http404("There is no such game.")
    playing = tuple(seat.name for seat in own if not seat.bot)
    return Access(game, user, role, tuple(seat.name for seat in own), playing)


def rivals_of(game: Game, user_id: int | None) -> set[int]:
    """The accounts that must agree before an organiser voids a game that they play in or set up.

    These are its winners, or everyone in it while it has none.
    """
    seats = game.seats.all()
    set_it_up = game.created_by_id == user_id and not (game.managed or game.rated)
    if not _has_stakes(game) or not (set_it_up or any(s.player_id == user_id for s in seats)):
        return set()
    losing_by_it = (s.player_id for s in seats if s.name in game.winners or not game.winners)
    return {player for player in losing_by_it if player and player != user_id}


def _has_stakes(game: Game) -> bool:
    """A friendly game has nothing to lose until it has ended, or a seat has left it."""
    decided = not game.is_active or any(seat.conceded for seat in game.seats.all())
    return game.managed or game.rated or decided


def wishes_to_void(game: Game) -> list[Message]:
    """The request to void the game, and then each agreement. Any new entry ends them."""
    codes = [phrase_of(notice(code, "", ""))["code"] for code in ("void-asked", "void-agreed")]
    latest = rows(Message, "game_id = %s AND seq = %s AND notice ORDER BY id", game.pk, game.seq)
    return [message for message in latest if message.text_phrase.get("code") in codes]


def _role(game: Game, user: User | None) -> Role:
    if user is None:
        return Role.NONE
    if user.is_superuser:
        return Role.ORGANISER
    if game.managed:
        return max((grant(game, user) for grant in _GRANTS), default=Role.NONE)
    if game.created_by_id == user.pk:
        # Whoever sets up a friendly game referees it, but must not be able to void a rated loss.
        return Role.SPECTATOR if game.rated else Role.ORGANISER
    return Role.NONE
