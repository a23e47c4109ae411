"""A roster as plain text, for chat. The package `typed` reads it, and lists typed by hand too."""

import codecs
import re
from collections.abc import Mapping
from functools import lru_cache

from campaigns.rosters.files.decoding import is_read_back
from campaigns.rosters.files.drafts import Draft, Pick, experience_text, ranks_text
from campaigns.rosters.files.lookup import Lookup
from campaigns.rosters.files.typed.reader import read_list
from campaigns.rosters.files.typed.vocabulary import Vocabulary
from campaigns.rosters.force_list import ForceList
from campaigns.rosters.systems import all_rules
from engine.core.forces import ForceRules
from engine.core.roster import RosterUnit

EXPORTED = re.compile(r"\s*Force:.*\nGame: ?(.*?)(?: \(.*)?\n(?:Points|Cards):")
"""How an export begins, whatever its names make it look like further on. It captures the game."""


def write(force: ForceList) -> bytes:
    catalogue, roster = force.catalogue, force.roster
    about = ", ".join(filter(None, (force.faction_name, f"catalogue {catalogue.version}")))
    lines = [
        f"Force: {roster.name}",
        f"Game: {catalogue.game} ({about})",
        f"{catalogue.measure.capitalize()}: {force.score}" + ("" if force.limit else " (no limit)"),
        *([f"Ranks: {ranks_text(roster.ranks)}"] if roster.ranks else []),
        "",
        *(_line(force, row) for row in roster.units),
    ]
    content = "".join(f"{line}\n" for line in lines).encode()
    return content if is_read_back(content) else codecs.BOM_UTF8 + content


def _line(force: ForceList, row: RosterUnit) -> str:
    name = f' "{row.name}"' if row.name else ""
    options = f": {options}" if (options := force.options_of(row)) else ""
    facts = experience_text(row.level, row.bonus, row.frags), f"{force.catalogue.cost(row)} pts"
    unit = force.catalogue.unit_name(row.unit)
    if force.catalogue.of_cards and not facts[0]:
        return f"{row.count} {unit}{name}{options}"
    return f"{row.count} x {unit}{name}{options} [{', '.join(filter(None, facts))}]"


def read_typed(text: str, rules: ForceRules, picks: Mapping[int, Pick]) -> Draft:
    return read_list(text, vocabulary_of(rules), picks, is_export=bool(EXPORTED.match(text)))


def read(text: str, units: Lookup) -> Draft:
    """Read `text` as a list of the game whose units are in `units`."""
    wanted = {each.id for each in units.things}
    rules = max(all_rules().values(), key=lambda each: len(wanted & set(each.catalogue.entries)))
    return read_typed(text, rules, {})


@lru_cache(16)
def vocabulary_of(rules: ForceRules) -> Vocabulary:
    return Vocabulary(rules.catalogue, rules.card)
