"""Filling a team to its limit as a player would: characters first, armed, and then extras."""

from collections.abc import Collection
from random import Random

from engine.core.forces import ForceRules
from engine.core.problems import AddOption, AddUnit
from engine.core.roster import Roster, RosterUnit
from engine.skirmish.profiles import profiles

MOST_CHARACTERS = 9


def _wants(row: RosterUnit, ranged: bool) -> list[list[str]]:
    """What a character lacks, from the most pressing: any one of each list would do."""
    known = profiles()
    kit = known.characters[row.unit]
    if kit.xenomorph:
        return []
    owned = {*kit.gear, *(id for id, number in row.options.items() if number)}
    sold = [gear for gear in known.gear.values() if gear.cost]
    weapons = [(g.id, g.weapon) for g in sold if g.weapon and (ranged or not g.weapon.ranged)]
    needs = (
        [id for id, weapon in weapons if not weapon.single_use],
        list(known.specialties),
        [gear.id for gear in sold if gear.armor],
        [gear.id for gear in sold if gear.light],
        [id for id, weapon in weapons if weapon.single_use],
    )
    return [need for need in needs if owned.isdisjoint(need)]


def recruit(
    rules: ForceRules,
    roster: Roster,
    models: Collection[str],
    limit: int,
    rng: Random,
    ranged: bool = True,
) -> Roster:
    def equipped(team: Roster, place: int) -> Roster:
        for need in _wants(team.units[place], ranged):
            tries = (rules.add(team, AddOption(place, id)) for id in need)
            if fitting := [each for each in tries if rules.points(each) <= limit]:
                return rng.choice(fitting)
        return team

    while sum(row.count for row in roster.units) < MOST_CHARACTERS:
        left = limit - rules.points(roster)
        prices = {id: price for id in models if (price := rules.catalogue.unit_price(id)) <= left}
        if not prices:
            break
        (model,) = rng.choices(list(prices), list(prices.values()))
        roster = rules.add(roster, AddUnit(model))
        if len(profiles().characters[model].gear) == 1:
            roster = equipped(roster, len(roster.units) - 1)
    before = None
    while roster != before:
        before = roster
        for place in range(len(roster.units)):
            roster = equipped(roster, place)
    return roster
