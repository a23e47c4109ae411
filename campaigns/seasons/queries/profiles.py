"""A member's profile: their history, ratings and head-to-head records, as one visitor sees them."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from django.http import Http404

from campaigns.accounts.models import User
from campaigns.accounts.profiles import find_user
from campaigns.seasons.queries.past_games import PastGame, past_games
from campaigns.seasons.queries.ratings import ratings_over_time
from engine.league.ratings import Rating
from engine.league.results import Verdict
from engine.systems import SYSTEMS


@dataclass(frozen=True)
class Record:
    wins: int
    draws: int
    losses: int

    @classmethod
    def of(cls, verdicts: Iterable[Verdict]) -> "Record":
        counts = Counter(verdicts)
        return cls(counts["win"], counts["draw"], counts["loss"])

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses


@dataclass(frozen=True)
class HeadToHead:
    opponent: str
    record: Record


@dataclass(frozen=True)
class RatingPoint:
    at: datetime
    rating: Rating


@dataclass(frozen=True)
class RatingGraph:
    system: str
    rating: Rating
    """Today's, which the site's ratings show to every member."""
    points: list[RatingPoint]
    """The rating after each game that the visitor may see. Others would betray a private game."""


@dataclass(frozen=True)
class Profile:
    member: User
    history: list[PastGame]
    record: Record
    ratings: list[RatingGraph]
    head_to_head: list[HeadToHead]


def member_named(name: str) -> User:
    member = find_user(name)
    if member is None or not member.is_active:
        raise Http404("There is no such member.")
    return member


def profile_of(member: User, visitor: User) -> Profile:
    history = past_games(member, visitor)
    record = Record.of(game.verdict for game in history)
    return Profile(member, history, record, list(_graphs(member, history)), _head_to_head(history))


def games_against(history: list[PastGame], opponent: str) -> list[PastGame]:
    return [
        game
        for game in history
        if any(each.is_member and each.name == opponent for each in game.opponents)
    ]


def _graphs(member: User, history: list[PastGame]) -> Iterator[RatingGraph]:
    seen = {(game.system, game.at) for game in history}
    for system in SYSTEMS:
        if ratings := ratings_over_time(system, member.pk):
            points = [RatingPoint(at, each) for at, each in ratings.items() if (system, at) in seen]
            yield RatingGraph(system, ratings[max(ratings)], points)


def _head_to_head(history: list[PastGame]) -> list[HeadToHead]:
    """The most played opponent comes first."""
    verdicts: dict[str, list[Verdict]] = {}
    for game in history:
        for name, verdict in {o.name: o.verdict for o in game.opponents if o.is_member}.items():
            verdicts.setdefault(name, []).append(verdict)
    records = (HeadToHead(name, Record.of(each)) for name, each in verdicts.items())
    return sorted(records, key=lambda each: (-each.record.games, each.opponent))
