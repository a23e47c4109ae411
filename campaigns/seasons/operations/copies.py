"""Next season: a copy of a season's settings and people, with none of its results."""

from dataclasses import dataclass
from datetime import date, timedelta

from django.db import transaction
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.seasons.facts import Fact, Joined, LevelsApproved, TeamChosen, pack
from campaigns.seasons.models import Entrant, Season
from campaigns.seasons.operations.batches import record_all, store_entrants
from campaigns.seasons.operations.entrants import draw_up, enlisted
from campaigns.seasons.queries.counters import counters_of
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.roles import Actor
from campaigns.seasons.settings import SETTINGS
from campaigns.seasons.signals import season_copied
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import chosen_teams, edited_map
from engine.core.roster import Roster

COPIED = (*SETTINGS, "kind", "system", "options", "missions_text", "files_text", "limits", "rated")
"""A season that the site's owner has taken out of the ratings does not return as a copy."""
UNKNOWN_LIMIT = -1


@dataclass(frozen=True)
class _Carried:
    roster: Roster | None
    limit: int


def copy_season(
    state: SeasonState, actor: Actor, name: str, veterans: bool = False, key: str = ""
) -> Season:
    """Make the next season. With `veterans`, a campaign's forces keep their experience.

    A repeat returns the first copy. It is known by its `key`, or by asking for the very same.
    """
    actor.must_organise(state)
    old = state.season
    season = Season(**{field: getattr(old, field) for field in COPIED})
    season.name, season.phases = name, _phases_from_now(old)
    if war_map := edited_map(state):
        season.map_text = pack(war_map)
    season.key = actor.request_key("copy", old.pk, key or (name, veterans))
    entrants = {each.pk: _same_person(each, actor) for each in state.active}
    forces = {id: _carried(state, id, veterans) for id in entrants}
    with transaction.atomic():
        User.objects.select_for_update().get(pk=state.organisers[0])
        if made := Season.objects.filter(key=season.key).first():
            return made
        season.save()
        season.organisers.add(*state.organisers)
        facts: list[Fact] = [*counters_of(state).values()]
        new_ids = store_entrants(season, entrants)
        for old_id, id in new_ids.items():
            roster = forces[old_id].roster
            facts.append(Joined(id, roster, forces[old_id].limit))
            if team := chosen_teams(state).get(old_id):
                facts.append(TeamChosen(id, team))
            if roster and roster != season.experience.recruits(roster):
                facts.append(LevelsApproved(id))
        record_all(season, facts, actor.name(state))
        season_copied.send(Season, old=old, new=season, entrants=new_ids)
    return season


def _same_person(entrant: Entrant, actor: Actor) -> Entrant:
    """A member is asked again, since a place in one season is no consent to the next."""
    same = {field: getattr(entrant, field) for field in ("name", "faction", "bot", "guest")}
    accepted = entrant.player_id is None or actor.holds(entrant)
    return Entrant(**same, player_id=entrant.player_id, accepted=accepted)


def _carried(state: SeasonState, id: int, veterans: bool) -> _Carried:
    """A list that has outgrown the first limit is to follow, but a veteran force is refitted."""
    season, force, entrant = state.season, forces_of(state).get(id), state.entrants[id]
    if force is None:
        return _Carried(None, season.limit)
    rules = season.rules.forces
    fits = not (rules and rules.problems(force.roster, season.limit))
    if fits:
        roster = force.roster if veterans else season.experience.recruits(force.roster)
        return _Carried(roster, season.limit)
    if entrant.bot:
        drawn = draw_up(season, entrant.faction)
        return _Carried(drawn and enlisted(season, drawn)[1], season.limit)
    if veterans and season.is_campaign:
        return _Carried(force.roster, UNKNOWN_LIMIT)
    return _Carried(None, season.limit)


def _phases_from_now(season: Season) -> list[str]:
    """Phases that have begun move on by whole weeks, so that the first starts within a week."""
    days = [date.fromisoformat(day) for day in season.phases]
    behind = max((timezone.localdate() - days[0]).days, 0) if days else 0
    return [(day + timedelta(weeks=-(-behind // 7))).isoformat() for day in days]
