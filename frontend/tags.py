"""Template tags that every page has, with no `load`."""

from typing import Any

from django import template
from django.conf import settings
from django.template.context import RequestContext
from django.urls import NoReverseMatch, reverse
from django.utils.html import json_script

from engine.core.setup import faction_of
from frontend.looks import faction_looks, stylesheet_url

register = template.Library()

SECTIONS = (
    ("Games", "games:list"),
    ("Campaigns", "campaigns:list"),
    ("Leagues", "leagues:list"),
    ("Rosters", "rosters:list"),
    ("Rules", "reference:home"),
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


@register.simple_tag
def factions_stylesheet() -> str:
    return stylesheet_url()


@register.simple_tag
def token_shapes() -> str:
    """Each faction's outline, which a page must hold if its scripts draw tokens."""
    return json_script({id: look.token for id, look in faction_looks().items()}, "token-shapes")


@register.inclusion_tag("components/empty.html")
def empty_state(title: str, text: str = "", url: str = "", action: str = "") -> dict[str, str]:
    return {"title": title, "text": text, "url": url, "action": action}


@register.simple_tag
def theseus_command() -> str:
    """What the site's owner types to run `theseus`, in the folder where they started the site."""
    return settings.THESEUS_COMMAND
