"""What players mark during a game on a real table: models, objectives and the turn (§3.1.3)."""

from collections.abc import Iterator

from engine.core.errors import BadSetup
from engine.core.experience import Target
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
from engine.core.setup import GameRequest, SeatRequest
from engine.hunt.experience import HuntExperience
from engine.hunt.forces.starters import STARTERS
from engine.hunt.forces.units import models_of
from engine.hunt.phrases import say
from engine.hunt.profiles import FRAGS, Profile, profiles
from engine.hunt.rules.objectives import progress
from engine.hunt.stand.setup import BREACHES
from engine.hunt.state import Side, State

_EXPERIENCE = HuntExperience()
_NOT_COUNTED = {"tiny", "gun-emplacement", "vocal-mimicry"}
"""The skills of models whose deaths count for no objective (§7.1, §7.2)."""


def score_sheet(state: State, request: GameRequest) -> ScoreSheet:
    stand = state.settings.stand
    if stand and any(seat.seat == stand.hive for seat in request.seats):
        raise BadSetup("In The Last Stand the hive runs itself. Play Marines or Predators.")
    sides = [_side(state, seat) for seat in request.seats]
    if stand:
        sides.append(_automatic_hive(state, stand.hive))
    return ScoreSheet(
        tuple(sides),
        tuple(_steps(state)),
        last_turn=state.settings.turn_limit,
        score_word="Frags",
    )


def _side(state: State, seat: SeatRequest) -> SheetSide:
    side, force = state.sides[seat.seat], force_of(seat, STARTERS)
    units, counters = tuple(_units(seat.seat, force)), tuple(_objectives(state, side))
    return SheetSide(seat.seat, side.team, units, counters, seat.roster is None, force)


def _units(seat: str, force: Roster) -> Iterator[SheetUnit]:
    """The units are a report's own targets, so each has the name and level that a report gives."""
    rows, scorers = {row.ref: row for row in force.units}, _EXPERIENCE.scorers(force)
    for target in _EXPERIENCE.targets(force):
        if row := rows.get(target.ref):
            models = tuple(_model(each, target.level) for each in models_of(row)) * row.count
            yield SheetUnit(row.ref, row.unit, target.name, models, row.level, row.ref in scorers)
        else:
            yield _spawned(seat, target, hatches=True)


def _automatic_hive(state: State, seat: str) -> SheetSide:
    """Its dead go back to its pools (§10.3.5), so all of its models count as spawned."""
    kinds = dict.fromkeys(state.kits[kit].model for kit in state.sides[seat].force)
    horde = _EXPERIENCE.horde(state.settings.scenario)
    targets = (target for target in (horde.targets if horde else ()) if target.model in kinds)
    return SheetSide(seat, seat, tuple(_spawned(seat, each, hatches=False) for each in targets))


def _spawned(seat: str, target: Target, hatches: bool) -> SheetUnit:
    """A model that hatches has one wound left (§6.5)."""
    profile = profiles()[target.model]
    model = _model(profile, target.level, lost=profile.stats.wounds - 1 if hatches else 0)
    id = f"{seat}/spawned/{target.model}"
    return SheetUnit(id, target.model, target.name, (model,), target.level, False, spawned=True)


def _model(profile: Profile, level: int, lost: int = 0) -> SheetModel:
    frags = 0 if profile.role == "token" else FRAGS[profile.base]
    bounty = frags if _NOT_COUNTED.isdisjoint(profile.skills) else 0
    return SheetModel(profile.name, max(1, profile.stats.wounds), frags * level, bounty, lost)


def _objectives(state: State, side: Side) -> Iterator[SheetCounter]:
    settings, prefix = state.settings, f"{side.seat}/objective"
    if settings.stand:
        # The survivors share the task, so the first of them keeps its count.
        if side.seat == state.players[0]:
            breaches = len(state.breaches) or BREACHES
            needed = breaches - settings.stand.left_open
            yield SheetCounter(f"{prefix}-1", str(say("task.barricade", needed, breaches)), needed)
        return
    for number in range(1, settings.mission_cards + 1):
        yield SheetCounter(f"{prefix}-card-{number}", f"Mission card {number}", goal=1)
    for place, objective in enumerate(side.objectives):
        yield SheetCounter(
            f"{prefix}-{place + 1}",
            str(objective.text),
            goal=progress(state, side, place)[1],
            optional=objective.optional,
            counts_kills=objective.kind == "kills",
        )


def _steps(state: State) -> Iterator[SheetStep]:
    settings = state.settings
    if settings.stand:
        yield SheetStep("Spawn", "Roll for the Ping! tokens at each open breach.")
    yield SheetStep("Initiative", "Each player rolls a d20. The highest chooses who goes first.")
    if settings.collapsing:
        yield SheetStep("Collapse", "From turn 2, roll for each tile that may break away.")
    if settings.cards:
        yield SheetStep("Cards", "Turn over an Environmental card, and fill each hand.")
    yield SheetStep("Activations", "Take turns to activate one model, and then use Sentry tokens.")
    yield SheetStep("Victory", "Check whether a side has met its conditions.")
    yield SheetStep("End")
