"""The force rules of The Hunt Begins, as the builder and game set-up use them."""

from collections.abc import Iterator
from functools import lru_cache
from random import Random

from engine.core.catalogue import Chance, UnitCard
from engine.core.forces import ForceRules
from engine.core.problems import Meter, Problem, malformed, too_many, wrong_options
from engine.core.roster import Rank, Roster, RosterUnit
from engine.hunt.forces import aliens, basic, marines, predators, ranks
from engine.hunt.forces.catalogue import build_catalogue
from engine.hunt.forces.muster import Muster
from engine.hunt.forces.unit_cards import card_of, fielded
from engine.hunt.odds import wound_chance
from engine.hunt.options import LAST_STAND
from engine.hunt.profiles import profiles, weapons

_LISTS = {"marines": marines, "aliens": aliens, "predators": predators}
_wound_chance = lru_cache(maxsize=4096)(wound_chance)


class HuntForces(ForceRules):
    no_limit = "Basic game: starter forces only"

    def __init__(self) -> None:
        super().__init__(build_catalogue())
        models = sorted(profiles().values(), key=lambda model: model.name)
        self.targets = {model.id: model.name for model in models if model.role != "token"}
        self.situations = {
            "room": "in a room",
            "normal": "in a corridor",
            "infested": "on an infested tile",
        }

    def breaches(self, roster: Roster, limit: int) -> Iterator[Problem]:
        faction = self.catalogue.entries[roster.units[0].unit].faction
        if not limit:
            yield from basic.problems(roster, faction)
            return
        force_list = _LISTS[faction]
        yield from wrong_options(self.catalogue, roster, f"Options (§{force_list.SECTION})")
        yield from too_many(self.catalogue, roster, f"Unique (§{force_list.SECTION})")
        yield from force_list.problems(Muster(self.catalogue, roster, faction, limit))
        yield from ranks.problems(self.catalogue, roster)

    def problems_in(self, scenario: str, roster: Roster, limit: int) -> list[Problem]:
        """§10.3.2. Any models may make The Last Stand, so the lists of §10.1 do not bind it."""
        if scenario != LAST_STAND or not roster.units or any(malformed(self.catalogue, roster)):
            return self.problems(roster, limit)
        found = [
            *self._overspent(roster, limit),
            *wrong_options(self.catalogue, roster, "Options (§10.1)"),
            *ranks.problems(self.catalogue, roster),
        ]
        models = (model for row in roster.units for model in fielded(row))
        if not any(model.stats.move and model.role != "token" for model in models):
            fault = "Sentry Guns and Vocal Mimicry Tokens cannot barricade a breach."
            found.append(Problem("The Last Stand (§10.3.2)", fault, "Add another model."))
        return found

    def meters(self, roster: Roster, faction: str, limit: int) -> list[Meter]:
        if not limit or faction not in _LISTS:
            return []
        return list(_LISTS[faction].meters(Muster(self.catalogue, roster, faction, limit)))

    def card(self, row: RosterUnit) -> UnitCard:
        return card_of(row)

    def odds(self, row: RosterUnit, target: str, situation: str) -> list[Chance]:
        victim = profiles()[target]
        return [
            Chance(model.name, weapon.name, _wound_chance(model, weapon, victim, situation))
            for model in fielded(row)
            for weapon in (weapons()[id] for id in model.weapons)
        ]

    def usual_target(self, faction: str) -> str:
        return "colonial-marine" if faction == "aliens" else "infant-warrior"

    def _fill(self, roster: Roster, faction: str, limit: int, rng: Random) -> Roster:
        if not limit:
            return basic.fill(self, roster, faction, rng)
        return super()._fill(roster, faction, limit, rng)

    def rank_of_recruit(self, roster: Roster, unit: str) -> Rank:
        return roster.ranks.get(ranks.hive_key(unit) or "", Rank())

    def with_rank(self, roster: Roster, place: int, rank: Rank) -> Roster:
        if key := ranks.hive_key(roster.units[place].unit):
            return ranks.with_hive_rank(roster, key, rank)
        return super().with_rank(roster, place, rank)

    def with_force_ranks(self, roster: Roster) -> Roster:
        return ranks.with_ranks_of_rows(roster)
