"""Ratings across every game of the site between two or more people."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from campaigns.accounts.models import User
from campaigns.games.models import Game
from campaigns.seasons.facts import Battle
from campaigns.seasons.models import Entrant, Report
from campaigns.seasons.state import SeasonState
from engine.league.ratings import Rating, ratings
from engine.league.results import Result


def rated_as(entrant: Entrant) -> int | None:
    """An account's id, or a negative one for a guest, whose games follow them when they claim."""
    return None if entrant.bot else entrant.player_id or -entrant.pk


def ratings_in(system: str, supposing: SeasonState | None = None) -> dict[int, Rating]:
    """By `rated_as`. `supposing` stands in for what is stored of its season."""
    people = {e.pk: rated_as(e) for e in Entrant.objects.filter(season__system=system)}
    reports = Report.objects.filter(season__system=system, status=Report.Status.CONFIRMED)
    battles: list[Battle] = []
    if supposing:
        reports = reports.exclude(season=supposing.season)
        battles += [played.battle for played in supposing.played]
    battles += [report.battle for report in reports]
    games = [(battle.played_at, _between_people(battle.result, people)) for battle in battles]
    games += _single_games(system)
    return ratings(result for _, result in sorted(games, key=lambda game: game[0]))


@dataclass(frozen=True)
class Rung:
    player: str
    rating: Rating


def ladder(system: str) -> list[Rung]:
    """The rated accounts, best first."""
    rated = ratings_in(system)
    names = dict(User.objects.values_list("pk", "username"))
    rungs = (Rung(names[person], rating) for person, rating in rated.items() if person in names)
    return sorted(rungs, key=lambda rung: (-rung.rating.value, rung.player))


def _single_games(system: str) -> Iterator[tuple[datetime, Result]]:
    finished = Game.objects.filter(
        system=system, rated=True, managed=False, status=Game.Status.FINISHED
    )
    for game in finished.prefetch_related("seats"):
        seats = game.seats.all()
        winners = tuple(seat.pk for seat in seats if seat.name in game.winners)
        result = Result(tuple(seat.pk for seat in seats), winners)
        yield game.moved_at, _between_people(result, {seat.pk: seat.player_id for seat in seats})


def _between_people(result: Result, people: Mapping[int, int | None]) -> Result:
    """Without the bots. A game in which one person held two sides rates nobody."""
    sides = {side: person for side in result.present if (person := people[side]) is not None}
    if result.allied or len(set(sides.values())) < len(sides):
        return Result(())
    return Result(tuple(sides.values()), tuple(sides[w] for w in result.winners if w in sides))
