from django.db import models
from django.utils import timezone

from campaigns.accounts.models import User

MAIL = "mail"
"""The channel of the site's mail server."""


class Kind(models.TextChoices):
    REPORT = "report", "A result to confirm"
    TURN = "turn", "Your turn"
    RESET = "reset", "Password reset"
    TEST = "test", "Test letter"


class Fault(models.TextChoices):
    """Why a notice was not delivered. The labels are what the site's owner reads."""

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


class Notice(models.Model):
    """One message to one member, from when it is due until some weeks after it is sent."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        SENDING = "sending"
        SENT = "sent"
        FAILED = "failed"
        DISMISSED = "dismissed", "Not sent"

    channel = models.CharField(max_length=40)
    """The server that it goes through."""
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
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
            models.UniqueConstraint(fields=["topic", "user", "channel"], name="one_notice_a_topic")
        ]
        indexes = [models.Index(fields=["status", "due_at"], name="notices_by_status")]

    def __str__(self) -> str:
        return self.topic
