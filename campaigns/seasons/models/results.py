"""Reports, and the ledger in which they become results."""

from functools import cached_property
from typing import Any, cast

from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.models import AppendOnly
from campaigns.seasons.facts import Battle, Fact, unpack
from campaigns.seasons.models.rounds import Match
from campaigns.seasons.models.seasons import Season, new_token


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
