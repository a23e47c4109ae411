"""What a scenario has against one seat, whoever else plays."""

from engine.cardgame.forces.muster import muster
from engine.cardgame.forces.rules import DeckRules
from engine.cardgame.scenarios import FACTIONS, TERMS
from engine.core.problems import Problem
from engine.core.setup import GameRequest, faction_of
from engine.core.wording import listed


def objections(request: GameRequest, rules: DeckRules) -> list[Problem]:
    terms, seat = TERMS[request.scenario], request.seats[0]
    faction = faction_of(seat.seat)
    if faction not in terms.factions:
        sides = listed(FACTIONS[each] for each in terms.factions)
        return [Problem("Faction", f"It is played by {sides}.", "Choose another faction.")]
    if seat.roster is None:
        return []
    force = muster(seat.roster, faction, terms.id)
    problems = list(rules.faults(seat.roster, force))
    in_a_ship = force.party and force.start[0] != "predator-shuttle" and terms.id != "queenhunt"
    if in_a_ship and not request.options.get("big_ships", True):
        fault = "In this game all Predators start in a Shuttle."
        problems.append(Problem("Starting locations", fault, "Start in one."))
    return problems
