"""From what a file says to a roster. Every fault is reported, not only the first."""

import re
from collections import Counter
from functools import lru_cache

from campaigns.base.errors import Refused
from campaigns.rosters.files.drafts import (
    Draft,
    DraftRow,
    Unreadable,
    is_blank,
    read_experience,
    whole_number,
)
from campaigns.rosters.files.lookup import Lookup, spelling
from campaigns.rosters.names import checked_name, one_line, quoted
from campaigns.rosters.systems import all_rules
from engine.core.catalogue import Catalogue
from engine.core.forces import ForceRules
from engine.core.problems import MOST_ROWS
from engine.core.roster import Rank, Roster, RosterUnit
from engine.core.wording import listed

NEAR = 0.75
"""A name is offered as a hint only if it is at least this like what was written."""
LONGEST_CELL = 2_000


class Resolver:
    def __init__(self, rules: ForceRules, draft: Draft) -> None:
        self.rules = rules
        self.catalogue = rules.catalogue
        self.draft = draft
        self.units = _units_of(rules)
        self.options = Lookup(self.catalogue.options.values())

    def roster(self) -> Roster:
        """Refuse the draft if any of its lines or rows is at fault, naming them all."""
        check_rows(self.draft)
        rows: list[RosterUnit] = []
        faults = [f"{line.where}: {line.fault}" for line in self.draft.lines if line.fault]
        for row in self.draft.rows:
            try:
                rows.append(self.row(row))
            except Refused as fault:
                faults.append(f"{row.where}: {fault}")
        if faults:
            raise Unreadable("\n".join(faults))
        name = checked_name(self.draft.name)
        roster = Roster(self.catalogue.system, tuple(rows), name, self._ranks())
        return self.rules.with_force_ranks(roster)

    def row(self, row: DraftRow) -> RosterUnit:
        if max(len(cell) for cell in vars(row).values()) > LONGEST_CELL:
            raise Unreadable(f"A value is longer than {LONGEST_CELL:,} characters.")
        rank = self._rank(row)
        unit = RosterUnit(
            unit=self._unit(row.unit),
            name=checked_name(row.name),
            count=whole_number(row.count, "The count", 1, least=1),
            options=self._options(row.options),
            level=rank.level,
            frags=whole_number(row.frags, "The frags", 0),
            bonus=rank.bonus,
        )
        cost = self.catalogue.cost(unit)
        if row.points.isdecimal() and row.points not in (str(cost), str(cost // unit.count)):
            self.draft.notes.append(
                f"{row.where}: the file says {row.points} points, but the catalogue's {cost} count."
            )
        return unit

    def _unit(self, name: str) -> str:
        if found := self.units.find(name):
            return found
        if is_blank(name):
            raise Unreadable("It names no unit.")
        if fault := other_game_of(name, self.catalogue):
            raise Unreadable(fault)
        hint = _suggestion(self.units, name)
        raise Unreadable(f"There is no {self.catalogue.noun} {quoted(name)}.{hint}")

    def _options(self, text: str) -> dict[str, int]:
        options: Counter[str] = Counter()
        for part in map(one_line, re.split(r"[+,;\n]", text)):
            if not is_blank(part):
                number, name = split_count(part)
                if not (option := self.options.find(name)):
                    hint = _suggestion(self.options, name)
                    raise Unreadable(f"There is no option {quoted(name)}.{hint}")
                options[option] += whole_number(number, f"The number of {name}", 1)
        return dict(+options)

    def _rank(self, row: DraftRow) -> Rank:
        level = whole_number(row.level, "The level", 1, least=1)
        if is_blank(row.bonus):
            return Rank(level)
        for bonus in self.catalogue.bonuses:
            if spelling(row.bonus.replace("+1", "")) == spelling(bonus):
                return Rank(level, bonus)
        choices = listed(self.catalogue.bonuses, "or")
        raise Unreadable(f"The bonus must be {choices}, not {quoted(row.bonus)}.")

    def _ranks(self) -> dict[str, Rank]:
        ranks = {}
        for part in filter(str.strip, one_line(self.draft.ranks).split(";")):
            key, _, experience = part.casefold().partition(":")
            row = DraftRow("The force's ranks", key.strip())
            if read_experience(experience, row) or row.unit not in self.catalogue.rank_keys:
                raise Unreadable(f"The force's rank {quoted(part)} cannot be read.")
            ranks[row.unit] = self._rank(row)
        return ranks


def check_rows(draft: Draft) -> None:
    if len(draft.rows) > MOST_ROWS:
        raise Unreadable(f"It has {len(draft.rows)} rows; a roster has {MOST_ROWS} at most.")


def other_game_of(name: str, catalogue: Catalogue, with_cards: bool = True) -> str:
    """Say which other game has a unit of this name, or give ""."""
    for other in all_rules().values():
        if other.catalogue.system == catalogue.system:
            continue
        if (with_cards or not other.catalogue.of_cards) and _units_of(other).find(name):
            games = f"{other.catalogue.game}, not of {catalogue.game}"
            return f"{quoted(name)} is a unit of another game: {games}."
    return ""


@lru_cache(16)
def _units_of(rules: ForceRules) -> Lookup:
    return Lookup(rules.catalogue.entries.values())


def split_count(text: str) -> tuple[str, str]:
    """The number and the name in "4 Extra Hellhound", "4x Stalker" or "Stalker x4"."""
    if found := re.fullmatch(r"([-\d][\d.]*) ?(?:[x×*] |[×*]| )\s*(.+)", text, re.IGNORECASE):
        return found[1], found[2]
    if found := re.fullmatch(r"(.+) [x×] ?(\d+)", text, re.IGNORECASE):
        return found[2], found[1]
    return "", text


def _suggestion(lookup: Lookup, name: str) -> str:
    nearest = lookup.nearest(name, NEAR)
    return f" The nearest is “{nearest}”." if nearest else ""
