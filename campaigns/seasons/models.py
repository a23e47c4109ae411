import secrets
from functools import cached_property
from typing import Any, cast

from django.core.validators import BaseValidator, MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.models import AppendOnly
from campaigns.games.models import Game
from campaigns.seasons.facts import Battle, Fact, Mission, unpack
from engine.core.experience import Experience, Horde
from engine.core.problems import MOST_POINTS
from engine.core.system import System
from engine.systems import system_named

MOST_MISSIONS = 60
EDITION = 2


def new_token() -> str:
    return secrets.token_urlsafe(18)


def _between(least: int, most: int) -> list[BaseValidator]:
    return [MinValueValidator(least), MaxValueValidator(most)]


def _number(
    label: str, default: int, validators: list[BaseValidator], help_text: str = ""
) -> "models.PositiveSmallIntegerField[int, int]":
    return models.PositiveSmallIntegerField(
        label, default=default, validators=validators, help_text=help_text
    )


class _NotDeleted(models.Manager["Season"]):
    def get_queryset(self) -> "models.QuerySet[Season]":
        return super().get_queryset().filter(deleted_at=None)


class Season(models.Model):
    """A league, or a campaign: a league whose forces last and whose missions are a sequence."""

    class Kind(models.TextChoices):
        CAMPAIGN = "campaign"
        LEAGUE = "league"

    class Format(models.TextChoices):
        SWISS = "swiss", "Swiss"
        ROUND_ROBIN = "round-robin", "Round robin"
        OPEN = "open", "Open play"

    # Each editable field is a setting. The form, the API and the checks are all made from it.
    name = models.CharField(max_length=100)
    limit = models.PositiveIntegerField(
        "points limit", default=0, validators=_between(0, MOST_POINTS)
    )
    public = models.BooleanField(
        default=False,
        help_text="Anyone may read it and watch its games. Joining is by invitation.",
    )
    allow_refits = models.BooleanField(
        "players may refit their forces between missions", default=False
    )
    format = models.CharField(
        max_length=20,
        choices=Format,
        default=Format.SWISS,
        help_text="Swiss pairs those on like points. In a round robin every pair meets. "
        "In open play nobody is paired, and players challenge each other.",
    )
    table_size = models.PositiveSmallIntegerField(
        "players at a table",
        default=2,
        choices=[(2, "Two"), (3, "Three")],
        validators=_between(2, 3),
    )
    round_count = _number(
        "rounds",
        0,
        _between(0, MOST_MISSIONS),
        "With 0, a round robin plays out and a Swiss runs until you end it.",
    )
    knockout = _number(
        "knockout finish", 0, _between(0, 64), "How many go through. 0 is no knockout."
    )
    win_points = _number("win", 3, _between(0, 100))
    draw_points = _number("draw or shared win", 1, _between(0, 100))
    loss_points = _number("loss", 0, _between(0, 100))
    bye_points = _number("bye", 3, _between(0, 100))
    round_days = _number("days for a round", 0, _between(0, 365), "0 is no deadline.")
    confirm_hours = _number(
        "hours to confirm a result", 72, _between(1, 720), "Then silence confirms."
    )

    games_a_phase = _number(
        "games that count in a phase", 0, _between(0, 100), "For each player. 0 is no cap."
    )
    games_an_opponent = _number(
        "games that count against one opponent", 0, _between(0, 100), "0 is no cap."
    )
    mixed_tables = models.BooleanField(
        "mixed factions matter more than avoiding a rematch", default=False
    )
    printed_map = models.BooleanField(
        "use the printed map", default=False, help_text="Briefings then leave Theseus's map out."
    )

    # These settings are lists or take their shape from the game, so each is treated by itself.
    limits = models.JSONField(default=list, editable=False)
    """The points limit of each round, or of each phase. The last holds from then on."""
    phases = models.JSONField(default=list, editable=False)
    """The first day of each phase of open play, as an ISO date."""
    options = models.JSONField(default=dict, editable=False)
    missions_text = models.TextField(editable=False)
    files_text = models.TextField(blank=True, editable=False)
    """Copies of the data files, such as decks, that every one of its games uses."""

    kind = models.CharField(max_length=10, choices=Kind, editable=False)
    system = models.CharField(max_length=40, editable=False)
    organisers = models.ManyToManyField(User, related_name="organised_seasons")
    invitation = models.CharField(max_length=64, default=new_token, unique=True, editable=False)
    key = models.CharField(max_length=64, unique=True, default=new_token, editable=False)
    """It names the request that made the season, so that a retry makes no second one."""
    created_at = models.DateTimeField(default=timezone.now, editable=False)
    closed = models.BooleanField(default=False, editable=False)
    held_open = models.BooleanField(default=False, editable=False)
    """An organiser reopened it after its last round. It then ends by hand, or after a new round."""
    deleted_at = models.DateTimeField(null=True, editable=False)
    rated = models.BooleanField(default=True, editable=False)
    """The site's owner can take a season out of the ratings."""
    edition = models.PositiveSmallIntegerField(default=EDITION, editable=False)
    """The rules of ranking under which it began. A season keeps them, and so keeps its ranks."""
    revision = models.PositiveIntegerField(default=0, editable=False)
    """Every write raises it, so a writer can tell whether what it loaded is still current."""

    objects = _NotDeleted()
    with_deleted = models.Manager["Season"]()

    _missions: tuple[str | None, tuple[Mission, ...]] = None, ()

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
    def is_open_play(self) -> bool:
        return self.format == self.Format.OPEN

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
        # A page asks many times, and the text may hold whole maps.
        if self._missions[0] is not self.missions_text:
            self._missions = self.missions_text, unpack(self.missions_text, tuple[Mission, ...])
        return self._missions[1]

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
    removed = models.BooleanField(default=False)
    """A removed entrant is hidden everywhere, and is kept only so that the ledger can name them."""
    accepted = models.BooleanField(default=True)
    """A member whom an organiser entered by name has yet to accept the place."""
    draft_text = models.TextField(blank=True)
    """Edits of the force that have not yet been saved as a refit."""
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

    class Meta:
        ordering = ["table"]

    def __str__(self) -> str:
        return f"{self.round}, table {self.table}"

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
    when = models.DateTimeField(null=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"challenge {self.pk}"


class Report(models.Model):
    """A battle that someone sent in. It counts for nothing until it is confirmed."""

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
    played_at = models.DateTimeField(null=True, db_index=True)
    """A copy of the battle's time, by which ratings find the results after a given moment."""
    status = models.CharField(max_length=10, choices=Status, default=Status.PENDING)
    author = models.CharField(max_length=150, blank=True)
    reporter = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    confirmers = models.JSONField(default=list)
    """Any one of these entrants may confirm or dispute the report."""
    due_at = models.DateTimeField(null=True, db_index=True)
    """While the report is pending, silence confirms it at this moment."""
    replaces = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    reason = models.CharField(max_length=300, blank=True)
    objection = models.CharField(max_length=500, blank=True)
    key = models.CharField(max_length=64, default=new_token)
    digest = models.CharField(max_length=64, blank=True)
    """A digest of the request. It detects a repeat that has no key."""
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

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.played_at = self.battle.played_at if self.battle_text else None
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return f"{self.season.get_absolute_url()}reports/{self.pk}/"

    @cached_property
    def battle(self) -> Battle:
        return cast(Battle, unpack(self.battle_text, Battle))

    @property
    def is_open(self) -> bool:
        return self.status in self.OPEN


class LedgerEntry(AppendOnly):
    """One fact of a season. Levels, frags and standings are folds of these, and are not stored."""

    season = models.ForeignKey(Season, models.PROTECT, related_name="entries", db_index=False)
    seq = models.PositiveIntegerField()
    text = models.TextField()
    author = models.CharField(max_length=150, blank=True)
    """It is empty when Theseus itself acted."""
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


class Summary(models.Model):
    """What lists need to know of a season before loading it. It is a cache."""

    season = models.OneToOneField(Season, models.CASCADE, related_name="summary")
    revision = models.PositiveIntegerField()
    """The summary is true only while the season is still at this revision."""
    over = models.BooleanField()
    """Whether it has ended with no report left open, so that nothing in it waits on anyone."""
    size = models.PositiveIntegerField()

    def __str__(self) -> str:
        return f"summary at revision {self.revision}"


class RatingStep(models.Model):
    """One person's skill from one rated game until their next. It is a cache."""

    system = models.CharField(max_length=40)
    person = models.BigIntegerField()
    """An account's id, or the negative of a guest's entrant id."""
    since = models.DateTimeField()
    until = models.DateTimeField(null=True)
    mu = models.FloatField()
    sigma = models.FloatField()
    games = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()

    class Meta:
        indexes = [
            models.Index(fields=["system", "person", "until"]),
            models.Index(fields=["system", "since"]),
        ]

    def __str__(self) -> str:
        return f"rating of {self.person} after {self.games} games"


class RatingChange(models.Model):
    """A note that a rated game was added or removed, so that later steps are out of date."""

    system = models.CharField(max_length=40)
    since = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.system} since {self.since}"


class Reminder(models.Model):
    """A mail that has been sent, so that it is not sent again."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    topic = models.CharField(max_length=60)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "topic"], name="one_mail_a_topic")]

    def __str__(self) -> str:
        return self.topic
