"""The force rules of The Hunt Begins, as the builder and game set-up use them."""

from collections.abc import Iterator
from random import Random

from engine.core.catalogue import UnitCard
from engine.core.forces import ForceRules
from engine.core.problems import Meter, Problem, too_many, wrong_options
from engine.core.roster import Rank, Roster, RosterUnit
from engine.hunt.forces import aliens, basic, marines, predators, ranks
from engine.hunt.forces.catalogue import build_catalogue
from engine.hunt.forces.muster import Muster
from engine.hunt.forces.unit_cards import card_of

_LISTS = {"marines": marines, "aliens": aliens, "predators": predators}


class HuntForces(ForceRules):
    no_limit = "Basic game: starter forces only"

    def __init__(self) -> None:
        super().__init__(build_catalogue())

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

    def meters(self, roster: Roster, faction: str, limit: int) -> list[Meter]:
        if not limit or faction not in _LISTS:
            return []
        return list(_LISTS[faction].meters(Muster(self.catalogue, roster, faction, limit)))

    def card(self, row: RosterUnit) -> UnitCard:
        return card_of(row)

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
