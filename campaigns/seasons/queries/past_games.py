"""A member's finished games, in seasons and outside them, as far as one visitor may see them."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q
from msgspec import Struct

from campaigns.accounts.models import User
from campaigns.games.models import Game, Seat
from campaigns.seasons.facts import unpack
from campaigns.seasons.models import Entrant, Report
from campaigns.seasons.queries.seasons import seasons_open_to
from campaigns.seasons.roles import Actor
from engine.core.setup import faction_of
from engine.league.results import Result, Verdict

MOST_READ = 5000
"""A history reads this many of the newest single games, and as many results of seasons."""


@dataclass(frozen=True)
class Opponent:
    name: str
    is_member: bool
    """It is false for a guest, a bot, and a member who never accepted the game."""
    verdict: Verdict
    """How the history's member did against this side alone."""


@dataclass(frozen=True)
class PastGame:
    at: datetime
    system: str
    name: str
    url: str
    season: str
    faction: str
    verdict: Verdict
    stood_in: bool
    opponents: tuple[Opponent, ...]


class _Summary(Struct):
    """The part of a stored battle that a history needs. Its forces are slow to decode."""

    mission: str
    played_at: datetime
    entrants: tuple[int, ...]
    winners: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()
    factions: dict[int, str] = {}
    allied: bool = False
    beaten: bool = False
    stood_in: tuple[int, ...] = ()


def past_games(member: User, visitor: User) -> list[PastGame]:
    """The newest first. A game counts if it was played from its start, by a member who accepted
    it and held one side of it."""
    games = [*_single_games(member, visitor), *_results(member, visitor)]
    return sorted(games, key=lambda game: game.at, reverse=True)


def _single_games(member: User, visitor: User) -> Iterator[PastGame]:
    games = Game.objects.filter(
        pk__in=member.seats.filter(accepted=True).values("game"),
        status=Game.Status.FINISHED,
        origin=Game.Origin.NEW,
        managed=False,
    )
    if not visitor.is_superuser:
        own = Q(created_by=visitor) | Q(pk__in=visitor.seats.values("game"))
        games = games.filter(own | Q(public=True))
    newest = games[:MOST_READ]
    tables: dict[int, dict[int, Seat]] = {}
    for seat in Seat.objects.filter(game__in=newest.values("pk")).select_related("player"):
        tables.setdefault(seat.game_id, {})[seat.pk] = seat
    for game in newest.only("system", "name", "winners", "moved_at"):
        seats = tables.get(game.pk, {})
        held = [seat for seat in seats.values() if seat.player_id == member.pk]
        if len(held) != 1:
            continue
        (own_seat,) = held
        winners = tuple(id for id, seat in seats.items() if seat.name in game.winners)
        result = Result(tuple(seats), winners)
        opponents = tuple(
            Opponent(
                _player_of(seats[id]),
                seats[id].player_id is not None and seats[id].accepted,
                _against(result, own_seat.pk, id),
            )
            for id in result.opponents(own_seat.pk)
        )
        yield PastGame(
            at=game.moved_at,
            system=game.system,
            name=game.name,
            url=f"{game.get_absolute_url()}replay/",
            season="",
            faction=faction_of(own_seat.name),
            verdict=result.verdict(own_seat.pk),
            stood_in=own_seat.stood_in,
            opponents=opponents,
        )


def _player_of(seat: Seat) -> str:
    return seat.player_name or (f"{seat.bot} bot" if seat.bot else "nobody")


def _results(member: User, visitor: User) -> Iterator[PastGame]:
    places = member.entrants.filter(accepted=True, removed=False)
    seen = seasons_open_to(Actor(visitor)).filter(pk__in=places.values("season"))
    seasons = seen.only("kind", "name", "system").in_bulk()
    own = set(places.values_list("pk", flat=True))
    reports = Report.objects.filter(season__in=seen, status=Report.Status.CONFIRMED)
    rows = reports.order_by("-played_at").values_list("pk", "season", "battle_text")[:MOST_READ]
    battles: list[tuple[int, int, _Summary]] = [
        (report, season, battle)
        for report, season, text in rows.iterator()
        if len(own.intersection((battle := unpack(text, _Summary)).entrants)) == 1
    ]
    sides = {id for *_, battle in battles for id in battle.entrants}
    entrants = Entrant.objects.select_related("player").defer("draft_text").in_bulk(sides)
    for report, season_id, battle in battles:
        (side,) = own.intersection(battle.entrants)
        result = Result(
            battle.entrants, battle.winners, battle.absent, battle.allied, battle.beaten
        )
        if not result.played or side in result.absent or season_id not in seasons:
            continue
        opponents = tuple(
            Opponent(
                entrants[id].holder,
                entrants[id].player_id is not None and entrants[id].accepted,
                _against(result, side, id),
            )
            for id in result.opponents(side)
        )
        season = seasons[season_id]
        yield PastGame(
            at=battle.played_at,
            system=season.system,
            name=battle.mission,
            url=Report(pk=report, season=season).get_absolute_url(),
            season=season.name,
            faction=battle.factions.get(side, ""),
            verdict=result.verdict(side),
            stood_in=side in battle.stood_in,
            opponents=opponents,
        )


def _against(result: Result, side: int, other: int) -> Verdict:
    """Two sides that both won, or both lost to a third, have drawn with each other."""
    won, other_won = side in result.winners, other in result.winners
    return "draw" if won == other_won else "win" if won else "loss"
