"""`{% load rosters %}`: any page can show a force list."""

from typing import Any

from django import template

from campaigns.rosters.force_list import ForceList
from frontend.rosters.showing import Row, rows_of

register = template.Library()


@register.inclusion_tag("rosters/force_cards.html")
def force_cards(force: ForceList) -> dict[str, Any]:
    return {"force": force, "rows": rows_of(force)}


@register.filter
def rows(force: ForceList) -> list[Row]:
    return rows_of(force)


@register.filter
def unit_summary(force: ForceList) -> str:
    name = force.catalogue.unit_name
    return ", ".join(
        f"{row.count} × {name(row.unit)}" if row.count > 1 else name(row.unit)
        for row in force.roster.units
    )
