"""The card game, as the rest of Theseus sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.cardgame import setup, soaking
from engine.cardgame.base import Answer, CardAction, CardChoice, CardEvent, CardStep, CardTable
from engine.cardgame.bots import InstinctBot
from engine.cardgame.briefing import briefing
from engine.cardgame.deputy import CardDeputy
from engine.cardgame.forces.catalogue import GAME
from engine.cardgame.forces.objections import objections
from engine.cardgame.forces.rules import DeckRules
from engine.cardgame.forces.starters import starters
from engine.cardgame.referee import CardReferee
from engine.cardgame.rules.opening import OPENING
from engine.cardgame.rules.stats import mains, strength
from engine.cardgame.rules.victory import concede
from engine.cardgame.scenarios import FACTIONS, OPTIONS, SCENARIOS, TERMS
from engine.cardgame.score_sheet import score_sheet
from engine.cardgame.state import AUTOMATIC, State
from engine.cardgame.tableau import tableau
from engine.cardgame.tactical.bot import TacticalBot
from engine.cardgame.teaching.advice import advised
from engine.cardgame.teaching.book import CardReference
from engine.cardgame.teaching.consequences import Detail, explain
from engine.cardgame.teaching.reasons import reason
from engine.cardgame.view import View, sample, view
from engine.core.agenda import Question, Step
from engine.core.bots import BY_THE_BOOK, REGULAR, ROOKIE, BotMaker, RandomBot
from engine.core.briefing import Briefing
from engine.core.codec import Codec
from engine.core.experience import Experience, Horde
from engine.core.looks import BLUE_SHIELD, GREEN_EGG, ORANGE_DOTS
from engine.core.outcome import Outcome
from engine.core.problems import Problem
from engine.core.score_sheet import ScoreSheet, with_any_forces
from engine.core.setup import GameRequest, OptionValue
from engine.core.shapes import Viewer
from engine.core.system import System
from engine.core.tableau import Level

_BOTS: Mapping[str, BotMaker] = {
    "random": RandomBot,
    "instinct": InstinctBot,
    "tactical": TacticalBot,
}
_DIFFICULTIES = {"random": ROOKIE, "instinct": BY_THE_BOOK, "tactical": REGULAR}
_FACTION_ALIASES = {
    "marines": ("Colonial Marines", "USCM", "USCMC", "Humans"),
    "aliens": ("Xenos", "Xenomorphs", "Bugs", "Hive"),
    "predators": ("Preds", "Yautja", "Hunters"),
}
_LOOKS = {"marines": BLUE_SHIELD, "aliens": GREEN_EGG, "predators": ORANGE_DOTS}


class _Series(Experience):
    def sequence(self, scenarios: Sequence[str]) -> Sequence[str]:
        """A deck is built for one scenario, so a campaign keeps to one unless told otherwise."""
        return scenarios[:1]

    def horde(self, scenario: str) -> Horde | None:
        terms = TERMS.get(scenario)
        return Horde(AUTOMATIC, "The automatic Aliens") if terms and terms.cooperative else None


class CardGame(System[State]):
    id = "cardgame"
    name = GAME
    rules_version = 2
    factions = FACTIONS
    faction_aliases = _FACTION_ALIASES
    looks = _LOOKS
    scenarios = SCENARIOS
    starters = tuple(starters().values())
    options = OPTIONS
    bots = _BOTS
    difficulties = _DIFFICULTIES
    usual_bot = "tactical"
    automatic_bot = "instinct"
    codec = Codec(State, CardEvent, CardAction, (CardStep, CardChoice))
    forces: DeckRules = DeckRules()
    experience = _Series()
    referee = CardReferee()
    reference = CardReference()
    deputy = CardDeputy()

    def build(self, request: GameRequest, options: Mapping[str, OptionValue]) -> State:
        return setup.build(request, options, self.forces)

    def opening(self, state: State) -> Sequence[Step[State]]:
        return OPENING

    def view(self, state: State, viewer: Viewer) -> View:
        return advised(state, view(state, viewer))

    def detail(self, state: State, seat: str, action: Answer) -> Detail | None:
        return explain(state, seat, action)

    def seats(self, state: State) -> Sequence[str]:
        return list(state.sides)

    def outcome(self, state: State) -> Outcome | None:
        return state.outcome

    def concede(self, table: CardTable, seat: str) -> None:
        concede(table, seat)

    def measures(self, state: State) -> dict[str, dict[str, float]]:
        return {
            seat: {
                "Main Characters and tokens": strength(mains(state, seat)),
                "Combat pool": side.pool,
                "Honour": side.honour,
                "Rescues": side.rescued,
            }
            for seat, side in state.sides.items()
        }

    def briefing(self, request: GameRequest, printed_map: bool = False) -> Briefing:
        return briefing(self.setup(request), request)

    def score_sheet(self, request: GameRequest) -> ScoreSheet:
        return score_sheet(with_any_forces(self.setup, request), request)

    def tableau(self, state: State) -> Sequence[Level]:
        return tableau(state)

    def objections(self, request: GameRequest) -> Sequence[Problem]:
        return objections(request, self.forces)

    def sample(self, view: View, rng: Random) -> State:
        return sample(view, rng)

    def reason(self, view: View, question: Question[State], action: Answer) -> str:
        return reason(view, question.seat, action)

    def random_request(self, rng: Random) -> GameRequest:
        return soaking.random_request(self.forces, rng)

    def faults(self, state: State) -> list[str]:
        return soaking.faults(state)


CARDGAME = CardGame()
