from typing import Any

from django.db import models
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.models import AppendOnly
from campaigns.games.clocks import Clock
from campaigns.games.notices import WordedCharField, WordedTextField

MOST_ENTRIES = 50_000
MOST_LOG_BYTES = 60_000_000
"""A log that reaches either limit takes no more moves, so that its export can be imported."""
SNAPSHOT_EVERY = 25


class Game(models.Model):
    """A game's identity, and what lists need to know without replaying its log."""

    class Status(models.TextChoices):
        ACTIVE = "active"
        FINISHED = "finished"
        VOID = "void"

    class Origin(models.TextChoices):
        NEW = "new"
        FORK = "fork"
        IMPORT = "import"

    class Dice(models.TextChoices):
        THESEUS = "theseus"
        TABLE = "table"

    system = models.CharField(max_length=40)
    scenario = models.CharField(max_length=60)
    name = models.CharField(max_length=200)
    secret = models.CharField(max_length=64)
    """It is in hex. It keys the dice and the chain, and is shown only once the game is over."""
    created_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    origin = models.CharField(max_length=10, choices=Origin, default=Origin.NEW)
    forked_from = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    rematch = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    """The game that was offered after this one, unless that is void."""
    request_key = models.CharField(max_length=64, blank=True, db_index=True)
    """A digest of the request that made the game. It detects a repeat."""
    rated = models.BooleanField(default=False)
    """Whether it is played for ratings. It stops being so if a player leaves without accepting."""
    season_unrated = models.BooleanField(default=False)
    """Whether its campaign or league is out of the ratings, which can change at any time."""
    public = models.BooleanField(default=False)
    listed = models.BooleanField(default=False)
    """Whether its open seats are on the open list, for any member to take."""
    managed = models.BooleanField(default=False)
    """Whether it belongs to a campaign or a league, whose organisers alone may void it."""
    part_of = models.CharField(max_length=200, blank=True)
    """These two hold the name of the game's campaign or league, and the path of its page."""
    part_of_url = models.CharField(max_length=200, blank=True)

    dice = models.CharField(max_length=10, choices=Dice, default=Dice.THESEUS)
    """Who rolls: Theseus, or the people at a real table, who type the faces."""
    bot_dice = models.CharField(max_length=10, choices=Dice, default=Dice.TABLE)
    """At a real table, who rolls for the bots."""
    orders_from = models.PositiveIntegerField(default=1)
    orders_done = models.PositiveIntegerField(default=0)
    """The orders before entry `orders_from` are carried out, and so are this many of its own."""

    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE)
    void_reason = WordedCharField(max_length=300, blank=True)
    void_reason_phrase = models.JSONField(default=dict)
    moved_at = models.DateTimeField(default=timezone.now)
    revision = models.PositiveIntegerField(default=0)
    """Every change that an open page should hear of raises this, and so does chat."""

    # These follow from the log, and `verify` compares them with it.
    seq = models.PositiveIntegerField(default=0)
    waiting_on = models.CharField(max_length=40, blank=True)
    winners = models.JSONField(default=list)

    log_bytes = models.PositiveBigIntegerField(default=0)
    """The size that the entries would have in an exported file. It is kept up only during play."""
    proof = models.JSONField(default=dict)
    """The result of checking the log once the game was over. It is empty until a check passes."""

    bot_due_at = models.DateTimeField(null=True, db_index=True)
    """While a bot is to act, this is the moment from which any worker may take the turn.
    A worker leases the game by moving this into the future."""

    clock = models.JSONField(default=dict)
    """The terms of its clock, as `clocks.Clock` has them. It is empty for a game with none."""
    banks = models.JSONField(default=dict)
    """Each seat's `clocks.Bank`, as it stood when that seat's time last stopped."""
    timed_seat = models.CharField(max_length=40, blank=True)
    timed_from = models.DateTimeField(null=True)
    deadline = models.DateTimeField(null=True, db_index=True)
    """These three say whose time is running, since when, and when it will run out."""
    remind_at = models.DateTimeField(null=True)
    """When that seat's player is to be reminded. It is null once they have been."""

    class Meta:
        ordering = ["-moved_at", "-id"]
        indexes = [models.Index(fields=["status", "moved_at"], name="games_by_status")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/games/{self.pk}/"

    @property
    def is_active(self) -> bool:
        return self.status == self.Status.ACTIVE

    @property
    def is_rated(self) -> bool:
        return self.rated and not self.season_unrated

    @property
    def awaits_players(self) -> bool:
        """Whether someone has yet to accept the game, or to take an open seat."""
        return self.is_active and any(seat.is_awaited for seat in self.seats.all())

    @property
    def clock_terms(self) -> Clock | None:
        return Clock(**self.clock) if self.clock else None

    @property
    def has_typed_dice(self) -> bool:
        return self.dice == self.Dice.TABLE

    @property
    def key(self) -> bytes:
        return bytes.fromhex(self.secret)


class Seat(models.Model):
    """Who plays one side. A bot that has taken over leaves `player` in place, to watch."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    name = models.CharField(max_length=40)
    player = models.ForeignKey(User, models.PROTECT, null=True, related_name="seats")
    bot = models.CharField(max_length=40, blank=True)
    guest = models.CharField(max_length=150, blank=True)
    """In an imported game, this is the player's name on the site that it came from."""
    invitation = models.CharField(max_length=64, blank=True, db_index=True)
    """The token of the link that fills an open seat."""
    used_invitation = models.CharField(max_length=64, blank=True, db_index=True)
    """That token once the seat is filled, so that the link still leads its players to the game."""
    accepted = models.BooleanField(default=True)
    """It is false while a member whom someone else seated has neither accepted nor moved."""
    accepted_with = models.PositiveIntegerField(default=0)
    """The `seq` of the move by which they accepted, if they did so by moving."""
    conceded = models.BooleanField(default=False)
    """Whether the seat has conceded or been forfeited."""
    stood_in = models.BooleanField(default=False)
    """Whether a bot has moved for the seat's player, or held the seat when the game ended."""
    standing_orders = models.JSONField(default=dict)
    """The player's `StandingOrders`. No one else ever sees them, and no export holds them."""
    judged_seq = models.PositiveIntegerField(null=True)
    """The last entry after which they were consulted. It is null while none is in force."""

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["game", "name"], name="one_seat_of_a_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def player_name(self) -> str | None:
        return self.player.username if self.player else self.guest or None

    @property
    def is_open(self) -> bool:
        return bool(self.invitation)

    @property
    def is_awaited(self) -> bool:
        return self.is_open or not (self.accepted or self.bot or self.conceded)


class HiddenGame(models.Model):
    """A game that one member has taken off their own list."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+")
    user = models.ForeignKey(User, models.CASCADE, related_name="hidden_games", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="one_hiding_a_game")]

    def __str__(self) -> str:
        return f"hidden game {self.game_id}"


def seats_with_players() -> "models.Prefetch[Any]":
    return models.Prefetch("seats", Seat.objects.select_related("player"))


class Entry(AppendOnly):
    """One entry of a game's log, as the engine wrote it."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="entries", db_index=False)
    seq = models.PositiveIntegerField()
    text = models.TextField()
    link = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)
    idempotency_key = models.CharField(max_length=64, null=True)  # noqa: DJ001
    """A hash of the account and of the key that it sent. Null stands for no key, since nulls never
    break the unique constraint."""

    class Meta:
        ordering = ["seq"]
        constraints = [
            models.UniqueConstraint(fields=["game", "seq"], name="one_entry_at_a_seq"),
            models.UniqueConstraint(fields=["game", "idempotency_key"], name="one_entry_for_a_key"),
        ]

    def __str__(self) -> str:
        return f"entry {self.seq}"


class Snapshot(models.Model):
    """The position after one entry. It is only a cache, since the log alone gives the same."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="snapshots", db_index=False)
    seq = models.PositiveIntegerField()
    text = models.TextField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "seq"], name="one_snapshot_a_seq")]

    def __str__(self) -> str:
        return f"snapshot {self.seq}"


class Review(models.Model):
    """The study of a game that is over. Such a game never changes, so it needs only one."""

    class Fault(models.TextChoices):
        TOO_SLOW = "too-slow"
        FAILED = "failed"

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    asked_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    text = models.TextField(default="{}")
    """The engine's `Study`: its findings, and while it runs its working notes."""
    due_at = models.DateTimeField(null=True, db_index=True)
    """While it runs, the moment from which any worker may go on with it."""
    leases = models.PositiveIntegerField(default=0)
    """How often a worker has taken it. Only the latest to do so may store anything."""
    lost_leases = models.PositiveIntegerField(default=0)
    """How many of the latest have stored nothing."""
    seconds = models.FloatField(default=0)
    """The processor time that it has taken."""
    fault = models.CharField(max_length=10, choices=Fault, blank=True)

    def __str__(self) -> str:
        return f"review of game {self.game_id}"

    @property
    def running(self) -> bool:
        return self.due_at is not None


class Message(AppendOnly):
    """A line of chat, or a notice of something done around the table, such as a void."""

    game = models.ForeignKey(Game, models.PROTECT, related_name="messages")
    author = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    notice = models.BooleanField(default=False)
    text = WordedTextField()
    text_phrase = models.JSONField(default=dict)
    seq = models.PositiveIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.text


class UndoRequest(models.Model):
    """A take-back that waits for consent. Any new entry ends it."""

    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    seat = models.CharField(max_length=40)
    asked_by = models.ForeignKey(User, models.CASCADE, related_name="+")
    to_seq = models.PositiveIntegerField()
    waiting_on = models.JSONField(default=list)
    """The seats whose consent is still missing."""

    def __str__(self) -> str:
        return f"undo to {self.to_seq}"


class Uptime(models.Model):
    """The one row by which clocks tell time that counts from time when the site was down."""

    served_at = models.DateTimeField(null=True)
    """When a web process last showed that it takes requests."""
    counted_to = models.DateTimeField(null=True)
    """Every deadline allows for each outage up to this moment."""

    def __str__(self) -> str:
        return f"up at {self.counted_to}"
