"""The games that ratings are made from: seasons' results, and rated games outside any season."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

from django.db.models import QuerySet

from campaigns.games.models import Game
from campaigns.seasons.facts import Battle
from campaigns.seasons.models import Entrant, Report
from engine.league.results import Result

BEGINNING = datetime(1900, 1, 1, tzinfo=UTC)
END = datetime(9000, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class RatedGame:
    at: datetime
    result: Result
    """Its sides are people, as `rated_as` numbers them."""


def rated_as(entrant: Entrant) -> int | None:
    """An account's id, or a negative one for a guest. A bot is not rated."""
    return None if entrant.bot else entrant.player_id or -entrant.pk


def results_since(system: str, since: datetime) -> QuerySet[Report]:
    reports = Report.objects.filter(status=Report.Status.CONFIRMED, played_at__gte=since)
    return reports.filter(
        season__system=system, season__deleted_at=None, season__rated=True
    ).order_by("played_at", "id")


def single_games_since(system: str, since: datetime) -> QuerySet[Game]:
    finished = Game.objects.filter(system=system, status=Game.Status.FINISHED, moved_at__gte=since)
    return finished.filter(rated=True, managed=False).order_by("moved_at", "-id")


def rated_games(
    system: str,
    since: datetime,
    until: datetime = END,
    without: Iterable[int] = (),
    besides: Iterable[Battle] = (),
) -> list[RatedGame]:
    """The games from `since` up to `until`, oldest first.

    A preview leaves the reports `without` out, and adds the battles `besides`.
    """
    reports = results_since(system, since).filter(played_at__lt=until).exclude(pk__in=without)
    played = [(r.battle.played_at, r.battle.result) for r in reports.only("battle_text").iterator()]
    played += [(battle.played_at, battle.result) for battle in besides]
    sides = {id for _, result in played for id in result.entrants}
    entrants = Entrant.objects.only("bot", "player", "accepted").in_bulk(sides)
    people = {id: rated_as(each) if each.accepted else None for id, each in entrants.items()}
    games = [RatedGame(at, _between_people(result, people)) for at, result in played]
    singles = single_games_since(system, since).filter(moved_at__lt=until)
    games += map(_single_game, singles.prefetch_related("seats"))
    return sorted(games, key=lambda game: game.at)


def _single_game(game: Game) -> RatedGame:
    seats = game.seats.all()
    winners = tuple(seat.pk for seat in seats if seat.name in game.winners)
    beaten = bool(game.winners) and not winners
    stood_in = tuple(seat.pk for seat in seats if seat.stood_in)
    result = Result(tuple(seat.pk for seat in seats), winners, beaten=beaten, stood_in=stood_in)
    return RatedGame(game.moved_at, _between_people(result, {s.pk: s.player_id for s in seats}))


def _between_people(result: Result, people: Mapping[int, int | None]) -> Result:
    """Leave out the sides that are not rated. If one of those won, the people have all lost.

    A game in which one person held two sides rates nobody.
    """
    sides = {side: person for side in result.present if (person := people[side]) is not None}
    if result.allied or len(set(sides.values())) < len(sides):
        return Result(())
    winners = tuple(sides[side] for side in result.winners if side in sides)
    beaten = result.beaten or (bool(result.winners) and not winners)
    stood_in = tuple(sides[side] for side in result.stood_in if side in sides)
    return Result(tuple(sides.values()), winners, beaten=beaten, stood_in=stood_in)
