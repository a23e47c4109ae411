"""A season with its settings, and its entrants."""

import secrets
from functools import lru_cache
from typing import Any, cast

from django.core.validators import BaseValidator, MaxValueValidator, MinValueValidator
from django.db import models
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.seasons.facts import Mission, unpack
from engine.core.experience import Experience, Horde
from engine.core.problems import MOST_POINTS
from engine.core.system import System
from engine.systems import system_named
from engine.war.maps import WarMap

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
    move_minutes = _number(
        "minutes for an online move", 0, _between(0, 20_160), "0 is no clock, and 1440 a day."
    )
    bank_minutes = _number(
        "minutes in the clock's bank",
        0,
        _between(0, 20_160),
        "With a bank, each move adds its minutes to a player's time, up to this many. 0 is none.",
    )
    forfeit_on_time = models.BooleanField(
        "a player who runs out of time forfeits",
        default=False,
        help_text="Otherwise a bot takes their seat, until they take it back.",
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
    map_text = models.TextField(blank=True, editable=False)
    """A campaign's own copy of its map, which no later edit in the Workshop reaches."""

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

    @property
    def war_map(self) -> WarMap | None:
        return _unpacked_map(self.map_text) if self.map_text else None


@lru_cache(maxsize=16)
def _unpacked_map(text: str) -> WarMap:
    return cast(WarMap, unpack(text, WarMap))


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
