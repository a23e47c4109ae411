"""What a game must supply. Everything outside `engine/` reaches a game through this."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Generic

from msgspec import Struct

from engine.core.agenda import Question, Step, Table
from engine.core.analysis import Analyst
from engine.core.awaiting import AwaitDice
from engine.core.bots import BotMaker, Difficulty
from engine.core.briefing import Briefing, Orders
from engine.core.codec import Codec
from engine.core.errors import BadSetup, EngineError, IllegalAction
from engine.core.experience import Experience
from engine.core.fairness import PairRecord
from engine.core.forces import ForceRules
from engine.core.library import Library
from engine.core.looks import Look
from engine.core.outcome import Outcome
from engine.core.problems import Problem
from engine.core.referee import Referee
from engine.core.reference import Reference
from engine.core.score_sheet import ScoreSheet, plain_side
from engine.core.setup import (
    GameOption,
    GameRequest,
    OptionValue,
    Scenario,
    SeatRequest,
    Starter,
    check_seats,
    fill_options,
)
from engine.core.shapes import Action, Concede, S, Viewer
from engine.core.standing import Deputy
from engine.core.tableau import Level


class System(ABC, Generic[S]):
    id: str
    name: str
    rules_version: int
    """Raise this when the same action could cause other events. The audit skips older entries."""
    factions: Mapping[str, str]
    """Each faction's id and name."""
    faction_aliases: Mapping[str, Sequence[str]] = {}
    """What else players call each faction, by its id. Plurals and case need no entry."""
    looks: Mapping[str, Look] = {}
    """Each faction's colour and shapes. A faction with none is drawn plain, in grey.

    A page may show several games at once, so games that share a faction's id share its look.
    """
    scenarios: Mapping[str, Scenario]
    starters: Sequence[Starter] = ()
    options: Sequence[GameOption] = ()
    """Every game offers `turn_limit`, a number, with 0 for none."""
    bots: Mapping[str, BotMaker]
    """The bots by name, from the weakest to the strongest."""
    difficulties: Mapping[str, Difficulty] = {}
    """How forms name and describe each bot. One with no entry goes by its own name."""
    # The first release chose these by name, and a game that was written for it still may.
    usual_bot: str = "tactical"
    """The opponent for someone who does not choose one. A seat that lacks it gets its strongest."""
    steady_bot: str = "tactical"
    """A quick bot whose play never improves. It plays the demo, and trials that name no bot."""
    automatic_bot: str = "instinct"
    """The bot for a seat that a scenario adds by itself. A game that lacks it uses its last."""
    codec: Codec[S]
    forces: ForceRules | None = None
    experience: Experience = Experience()
    library: Library = Library()
    referee: Referee[S] = Referee()
    deputy: Deputy[S] = Deputy()
    reference: Reference | None = None

    @abstractmethod
    def build(self, request: GameRequest, options: Mapping[str, OptionValue]) -> S:
        """Build the state before any roll. It holds all that play depends on, even data files."""

    @abstractmethod
    def opening(self, state: S) -> Sequence[Step[S]]:
        """List the steps with which a new game starts."""

    @abstractmethod
    def view(self, state: S, viewer: Viewer) -> Struct:
        """Build what `viewer` may know. A view lists its fields, so a new one is secret."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """Give the outcome, or None until the game is over."""

    @abstractmethod
    def seats(self, state: S) -> Sequence[str]:
        """List every seat, including any that the scenario added by itself."""

    @abstractmethod
    def concede(self, table: Table[S], seat: str) -> None:
        """Take `seat` out of the game, or raise IllegalAction if it is out already."""

    def measures(self, state: S) -> dict[str, dict[str, float]]:
        """Give public figures for each seat, under the names that charts and summaries show."""
        return {}

    def briefing(self, request: GameRequest, printed_map: bool = False) -> Briefing:
        """Tell players how to set `request` up on a real table, or raise BadSetup.

        A seat with no roster has none yet, and gets no default one here. With `printed_map`, the
        players use the rulebook's map where it has one.
        """
        sides = tuple(Orders(seat.seat, force=seat.roster) for seat in request.seats)
        return Briefing(self.scenarios[request.scenario].summary, sides)

    def score_sheet(self, request: GameRequest) -> ScoreSheet:
        """List what players mark while they play `request` on a real table, or raise BadSetup."""
        return ScoreSheet(tuple(map(plain_side, self.briefing(request).sides)))

    def pair_records(self, scenario: str) -> Sequence[PairRecord]:
        """Give how each pair of factions has fared on the scenario's own map, if that is known."""
        return ()

    def pair_record(self, scenario: str, factions: Sequence[str]) -> PairRecord | None:
        """Give the record of just these factions, in any order, if there is one."""
        records = self.pair_records(scenario)
        return next((each for each in records if sorted(each.wins) == sorted(factions)), None)

    def tableau(self, state: S) -> Sequence[Level]:
        """Lay the position out for a still picture, with a plan for each level of its map."""
        return ()

    def objections(self, request: GameRequest) -> Sequence[Problem]:
        """List what the scenario has against the request's one seat, whoever else may play.

        The seat's roster, if it has one, is legal in itself.
        """
        return ()

    def detail(self, state: S, seat: str, action: Action[S]) -> Any:
        """Say what an action that is offered to `seat` would do and cost."""
        return action.detail(state)

    def sample(self, view: Any, rng: Random) -> S:
        """Build a state that could lie behind `view`, with its secrets dealt at random."""
        raise NotImplementedError

    def analyst(self) -> Analyst[S] | None:
        """Make an analyst for one game. A game that has none has no review."""
        return None

    def reason(self, view: Any, question: Question[S], action: Action[S]) -> str:
        """Say in a sentence what speaks for `action`, from the seat's view alone, or give "".

        The sentence comes from the game's `say`, so that a review can store its code.
        """
        return ""

    def random_request(self, rng: Random) -> GameRequest:
        """Pick a random request for the soak. The game must be sure to end."""
        scenario = rng.choice(list(self.scenarios.values()))
        seats = tuple(map(SeatRequest, scenario.default_seats))
        return GameRequest(scenario.id, seats, {"turn_limit": 15})

    def faults(self, state: S) -> list[str]:
        """List whatever is impossible about `state`, for the soak to report."""
        return []

    def asides(self, state: S, question: Question[S], seat: str) -> Sequence[Action[S]]:
        """List what `seat` may do now without being asked, apart from conceding."""
        return ()

    def resolve_aside(self, table: Table[S], seat: str, action: Action[S]) -> None:
        raise NotImplementedError

    def setup(self, request: GameRequest) -> S:
        scenario = self.scenarios.get(request.scenario)
        if scenario is None:
            raise BadSetup(
                f"{self.id} has no scenario {request.scenario!r}. "
                f"It has: {', '.join(self.scenarios)}."
            )
        check_seats(request, scenario, self.factions)
        return self.build(request, fill_options(self.options, request.options))

    def start(self, table: Table[S]) -> None:
        table.then(*self.opening(table.state))
        table.settle()

    def interject(self, table: Table[S], seat: str, action: Action[S]) -> None:
        """Concede or make an aside, in or out of turn. The open question is then put afresh."""
        if table.question is None:
            raise IllegalAction("The game is over.")
        if isinstance(action, Concede):
            self.concede(table, seat)
        elif isinstance(table.question.choice, AwaitDice):
            raise IllegalAction(table.question.choice.refusal(table.state, action))
        elif action in self.asides(table.state, table.question, seat):
            self.resolve_aside(table, seat, action)
        else:
            raise IllegalAction("That cannot be done at this moment.")
        table.settle()

    def bots_for(self, seat: str) -> Sequence[str]:
        """List the bots that a person may choose for `seat`, from the weakest to the strongest."""
        return list(self.bots)

    def odds(self, query: Mapping[str, str]) -> dict[str, float]:
        """Answer `theseus odds`, given the flags that were set."""
        raise EngineError(f"{self.id} has no odds to give.")

    def bot(self, name: str) -> BotMaker:
        if name not in self.bots:
            raise BadSetup(f"{self.id} has no bot {name!r}. It has: {', '.join(self.bots)}.")
        return self.bots[name]
