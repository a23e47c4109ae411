from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaigns.seasons.models import Season


@contextmanager
def story_locked(season: Season) -> Iterator[None]:
    """A transaction in which no one else writes to the season.

    No fold reads these rows, so the season's revision stays, and with it every cache.
    """
    with transaction.atomic():
        Season.with_deleted.select_for_update().only("pk").get(pk=season.pk)
        yield
