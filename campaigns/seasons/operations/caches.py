"""Keeping the caches of ratings and of seasons' summaries up to date.

Readers can tell when either is behind, and then work the answer out themselves. So a worker that
is late makes pages slower, and never wrong.
"""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from msgspec import structs

from campaigns.seasons.models import RatingChange, RatingStep, Season, Summary
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.rated_games import (
    BEGINNING,
    END,
    rated_games,
    results_since,
    single_games_since,
)
from campaigns.seasons.queries.ratings import people_in, skills_before
from campaigns.seasons.state import load
from engine.league.ratings import skills_after

GAMES_A_PASS = 300
"""This bounds how long a pass holds the database's write lock."""


def note_rating_change(system: str, since: datetime) -> None:
    """Call this in the transaction that adds or removes a rated game played at `since`."""
    RatingChange.objects.create(system=system, since=since)


def refresh_ratings(system: str) -> None:
    """Store the steps from the earliest change onward."""
    while changes := dict(
        RatingChange.objects.filter(system=system)
        .order_by("since")
        .values_list("pk", "since")[:900]
    ):
        since = min(changes.values())
        until = _end_of_pass(system, since)
        steps = _steps(system, since, until)
        with transaction.atomic():
            # If another worker has taken any of these changes, its steps may be the newer.
            if RatingChange.objects.filter(pk__in=changes).delete()[0] < len(changes):
                transaction.set_rollback(True)
                return
            _replace_steps(system, since, steps)
            if until < END:
                note_rating_change(system, until)


def rebuild_ratings(system: str) -> None:
    note_rating_change(system, BEGINNING)
    refresh_ratings(system)


def _end_of_pass(system: str, since: datetime) -> datetime:
    """Games of one moment stay in one pass, since a step is found by its time."""
    results = results_since(system, since).values_list("played_at", flat=True)
    singles = single_games_since(system, since).values_list("moved_at", flat=True)
    last = (at for each in (results, singles) for at in each[GAMES_A_PASS : GAMES_A_PASS + 1] if at)
    return min((at + timedelta(microseconds=1) for at in last), default=END)


def _steps(system: str, since: datetime, until: datetime) -> list[RatingStep]:
    games = rated_games(system, since, until)
    skills = skills_before(system, since, people_in(games))
    steps: list[RatingStep] = []
    latest: dict[int, RatingStep] = {}
    for game in games:
        for person, skill in skills_after(game.result, skills).items():
            if person in latest:
                latest[person].until = game.at
            skills[person] = skill
            latest[person] = RatingStep(
                system=system, person=person, since=game.at, **structs.asdict(skill)
            )
            steps.append(latest[person])
    return steps


def _replace_steps(system: str, since: datetime, steps: list[RatingStep]) -> None:
    stored = RatingStep.objects.filter(system=system)
    stored.filter(since__gte=since).delete()
    stored.filter(until__gte=since).update(until=None)
    for person, first in {step.person: step.since for step in reversed(steps)}.items():
        stored.filter(person=person, until=None).update(until=first)
    RatingStep.objects.bulk_create(steps)


def refresh_summaries() -> None:
    """Summarise each season that has changed since its last summary."""
    for season in Season.objects.exclude(summary__revision=F("revision")).only("pk"):
        state = load(season)
        summary = {
            "revision": state.season.revision,
            "over": schedule.is_over(state) and not state.open_reports,
            "size": state.size,
        }
        Summary.objects.update_or_create(season=season, defaults=summary)
