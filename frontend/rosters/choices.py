"""How a form's drop-down names a force: a member's own roster, a starter, or only a faction."""

from campaigns.accounts.models import User
from campaigns.rosters.choices import picked_roster
from campaigns.rosters.models import SavedRoster
from engine.core.roster import Roster
from engine.core.setup import Starter


def roster_choice(saved: SavedRoster) -> str:
    return f"roster:{saved.pk}"


def starter_choice(starter: Starter) -> str:
    return f"starter:{starter.id}"


def faction_choice(faction: str) -> str:
    return f"faction:{faction}"


def faction_for(choice: str) -> str:
    """The faction of a `faction_choice`, or "" for any other choice."""
    kind, _, which = choice.partition(":")
    return which if kind == "faction" else ""


def roster_for(
    choice: str, user: User | None, system: str, limit: int | None, scenario: str = ""
) -> Roster | None:
    """The roster of a `roster_choice` or a `starter_choice`, or None for any other choice."""
    kind, _, which = choice.partition(":")
    if kind == "roster":
        return picked_roster(user, system, limit, int(which), scenario=scenario)
    return picked_roster(user, system, limit, starter=which if kind == "starter" else "")
