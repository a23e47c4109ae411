from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.systems import rules_of
from engine.core.roster import Roster
from engine.systems import system_named


@dataclass(frozen=True)
class PriceChange:
    name: str
    old: int
    new: int


def rosters_of(user: User, *, archived: bool = False) -> QuerySet[SavedRoster]:
    return SavedRoster.objects.filter(owner=user, archived=archived)


def rosters_to_choose(user: User, system: str) -> QuerySet[SavedRoster]:
    """The user's rosters for a form's choices. A roster's rows are read only if they are used."""
    rosters = rosters_of(user).filter(system=system)
    return rosters.defer("contents", "previous_contents", "prices")


def own_roster(user: User, id: int) -> SavedRoster:
    """Archived or not. Anyone else's is a 404."""
    return get_object_or_404(SavedRoster, owner=user, pk=id)


def shared_roster(token: str) -> SavedRoster:
    if not token:
        raise Http404
    return get_object_or_404(SavedRoster, share_token=token)


def starter_roster(system: str, starter: str) -> Roster:
    starters = {each.id: each.roster for each in system_named(system).starters}
    if starter not in starters:
        known = ", ".join(starters) or "none"
        raise Refused(f"There is no starter force {starter!r}. There are: {known}.", "starter")
    return starters[starter]


def price_changes(saved: SavedRoster) -> list[PriceChange]:
    """The rows whose cost would change if `saved` were repriced."""
    then, now = saved.rules.catalogue, rules_of(saved.system).catalogue
    changes = (
        PriceChange(now.title(row), then.cost(row), now.cost(row)) for row in saved.roster.units
    )
    return [change for change in changes if change.old != change.new]


def roster_to_field(saved: SavedRoster, limit: int | None = None, scenario: str = "") -> Roster:
    """The roster, if it may play `scenario` at `limit`: by default, its own."""
    if price_changes(saved):
        raise Refused(
            f"“{saved.name}” was priced by an earlier catalogue. Open it and reprice it first.",
            "roster",
        )
    roster = saved.roster
    limit = saved.limit if limit is None else limit
    if problems := saved.rules.problems_in(scenario, roster, limit):
        reasons = " ".join(problem.text for problem in problems)
        raise Refused(f"“{saved.name}” cannot be fielded. {reasons}", "roster")
    return roster
