import secrets
from urllib.parse import urlsplit

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.notices.addresses import service_of
from campaigns.seasons.models import Season

MAIL = "mail"
"""The channel of the site's mail server."""


class Kind(models.TextChoices):
    REPORT = "report", "A result to confirm"
    TURN = "turn", "Your turn"
    CHALLENGE = "challenge", "A challenge"
    CLOCK = "clock", "Your time is running out"
    RESET = "reset", "Password reset"
    TEST = "test", "Test letter"
    PAIRINGS = "pairings", "A round's pairings"
    RESULTS = "results", "Results and corrections"
    SCHEDULE = "schedule", "A change of plans"
    DEADLINE = "deadline", "A deadline is near"
    NEWS = "news", "News"


class Subject(models.TextChoices):
    """What a season's organisers can have posted."""

    PAIRINGS = "pairings", "Pairings"
    RESULTS = "results", "Results"
    DEADLINES = "deadlines", "Deadlines"
    NEWS = "news", "News"


class Fault(models.TextChoices):
    """Why a notice was not delivered. The labels are what people read."""

    UNREACHABLE = "unreachable", "The server could not be reached, or did not answer."
    INSECURE = "insecure", "No secure connection could be made. Check the scheme and the port."
    CERTIFICATE = "certificate", "The server's certificate is not trusted."
    SIGN_IN = "sign-in", "The server did not accept the user name and password."
    NOT_ASCII = "not-ascii", "The user name and password for the server must be plain ASCII."
    SENDER = "sender", "The sender's address was refused."
    RECIPIENT = "recipient", "The member's address was refused."
    REFUSED = "refused", "The server refused it."
    UNCONFIRMED = "unconfirmed", "Sending was cut short, so it may or may not have arrived."
    INTERNAL = "internal", "Theseus met a fault. Its log has the cause."
    GONE = "gone", "The webhook was deleted, or may no longer post in its channel."
    BUSY = "busy", "The service asked Theseus to slow down."
    TROUBLE = "trouble", "The service had a fault of its own."
    REDIRECTED = "redirected", "The address leads to another, which Theseus does not follow."
    UNLISTED = "unlisted", "This site no longer lists that host."
    ORPHANED = "orphaned", "Whoever added it no longer organises this private season."


class Webhook(models.Model):
    """An address that posts into a chat channel, for one season or for one member."""

    season = models.ForeignKey(Season, models.CASCADE, null=True, related_name="+")
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    url = models.CharField(max_length=500)
    """Whoever has it can post in the channel, so it is never shown whole or logged."""
    subjects = models.JSONField(default=list)
    added_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    told_seq = models.PositiveIntegerField(default=0)
    """The last entry of the season's ledger that has been looked at for this webhook."""
    ready_at = models.DateTimeField(default=timezone.now)
    """The service's rate allows no message before this moment."""
    stopped = models.BooleanField(default=False)
    """It is gone or orphaned, and is left alone until someone tests it."""
    sent_at = models.DateTimeField(null=True)
    failed_at = models.DateTimeField(null=True)
    fault = models.CharField(max_length=20, choices=Fault, blank=True)
    reply_code = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ["id"]
        constraints = [
            models.UniqueConstraint(fields=["season", "url"], name="one_webhook_in_a_season"),
            models.UniqueConstraint(fields=["user", "url"], name="one_webhook_of_a_member"),
            models.CheckConstraint(
                condition=Q(season=None) ^ Q(user=None), name="a_webhook_has_one_owner"
            ),
        ]

    def __str__(self) -> str:
        """Enough of the address to tell it from another, and too little to use it."""
        parts = urlsplit(self.url)
        ending = parts.path[-4:] if len(parts.path) > 24 else ""
        return f"{parts.netloc}/…{ending}"

    @property
    def channel(self) -> str:
        return f"webhook {self.pk}"

    @property
    def service(self) -> str:
        return service_of(self.url)

    @property
    def is_failing(self) -> bool:
        """Whether the latest attempt failed."""
        return self.failed_at is not None and (not self.sent_at or self.sent_at < self.failed_at)


class Notice(models.Model):
    """One message, from when it is due until some weeks after it is sent."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENDING = "sending"
        SENT = "sent"
        FAILED = "failed"
        DISMISSED = "dismissed", "Not sent"

    channel = models.CharField(max_length=40)
    """The server that it goes through."""
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    """The member whom it is for. A season's post is for nobody in particular."""
    webhook = models.ForeignKey(Webhook, models.CASCADE, null=True, related_name="notices")
    kind = models.CharField(max_length=20, choices=Kind)
    values = models.JSONField(default=dict)
    """What the wording needs, such as a game's id. Backups hold it, so it is never a secret."""
    topic = models.CharField(max_length=60)
    """Names the occasion. A member is told of each occasion once."""
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    due_at = models.DateTimeField(default=timezone.now)
    """When any worker may take it. A worker leases it by moving this into the future."""
    lease = models.UUIDField(null=True)
    """Set afresh by each worker that takes it, so that an earlier one can no longer send it."""
    failures = models.PositiveSmallIntegerField(default=0)
    fault = models.CharField(max_length=20, choices=Fault, blank=True)
    reply_code = models.PositiveSmallIntegerField(null=True)
    """The server's number for the latest fault. Its words are not kept: they may quote a link."""

    class Meta:
        ordering = ["-id"]
        constraints = [
            models.UniqueConstraint(fields=["topic", "user", "channel"], name="one_notice_a_topic"),
            models.UniqueConstraint(fields=["webhook", "topic"], name="one_post_a_topic"),
        ]
        indexes = [models.Index(fields=["status", "due_at"], name="notices_by_status")]

    def __str__(self) -> str:
        return self.topic


def new_pass_token() -> str:
    """It has 89 bits, in small letters and digits that can be told apart and typed on a TV."""
    letters = "abcdefghjkmnpqrstuvwxyz23456789"
    return "-".join("".join(secrets.choice(letters) for _ in range(6)) for _ in range(3))


class Pass(models.Model):
    """A secret link for a program that cannot sign in. It reads only while its maker still may."""

    class Purpose(models.TextChoices):
        CALENDAR = "calendar"
        TV = "tv"

    season = models.ForeignKey(Season, models.CASCADE, related_name="+")
    purpose = models.CharField(max_length=10, choices=Purpose)
    user = models.ForeignKey(User, models.CASCADE, null=True, related_name="+")
    guest_token = models.CharField(max_length=64, blank=True)
    """A guest's pass ends when their own link is claimed or replaced."""
    token = models.CharField(max_length=64, unique=True, default=new_pass_token)

    def __str__(self) -> str:
        return f"{self.purpose} pass {self.pk}"

    def get_absolute_url(self) -> str:
        file = "season.ics" if self.purpose == self.Purpose.CALENDAR else ""
        return f"/{self.purpose}/{self.token}/{file}"
