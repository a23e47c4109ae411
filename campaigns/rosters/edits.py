"""The builder's changes to a list. A row is named by its `ref`, which outlasts other edits."""

from collections.abc import Callable

from msgspec.structs import replace

from campaigns.base.errors import Conflict, Refused
from campaigns.rosters.names import quoted
from campaigns.rosters.operations import Edit
from engine.core.forces import ForceRules
from engine.core.problems import MOST_COPIES, AddUnit
from engine.core.roster import Rank, Roster, RosterUnit


def add_unit(unit: str, copies: int = 1) -> Edit:
    def edit(rules: ForceRules, roster: Roster) -> Roster:
        if unit not in rules.catalogue.entries:
            raise Refused(f"There is no unit {quoted(unit)}.")
        return rules.add(roster, AddUnit(unit, copies))

    return edit


def remove_row(ref: str) -> Edit:
    return _rewrite(ref, lambda rules, row: [])


def copy_row(ref: str) -> Edit:
    return _rewrite(ref, lambda rules, row: [row, replace(row, name="", ref="")])


def name_row(ref: str, name: str) -> Edit:
    return _rewrite(ref, lambda rules, row: [replace(row, name=name)])


def set_count(ref: str, count: int) -> Edit:
    return _rewrite(ref, lambda rules, row: [replace(row, count=count)])


def step_count(ref: str, step: int) -> Edit:
    return _rewrite(
        ref, lambda rules, row: [replace(row, count=max(1, min(row.count + step, MOST_COPIES)))]
    )


def step_option(ref: str, id: str, step: int) -> Edit:
    """One more or fewer, within what the unit may take. A choice replaces its rivals."""

    def change(rules: ForceRules, row: RosterUnit) -> list[RosterUnit]:
        entry = rules.catalogue.entries.get(row.unit)
        option = entry.option(id) if entry else None
        number = max(0, min(row.options.get(id, 0) + step, option.most if option else 0))
        options = {**row.options, id: number}
        if entry and option and number:
            rivals = (o for o in entry.options if o.id != id and set(o.fills) & set(option.fills))
            options |= {rival.id: 0 for rival in rivals}
        return [replace(row, options={id: n for id, n in options.items() if n})]

    return _rewrite(ref, change)


def set_experience(ref: str, rank: Rank, frags: int) -> Edit:
    def edit(rules: ForceRules, roster: Roster) -> Roster:
        if rank.level > rules.catalogue.top_level:
            raise Refused(f"The highest level is {rules.catalogue.top_level}.")
        if rank.bonus not in ("", *rules.catalogue.bonuses):
            raise Refused(f"There is no bonus {quoted(rank.bonus)}.")
        ranked = rules.with_rank(roster, _place(roster, ref), rank if rank.level > 1 else Rank())
        return _rewrite(ref, lambda rules, row: [replace(row, frags=frags)])(rules, ranked)

    return edit


def _rewrite(ref: str, change: Callable[[ForceRules, RosterUnit], list[RosterUnit]]) -> Edit:
    def edit(rules: ForceRules, roster: Roster) -> Roster:
        rows, place = list(roster.units), _place(roster, ref)
        rows[place : place + 1] = change(rules, rows[place])
        return replace(roster, units=tuple(rows))

    return edit


def _place(roster: Roster, ref: str) -> int:
    for place, row in enumerate(roster.units):
        if row.ref == ref:
            return place
    raise Conflict("That unit is no longer in this roster.")
