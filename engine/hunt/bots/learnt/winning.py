"""The fitted chance to win."""

import numpy as np

from engine.hunt.bots.learnt.networks import CHANCE, DUEL, STAND, Networks, Numbers, shipped
from engine.hunt.bots.learnt.outlook import OUTLOOK, outlook
from engine.hunt.bots.learnt.reading import OVERVIEW, Reader
from engine.hunt.bots.learnt.survey import SURROUNDINGS
from engine.hunt.state import State

STANDING = OVERVIEW + SURROUNDINGS + 1 + OUTLOOK


def networks_for(state: State) -> Networks:
    return shipped(STAND if state.settings.stand else DUEL)


def contenders(state: State) -> dict[str, str]:
    """Give the teams that players still have in the game, each with one of its seats."""
    return {state.sides[seat].team: seat for seat in state.players}


def standings(reader: Reader, state: State, mover: str, brief: bool = False) -> Numbers:
    """Give STANDING numbers for each of the `contenders`, when the seat `mover` acts next.

    A `brief` row leaves out the outlook, and is quicker to make.
    """
    rows = []
    for team, seat in contenders(state).items():
        survey, moves = reader.survey(state, seat), state.sides[mover].team == team
        further = () if brief else outlook(reader, survey, seat)
        rows.append(
            np.concatenate(
                [reader.overview(survey, seat), survey.around_the_team(), [moves], further]
            )
        )
    return np.array(rows, np.float32)


def final_shares(state: State) -> dict[str, float]:
    """Give each team's share of a game that has ended. Enemies share a draw equally.

    Survivors who only hold out until the turn limit have lost.
    """
    assert state.ending is not None
    left = (state.settings.stand.hive,) if state.settings.stand else state.order
    teams = {side.team for side in state.sides.values()}
    winners = {state.sides[seat].team for seat in state.ending.winners or left} or teams
    return {team: (team in winners) / len(winners) for team in teams}


def team_chances(reader: Reader, state: State, mover: str) -> dict[str, float]:
    """Each contender has a score, and the chances are their softmax. The hive always scores 0."""
    if state.ending is not None:
        return final_shares(state)
    scores = networks_for(state)[CHANCE](standings(reader, state, mover)).tolist()
    scored = dict(zip(contenders(state), scores, strict=True))
    if stand := state.settings.stand:
        scored[state.sides[stand.hive].team] = 0.0
    odds = np.exp(np.array([*scored.values()]) - max(scored.values()))
    found = dict(zip(scored, (odds / odds.sum()).tolist(), strict=True))
    return {side.team: found.get(side.team, 0.0) for side in state.sides.values()}
