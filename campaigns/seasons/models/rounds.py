"""Rounds, their matches, and the challenges of open play."""

from functools import cached_property
from typing import cast

from django.db import models
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.games.models import Game
from campaigns.seasons.facts import Mission, unpack
from campaigns.seasons.models.seasons import Season


class Round(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    knockout = models.BooleanField(default=False)
    mission_text = models.TextField()
    published = models.BooleanField(default=False)
    deadline = models.DateTimeField(null=True)
    """In open play, where each agreed game is a round of one match, this is the agreed time."""
    limit = models.PositiveIntegerField(null=True)
    """The points limit at which it is played. A round of the first release has its season's."""

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["season", "number"], name="one_round_of_a_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @cached_property
    def mission(self) -> Mission:
        return cast(Mission, unpack(self.mission_text, Mission))

    @property
    def overdue(self) -> bool:
        return self.deadline is not None and self.deadline < timezone.now()


class Match(models.Model):
    """One table of a round."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="matches")
    table = models.PositiveSmallIntegerField()
    entrants = models.JSONField()
    is_bye = models.BooleanField(default=False)
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="+")
    lineup_text = models.TextField(blank=True)
    """The `Lineup` of its online game."""
    begin_for = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    """While a match between bots waits to be begun, this is the organiser who published it."""
    sector = models.CharField(max_length=40, blank=True)
    """What was staked when it was paired. `queries.stakes.sector_at` says what is staked now."""
    mission_text = models.TextField(blank=True)
    """The mission of its sector, if the table plays that in place of the round's."""

    class Meta:
        ordering = ["table"]

    def __str__(self) -> str:
        return f"{self.round}, table {self.table}"

    @property
    def mission(self) -> Mission:
        own = self.mission_text and unpack(self.mission_text, Mission)
        return cast(Mission, own or self.round.mission)

    @property
    def is_online(self) -> bool:
        return self.game is not None and self.game.is_active


class Challenge(models.Model):
    """An offer of a game in open play. Once all have accepted, it becomes a round of one match."""

    class Status(models.TextChoices):
        OPEN = "open"
        AGREED = "agreed"
        DECLINED = "declined"
        WITHDRAWN = "withdrawn"

    season = models.ForeignKey(Season, models.CASCADE, related_name="challenges")
    entrants = models.JSONField()
    """The challenger comes first."""
    waiting_on = models.JSONField()
    scenario = models.CharField(max_length=60)
    sector = models.CharField(max_length=40, blank=True)
    when = models.DateTimeField(null=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"challenge {self.pk}"
