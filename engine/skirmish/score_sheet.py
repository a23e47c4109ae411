"""What players mark during a game on a real table: characters, stress, the goal and the round."""

from collections import Counter
from collections.abc import Iterator

from engine.core.roster import Roster
from engine.core.score_sheet import (
    ScoreSheet,
    SheetCounter,
    SheetModel,
    SheetSide,
    SheetStep,
    SheetUnit,
    force_of,
)
from engine.core.setup import GameRequest, SeatRequest, faction_of
from engine.skirmish.options import STARTERS
from engine.skirmish.profiles import HUMANS, Kit, profiles
from engine.skirmish.state import Settings, State
from engine.skirmish.teams.sheets import kit_of


def score_sheet(state: State, request: GameRequest) -> ScoreSheet:
    settings = state.settings
    return ScoreSheet(
        tuple(_side(settings, seat, request.scenario) for seat in request.seats),
        tuple(_steps(settings)),
        turn_word="Round",
        last_turn=settings.round_limit,
        wounds_word="Health",
        score_word="Points",
        downed_word="Broken",
        any_death_scores=True,
    )


def _side(settings: Settings, seat: SeatRequest, scenario: str) -> SheetSide:
    starters = sorted(STARTERS, key=lambda starter: starter.scenario != scenario)
    force = force_of(seat, starters)
    units = list(_fielded(force))
    if faction_of(seat.seat) != HUMANS:
        units += _spawned(seat.seat)
    goal = tuple(_goal(settings, seat.seat))
    return SheetSide(seat.seat, seat.seat, tuple(units), goal, seat.roster is None, force)


def _fielded(team: Roster) -> Iterator[SheetUnit]:
    kits = [kit_of(row) for row in team.units]
    names = [row.name or kit.name for row, kit in zip(team.units, kits, strict=True)]
    seen: Counter[str] = Counter()
    for row, kit, name in zip(team.units, kits, names, strict=True):
        seen[name] += 1
        title = f"{name} {seen[name]}" if names.count(name) > 1 else name
        models = (_model(kit, f"{row.ref}/{number}") for number in range(1, row.count + 1))
        yield SheetUnit(row.ref, row.unit, title, tuple(models))


def _spawned(seat: str) -> Iterator[SheetUnit]:
    """A Xenomorph can respawn, burst from a host, or grow from one that did."""
    known = profiles().characters
    bred = {kit.breeds for kit in known.values()}
    for id, kit in known.items():
        if kit.xenomorph and (kit.cost or id in bred):
            name, models = f"Spawned {kit.name}", (_model(kit, ""),)
            yield SheetUnit(f"{seat}/spawned/{id}", id, name, models, scores=False, spawned=True)


def _model(kit: Kit, id: str) -> SheetModel:
    stress = (SheetCounter(f"{id}/stress", "Stress"),) if kit.kind == "human" else ()
    return SheetModel(kit.name, kit.health, kit.cost or 0, counters=stress)


def _goal(settings: Settings, seat: str) -> Iterator[SheetCounter]:
    """A side that must only eliminate its enemy has nothing to count but the dead."""
    id = f"{seat}/objective-1"
    if faction_of(seat) != HUMANS:
        if settings.colonists:
            yield SheetCounter(id, "Capture the colonists.", settings.colonists)
    elif settings.goal == "key-cards":
        yield SheetCounter(id, "Carry key cards off the map.", settings.cards_needed)
    elif settings.goal == "specimen":
        yield SheetCounter(id, "Bring a Drone or a Facehugger off the map on a catch pole.", 1)


def _steps(settings: Settings) -> Iterator[SheetStep]:
    if settings.respawn:
        yield SheetStep("Respawn", "A Xenomorph that was killed last round may be replaced.")
    yield SheetStep(
        "Activations",
        "In stealth, one whole team moves and then the other. In combat, draw initiative tokens.",
    )
    yield SheetStep("End of round", "Combat ends if no enemies can see each other.")
