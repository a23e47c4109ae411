from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from campaigns.trackers.models import Tracker


@contextmanager
def locked(tracker: Tracker) -> Iterator[Tracker]:
    """A transaction in which no one else writes to the tracker. It gives the fresh row."""
    with transaction.atomic():
        yield Tracker.objects.select_for_update().get(pk=tracker.pk)
