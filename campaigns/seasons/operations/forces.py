"""What can be done to a force between games. Each is an entry in the ledger."""

from collections.abc import Mapping

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.operations import create_roster
from campaigns.seasons.facts import Adjusted, LevelsApproved, PointsGiven, Refitted, UpgradeChosen
from campaigns.seasons.models import Season
from campaigns.seasons.operations.entrants import enlisted
from campaigns.seasons.operations.ledger import (
    locked,
    record_by,
)
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.queries.forces import Force, force_list, forces_of
from campaigns.seasons.queries.standings import extra_points
from campaigns.seasons.roles import Actor, may_refit
from campaigns.seasons.state import SeasonState
from engine.core.experience import keep_refs
from engine.core.roster import Roster


def approve_levels(season: Season, actor: Actor, entrant_id: int) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        if _force(state, entrant_id).unapproved:
            record_by(actor, state, LevelsApproved(entrant_id))


def choose_upgrades(
    season: Season, actor: Actor, entrant_id: int, bonuses: Mapping[str, str]
) -> None:
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        force = _force(state, entrant_id)
        tracks = {track.key: track for track in force.tracks}
        for key, bonus in bonuses.items():
            if bonus and key in tracks and tracks[key].bonus == bonus:
                continue
            season.experience.choose(force.roster, key, bonus)
            record_by(actor, state, UpgradeChosen(entrant_id, key, tracks[key].name, bonus))


def adjust_level(
    season: Season, actor: Actor, entrant_id: int, key: str, level: int, frags: int, reason: str
) -> None:
    """An organiser sets a level, for example as a catch-up for a force that joined late."""
    with locked(season) as state:
        actor.must_organise(state)
        force = _force(state, entrant_id)
        season.experience.adjust(force.roster, key, level, frags)
        track = next(track for track in force.tracks if track.key == key)
        if (level, frags) != (track.level, track.frags):
            change = Adjusted(entrant_id, key, track.name, level - track.level, frags - track.frags)
            record_by(actor, state, change, reason)


def set_extra_points(
    season: Season, actor: Actor, entrant_id: int, points: int, reason: str
) -> None:
    """Set the points that an entrant has beside their results: a catch-up, or a penalty."""
    with locked(season) as state:
        actor.must_organise(state)
        schedule.check_running(state)
        if change := points - extra_points(state)[state.entrant(entrant_id).pk]:
            record_by(actor, state, PointsGiven(entrant_id, change), reason)


def refit(season: Season, actor: Actor, entrant_id: int, roster: Roster, reason: str = "") -> None:
    """Replace an entrant's roster. Units that stay keep their experience; new ones have none."""
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        season, entrant = state.season, state.entrant(entrant_id)
        if not may_refit(state, actor, entrant):
            raise PermissionDenied("This roster is locked. An organiser can change it.")
        if any(m.is_online and entrant_id in m.entrants for m in state.open_matches):
            raise Refused(f"{entrant} is in the middle of a game. Refit after it.")
        limit = limits.limit_for(state, entrant_id)
        faction, copy = enlisted(season, roster, limit)
        if season.is_campaign and entrant.faction and faction not in (entrant.faction, ""):
            raise Refused("A refit cannot change the faction of a force.", "roster")
        rules = season.experience
        copy = rules.recruits(copy)
        if force := forces_of(state).get(entrant_id):
            copy = keep_refs(force.roster, copy)
            if (
                copy.units == rules.recruits(force.roster).units
                and state.fitted_at[entrant_id] == limit
            ):
                return
        entrant.faction = faction or entrant.faction
        entrant.save()
        record_by(actor, state, Refitted(entrant_id, copy, limit), reason)


def _force(state: SeasonState, entrant_id: int) -> Force:
    entrant = state.entrant(entrant_id)
    force = forces_of(state).get(entrant_id)
    if force is None:
        raise Refused(f"{entrant} has no roster.")
    return force


def save_as_roster(state: SeasonState, entrant_id: int, user: User) -> SavedRoster:
    """Copy a force to the builder, where a refit can be made from it."""
    force = force_list(state, entrant_id)
    if force is None:
        raise Http404("There is no such force.")
    return create_roster(user, force.roster, force.limit)
