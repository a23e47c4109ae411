"""Reading the positions of one game, and remembering what holds from one to the next."""

from engine.hunt.bots.errands import Errand, Planner
from engine.hunt.bots.learnt.prospects import PROSPECTS, prospects
from engine.hunt.bots.learnt.survey import Survey
from engine.hunt.bots.learnt.terrain import Terrain
from engine.hunt.bots.memory import Atlas, Plans
from engine.hunt.profiles import FACTIONS
from engine.hunt.state import Side, State

OVERVIEW = 2 * (PROSPECTS + 13) + 4


class Reader:
    def __init__(self) -> None:
        self._terrains, self._plans = Atlas(Terrain), Plans()

    def forget_plans(self) -> None:
        self._plans.clear()

    def terrain(self, state: State) -> Terrain:
        return self._terrains.of(state.board)

    def errands(self, state: State, seat: str) -> dict[str, Errand]:
        """Give the errands that `seat` would have if it went for its objectives."""
        return self._plans.of(
            state, seat, lambda: Planner(state, seat, self.terrain(state)).errands()
        )

    def survey(self, state: State, seat: str, leave_out: str = "") -> Survey:
        return Survey(state, state.sides[seat].team, self.terrain(state), leave_out)

    def overview(self, survey: Survey, seat: str) -> list[float]:
        """Give OVERVIEW numbers on the game at large: the seat, and its mightiest rival."""
        state, forces = survey.state, survey.forces
        side = state.sides[seat]
        rivals = [state.sides[other] for other in state.order]
        rivals = [other for other in rivals if other.team != side.team] or [side]
        rival = max(rivals, key=lambda other: forces[other.team].might)
        own, theirs = forces[side.team].might, forces[rival.team].might
        third = sum(force.might for force in forces.values()) - own - theirs
        return [
            *self._side(survey, side),
            *self._side(survey, rival),
            3 * (own - theirs) / (own + theirs + 0.5),
            float(len(rivals) > 1),
            max(0.0, third) ** 0.5,
            min(state.turn, 20) / 8,
        ]

    def _side(self, survey: Survey, side: Side) -> list[float]:
        state, stand = survey.state, survey.state.settings.stand
        errands = {} if stand and stand.hive == side.seat else self.errands(state, side.seat)
        return [
            *prospects(state, side, errands, self.terrain(state)),
            *survey.forces[side.team].numbers(),
            *[float(side.faction == faction) for faction in FACTIONS],
            len(side.hand) / 5,
            side.plays / 2,
            float(state.order[:1] == (side.seat,)),
        ]
