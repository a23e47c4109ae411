"""The costly work that seasons ask of a web process. The API and the pages share these limits.

An organiser's script may enter hundreds of players or results, so most of it has no rate. It only
waits for a place for costly work, which runs one of a caller's requests at a time.
"""

from django.db.models import QuerySet, Sum
from django.http import HttpRequest

from campaigns.base.turns.costs import COSTLY, Cost, take_turn
from campaigns.seasons.models import LedgerEntry, Season, Summary

SHEETS = Cost("sheets of standings or pairings", 120)
IMPORTS = Cost("club sheets or lists of names read", 120)
GUEST_LINKS = Cost("pages of guests' links", 60)
NIGHTS = Cost("nights of results", 60)
PROFILES = Cost("profiles", 120)
COPIES = Cost("copies of a season", 30)

MANY_ENTRIES = 500
MANY_CHARACTERS = 1_000_000


def queue_as_costly(request: HttpRequest) -> None:
    """Call this before pairing, drawing up a force, checking files or rating games again."""
    take_turn(request, COSTLY)


def queue_if_large(request: HttpRequest, seasons: QuerySet[Season]) -> None:
    """Call this before loading `seasons`. Any request about a large season is costly."""
    ids = seasons.values("pk")
    entries = LedgerEntry.objects.filter(season__in=ids).order_by()[MANY_ENTRIES:]
    size = Summary.objects.filter(season__in=ids).aggregate(size=Sum("size"))["size"] or 0
    if entries.exists() or size > MANY_CHARACTERS:
        queue_as_costly(request)
