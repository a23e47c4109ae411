"""The season's lock, and appending to its ledger."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaigns.seasons.facts import Fact, pack
from campaigns.seasons.models import LedgerEntry, Season
from campaigns.seasons.state import SeasonState, load_all


@contextmanager
def locked(season: Season) -> Iterator[SeasonState]:
    """Every write to a season happens inside this, so writers take turns."""
    with transaction.atomic():
        yield load_all([Season.objects.select_for_update().get(pk=season.pk)])[0]


def record(season: Season, fact: Fact, author: str = "", reason: str = "") -> None:
    """Append to the ledger of a locked season."""
    seq = LedgerEntry.objects.filter(season=season).count() + 1
    LedgerEntry.objects.create(
        season=season, seq=seq, text=pack(fact), author=author, reason=reason
    )
