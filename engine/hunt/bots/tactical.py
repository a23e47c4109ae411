"""The `tactical` bot: it goes for its objectives and fights by the odds, one choice at a time."""

from collections.abc import Callable, Sequence
from random import Random

from engine.core.agenda import Choice, Question
from engine.hunt.base import Answer, HuntChoice
from engine.hunt.bots.errands import Errand, Planner
from engine.hunt.bots.memory import Atlas, Plans
from engine.hunt.bots.routes import FAR, Gait, Routes
from engine.hunt.bots.scoring import WOUND, Scorer
from engine.hunt.bots.worth import card_worth, is_brawler
from engine.hunt.rules.acting import ModelAction, Stance
from engine.hunt.rules.activation import Activate, ChooseHiveModel
from engine.hunt.rules.attacks import Attack
from engine.hunt.rules.card_targets import Moment, targets
from engine.hunt.rules.deaths import Nest
from engine.hunt.rules.deployment import Entrust
from engine.hunt.rules.hands import Discard
from engine.hunt.rules.map_building import ChooseDoor, ChooseTile, ChooseVent, good_piece
from engine.hunt.rules.mission_cards import ChooseMissionTarget, MarkTarget
from engine.hunt.rules.reveals import Slip
from engine.hunt.rules.sentries import ChooseReaction
from engine.hunt.rules.windows import AimCard, ChooseCard, PlayCard
from engine.hunt.sampling import sample
from engine.hunt.state import State
from engine.hunt.view import View

CARD_THRESHOLD = 0.19
_NEVER = float("-inf")


class TacticalBot:
    planner = Planner
    scorer = Scorer

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._routes, self._plans = Atlas(Routes), Plans()

    def decide(self, question: Question[State], look: Callable[[], View]) -> Answer:
        return self.choose(sample(look(), self._rng), question)

    def choose(self, state: State, question: Question[State]) -> Answer:
        """The answer in `state`, which is a guess at the game and not the game itself."""
        choice, options = question
        assert isinstance(choice, HuntChoice)
        if isinstance(choice, ChooseTile | ChooseVent | ChooseDoor):
            return good_piece(state, choice.seat, options, self._rng)
        if isinstance(choice, ChooseHiveModel) or not any(isinstance(o, _JUDGED) for o in options):
            return choice.routine(state, options) or options[0]
        return self.rank(state, question)[0]

    def rank(self, state: State, question: Question[State]) -> list[Answer]:
        judge = Judge(state, question.choice, self)
        return sorted(question.options, key=lambda o: -judge.score(o) - self._rng.random() / 20)

    def reseed(self, seed: int) -> None:
        """Start afresh, keeping only what it knows of the board."""
        self._rng.seed(seed)
        self._plans.clear()

    def routes(self, state: State) -> Routes:
        return self._routes.of(state.board)

    def errands(self, state: State, seat: str) -> dict[str, Errand]:
        return self._plans.of(
            state, seat, lambda: self.planner(state, seat, self.routes(state)).errands()
        )


_JUDGED = (ModelAction, Activate, PlayCard, AimCard, Slip, Nest, MarkTarget, Entrust, Discard)


class Judge:
    """Scores the answers to one question. Declining scores 0."""

    def __init__(self, state: State, choice: Choice[State], bot: TacticalBot) -> None:
        self.state, self.choice, self.routes = state, choice, bot.routes(state)
        self.seat = choice.seat
        self._errands = bot.errands(state, choice.seat)
        self._scorer = bot.scorer
        self._scorers: dict[str, Scorer] = {}

    def errand(self, figure: str) -> Errand:
        errand = self._errands[figure]
        prey = self.state.figures.get(errand.prey)
        return errand._replace(tile=prey.tile) if prey else errand

    def distances(self, figure: str) -> dict[str, int]:
        """Give each tile's distance from the figure's errand."""
        return self.routes.to(self.errand(figure).tile, Gait.of(self.state.kit(figure)))

    def _distance(self, figure: str, tile: str) -> int:
        return self.distances(figure).get(tile, FAR)

    def score(self, option: Answer) -> float:
        state = self.state
        match option:
            case ModelAction():
                return self._action(option)
            case Activate(figure):
                return self._urgency(figure)
            case PlayCard(card) | Discard(card) if state.cards[card].words:
                # A bot cannot read the card, so it draws another as soon as it may.
                return 2 if isinstance(option, Discard) else _NEVER
            case PlayCard(card):
                worth = self.best_use(card)
                return WOUND * (10 + worth) if worth > CARD_THRESHOLD else -1
            case AimCard(card, target):
                return 100 * card_worth(state, self.seat, state.cards[card], target) + self._front(
                    target
                )
            case Slip(figure, tile):
                here = state.figures[figure].tile
                return self._distance(figure, here) - self._distance(figure, tile) - 0.5
            case Nest(tile):
                return FAR + self._front(tile)
            case MarkTarget(tile):
                return self._mark(tile)
            case Discard(card):
                return (
                    1
                    if state.cards[card].when == "active" and not state.sides[self.seat].plays
                    else -1
                )
        return state.kit(option.figure).stats.armour if isinstance(option, Entrust) else 0

    def _action(self, action: ModelAction) -> float:
        if action.figure not in self._scorers:
            errand = self.errand(action.figure)
            self._scorers[action.figure] = self._scorer(
                self.state, action.figure, errand, self.routes
            )
        score = self._scorers[action.figure].score(action)
        mid_turn = isinstance(self.choice, ChooseReaction) and self.choice.rest.actors
        return -1 if mid_turn and not isinstance(action, Attack) else score

    def _urgency(self, figure: str) -> float:
        """Those who can strike go first, then those nearest to their goal, who clear the way."""
        stance = Stance(self.state, self.state.figures[figure])
        striking = stance.close if is_brawler(stance.kit) else stance.seen
        return 20 * bool(striking) - self._distance(figure, stance.figure.tile)

    def best_use(self, card: str) -> float:
        state = self.state
        moment = (
            self.choice.rest.moment if isinstance(self.choice, ChooseCard) else Moment("action")
        )
        found: Sequence[str] = list(targets(state, self.seat, state.cards[card], moment))
        return max((card_worth(state, self.seat, state.cards[card], t) for t in found), default=0)

    def _front(self, target: str) -> float:
        """Greater for a tile, or a door, nearer to the enemy."""
        state, tile = self.state, target.partition(" ")[0]
        if tile not in state.board.tiles:
            return 0
        reach = state.board.distances(tile, through_doors=True)
        team = state.sides[self.seat].team
        foes = (figure for figure in state.figures.values() if figure.team != team)
        return -min((reach.get(foe.tile, 50) for foe in foes), default=0)

    def _mark(self, tile: str) -> float:
        """Near for its own mission, and far for an opponent's."""
        assert isinstance(self.choice, ChooseMissionTarget)
        reach = self.state.board.distances(tile, through_doors=True)
        distance = min(reach.get(t, FAR) for t in self.state.sides[self.choice.owner].deployment)
        return -distance if self.choice.owner == self.seat else distance
