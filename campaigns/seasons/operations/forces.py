"""What can be done to a force between games. Each is an entry in the ledger."""

from collections.abc import Mapping
from contextlib import suppress

from django.core.exceptions import PermissionDenied
from django.http import Http404

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.rosters.models import SavedRoster
from campaigns.rosters.operations import create_roster
from campaigns.seasons.facts import Adjusted, LevelsApproved, PointsGiven, Refitted, UpgradeChosen
from campaigns.seasons.models import Entrant, Season
from campaigns.seasons.operations.entrants import admitted
from campaigns.seasons.operations.ledger import (
    locked,
    record_by,
)
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.queries.forces import Force, force_list, forces_of
from campaigns.seasons.queries.standings import extra_points
from campaigns.seasons.queries.upgrades import changeable_upgrades
from campaigns.seasons.roles import (
    Actor,
    may_refit,
    may_switch_faction_by_refit,
)
from campaigns.seasons.state import SeasonState
from engine.core.experience import BadProgress, keep_refs
from engine.core.roster import Roster


def approve_levels(season: Season, actor: Actor, entrant_id: int) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        if _force(state, entrant_id).unapproved:
            record_by(actor, state, LevelsApproved(entrant_id))


def choose_upgrades(
    season: Season, actor: Actor, entrant_id: int, bonuses: Mapping[str, str]
) -> None:
    """Make open choices, or change those that `changeable_upgrades` allows."""
    with locked(season) as state:
        actor.must_speak_for(state, entrant_id)
        force, rules = _force(state, entrant_id), season.experience
        changeable = {track.key for track in changeable_upgrades(state, actor, entrant_id)}
        tracks = {track.key: track for track in force.tracks}
        for key, bonus in bonuses.items():
            if bonus and key in tracks and tracks[key].bonus == bonus:
                continue
            if key in tracks and tracks[key].bonus and key not in changeable:
                name = tracks[key].name
                raise Refused(f"{name} has played with its upgrade. An organiser can change it.")
            rules.choose(rules.unchoose(force.roster, key), key, bonus)
            record_by(actor, state, UpgradeChosen(entrant_id, key, tracks[key].name, bonus))


def adjust_level(
    season: Season,
    actor: Actor,
    entrant_id: int,
    key: str,
    level: int,
    frags: int | None,
    reason: str,
) -> None:
    """An organiser sets a level, for example as a catch-up for a force that joined late.

    With no `frags`, the unit keeps its own, if it can at that level.
    """
    with locked(season) as state:
        actor.must_organise(state)
        force, rules = _force(state, entrant_id), season.experience
        rules.adjust(force.roster, key, level, frags or 0)
        track = next(track for track in force.tracks if track.key == key)
        if frags is None:
            frags = 0
            with suppress(BadProgress):
                rules.adjust(force.roster, key, level, track.frags)
                frags = track.frags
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
        entrant = entrant_to_refit(state, actor, entrant_id)
        faction, copy = admitted(state, roster, entrant_id)
        is_fixed = not may_switch_faction_by_refit(state, actor, entrant)
        if is_fixed and entrant.faction and faction not in (entrant.faction, ""):
            raise Refused("A refit cannot change the faction of a force.", "roster")
        if force := forces_of(state).get(entrant_id):
            copy = keep_refs(force.roster, copy)
        entrant.faction = faction or entrant.faction
        record_refit(state, actor, entrant, copy, reason)


def entrant_to_refit(state: SeasonState, actor: Actor, entrant_id: int) -> Entrant:
    """The entrant, if `actor` may change their force."""
    actor.must_speak_for(state, entrant_id)
    entrant = state.entrant(entrant_id)
    if not may_refit(state, actor, entrant):
        raise PermissionDenied("This roster is locked. An organiser can change it.")
    return entrant


def record_refit(
    state: SeasonState, actor: Actor, entrant: Entrant, roster: Roster, reason: str = ""
) -> None:
    """Make a checked roster the force, in a locked season. Experience follows each row's `ref`.

    A list that follows its entry may bring levels, as it could have then.
    """
    rules, force = state.season.experience, forces_of(state).get(entrant.pk)
    limit, recruits = limits.limit_for(state, entrant.pk), rules.recruits(roster)
    kept = force is not None and recruits.units == rules.recruits(force.roster).units
    if not kept and any(m.is_online and entrant.pk in m.entrants for m in state.open_matches):
        raise Refused(f"{entrant} is in the middle of a game. Refit after it.")
    entrant.draft_text = ""
    entrant.save()
    if kept and state.fitted_at[entrant.pk] == limit:
        return
    fact = Refitted(entrant.pk, recruits if force else roster, limit, kept)
    record_by(actor, state, fact, reason)
    if fact.roster != recruits and actor.organises(state):
        record_by(actor, state, LevelsApproved(entrant.pk))


def _force(state: SeasonState, entrant_id: int) -> Force:
    entrant = state.entrant(entrant_id)
    force = forces_of(state).get(entrant_id)
    if force is None:
        raise Refused(f"{entrant} has no roster.")
    return force


def save_as_roster(state: SeasonState, entrant_id: int, user: User) -> SavedRoster:
    """Copy a force to the builder, as one of the user's own rosters."""
    force = force_list(state, entrant_id)
    if force is None:
        raise Http404("There is no such force.")
    return create_roster(user, force.roster, force.limit)
