"""ALIEN RPG Skirmish, as the rest of Theseus sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.core.agenda import Question, Step
from engine.core.bots import ELITE, REGULAR, ROOKIE, BotMaker, RandomBot
from engine.core.briefing import Briefing
from engine.core.codec import Codec
from engine.core.errors import EngineError
from engine.core.experience import Experience
from engine.core.looks import BLUE_SHIELD, GREEN_EGG
from engine.core.outcome import Ending, Outcome
from engine.core.problems import Problem
from engine.core.score_sheet import ScoreSheet, with_any_forces
from engine.core.setup import GameRequest, OptionValue
from engine.core.shapes import Viewer
from engine.core.system import System
from engine.core.tableau import Level
from engine.skirmish import setup, soaking
from engine.skirmish.base import (
    Answer,
    SkirmishAction,
    SkirmishChoice,
    SkirmishEvent,
    SkirmishStep,
    SkirmishTable,
)
from engine.skirmish.bots.analyst import SkirmishAnalyst
from engine.skirmish.bots.search import SearchBot
from engine.skirmish.bots.tactical import TacticalBot
from engine.skirmish.briefing import briefing
from engine.skirmish.deputy import SkirmishDeputy
from engine.skirmish.library import ScenarioLibrary
from engine.skirmish.objections import objections
from engine.skirmish.options import OPTIONS, SCENARIOS, STARTERS
from engine.skirmish.phrases import say
from engine.skirmish.pools import success_chance
from engine.skirmish.profiles import FACTIONS, HUMANS, XENOMORPHS
from engine.skirmish.reasons.answers import reason
from engine.skirmish.referee import SkirmishReferee
from engine.skirmish.reference.book import SkirmishReference
from engine.skirmish.rules import broken_xenomorphs  # noqa: F401 (the codec must know its steps)
from engine.skirmish.rules.activation import ChooseDeed, TakeStock
from engine.skirmish.rules.arrivals import Opening
from engine.skirmish.rules.attacks import Fire
from engine.skirmish.rules.overwatch import open_fire, unasked_fire
from engine.skirmish.rules.rounds import ChooseFighter, NextRound
from engine.skirmish.rules.victory import CallTime, call_time, end
from engine.skirmish.score_sheet import score_sheet
from engine.skirmish.state import State
from engine.skirmish.tableau import tableau
from engine.skirmish.teams.rules import GAME, SYSTEM, TeamRules
from engine.skirmish.view import View, sample, view

MOST_DICE = 100
_BOTS: Mapping[str, BotMaker] = {"random": RandomBot, "tactical": TacticalBot, "search": SearchBot}
_DIFFICULTIES = {"random": ROOKIE, "tactical": REGULAR, "search": ELITE}
_FACTION_ALIASES = {
    HUMANS: ("Marines", "Colonial Marines", "USCM", "Colonists"),
    XENOMORPHS: ("Xenos", "Aliens", "Bugs", "Hive"),
}
_LOOKS = {HUMANS: BLUE_SHIELD, XENOMORPHS: GREEN_EGG}


class Results(Experience):
    """The book has no experience. One team plays every scenario, so none may bar it."""

    season_options = (("any_team", True),)


class Skirmish(System[State]):
    id = SYSTEM
    name = GAME
    rules_version = 2
    factions = FACTIONS
    faction_aliases = _FACTION_ALIASES
    looks = _LOOKS
    scenarios = SCENARIOS
    starters = STARTERS
    options = OPTIONS
    bots = _BOTS
    difficulties = _DIFFICULTIES
    usual_bot = "tactical"
    automatic_bot = "tactical"
    codec = Codec(State, SkirmishEvent, SkirmishAction, (SkirmishStep, SkirmishChoice))
    forces: TeamRules = TeamRules()
    experience = Results()
    library = ScenarioLibrary(forces)
    referee = SkirmishReferee()
    deputy = SkirmishDeputy()
    reference = SkirmishReference()

    def build(self, request: GameRequest, options: Mapping[str, OptionValue]) -> State:
        return setup.build(request, options, self.forces)

    def opening(self, state: State) -> Sequence[Step[State]]:
        return [Opening(), NextRound()]

    def view(self, state: State, viewer: Viewer) -> View:
        return view(state, viewer)

    def seats(self, state: State) -> Sequence[str]:
        return list(state.sides)

    def outcome(self, state: State) -> Outcome | None:
        ending = state.ending
        if ending is None:
            return None
        return Outcome(ending.winners, ending.said("reason"), ending.by_objective, state.casualties)

    def measures(self, state: State) -> dict[str, dict[str, float]]:
        return {
            seat: {
                "Characters and tokens": len(state.of(seat)),
                "Points eliminated": side.score,
                "Stress": sum(each.stress for each in state.of(seat)),
            }
            for seat, side in state.sides.items()
        }

    def briefing(self, request: GameRequest, printed_map: bool = False) -> Briefing:
        return briefing(self.setup(request), request, printed_map)

    def score_sheet(self, request: GameRequest) -> ScoreSheet:
        return score_sheet(with_any_forces(self.setup, request), request)

    def tableau(self, state: State) -> Sequence[Level]:
        return tableau(state)

    def objections(self, request: GameRequest) -> Sequence[Problem]:
        return objections(request, self.forces)

    def sample(self, view: View, rng: Random) -> State:
        return sample(view, rng)

    def analyst(self) -> SkirmishAnalyst:
        return SkirmishAnalyst()

    def reason(self, view: View, question: Question[State], action: Answer) -> str:
        return reason(view, question, action)

    def random_request(self, rng: Random) -> GameRequest:
        return soaking.random_request(self.forces, rng)

    def faults(self, state: State) -> list[str]:
        return soaking.faults(state)

    def asides(self, state: State, question: Question[State], seat: str) -> Sequence[Answer]:
        between_actions = isinstance(question.choice, ChooseDeed | ChooseFighter)
        fire = unasked_fire(state, seat) if between_actions else []
        return [CallTime(not state.sides[seat].calls_time), *fire]

    def resolve_aside(self, table: SkirmishTable, seat: str, action: Answer) -> None:
        if isinstance(action, Fire):
            table.then(TakeStock())
            open_fire(table, action)
            return
        assert isinstance(action, CallTime)
        call_time(table, seat, action.called)

    def concede(self, table: SkirmishTable, seat: str) -> None:
        state = table.state
        end(table, Ending((state.opponent(seat),), say("end.conceded", state.sides[seat].name)))

    def odds(self, query: Mapping[str, str]) -> dict[str, float]:
        if strays := sorted(set(query) - {"dice"}):
            raise EngineError(f"{self.id} takes --dice, and not --{strays[0]}.")
        if "dice" not in query:
            raise EngineError(f"{self.id} needs --dice N, the size of the pool.")
        dice = query["dice"].strip()
        if not (dice.isdecimal() and len(dice) < 10 and 1 <= int(dice) <= MOST_DICE):
            raise EngineError(f"--dice must be a whole number from 1 to {MOST_DICE}, not {dice!r}.")
        return {"p_success": success_chance(int(dice))}


SKIRMISH = Skirmish()
