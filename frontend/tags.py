"""Template tags that every page has, with no `load`."""

from typing import Any

from django import template
from django.conf import settings
from django.template.context import RequestContext
from django.urls import NoReverseMatch, reverse
from django.utils.html import json_script

from engine.core.fairness import LOPSIDED, PairRecord
from engine.core.setup import faction_of
from engine.core.system import System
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


def _figures(system: System[Any], record: PairRecord) -> dict[str, Any]:
    low, high = record.interval
    difficulty = system.difficulties.get(record.bot)
    return {
        "record": record,
        "leader": system.factions[record.leader],
        "trailer": system.factions[record.trailer],
        "share": f"{record.share:.0%}",
        "interval": f"{low:.0%} to {high:.0%}",
        "bot": difficulty.name if difficulty else record.bot,
    }


@register.inclusion_tag("components/pair_record.html")
def pair_record(system: System[Any], record: PairRecord) -> dict[str, Any]:
    """How bots have fared at one table of two, in a sentence."""
    return _figures(system, record)


@register.inclusion_tag("components/fair_tables.html")
def fair_tables(system: System[Any]) -> dict[str, Any]:
    """How every pair of factions has fared on every mission, folded away."""
    rows = {
        scenario.name: [_figures(system, record) for record in records]
        for scenario in system.scenarios.values()
        if (records := system.pair_records(scenario.id))
    }
    cells = [cell for row in rows.values() for cell in row]
    return {
        "rows": rows,
        "pairs": [
            [system.factions[faction] for faction in cell["record"].wins]
            for cell in next(iter(rows.values()), ())
        ],
        "bots": sorted({cell["bot"] for cell in cells}),
        "games": min((cell["record"].games for cell in cells), default=0),
        "lopsided": sum(cell["record"].lopsided for cell in cells),
        "threshold": f"{LOPSIDED:.0%}",
    }


@register.simple_tag
def theseus_command() -> str:
    """What the site's owner types to run `theseus`, in the folder where they started the site."""
    return settings.THESEUS_COMMAND
