"""The only writers of saved rosters. The caller has checked that the roster is the user's."""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from random import Random

import msgspec
from django.db import transaction
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.errors import Conflict, Refused
from campaigns.rosters.models import Contents, SavedRoster
from campaigns.rosters.names import LONGEST_NAME, checked_name
from campaigns.rosters.queries import starter_roster
from campaigns.rosters.systems import rules_of
from engine.core.forces import ForceRules
from engine.core.problems import MOST_POINTS, MOST_ROWS, factions_in
from engine.core.roster import Roster

Edit = Callable[[ForceRules, Roster], Roster]
MOST_ROSTERS = 1_000
"""Forms offer all of an account's rosters to choose from. Archived ones do not count."""
_ATTEMPTS = 10
SECOND_PRESS = timedelta(seconds=10)
_TWINS_SHARE = ("system", "faction", "name", "limit", "contents", "revision")


class _Overtaken(Exception):
    """Another change was saved while this one was being worked out."""


def create_roster(
    owner: User, roster: Roster, limit: int, faction: str = "", *, once: bool = False
) -> SavedRoster:
    """Save any draft, legal or not. `faction` matters only while the roster has no units.

    With `once`, a second press of a button gives the roster that the first press made.
    """
    catalogue = rules_of(roster.system).catalogue
    if faction and faction not in catalogue.factions:
        known = ", ".join(catalogue.factions)
        raise Refused(f"There is no faction {faction!r}. The factions are: {known}.", "faction")
    saved = SavedRoster(
        owner=owner,
        system=roster.system,
        faction=faction or next(iter(catalogue.factions)),
        limit=_checked_limit(limit),
        catalogue_version=catalogue.version,
        prices=catalogue.prices,
    )
    _store(saved, roster)
    saved.name = checked_name(roster.name) or catalogue.factions[saved.faction]
    return _added(saved, once)


def start_from_starter(owner: User, system: str, starter: str) -> SavedRoster:
    return create_roster(owner, starter_roster(system, starter), limit=0)


def clone_roster(owner: User, original: SavedRoster, *, once: bool = False) -> SavedRoster:
    """Copy a roster at the original's prices. The copy is neither shared nor archived."""
    suffix = " (copy)" if original.owner_id == owner.pk else ""
    copy = SavedRoster(
        owner=owner,
        system=original.system,
        faction=original.faction,
        name=original.name[: LONGEST_NAME - len(suffix)].rstrip() + suffix,
        limit=original.limit,
        contents=original.contents,
        catalogue_version=original.catalogue_version,
        prices=original.prices,
        revision=original.revision,
    )
    return _added(copy, once)


def _added(new: SavedRoster, once: bool) -> SavedRoster:
    with transaction.atomic():
        # The owner's row is locked so that two presses at once cannot both find no twin.
        rosters = User.objects.select_for_update().get(pk=new.owner_id).rosters
        alike = {field: getattr(new, field) for field in _TWINS_SHARE}
        twins = rosters.filter(created_at__gte=timezone.now() - SECOND_PRESS, **alike)
        if once and (twin := twins.first()):
            return twin
        _check_room(new.owner_id)
        new.save()
    return new


def delete_roster(saved: SavedRoster) -> None:
    """Delete it for good. Games, forces and tests that were made from it hold their own copies."""
    saved.delete()


def change_roster(
    saved: SavedRoster,
    *,
    name: str | None = None,
    limit: int | None = None,
    archived: bool | None = None,
    edit: Edit | None = None,
    revision: int | None = None,
) -> None:
    """Make every given change or none. With `revision`, refuse if the roster has changed since."""
    if saved.archived and archived is False:
        _check_room(saved.owner_id)
    # An edit may be slow, so it is worked out before the lock is taken. If another tab gets in
    # first, the edit is worked out again from what that tab saved.
    for _ in range(_ATTEMPTS):
        saved.refresh_from_db()
        seen = saved.revision
        if revision not in (None, seen):
            break
        edited = edit(saved.rules, saved.draft) if edit else None
        with suppress(_Overtaken), _changing(saved, seen if edit else revision):
            if name is not None:
                if not (name := checked_name(name)):
                    raise Refused("A roster needs a name.", "name")
                saved.name = name
            if limit is not None:
                saved.limit = _checked_limit(limit)
            if archived is not None:
                saved.archived = archived
            if edited is not None and edited != saved.draft:
                _store(saved, edited)
            return
    raise Conflict("This roster has changed since you read it. Read it again.")


def fill_roster(saved: SavedRoster, seed: int | None = None) -> None:
    """Complete the roster legally, and spend what can be spent."""

    def fill(rules: ForceRules, draft: Roster) -> Roster:
        return rules.fill(draft, saved.faction, saved.limit, Random(seed))

    change_roster(saved, edit=fill)


def undo_edit(saved: SavedRoster) -> None:
    """Take back the last change to the roster's units."""
    with _changing(saved):
        if not saved.previous_contents:
            raise Conflict("There is nothing to undo.")
        saved.contents, saved.previous_contents = saved.previous_contents, ""
        _follow_faction(saved, saved.draft)


def reprice_roster(saved: SavedRoster) -> None:
    with _changing(saved):
        catalogue = rules_of(saved.system).catalogue
        saved.catalogue_version, saved.prices = catalogue.version, catalogue.prices


def share_roster(saved: SavedRoster) -> None:
    with _changing(saved):
        saved.share_token = saved.share_token or secrets.token_urlsafe(18)


def revoke_link(saved: SavedRoster) -> None:
    with _changing(saved):
        saved.share_token = ""


@contextmanager
def _changing(saved: SavedRoster, revision: int | None = None) -> Iterator[None]:
    """Lock the row and bring `saved` up to date, so that two tabs never undo each other."""
    try:
        with transaction.atomic():
            saved.refresh_from_db(from_queryset=SavedRoster.objects.select_for_update())
            if revision not in (None, saved.revision):
                raise _Overtaken
            saved.revision += 1
            saved.updated_at = timezone.now()
            yield
            saved.save()
    finally:
        saved.refresh_from_db()


def _store(saved: SavedRoster, roster: Roster) -> None:
    if len(roster.units) > MOST_ROWS:
        raise Refused(f"A roster has at most {MOST_ROWS} rows.")
    rows = tuple(
        msgspec.structs.replace(
            row,
            name=checked_name(row.name),
            ref=row.ref if row.ref and saved.pk else f"{saved.revision}-{place}",
        )
        for place, row in enumerate(roster.units)
    )
    contents = msgspec.json.encode(Contents(rows, roster.ranks)).decode()
    if contents != saved.contents:
        saved.previous_contents, saved.contents = saved.contents, contents
    _follow_faction(saved, roster)


def _follow_faction(saved: SavedRoster, roster: Roster) -> None:
    factions = factions_in(rules_of(saved.system).catalogue, roster)
    saved.faction = factions[0] if factions else saved.faction


def _check_room(owner_id: int) -> None:
    if SavedRoster.objects.filter(owner_id=owner_id, archived=False).count() >= MOST_ROSTERS:
        raise Refused(f"You have {MOST_ROSTERS:,} rosters, which is the most. Archive one first.")


def _checked_limit(limit: int) -> int:
    if not 0 <= limit <= MOST_POINTS:
        raise Refused(f"The limit must be from 0 to {MOST_POINTS:,} points.", "limit")
    return limit
