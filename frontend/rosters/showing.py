"""A force list as the templates draw it. Nothing here knows a game."""

from dataclasses import dataclass
from itertools import groupby

from campaigns.rosters.files.drafts import experience_text
from campaigns.rosters.force_list import ForceList
from engine.core.catalogue import CatalogueEntry, Option, UnitCard
from engine.core.problems import AddOption, Problem
from engine.core.roster import RosterUnit
from engine.core.wording import listed

MOST_REMEDIES_OFFERED = 4


@dataclass(frozen=True)
class Aim:
    """The target against which the page shows odds."""

    target: str
    situation: str


@dataclass(frozen=True)
class Odds:
    weapon: str
    wielders: str
    """Empty where every model with the weapon has the same chance."""
    percent: float


@dataclass(frozen=True)
class Card:
    facts: UnitCard
    odds: list[Odds]


@dataclass(frozen=True)
class Pick:
    option: Option
    number: int


@dataclass(frozen=True)
class Row:
    unit: RosterUnit
    entry: CatalogueEntry | None
    kind: str
    cost: int
    options: str
    experience: str
    choices: dict[str, list[Pick]]
    extras: list[Pick]
    shelves: dict[str, list[Pick]]
    """The options that have a group, by its name."""
    strays: dict[str, str]
    """Options that the unit cannot take, by id and name, as an import may bring."""
    problems: list[Problem]
    card: Card


@dataclass(frozen=True)
class Offer:
    entry: CatalogueEntry
    held: int
    card: Card


def rows_of(force: ForceList, aim: Aim | None = None) -> list[Row]:
    return [_row(force, place, aim) for place in range(len(force.roster.units))]


def _row(force: ForceList, place: int, aim: Aim | None) -> Row:
    catalogue, unit = force.catalogue, force.roster.units[place]
    entry = catalogue.entries.get(unit.unit)
    offered = {option.id: option for option in (entry.options if entry else ())}
    picks = [Pick(option, unit.options.get(id, 0)) for id, option in offered.items()]
    choices: dict[str, list[Pick]] = {}
    shelves: dict[str, list[Pick]] = {}
    for pick in sorted(picks, key=lambda pick: len(pick.option.fills)):
        if pick.option.fills:
            choices.setdefault(listed(pick.option.fills), []).append(pick)
        elif pick.option.group:
            shelves.setdefault(pick.option.group, []).append(pick)
    return Row(
        unit=unit,
        entry=entry,
        kind=catalogue.unit_name(unit.unit),
        cost=catalogue.cost(unit),
        options=force.options_of(unit),
        experience=experience_text(unit.level, unit.bonus, unit.frags),
        choices=choices,
        extras=[pick for pick in picks if not (pick.option.fills or pick.option.group)],
        shelves=shelves,
        strays={id: catalogue.option_name(id) for id in unit.options if id not in offered},
        problems=[problem for problem in force.problems if place in problem.rows],
        card=_card(force, unit, aim),
    )


def offers_to(force: ForceList, faction: str, aim: Aim | None) -> dict[str, list[Offer]]:
    """The catalogue by category. Each entry's card has every option, to compare them."""
    offers: dict[str, list[Offer]] = {}
    for entry in force.catalogue.offered_to(faction):
        held = sum(row.count for row in force.roster.units if row.unit == entry.id)
        loaded = RosterUnit(entry.id, options={option.id: 1 for option in entry.options})
        offers.setdefault(entry.category, []).append(Offer(entry, held, _card(force, loaded, aim)))
    return offers


def remedy_buttons(force: ForceList, problem: Problem) -> dict[str, str]:
    """The command and label of each addition that would mend `problem`, if they are few."""
    buttons = {}
    for remedy in problem.remedies:
        if isinstance(remedy, AddOption):
            command = f"more {force.roster.units[remedy.row].ref} {remedy.option}"
            buttons[command] = force.catalogue.option_name(remedy.option)
        else:
            copies = f"{remedy.copies} × " if remedy.copies > 1 else ""
            name = force.catalogue.unit_name(remedy.unit)
            buttons[f"add {remedy.unit} {remedy.copies}"] = copies + name
    return buttons if len(buttons) <= MOST_REMEDIES_OFFERED else {}


def _card(force: ForceList, unit: RosterUnit, aim: Aim | None) -> Card:
    chances = force.rules.odds(unit, aim.target, aim.situation) if aim else []
    chances.sort(key=lambda each: (-each.chance, each.weapon))
    odds = []
    for (weapon, chance), alike in groupby(chances, lambda each: (each.weapon, each.chance)):
        differs = any(other.weapon == weapon and other.chance != chance for other in chances)
        wielders = listed(each.model for each in alike) if differs else ""
        odds.append(Odds(weapon, wielders, 100 * chance))
    return Card(force.rules.card(unit), odds)
