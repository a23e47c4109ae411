"""The Hunt Begins, as the rest of Theseus sees it."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.core.agenda import Question, Step
from engine.core.bots import BY_THE_BOOK, ELITE, REGULAR, ROOKIE, VETERAN, BotMaker
from engine.core.briefing import Briefing
from engine.core.codec import Codec
from engine.core.errors import EngineError
from engine.core.fairness import PairRecord
from engine.core.looks import BLUE_SHIELD, GREEN_EGG, ORANGE_DOTS
from engine.core.outcome import Outcome
from engine.core.problems import Problem
from engine.core.score_sheet import ScoreSheet, with_any_forces
from engine.core.setup import GameRequest, OptionValue, faction_of
from engine.core.shapes import Viewer
from engine.core.system import System
from engine.core.tableau import Level
from engine.hunt import setup, soaking
from engine.hunt.base import Answer, HuntAction, HuntChoice, HuntEvent, HuntStep, HuntTable
from engine.hunt.bots.analyst import HuntAnalyst
from engine.hunt.bots.chance import ChanceBot
from engine.hunt.bots.instinct import InstinctBot
from engine.hunt.bots.search import SearchBot
from engine.hunt.bots.tactical import TacticalBot
from engine.hunt.bots.trained import TrainedBot
from engine.hunt.briefing import briefing
from engine.hunt.deputy import HuntDeputy
from engine.hunt.experience import HuntExperience
from engine.hunt.forces.rules import HuntForces
from engine.hunt.forces.starters import STARTERS
from engine.hunt.library import HuntLibrary
from engine.hunt.missions.fair_tables import pair_records
from engine.hunt.odds import wound_chance_by_name
from engine.hunt.options import LAST_STAND, OPTIONS, SCENARIOS
from engine.hunt.profiles import FACTIONS
from engine.hunt.reasons.answers import reason
from engine.hunt.referee import HuntReferee
from engine.hunt.reference.book import HuntReference
from engine.hunt.rules import asides
from engine.hunt.rules.objectives import shares_done
from engine.hunt.rules.opening import Opening
from engine.hunt.sampling import sample
from engine.hunt.score_sheet import score_sheet
from engine.hunt.stand.setup import HIVE
from engine.hunt.state import Side, State
from engine.hunt.tableau import tableau
from engine.hunt.view import View, view

_BOTS: Mapping[str, BotMaker] = {
    "random": ChanceBot,
    "tactical": TacticalBot,
    "trained": TrainedBot,
    "search": SearchBot,
    "instinct": InstinctBot,
}
_DIFFICULTIES = {
    "random": ROOKIE,
    "tactical": REGULAR,
    "trained": VETERAN,
    "search": ELITE,
    "instinct": BY_THE_BOOK,
}
_FACTION_ALIASES = {
    "marines": ("Colonial Marines", "USCM", "USCMC", "Humans"),
    "aliens": ("Xenos", "Xenomorphs", "Bugs", "Hive"),
    "predators": ("Preds", "Yautja", "Hunters"),
}
_LOOKS = {"marines": BLUE_SHIELD, "aliens": GREEN_EGG, "predators": ORANGE_DOTS}


class Hunt(System[State]):
    id = "hunt"
    name = "Alien vs Predator: The Hunt Begins"
    rules_version = 2
    factions = FACTIONS
    faction_aliases = _FACTION_ALIASES
    looks = _LOOKS
    scenarios = SCENARIOS
    starters = STARTERS
    options = OPTIONS
    bots = _BOTS
    difficulties = _DIFFICULTIES
    usual_bot = "trained"
    automatic_bot = "instinct"
    codec = Codec(State, HuntEvent, HuntAction, (HuntStep, HuntChoice))
    forces: HuntForces = HuntForces()
    experience = HuntExperience()
    library = HuntLibrary()
    referee = HuntReferee()
    deputy = HuntDeputy()
    reference = HuntReference(forces.catalogue)

    def build(self, request: GameRequest, options: Mapping[str, OptionValue]) -> State:
        return setup.build(request, options, self.forces)

    def opening(self, state: State) -> Sequence[Step[State]]:
        return [Opening()]

    def view(self, state: State, viewer: Viewer) -> View:
        return view(state, viewer)

    def seats(self, state: State) -> Sequence[str]:
        return list(state.sides)

    def outcome(self, state: State) -> Outcome | None:
        ending = state.ending
        if ending is None:
            return None
        allied = len(ending.winners) > len({state.sides[seat].team for seat in ending.winners})
        upgrades: dict[str, dict[str, str]] = {}
        for kit in state.kits.values():
            if kit.bonus and kit.squad in state.experience:
                upgrades.setdefault(kit.seat, {})[kit.ref] = kit.bonus
        return Outcome(
            ending.winners,
            ending.said("reason"),
            ending.by_objective,
            state.casualties,
            allied,
            upgrades,
        )

    def bots_for(self, seat: str) -> Sequence[str]:
        by_the_book = ["instinct"] * (faction_of(seat) == "aliens")
        return ["random", *by_the_book, "tactical", "trained", "search"]

    def odds(self, query: Mapping[str, str]) -> dict[str, float]:
        needed = ("attacker", "weapon", "target")
        if set(query) - {"tile"} != set(needed):
            raise EngineError(
                "These odds take an attacker, a weapon, a target and, if you like, a tile."
            )
        return {"p_wound": wound_chance_by_name(**query)}

    def measures(self, state: State) -> dict[str, dict[str, float]]:
        return {
            seat: {
                "Models": sum(state.kits[each.kit].role != "token" for each in state.of(seat)),
                "Objectives done (%)": _share_done(state, side),
                "Kills": sum(casualty.by_seat == seat for casualty in state.casualties),
                "Luck (tests passed beyond the odds)": side.luck / 20,
            }
            for seat, side in state.sides.items()
        }

    def briefing(self, request: GameRequest, printed_map: bool = False) -> Briefing:
        return briefing(self.setup(request), request, printed_map)

    def score_sheet(self, request: GameRequest) -> ScoreSheet:
        return score_sheet(with_any_forces(self.setup, request), request)

    def pair_records(self, scenario: str) -> Sequence[PairRecord]:
        return pair_records(scenario)

    def tableau(self, state: State) -> Sequence[Level]:
        return tableau(state)

    def objections(self, request: GameRequest) -> Sequence[Problem]:
        if request.scenario == LAST_STAND and faction_of(request.seats[0].seat) == HIVE:
            return [Problem("Faction", "The hive runs itself.", "Choose Marines or Predators.")]
        return ()

    def sample(self, view: View, rng: Random) -> State:
        return sample(view, rng)

    def analyst(self) -> HuntAnalyst:
        return HuntAnalyst()

    def reason(self, view: View, question: Question[State], action: Answer) -> str:
        return reason(view, question, action)

    def random_request(self, rng: Random) -> GameRequest:
        return soaking.random_request(self.forces, rng)

    def faults(self, state: State) -> list[str]:
        return soaking.faults(state)

    def asides(self, state: State, question: Question[State], seat: str) -> Sequence[Answer]:
        return asides.asides(state, question.choice, seat)

    def resolve_aside(self, table: HuntTable, seat: str, action: Answer) -> None:
        asides.resolve_aside(table, seat, action)

    def concede(self, table: HuntTable, seat: str) -> None:
        asides.concede(table, seat)


def _share_done(state: State, side: Side) -> int:
    shares = shares_done(state, side, secrets=state.ending is not None)
    return round(100 * sum(shares) / max(1, len(shares)))


HUNT = Hunt()
