"""The season's lock, and appending to its ledger.

On SQLite one writer holds up the whole site, so a season is loaded and folded before its lock is
taken. The season's revision then shows whether anyone wrote in between.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from django.db import transaction
from django.db.models import F, Max

from campaigns.base.errors import Refused, TooBusy
from campaigns.seasons.facts import Fact, pack
from campaigns.seasons.models import LedgerEntry, Season
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState, load

T = TypeVar("T")

MOST_ENTRIES = 10_000
MOST_CHARACTERS = 8_000_000
TRIES_OUTSIDE_THE_LOCK = 3
MOST_CHARACTERS_UNDER_THE_LOCK = 2_000_000


@contextmanager
def row_locked(season: Season) -> Iterator[Season]:
    """A transaction in which no one else writes to the season. It gives the season's fresh row."""
    with transaction.atomic():
        yield Season.with_deleted.select_for_update().get(pk=season.pk)
        Season.with_deleted.filter(pk=season.pk).update(revision=F("revision") + 1)


class _OvertakenError(Exception):
    """Someone else wrote to the season after it was loaded."""


@contextmanager
def planned(
    season: Season,
    plan: Callable[[SeasonState], T],
    still_holds: Callable[[SeasonState], bool] = lambda state: False,
) -> Iterator[tuple[SeasonState, T]]:
    """Run `plan` before taking the lock, and give its result together with the locked state.

    `plan` does the checks and the slow work. It must not write, since it is run again if another
    writer gets in first. After a few such tries, a small season is loaded under the lock. A large
    one would hold everyone up, so its caller is asked to try again.

    A plan that rests on only a part of the season gives `still_holds`. That is asked under the
    lock whether the other writers left the part alone, and if so the plan goes ahead.
    """
    for _ in range(TRIES_OUTSIDE_THE_LOCK):
        state = load(season)
        result = plan(state)
        with suppress(_OvertakenError), row_locked(season) as row:
            if row.revision != state.season.revision and not still_holds(state):
                raise _OvertakenError
            yield state, result
            return
    if state.size > MOST_CHARACTERS_UNDER_THE_LOCK:
        raise TooBusy(f"This {season.kind} is busy with other changes.", 10)
    with row_locked(season):
        state = load(season)
        yield state, plan(state)


@contextmanager
def locked(season: Season) -> Iterator[SeasonState]:
    """Lock the season for a write that has no slow work of its own, and give its state."""
    with planned(season, forces_of) as (state, _):
        yield state


def check_room(state: SeasonState) -> None:
    """Refuse to add to a season that is as large as its pages can bear.

    Open reports can still be settled, games finished and the season ended.
    """
    if len(state.entries) + len(state.open_reports) >= MOST_ENTRIES:
        limit = f"{MOST_ENTRIES:,} entries"
    elif state.size >= MOST_CHARACTERS:
        limit = f"{MOST_CHARACTERS // 1_000_000} MB"
    else:
        return
    raise Refused(f"This {state.season.kind}'s ledger is full, at {limit}. Start a new season.")


def record(season: Season, fact: Fact, author: str = "", reason: str = "") -> None:
    """Append to the ledger of a locked season."""
    last = LedgerEntry.objects.filter(season=season).aggregate(seq=Max("seq"))["seq"]
    LedgerEntry.objects.create(
        season=season, seq=(last or 0) + 1, text=pack(fact), author=author, reason=reason
    )


def record_by(actor: Actor, state: SeasonState, fact: Fact, reason: str = "") -> None:
    """Append what a person did, if the ledger has room for it."""
    check_room(state)
    record(state.season, fact, actor.name(state), reason)
