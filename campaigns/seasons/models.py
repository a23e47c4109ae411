import secrets
from functools import cached_property
from typing import Any, cast

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.models import AppendOnly
from campaigns.games.models import Game
from campaigns.seasons.facts import Battle, Fact, Mission, unpack
from engine.core.experience import Experience, Horde
from engine.core.system import System
from engine.systems import system_named


def new_token() -> str:
    return secrets.token_urlsafe(18)


class Season(models.Model):
    """A league, or a campaign: a league whose forces last and whose missions are a sequence."""

    class Kind(models.TextChoices):
        CAMPAIGN = "campaign"
        LEAGUE = "league"

    class Format(models.TextChoices):
        SWISS = "swiss", "Swiss"
        ROUND_ROBIN = "round-robin", "Round robin"

    kind = models.CharField(max_length=10, choices=Kind)
    name = models.CharField(max_length=100)
    system = models.CharField(max_length=40)
    limit = models.PositiveIntegerField(default=0)
    options = models.JSONField(default=dict)
    missions_text = models.TextField()
    files_text = models.TextField(blank=True)
    """Copies of the data files, such as decks, that every one of its games uses."""
    public = models.BooleanField(default=False)
    organisers = models.ManyToManyField(User, related_name="organised_seasons")
    invitation = models.CharField(max_length=64, default=new_token, unique=True)
    allow_refits = models.BooleanField(default=False)

    format = models.CharField(max_length=20, choices=Format, default=Format.SWISS)
    table_size = models.PositiveSmallIntegerField(default=2)
    round_count = models.PositiveSmallIntegerField(default=0)
    """A league's rounds before any knockout. With 0, a Swiss runs until its organiser ends it."""
    knockout = models.PositiveSmallIntegerField(default=0)
    """How many go through to a knockout finish, or 0 for none."""
    win_points = models.PositiveSmallIntegerField(default=3)
    draw_points = models.PositiveSmallIntegerField(default=1)
    loss_points = models.PositiveSmallIntegerField(default=0)
    bye_points = models.PositiveSmallIntegerField(default=3)
    round_days = models.PositiveSmallIntegerField(default=0)
    confirm_hours = models.PositiveSmallIntegerField(default=72)

    key = models.CharField(max_length=64, unique=True, default=new_token)
    """Names the request that made it, so that a retry makes no second one."""
    created_at = models.DateTimeField(default=timezone.now)
    closed = models.BooleanField(default=False)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/{self.kind}s/{self.pk}/"

    @property
    def is_campaign(self) -> bool:
        return self.kind == self.Kind.CAMPAIGN

    @property
    def rules(self) -> System[Any]:
        return system_named(self.system)

    @property
    def experience(self) -> Experience:
        return self.rules.experience if self.is_campaign else Experience()

    def horde(self, scenario: str, players: int) -> Horde | None:
        """What the players fight, if not each other. Someone who plays alone fights the game."""
        return self.rules.experience.horde(scenario) or (
            Horde("", "The game") if players == 1 else None
        )

    @property
    def missions(self) -> tuple[Mission, ...]:
        return cast(tuple[Mission, ...], unpack(self.missions_text, tuple[Mission, ...]))

    @property
    def files(self) -> dict[str, str]:
        return unpack(self.files_text, dict[str, str]) if self.files_text else {}


class Entrant(models.Model):
    """A place in a season, held by an account, a guest or a bot. In a campaign it is a force."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="entrants")
    name = models.CharField(max_length=100)
    faction = models.CharField(max_length=40, blank=True)
    player = models.ForeignKey(User, models.PROTECT, null=True, related_name="entrants")
    bot = models.CharField(max_length=40, blank=True)
    guest = models.CharField(max_length=100, blank=True)
    guest_token = models.CharField(max_length=64, blank=True, db_index=True)
    withdrawn = models.BooleanField(default=False)
    key = models.CharField(max_length=64)

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["season", "key"], name="one_entrant_a_key")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        word = "forces" if self.season.is_campaign else "entrants"
        return f"{self.season.get_absolute_url()}{word}/{self.pk}/"

    @property
    def holder(self) -> str:
        if self.player:
            return self.player.username
        return f"{self.bot} bot" if self.bot else self.guest


class Round(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    knockout = models.BooleanField(default=False)
    mission_text = models.TextField()
    published = models.BooleanField(default=False)
    deadline = models.DateTimeField(null=True)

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
    """For an online game, who took which seat with what."""

    class Meta:
        ordering = ["table"]

    def __str__(self) -> str:
        return f"{self.round}, table {self.table}"

    @property
    def is_online(self) -> bool:
        return self.game is not None and self.game.is_active


class Report(models.Model):
    """A claim about one game. It counts for nothing until it is confirmed into the ledger."""

    class Status(models.TextChoices):
        PENDING = "pending", "Awaiting confirmation"
        DISPUTED = "disputed"
        CONFIRMED = "confirmed"
        REJECTED = "rejected"
        REPLACED = "replaced", "Corrected"
        REVERSED = "reversed", "Taken back"

    OPEN = (Status.PENDING, Status.DISPUTED)

    season = models.ForeignKey(Season, models.CASCADE, related_name="reports")
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="reports")
    battle_text = models.TextField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    author = models.CharField(max_length=150, blank=True)
    reporter = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    confirmers = models.JSONField(default=list)
    """The entrants, any one of whom may confirm or dispute it."""
    due_at = models.DateTimeField(null=True, db_index=True)
    """While it is pending, the moment at which silence confirms it."""
    replaces = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    reason = models.CharField(max_length=300, blank=True)
    objection = models.CharField(max_length=500, blank=True)
    key = models.CharField(max_length=64, default=new_token)
    digest = models.CharField(max_length=64, blank=True)
    """Of what was claimed, by which a repeat that carries no key is known."""
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["season", "key"], name="one_report_a_key"),
            models.UniqueConstraint(
                fields=["match"], condition=Q(status="confirmed"), name="one_result_a_match"
            ),
            models.UniqueConstraint(
                fields=["match"],
                condition=Q(status__in=["pending", "disputed"]),
                name="one_open_report_a_match",
            ),
        ]

    def __str__(self) -> str:
        return f"report {self.pk}"

    def get_absolute_url(self) -> str:
        return f"{self.season.get_absolute_url()}reports/{self.pk}/"

    @cached_property
    def battle(self) -> Battle:
        return cast(Battle, unpack(self.battle_text, Battle))

    @property
    def is_open(self) -> bool:
        return self.status in self.OPEN


class LedgerEntry(AppendOnly):
    """Levels, frags and standings are folds of these, and are stored nowhere."""

    season = models.ForeignKey(Season, models.PROTECT, related_name="entries", db_index=False)
    seq = models.PositiveIntegerField()
    text = models.TextField()
    author = models.CharField(max_length=150, blank=True)
    """Empty for Theseus itself."""
    reason = models.CharField(max_length=300, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["seq"]
        constraints = [
            models.UniqueConstraint(fields=["season", "seq"], name="one_ledger_entry_at_a_seq")
        ]

    def __str__(self) -> str:
        return f"ledger entry {self.seq}"

    @cached_property
    def fact(self) -> Fact:
        return cast(Fact, unpack(self.text, Fact))


class Reminder(models.Model):
    """A mail that has been sent, so that it is not sent again."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    topic = models.CharField(max_length=60)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "topic"], name="one_mail_a_topic")]

    def __str__(self) -> str:
        return self.topic
