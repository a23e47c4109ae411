from typing import Any

from django import template

from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.queries.wording import gains_text
from campaigns.seasons.state import SeasonState
from frontend.seasons.counters import counter_rows

register = template.Library()
register.filter(gains_text)


@register.inclusion_tag("seasons/counter_table.html")
def counter_table(state: SeasonState) -> dict[str, Any]:
    return counter_rows(state, [row.entrant for row in standings_of(state)])


@register.inclusion_tag("seasons/counter_badges.html")
def counter_badges(state: SeasonState, entrant_id: int) -> dict[str, Any]:
    shown = counter_rows(state, [entrant_id])
    for _, values, titles in shown["rows"]:
        return {"values": list(zip(shown["counters"], values, strict=True)), "titles": titles}
    return {}
