"""`{% load rosters %}`: any page can show a force list."""

from collections import Counter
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
    counts: Counter[str] = Counter()
    for row in force.roster.units:
        counts[force.catalogue.unit_name(row.unit)] += row.count
    return ", ".join(f"{count} × {name}" if count > 1 else name for name, count in counts.items())
