"""Creating a season, changing its settings, and ending it."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.games.operations.visibility import set_public
from campaigns.seasons.facts import Closed, Reopened, SettingsChanged
from campaigns.seasons.models import Round, Season
from campaigns.seasons.operations.ledger import (
    locked,
    planned,
    record,
    record_by,
)
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.roles import Actor
from campaigns.seasons.settings import apply_settings, blank_season
from campaigns.seasons.state import SeasonState


def change_settings(season: Season, actor: Actor, settings: Mapping[str, Any]) -> None:
    with planned(season, lambda state: _apply(state, actor, settings)) as (state, changed):
        if not changed:
            return
        season = state.season
        season.save()
        if state.draft and {"format", "table_size", "missions"} & set(changed):
            state.draft.delete()
        _follow_limits(state)
        record_by(actor, state, SettingsChanged(changed))
    # This is outside the season's lock, because a game that ends takes its own lock first.
    if "public" in changed and actor.user:
        for game in Game.objects.filter(managed=True, part_of_url=season.get_absolute_url()):
            set_public(game, actor.user, season.public)


def _apply(state: SeasonState, actor: Actor, settings: Mapping[str, Any]) -> tuple[str, ...]:
    """Check `settings` and put them on the unsaved season. Return the names that changed."""
    actor.must_organise(state)
    season = state.season
    before = {field.name: field.value_from_object(season) for field in season._meta.fields}
    over, played = schedule.is_over(state), season.missions[: schedule.fixed_missions(state)]
    apply_settings(season, settings)
    changed = [name for name, value in before.items() if getattr(season, name) != value]
    for name in ("format", "table_size"):
        if name in changed and state.rounds:
            raise Refused("This cannot change once a round has been published.", name)
    if over and set(changed) - {"name", "public"}:
        raise Refused(f"This {season.kind} has ended. Reopen it to change how it is played.")
    if season.missions[: len(played)] != played:
        names = ", ".join(mission.name for mission in played)
        raise Refused(f"Missions that have begun stay first in the list: {names}.", "missions")
    if "map_text" in changed and (war_map := season.war_map):
        fought_over = {played.battle.sector for played in state.played} - {""}
        if lost := ", ".join(sorted(fought_over - war_map.by_id.keys())):
            raise Refused(f"That map lacks sectors that have been fought over: {lost}.", "map")
    if "format" in changed and state.challenges:
        raise Refused("First answer or withdraw the open challenges.", "format")
    return tuple(name.removesuffix("_text") for name in changed)


def _follow_limits(state: SeasonState) -> None:
    """A finished round keeps its limit. Forces that no longer fit are asked to refit."""
    unfinished = {match.round for match in state.open_matches} | {state.draft}
    for round in filter(None, unfinished):
        limit = limits.planned_limit(state.season, round.number)
        Round.objects.filter(pk=round.pk).update(limit=limit)


def set_closed(season: Season, actor: Actor, closed: bool) -> None:
    """End a season as it stands, whatever is left to play, or reopen it however it ended."""
    with locked(season) as state:
        actor.must_organise(state)
        season = state.season
        if season.closed if closed else not schedule.is_over(state):
            return
        if closed and (state.open_reports or any(m.is_online for m in state.open_matches)):
            raise Refused("First settle the open reports, and finish or void the online games.")
        season.closed = season.held_open = False
        # One whose rounds are all played would end again at once, so it is held open.
        season.held_open = not closed and schedule.is_over(state)
        season.closed = closed
        season.save()
        if closed:
            record(season, Closed(), actor.name(state))
        else:
            record_by(actor, state, Reopened())


def create_season(
    kind: str, system: str, organiser: User, settings: Mapping[str, Any], key: str = ""
) -> Season:
    """Make a season with the given `settings`. A repeated `key` returns the first one."""
    season = blank_season(kind, system)
    apply_settings(season, settings)
    if key:
        season.key = Actor(organiser).request_key(kind, key)
    with transaction.atomic():
        User.objects.select_for_update().get(pk=organiser.pk)
        if made := Season.objects.filter(key=season.key).first():
            return made
        season.save()
        season.organisers.add(organiser)
    return season
