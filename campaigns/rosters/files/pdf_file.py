"""A roster to print: a summary, then a card for each unit. `roster.typ` lays it out."""

from pathlib import Path
from typing import Any

import msgspec

from campaigns.base.errors import Refused
from campaigns.base.typesetting import breakable, typeset
from campaigns.rosters.files.drafts import experience_text, ranks_text
from campaigns.rosters.force_list import ForceList
from engine.core.problems import MOST_COPIES
from engine.core.roster import RosterUnit

PAPERS = {"a4": "a4", "letter": "us-letter"}
MOST_SEPARATE_CARDS = 40
_TEMPLATE = Path(__file__).with_name("roster.typ")


def write(force: ForceList, paper: str) -> bytes:
    """Names go in as data and never as markup."""
    try:
        return typeset(_TEMPLATE, msgspec.json.encode(_document(force, paper)))
    except TimeoutError as fault:
        raise Refused("The PDF took too long to make. Try again, or print fewer rows.") from fault


def _document(force: ForceList, paper: str) -> dict[str, Any]:
    catalogue, roster = force.catalogue, force.roster
    meters = force.rules.meters(roster, force.rules.faction(roster) or "", force.limit)
    return {
        "paper": PAPERS[paper],
        "name": breakable(roster.name or force.faction_name or "Roster"),
        "about": " · ".join(filter(None, (catalogue.game, force.faction_name))),
        "version": catalogue.version,
        "score": force.score,
        "terms": [f"{meter.label} {meter.reading} ({meter.bounds})" for meter in meters]
        or [force.rules.no_limit] * (not force.limit),
        "measure": force.measure,
        "of_cards": catalogue.of_cards,
        "ranks": ranks_text(roster.ranks),
        "problems": [breakable(problem.text) for problem in force.problems],
        "stat_headings": catalogue.stat_headings,
        "weapon_headings": catalogue.weapon_headings,
        "wounds_heading": catalogue.wounds_heading,
        "top_level": catalogue.top_level,
        "rows": [_summary(force, row) for row in roster.units],
        "cards": _cards(force),
    }


def _summary(force: ForceList, row: RosterUnit) -> dict[str, Any]:
    entry = force.catalogue.entries.get(row.unit)
    return {
        "name": breakable(row.name),
        "unit": force.catalogue.unit_name(row.unit),
        "category": entry.category if entry else "",
        "count": row.count,
        "options": force.options_of(row),
        "experience": experience_text(row.level, row.bonus, row.frags),
        "level": row.level,
        "frags": row.frags,
        "points": force.catalogue.cost(row),
    }


def _cards(force: ForceList) -> list[dict[str, Any]]:
    """Copies that keep their own frags get a card each. A swarm shares one, with all its wounds."""
    entries = force.catalogue.entries
    rows = [row for row in force.roster.units if row.unit in entries]
    separate = sum(row.count for row in rows if not entries[row.unit].stacks) <= MOST_SEPARATE_CARDS
    cards = []
    for row in rows:
        card = {"card": force.rules.card(row)}
        if entries[row.unit].stacks:
            cards.append(_summary(force, row) | card | {"copies": min(row.count, MOST_COPIES)})
        elif separate:
            one = _summary(force, msgspec.structs.replace(row, count=1))
            cards += [one | card | {"copies": 1}] * row.count
        else:
            cards.append(_summary(force, row) | card | {"copies": 1})
    return cards
