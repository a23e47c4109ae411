from typing import Literal

import msgspec
from django.db import models
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.names import LONGEST_NAME
from campaigns.rosters.systems import rules_of
from engine.core.forces import ForceRules
from engine.core.roster import Rank, Roster, RosterUnit


class Contents(msgspec.Struct, frozen=True):
    """The stored shape of a roster's rows."""

    units: tuple[RosterUnit, ...]
    ranks: dict[str, Rank]
    format: Literal[1] = 1


class SavedRoster(models.Model):
    """A player's force list, legal or not. Games, campaigns and leagues take copies of it."""

    owner = models.ForeignKey(User, models.CASCADE, related_name="rosters")
    system = models.CharField(max_length=40)
    faction = models.CharField(max_length=40)
    """That of its units, or the one that its owner chose while it has none."""
    name = models.CharField(max_length=LONGEST_NAME)
    limit = models.PositiveIntegerField()
    contents = models.TextField()
    """`Contents` as JSON. Each row's `ref` is its lasting handle in the builder."""
    previous_contents = models.TextField(blank=True)
    """What Undo brings back."""
    catalogue_version = models.CharField(max_length=40)
    prices = models.JSONField()
    """Every price of that version. They hold until the owner chooses to reprice."""
    share_token = models.CharField(max_length=40, blank=True)
    archived = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-updated_at", "-id"]
        constraints = [
            models.UniqueConstraint(
                fields=["share_token"],
                condition=~models.Q(share_token=""),
                name="one_roster_a_link",
            )
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return f"/rosters/{self.pk}/"

    @property
    def share_path(self) -> str:
        return f"/rosters/shared/{self.share_token}/" if self.share_token else ""

    @property
    def draft(self) -> Roster:
        """The roster with the builder's handles on its rows."""
        contents = msgspec.json.decode(self.contents, type=Contents)
        return Roster(self.system, contents.units, self.name, contents.ranks)

    @property
    def roster(self) -> Roster:
        draft = self.draft
        rows = tuple(msgspec.structs.replace(row, ref="") for row in draft.units)
        return msgspec.structs.replace(draft, units=rows)

    @property
    def has_old_prices(self) -> bool:
        return self.catalogue_version != rules_of(self.system).catalogue.version

    @property
    def rules(self) -> ForceRules:
        """The game's rules at this roster's prices."""
        rules = rules_of(self.system)
        return (
            rules.at_prices(self.prices, self.catalogue_version) if self.has_old_prices else rules
        )

    @property
    def force(self) -> ForceList:
        return ForceList(self.rules, self.roster, self.limit, self.faction)
