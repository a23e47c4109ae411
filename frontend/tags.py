"""Template tags that every page has, with no `load`."""

from typing import Any

from django import template
from django.template.context import RequestContext
from django.urls import NoReverseMatch, reverse

from engine.core.setup import faction_of

register = template.Library()

SECTIONS = (
    ("Games", "games:list"),
    ("Campaigns", "campaigns:list"),
    ("Leagues", "leagues:list"),
    ("Rosters", "rosters:list"),
    ("Workshop", "editor:list"),
)


@register.inclusion_tag("components/sections.html", takes_context=True)
def sections(context: RequestContext) -> dict[str, Any]:
    here = getattr(context.get("request"), "path", "")
    links = []
    for label, route in SECTIONS:
        try:
            url = reverse(route)
        except NoReverseMatch:
            continue
        links.append({"label": label, "url": url, "current": here.startswith(url)})
    return {"links": links}


@register.inclusion_tag("components/faction.html")
def faction(seat: str, label: str | None = None) -> dict[str, str]:
    """The mark of a faction or a seat, with its name or `label`."""
    name = seat.replace("-", " ").capitalize()
    return {"faction": faction_of(seat), "label": name if label is None else label}


@register.inclusion_tag("components/empty.html")
def empty_state(title: str, text: str = "", url: str = "", action: str = "") -> dict[str, str]:
    return {"title": title, "text": text, "url": url, "action": action}
