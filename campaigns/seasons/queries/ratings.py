"""Ratings across every game of the site between two or more people.

Folding all those games for each page would grow with the site's history. `RatingStep` rows
therefore hold each person's skill after each game. A write that adds or removes a game only leaves
a `RatingChange` at that game's time. A reader starts from the steps before the earliest change and
folds the few games after it, so it is right even before a worker has stored the new steps.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Min, Q

from campaigns.accounts.models import User
from campaigns.seasons.facts import Battle
from campaigns.seasons.models import RatingChange, RatingStep, Report
from campaigns.seasons.queries.rated_games import (
    BEGINNING,
    END,
    RatedGame,
    rated_as,
    rated_games,
)
from campaigns.seasons.state import SeasonState
from engine.league.ratings import Rating, Skill, ratings, skills_after

MOST_PEOPLE_BY_NAME = 2000
"""For more than these, reading everyone's steps is no dearer, and needs no long list in SQL."""


@dataclass(frozen=True)
class Rung:
    player: str
    rating: Rating


def ratings_in(
    system: str, supposing: SeasonState | None = None, of: Collection[int] | None = None
) -> dict[int, Rating]:
    """The ratings of the people `of`, or of everyone, by `rated_as`.

    `supposing` stands in for what is stored of its season.
    """
    removed, added = _difference(supposing) if supposing and supposing.season.rated else ({}, [])
    since = min(
        [earliest_change(system) or END, *removed.values(), *(each.played_at for each in added)]
    )
    games = rated_games(system, since, without=removed, besides=added) if since < END else []
    skills = skills_before(system, since, None if of is None else {*of, *people_in(games)})
    for game in games:
        skills |= skills_after(game.result, skills)
    return {person: skill.rating for person, skill in skills.items() if of is None or person in of}


def entrants_ratings(state: SeasonState, as_supposed: bool = False) -> dict[int, Rating]:
    """The ratings of a season's entrants, by entrant. One who has no rated game is left out."""
    people = {id: person for id, each in state.entrants.items() if (person := rated_as(each))}
    rated = ratings_in(state.season.system, state if as_supposed else None, {*people.values()})
    return {id: rated[person] for id, person in people.items() if person in rated}


def ladder(system: str) -> list[Rung]:
    """The rated accounts, best first."""
    rated = ratings_in(system)
    names = dict(User.objects.values_list("pk", "username"))
    rungs = (Rung(names[person], rating) for person, rating in rated.items() if person in names)
    return sorted(rungs, key=lambda rung: (-rung.rating.value, rung.player))


def ratings_over_time(system: str, person: int) -> dict[datetime, Rating]:
    """One person's rating after each moment at which they played, oldest first."""
    since = earliest_change(system) or END
    steps = RatingStep.objects.filter(system=system, person=person, since__lt=since)
    stored = steps.order_by("since", "games").values_list("since", "mu", "sigma", "games", "wins")
    history = {step[0]: Skill(*step[1:]).rating for step in stored}
    games = rated_games(system, since) if since < END else []
    skills = skills_before(system, since, people_in(games)) if games else {}
    for game in games:
        skills |= (after := skills_after(game.result, skills))
        if person in after:
            history[game.at] = after[person].rating
    return history


def ratings_are_sound(system: str) -> bool:
    """Whether the cache gives what a plain fold of every game gives. Play may go on meanwhile."""
    cached = ratings_in(system)
    folded = ratings(game.result for game in rated_games(system, BEGINNING))
    return cached == folded or cached != ratings_in(system)


def earliest_change(system: str) -> datetime | None:
    changes = RatingChange.objects.filter(system=system)
    earliest: datetime | None = changes.aggregate(since=Min("since"))["since"]
    return earliest


def people_in(games: Iterable[RatedGame]) -> set[int]:
    return {person for game in games for person in game.result.entrants}


def skills_before(system: str, moment: datetime, people: set[int] | None) -> dict[int, Skill]:
    steps = RatingStep.objects.filter(system=system)
    if people is not None and len(people) <= MOST_PEOPLE_BY_NAME:
        steps = steps.filter(person__in=people)
    # Two queries each use an index, where one with an OR would read a person's every step.
    fields = "person", "mu", "sigma", "games", "wins"
    last, ended = (
        steps.filter(held, since__lt=moment).values_list(*fields)
        for held in (Q(until=None), Q(until__gte=moment))
    )
    return {person: Skill(*skill) for person, *skill in last.union(ended, all=True)}


def _difference(state: SeasonState) -> tuple[dict[int, datetime], list[Battle]]:
    """The stored results that `state` lacks, with their times, and the battles that it adds."""
    results = Report.objects.filter(season=state.season, status=Report.Status.CONFIRMED)
    stored = {id: at or BEGINNING for id, at in results.values_list("pk", "played_at")}
    supposed = {played.report: played.battle for played in state.played}
    return (
        {id: at for id, at in stored.items() if id not in supposed},
        [battle for id, battle in supposed.items() if id not in stored],
    )
