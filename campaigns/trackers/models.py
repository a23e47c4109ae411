from functools import cached_property
from typing import Any, cast

from django.db import models
from django.db.models import Q
from django.utils import timezone
from msgspec import Struct

from campaigns.accounts.models import User
from campaigns.base.models import AppendOnly
from campaigns.seasons.facts import unpack
from campaigns.seasons.models import Entrant, Match, Report, Season, new_token
from engine.core.roster import Roster
from engine.core.score_sheet import ScoreSheet
from engine.core.system import System
from engine.systems import system_named
from engine.tracking import marks


class Player(Struct, frozen=True):
    """Who sits in one seat of the sheet, with the force that they brought."""

    seat: str
    name: str
    roster: Roster | None = None
    entrant: int | None = None


class Tracker(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        FINISHED = "finished"
        DISCARDED = "discarded"

    system = models.CharField(max_length=40)
    scenario = models.CharField(max_length=60)
    name = models.CharField(max_length=200)
    sheet_text = models.TextField()
    """No later change of a force or of the rules reaches a sheet that has been drawn up."""
    players_text = models.TextField()
    token = models.CharField(max_length=64, unique=True, default=new_token)
    """Whoever holds the link with this token is at the table."""
    key = models.CharField(max_length=64, unique=True, default=new_token)
    """It names the request that made the tracker, so that a retry makes no second one."""
    created_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    season = models.ForeignKey(Season, models.PROTECT, null=True, related_name="+")
    entrants = models.ManyToManyField(Entrant, related_name="+")
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    round_number = models.PositiveSmallIntegerField(null=True)
    """A mission of a campaign at one table has a number before it has a match."""
    game_key = models.CharField(max_length=200, blank=True)
    """It names one game of a season, so that all who ask for that game get the same tracker."""

    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    finished_seq = models.PositiveIntegerField(default=0)
    """The last mark that had arrived when the game was finished."""
    winners = models.JSONField(default=list)
    """The seats that won."""
    by_objective = models.BooleanField(default=False)
    report = models.ForeignKey(Report, models.PROTECT, null=True, related_name="+")
    """The report that it last sent, which may since have been corrected or taken back."""

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["game_key"],
                condition=Q(status="open") & ~Q(game_key=""),
                name="one_open_tracker_a_game",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/trackers/{self.pk}/"

    @property
    def replay_path(self) -> str:
        return f"{self.get_absolute_url()}replay/"

    @property
    def link_path(self) -> str:
        return f"/trackers/join/{self.token}/"

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def is_finished(self) -> bool:
        return self.status == self.Status.FINISHED

    @property
    def rules(self) -> System[Any]:
        return system_named(self.system)

    @cached_property
    def sheet(self) -> ScoreSheet:
        return cast(ScoreSheet, unpack(self.sheet_text, ScoreSheet))

    @cached_property
    def players(self) -> tuple[Player, ...]:
        """An enemy that the scenario runs itself has a side on the sheet, and no player."""
        return cast(tuple[Player, ...], unpack(self.players_text, tuple[Player, ...]))


class Mark(AppendOnly):
    tracker = models.ForeignKey(Tracker, models.PROTECT, related_name="marks", db_index=False)
    seq = models.PositiveIntegerField()
    """The order of arrival, by which a phone asks for what it lacks. No tally depends on it."""
    key = models.CharField(max_length=marks.LONGEST_KEY)
    text = models.TextField()
    clock = models.BigIntegerField()
    author = models.CharField(max_length=150, blank=True)
    """It is empty for someone who holds only the tracker's link."""
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["seq"]
        constraints = [
            models.UniqueConstraint(fields=["tracker", "seq"], name="one_mark_at_a_seq"),
            models.UniqueConstraint(fields=["tracker", "key"], name="one_mark_a_key"),
        ]

    def __str__(self) -> str:
        return f"mark {self.seq}"

    @cached_property
    def marked(self) -> marks.Marked:
        return marks.Marked(self.key, unpack(self.text, marks.Mark), self.clock)
