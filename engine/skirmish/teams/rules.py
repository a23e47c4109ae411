"""The rules of team building, as the builder and game set-up use them."""

from collections.abc import Iterator
from random import Random

from engine.core.catalogue import Catalogue, CatalogueEntry, Option, UnitCard
from engine.core.errors import BadSetup
from engine.core.forces import ForceRules
from engine.core.problems import MOST_COPIES, MOST_POINTS, Meter, Problem, wrong_options
from engine.core.roster import Roster, RosterUnit
from engine.core.wording import listed
from engine.skirmish.profiles import FACTIONS, HUMANS, XENOMORPHS, Gear, Kit, profiles
from engine.skirmish.scenarios import SCENARIO_IDS, ScenarioFile, built_in_scenario
from engine.skirmish.teams.recruiting import MOST_CHARACTERS, recruit
from engine.skirmish.teams.sheets import STAT_HEADINGS, WEAPON_HEADINGS, card_of, gear_note

SYSTEM, GAME = "skirmish", "ALIEN RPG Skirmish"
USUAL_LIMIT = 30
_ALIASES = {
    "space-trucker": ("Trucker",),
    "colonial-marine": ("Marine",),
    "commando": ("Commando",),
}


def _shelf(gear: Gear) -> str:
    if gear.weapon is None:
        return "Armor and gear"
    return "Ranged weapons" if gear.weapon.ranged else "Close combat weapons"


def _gear_option(gear: Gear, cost: int) -> Option:
    return Option(
        gear.id,
        gear.name,
        cost,
        MOST_COPIES,
        aliases=gear.aliases,
        group=_shelf(gear),
        note=gear_note(gear),
    )


def _entry(kit: Kit, cost: int) -> CatalogueEntry:
    known = profiles()
    if kit.xenomorph:
        return CatalogueEntry(kit.model, kit.name, XENOMORPHS, "Xenomorph", cost, stacks=True)
    options = [Option(s.id, s.name, s.cost, group="Specialty") for s in known.specialties.values()]
    options += (
        _gear_option(gear, gear.cost) for gear in known.gear.values() if gear.cost is not None
    )
    note = f"Comes with: {listed(known.gear[id].name for id in kit.gear)}."
    aliases = _ALIASES.get(kit.model, ())
    return CatalogueEntry(
        kit.model, kit.name, HUMANS, "Human", cost, tuple(options), aliases=aliases, note=note
    )


def _catalogue() -> Catalogue:
    kits = profiles().characters
    entries = {id: _entry(kit, kit.cost) for id, kit in kits.items() if kit.cost is not None}
    return Catalogue(
        SYSTEM,
        GAME,
        "1.0",
        FACTIONS,
        entries,
        STAT_HEADINGS,
        WEAPON_HEADINGS,
        USUAL_LIMIT,
        wounds_heading="Damage",
    )


def _size(roster: Roster) -> int:
    return sum(row.count for row in roster.units)


class TeamRules(ForceRules):
    def __init__(self) -> None:
        super().__init__(_catalogue())

    def breaches(self, roster: Roster, limit: int) -> Iterator[Problem]:
        yield from wrong_options(self.catalogue, roster, "Specialties & Gear")
        specialties = profiles().specialties
        for place, row in enumerate(roster.units):
            taken = [each.name for id, each in specialties.items() if row.options.get(id)]
            if len(taken) > 1:
                fault = (
                    f"{self.catalogue.title(row)} may have one specialty, and has {listed(taken)}."
                )
                yield Problem("Specialties & Gear", fault, "Keep one.", (place,))
        if (size := _size(roster)) > MOST_CHARACTERS:
            fault = f"A team has at most {MOST_CHARACTERS} characters, and this one has {size}."
            yield Problem("Team size", fault, f"Remove {size - MOST_CHARACTERS}.")

    def barred(self, roster: Roster, scenario: ScenarioFile) -> Iterator[Problem]:
        """What a scenario's own restrictions have against a team of known characters."""
        known, title = profiles(), self.catalogue.title
        allowed = listed(map(self.catalogue.unit_name, scenario.characters), "or")
        for place, row in enumerate(roster.units):
            if known.characters[row.unit].xenomorph:
                continue
            if scenario.characters and row.unit not in scenario.characters:
                fault = f"Every human here is a {allowed}."
                yield Problem(scenario.name, fault, f"Remove {title(row)}.", (place,))
            bought = (known.gear[id] for id, n in row.options.items() if n and id in known.gear)
            guns = [gear.name for gear in bought if gear.weapon and gear.weapon.ranged]
            if guns and not scenario.ranged_weapons:
                mend = f"Take {listed(guns)} from {title(row)}."
                yield Problem(scenario.name, "No ranged weapon may be bought.", mend, (place,))

    def scenario_problems(self, roster: Roster) -> dict[str, list[Problem]]:
        if self.problems(roster, 0):
            return {}
        files = (built_in_scenario(id).file for id in SCENARIO_IDS)
        return {f.name: [*self.barred(roster, f), *self.problems(roster, f.points)] for f in files}

    def meters(self, roster: Roster, faction: str, limit: int) -> list[Meter]:
        return [Meter("Characters", _size(roster), 1, MOST_CHARACTERS)]

    def card(self, row: RosterUnit) -> UnitCard:
        return card_of(row)

    def natural_limit(self, roster: Roster) -> int:
        """The smallest of the scenarios' limits that holds it."""
        points = min(self.points(roster), MOST_POINTS)
        limits = (built_in_scenario(id).file.points for id in SCENARIO_IDS)
        return min((limit for limit in limits if limit >= points), default=points)

    def _fill(self, roster: Roster, faction: str, limit: int, rng: Random) -> Roster:
        limit = limit or max(USUAL_LIMIT, self.points(roster))
        if roster.units and (problems := self.problems(roster, limit)):
            raise BadSetup(f"Adding characters cannot make this team legal. {problems[0].text}")
        models = [entry.id for entry in self.catalogue.offered_to(faction)]
        team = recruit(self, roster, models, limit, rng)
        if not team.units:
            raise BadSetup(
                f"No team of {FACTIONS[faction]} fits in {limit} points. Raise the limit."
            )
        return team
