"""The map and its teams, for any page. Those pages need `seasons/war.css`."""

import json
from collections.abc import Collection
from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe

from campaigns.seasons.queries.stakes import staked_sectors
from campaigns.seasons.queries.teams import team_standings
from campaigns.seasons.queries.wording import boon_text
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import Team, boons_of, chosen_teams, war_of
from engine.war.maps import Sector
from engine.war.picture import Scene, css_colour, draw, draw_locator
from frontend.seasons.war_front import show_fights, show_sectors, state_of_the_war

register = template.Library()
register.filter(boon_text)


@register.simple_tag
def war_picture(
    state: SeasonState, upright: bool = False, key: bool = False, staked: Collection[str] = ()
) -> SafeString:
    """The map as it stands, in the page's theme, or nothing if the season has none."""
    war = war_of(state)
    if war is None:
        return SafeString()
    scene = war.scene(staked=staked or {sector.id for sector in staked_sectors(state).values()})
    # ElementTree has escaped every name in it.
    return mark_safe(draw(scene, "auto", upright, key, "upright" if upright else "map"))


@register.filter
def locator(scene: Scene) -> SafeString:
    # It holds only shapes and colours, and ElementTree has escaped those.
    return mark_safe(draw_locator(scene))


@register.inclusion_tag("seasons/war_pictures.html")
def war_pictures(state: SeasonState, staked: Collection[str] = ()) -> dict[str, Any]:
    """The map twice: lengthways, and upright for a phone."""
    return {
        "lengthways": war_picture(state, staked=staked),
        "upright": war_picture(state, upright=True, staked=staked),
    }


@register.inclusion_tag("seasons/war_front.html")
def war_front(state: SeasonState) -> dict[str, Any]:
    """The map that leads a campaign's page, with its slider."""
    war = war_of(state)
    if war is None:
        return {}
    return {
        "state": state,
        "base": state.season.get_absolute_url(),
        "war": war,
        "places": json.dumps(list(war.teams)),
        "news": state_of_the_war(state, war),
        "sectors": show_sectors(state, war),
        "fights": show_fights(state, war),
    }


@register.inclusion_tag("seasons/force_in_war.html")
def force_in_war(state: SeasonState, entrant_id: int) -> dict[str, Any]:
    war = war_of(state)
    return {
        "base": state.season.get_absolute_url(),
        "team": war and war.teams.get(war.team_of.get(entrant_id, "")),
        "boons": boons_of(state).get(entrant_id, ()),
    }


@register.simple_tag
def sector_named(state: SeasonState, id: str) -> Sector | None:
    war = war_of(state)
    return war.map.by_id.get(id) if war else None


@register.inclusion_tag("seasons/team_table.html")
def team_table(state: SeasonState) -> dict[str, Any]:
    return {"rows": team_standings(state)}


@register.inclusion_tag("seasons/team_scores.html")
def team_scores(state: SeasonState) -> dict[str, Any]:
    war = war_of(state)
    return {"rows": team_standings(state), "sectors": len(war.map.sectors) if war else 0}


@register.inclusion_tag("seasons/team_name.html")
def team_name(team: Team) -> dict[str, Any]:
    return {"team": team, "colour": team_colour(team)}


@register.inclusion_tag("seasons/team_name.html")
def chosen_team(state: SeasonState, entrant_id: int) -> dict[str, Any]:
    """A force's team, where its faction's mark does not already show it."""
    war, id = war_of(state), chosen_teams(state).get(entrant_id)
    return team_name(war.teams[id]) if war and id else {}


@register.filter
def team_colour(team: Team) -> str:
    return css_colour(team.banner.colour, "auto")
