from functools import cached_property

import msgspec
from django.db import models
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.rosters.models import SavedRoster
from campaigns.trials.plan import Plan


class Trial(models.Model):
    owner = models.ForeignKey(User, models.CASCADE, related_name="trials")
    roster = models.ForeignKey(SavedRoster, models.SET_NULL, null=True, related_name="+")
    plan_text = models.TextField()
    results = models.TextField(blank=True)
    """A letter for each game played so far: W, D or L."""
    due_at = models.DateTimeField(null=True, db_index=True)
    """While it runs, the moment from which any worker may go on with it."""
    fault = models.CharField(max_length=300, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.plan.roster.name

    def get_absolute_url(self) -> str:
        return f"/rosters/trials/{self.pk}/"

    @cached_property
    def plan(self) -> Plan:
        return msgspec.json.decode(self.plan_text, type=Plan)

    @property
    def played(self) -> int:
        return len(self.results)

    @property
    def running(self) -> bool:
        return self.due_at is not None
