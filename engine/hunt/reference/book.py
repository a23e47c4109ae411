"""The reference of The Hunt Begins. Its skills, weapons and models come from the data of play."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from engine.core.catalogue import Catalogue
from engine.core.reference import Article, AttackOdds, Chapter, Reference, Situation, StatTable
from engine.core.roster import Roster, RosterUnit
from engine.hunt.forces.unit_cards import fielded, model_line, weapon_line
from engine.hunt.profiles import FACTIONS, Profile, Skill, Weapon, profiles, skills, weapons
from engine.hunt.reference import matchups

_STAT_SECTIONS = {"marines": "§8.1", "aliens": "§8.2", "predators": "§8.3"}


class HuntReference(Reference):
    measure = "The chance that one action costs the target a wound, with every die aimed at it"
    switches = matchups.SWITCHES

    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__("engine.hunt", "the rulebook, version 2.0")
        self._catalogue = catalogue

    @cached_property
    def _held(self) -> dict[str, set[str]]:
        """The ids of the weapons and skills that each faction can have."""
        held: dict[str, set[str]] = {faction: set() for faction in FACTIONS}
        loaded = (
            RosterUnit(entry.id, options={option.id: 1 for option in entry.options})
            for entry in self._catalogue.entries.values()
        )
        for model in (*profiles().values(), *(each for row in loaded for each in fielded(row))):
            arms = model.weapons
            of_arms = (skill for id in arms for skill in weapons()[id].skills)
            held[model.faction].update(model.skills, of_arms, (f"weapon:{id}" for id in arms))
        return held

    def _holders(self, id: str) -> tuple[str, ...]:
        return tuple(faction for faction, ids in self._held.items() if id in ids)

    def listed_chapters(self) -> Sequence[Chapter]:
        return (
            Chapter("Skills and special attacks", tuple(map(self._skill, skills().values()))),
            Chapter("Weapons", tuple(map(self._weapon, weapons().values()))),
            Chapter("Models", tuple(map(self._model, _models()))),
        )

    def _skill(self, skill: Skill) -> Article:
        holders = self._holders(skill.id)
        return Article(skill.name, f"§{skill.section}", skill.text, holders, on_sheet=True)

    def _weapon(self, weapon: Weapon) -> Article:
        line, holders = weapon_line(weapon), self._holders(f"weapon:{weapon.id}")
        figures = _figures(self._catalogue.weapon_headings[1:], line.stats[1:])
        kind = "Close combat" if weapon.close else "Ranged"
        text = _sentences(f"{kind}: {figures}", ", ".join(line.skills), _inferred(weapon))
        return Article(weapon.name, ", ".join(_STAT_SECTIONS[id] for id in holders), text, holders)

    def _model(self, model: Profile) -> Article:
        line = model_line(model, 1)
        figures = _figures(self._catalogue.stat_headings, line.stats)
        text = _sentences(figures, ", ".join(line.weapons + line.skills), _inferred(model))
        return Article(model.name, _STAT_SECTIONS[model.faction], text, (model.faction,))

    def stat_tables(self, faction: str) -> Sequence[StatTable]:
        models = (model_line(model, 1) for model in _models() if model.faction == faction)
        held = self._held[faction]
        arms = (weapon_line(weapon) for id, weapon in weapons().items() if f"weapon:{id}" in held)
        return (
            StatTable(
                ("Model", *self._catalogue.stat_headings, "Skills"),
                tuple((line.name, *line.stats, ", ".join(line.skills)) for line in models),
            ),
            StatTable(
                ("Weapon", *self._catalogue.weapon_headings, "Skills"),
                tuple((line.name, *line.stats, ", ".join(line.skills)) for line in arms),
            ),
        )

    def targets(self, force: Roster) -> Sequence[str]:
        return list(matchups.kits_of(force))

    def odds(
        self, attackers: Roster, defenders: Roster, target: int, situation: Situation
    ) -> list[AttackOdds]:
        ours, theirs = matchups.kits_of(attackers), matchups.kits_of(defenders)
        return list(matchups.odds(ours, theirs, list(theirs.values())[target], situation))


def _models() -> list[Profile]:
    return [model for model in profiles().values() if model.role != "token"]


def _figures(headings: Iterable[str], values: Iterable[str]) -> str:
    return ", ".join(f"{name} {value}" for name, value in zip(headings, values, strict=True))


def _inferred(profile: Profile | Weapon) -> str:
    return profile.inferred and f"Inferred by Theseus: {profile.inferred}"


def _sentences(*parts: str) -> str:
    return " ".join(part if part.endswith("!") else f"{part}." for part in parts if part)
