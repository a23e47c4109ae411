"""The map and its teams, for any page. Those pages need `seasons/war.css`."""

from typing import Any

from django import template
from django.utils.safestring import SafeString, mark_safe

from campaigns.seasons.queries.stakes import staked_sectors
from campaigns.seasons.queries.teams import team_standings
from campaigns.seasons.queries.wording import boon_text
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import Team, war_of
from engine.war.picture import css_colour, draw

register = template.Library()
register.filter(boon_text)


@register.simple_tag
def war_picture(state: SeasonState, upright: bool = False, key: bool = False) -> SafeString:
    """The map as it stands, in the page's theme, or nothing if the season has none."""
    war = war_of(state)
    if war is None:
        return SafeString()
    scene = war.scene(staked={sector.id for sector in staked_sectors(state).values()})
    # ElementTree has escaped every name in it.
    return mark_safe(draw(scene, "auto", upright, key, "upright" if upright else "map"))


@register.inclusion_tag("seasons/team_scores.html")
def team_scores(state: SeasonState) -> dict[str, Any]:
    war = war_of(state)
    return {"rows": team_standings(state), "sectors": len(war.map.sectors) if war else 0}


@register.inclusion_tag("seasons/team_name.html")
def team_name(team: Team) -> dict[str, Any]:
    return {"team": team, "colour": team_colour(team)}


@register.filter
def team_colour(team: Team) -> str:
    return css_colour(team.banner.colour, "auto")
