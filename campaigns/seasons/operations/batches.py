"""Writing many entrants or facts in a few statements, so that the lock is soon given back."""

from collections.abc import Mapping, Sequence

from campaigns.base.errors import Refused
from campaigns.seasons.facts import Fact, pack
from campaigns.seasons.models import Entrant, LedgerEntry, Season, new_token
from campaigns.seasons.operations.ledger import MOST_ENTRIES, check_room
from campaigns.seasons.state import SeasonState


def check_room_for(state: SeasonState, facts: int) -> None:
    check_room(state)
    if len(state.entries) + len(state.open_reports) + facts > MOST_ENTRIES:
        kind = state.season.kind
        raise Refused(f"That would take this {kind}'s ledger past {MOST_ENTRIES:,} entries.")


def store_entrants(season: Season, entrants: Mapping[int, Entrant]) -> dict[int, int]:
    """Save new entrants. Give the id of each by its key in `entrants`."""
    for entrant in entrants.values():
        entrant.pk, entrant.season, entrant.key = None, season, new_token()
        entrant.guest_token = new_token() if entrant.guest else ""
    Entrant.objects.bulk_create(entrants.values())
    return {key: entrant.pk for key, entrant in entrants.items()}


def record_all(season: Season, facts: Sequence[Fact], author: str) -> int:
    """Append to the ledger of a locked season, and give the last entry's `seq`."""
    last = LedgerEntry.objects.filter(season=season).values_list("seq", flat=True).last() or 0
    LedgerEntry.objects.bulk_create(
        LedgerEntry(season=season, seq=seq, text=pack(fact), author=author)
        for seq, fact in enumerate(facts, last + 1)
    )
    return last + len(facts)
