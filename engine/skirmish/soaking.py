"""For the soak: games of every kind, and what must hold in each of their positions."""

from collections.abc import Iterator
from random import Random

from engine.core.roster import Roster
from engine.core.setup import GameRequest, OptionValue, SeatRequest, faction_of, seat_names
from engine.skirmish.profiles import FACTIONS
from engine.skirmish.rules.space import adjacent
from engine.skirmish.scenarios import SCENARIO_IDS
from engine.skirmish.state import Character, State
from engine.skirmish.teams.rules import SYSTEM, TeamRules


def random_request(rules: TeamRules, rng: Random) -> GameRequest:
    mirror = rng.random() < 0.2
    seats = seat_names([rng.choice(list(FACTIONS))] * 2 if mirror else list(FACTIONS))
    points = rng.choice((0, 0, 20, 30, 45))
    options: dict[str, OptionValue] = {"points": points, "any_team": bool(points), "turn_limit": 15}
    teams = [points and rules.fill(Roster(SYSTEM), faction_of(s), points, rng) for s in seats]
    wanted = (SeatRequest(seat, team or None) for seat, team in zip(seats, teams, strict=True))
    return GameRequest(rng.choice(SCENARIO_IDS), tuple(wanted), options)


def faults(state: State) -> list[str]:
    found = [f"#{c.id} {fault}" for c in state.characters.values() for fault in _faults(state, c)]
    for zone in state.board.zones.values():
        here = sorted(each.id for each in state.within(zone.id))
        if zone.narrow and here != sorted(state.lines.get(zone.id, ())):
            found.append(f"the line in {zone.id} is not those who are there")
    return found


def _faults(state: State, me: Character) -> Iterator[str]:
    kit = state.kit(me)
    if not kit.xenomorph and me.broken != (state.health(me) == 0):
        yield "is broken with Health, or upright without"
    if me.stress and kit.kind != "human":
        yield "has stress, and is not human"
    if me.overwatch and (me.broken or me.terrified):
        yield "is in overwatch, and helpless"
    if me.door and me.zone not in state.board.borders[me.door].zones:
        yield "stands at another zone's door"
    for other in map(state.characters.get, me.touching):
        if other is None or other.zone != me.zone or me.id not in other.touching:
            yield "touches one who does not touch it"
    if me.caught_by:
        captor = state.characters.get(me.caught_by)
        if captor is None or captor.broken or not adjacent(state, me, captor):
            yield "is on a pole that nobody holds"
