"""What the chance to win reads of a side, beyond the overview that its choices also read."""

from statistics import fmean
from typing import get_args

import numpy as np

from engine.hunt.bots.errands import Errand
from engine.hunt.bots.learnt.networks import Numbers
from engine.hunt.bots.learnt.prospects import OUT_OF_REACH, way
from engine.hunt.bots.learnt.reading import Reader
from engine.hunt.bots.learnt.survey import SURROUNDINGS, Survey
from engine.hunt.missions.shapes import ObjectiveKind
from engine.hunt.rules.objectives import progress
from engine.hunt.state import Figure, Side, State

_KINDS = get_args(ObjectiveKind)
_WORK, _RACE, _FORCE = 2 * len(_KINDS) + 2, 9, 11
OUTLOOK = _WORK + _RACE + _FORCE + 2 * SURROUNDINGS


def _work(state: State, side: Side) -> list[float]:
    """Say which kinds of objective the side has, and how much is left of each and of all."""
    has, left = dict.fromkeys(_KINDS, 0.0), dict.fromkeys(_KINDS, 0.0)
    for number, objective in enumerate(side.objectives):
        if not objective.optional:
            done, needed = progress(state, side, number)
            has[objective.kind] = 1.0
            left[objective.kind] += needed - done
    total = sum(left.values())
    return [
        *has.values(),
        *[each**0.5 for each in left.values()],
        float(total == 1),
        1 / (1 + total),
    ]


def _apart(state: State, tile: str, figures: list[Figure]) -> int:
    """Give the way from `tile` to the nearest of `figures`."""
    reach = state.board.distances(tile, through_doors=True)
    return min([OUT_OF_REACH, *[reach.get(each.tile, OUT_OF_REACH) for each in figures]])


def _race(
    state: State, side: Side, runners: dict[str, tuple[int, Figure]], foes: list[Figure]
) -> list[float]:
    """Compare the way of the nearest model to each goal with that of the nearest enemy."""
    if not runners:
        return [0.0] * _RACE
    ways = [steps for steps, _ in runners.values()]
    leads = [_apart(state, goal, foes) - steps for goal, (steps, _) in runners.items()]
    safeties = [_apart(state, runner.tile, foes) for _, runner in runners.values()]
    carried = sum(bool(each.carrier) for each in state.tokens.values() if each.seat == side.seat)
    return [
        len(runners) / 2,
        float(carried),
        2 / (1 + max(ways)),
        2 / (1 + min(ways)),
        min(leads) / 6,
        fmean(leads) / 6,
        min(safeties) ** 0.5,
        fmean(safeties) ** 0.5,
        fmean([not runner.activated for _, runner in runners.values()]),
    ]


def _force(survey: Survey, side: Side, own: list[Figure], foes: list[Figure]) -> list[float]:
    if not own:
        return [0.0] * _FORCE
    state = survey.state
    gaps = [_apart(state, each.tile, foes) for each in own]
    reach = state.board.distances(own[0].tile, through_doors=True)
    return [
        len(state.board.tiles) / 20,
        float(state.settings.collapsing),
        len(own) / len(side.force),
        2 / len(own),
        sum(each.lost for each in own) / 3,
        sum(survey.strengths[each.id].wounds - each.lost for each in own) ** 0.5,
        fmean([not each.revealed for each in own]),
        fmean([each.hiding for each in own]),
        min(gaps) ** 0.5,
        fmean(gaps) ** 0.5,
        fmean([reach.get(each.tile, OUT_OF_REACH) for each in own]) ** 0.5,
    ]


def _runners(
    reader: Reader, state: State, errands: dict[str, Errand]
) -> dict[str, tuple[int, Figure]]:
    """Give each goal's nearest model, after the way that it has to go."""
    found: dict[str, tuple[int, Figure]] = {}
    for id, errand in errands.items():
        figure = state.figures.get(id)
        if figure and not errand.hunting and errand.tile in state.board.tiles:
            steps = way(state, figure, errand, reader.terrain(state))
            if errand.tile not in found or steps < found[errand.tile][0]:
                found[errand.tile] = steps, figure
    return found


def outlook(reader: Reader, survey: Survey, seat: str) -> Numbers:
    """Give OUTLOOK numbers: its work, race and force, and who is near its goals and runners."""
    state = survey.state
    side, figures = state.sides[seat], state.figures.values()
    own = [each for each in figures if each.team == side.team]
    foes = [each for each in figures if each.team != side.team]
    runners = _runners(reader, state, reader.errands(state, seat))
    found = np.zeros(OUTLOOK, np.float32)
    found[: -2 * SURROUNDINGS] = [
        *_work(state, side),
        *_race(state, side, runners, foes),
        *_force(survey, side, own, foes),
    ]
    if runners:
        around = survey.around([*runners, *[runner.tile for _, runner in runners.values()]])
        found[-2 * SURROUNDINGS :] = around.reshape(2, len(runners), -1).mean(axis=1).ravel()
    return found
