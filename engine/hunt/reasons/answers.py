"""The reason for any answer: the way in, and the answers that are not a model's action."""

from random import Random

from engine.core.agenda import Question
from engine.core.wording import percent
from engine.hunt.base import Answer, Decline
from engine.hunt.names import name
from engine.hunt.phrases import PHRASES, say
from engine.hunt.reasons.deeds import for_activating, for_deed, for_odds
from engine.hunt.reasons.moves import for_arriving
from engine.hunt.reasons.surroundings import foes_of, place, tiles
from engine.hunt.rules.acting import ModelAction
from engine.hunt.rules.activation import Activate, ChooseHiveModel
from engine.hunt.rules.card_targets import affected
from engine.hunt.rules.deaths import Nest
from engine.hunt.rules.deployment import Deploy, DeployTheRest, Entrust
from engine.hunt.rules.displacing import GiveWay
from engine.hunt.rules.guns import Infiltrate
from engine.hunt.rules.hands import Discard, Redraw
from engine.hunt.rules.mission_cards import ChooseMissionTarget, MarkTarget
from engine.hunt.rules.reveals import RevealAs, Slip, StayHidden
from engine.hunt.rules.testing import ChooseReroll, Reroll
from engine.hunt.rules.turn import GiveInitiative
from engine.hunt.rules.volleys import AimDie
from engine.hunt.rules.windows import AimCard, PlayCard
from engine.hunt.rules.wounds import Suffer, wounds_left
from engine.hunt.sampling import sample
from engine.hunt.state import State
from engine.hunt.view import View

_PLAIN: dict[type, str] = {
    DeployTheRest: "reason.deploy-the-rest",
    Discard: "reason.discard",
    GiveInitiative: "reason.give-initiative",
    Redraw: "reason.redraw",
    StayHidden: "reason.stay-hidden",
}


def _for_tile(state: State, seat: str, tile: str) -> str:
    reach, where = state.board.distances(tile, through_doors=True), place(state, tile)
    foes = [foe for foe in foes_of(state, state.sides[seat].team) if foe.tile in reach]
    if foe := min(foes, key=lambda each: reach[each.tile], default=None):
        return say("reason.tile-from-foe", name(state, foe.id), tiles(reach[foe.tile]), where)
    goals = [t for each in state.sides[seat].objectives for t in each.tiles if t in reach]
    if goal := min(goals, key=reach.__getitem__, default=None):
        return say("reason.tile-from-goal", place(state, goal), tiles(reach[goal]), where)
    return ""


def _for_mark(state: State, choice: ChooseMissionTarget, tile: str) -> str:
    owner, reach = state.sides[choice.owner], state.board.distances(tile, through_doors=True)
    ways = [reach[start] for start in owner.deployment if start in reach]
    return say("reason.mark", tiles(min(ways)), owner.name) if ways else ""


def _for_card(state: State, seat: str, action: PlayCard | AimCard) -> str:
    card = state.cards[action.card]
    if not card.effects:
        return ""
    effect = card.effects[0]
    code = f"reason.effect.{effect.effect}"
    if effect.effect == "modify":
        stat = say(f"reason.stat.{effect.stat}")
        does = say(f"{code}.{'up' if effect.amount > 0 else 'down'}", stat, abs(effect.amount))
    else:
        does = say(code)
    if isinstance(action, AimCard) and (models := affected(state, seat, card, action.target)):
        return say("reason.card-on", card.name, does, tuple(name(state, m.id) for m in models))
    return say("reason.card", card.name, does)


def _for_refusal(action: Decline) -> str:
    code = f"reason.decline.{action.offer}"
    return say(code) if code in PHRASES.wording else ""


def _for_model(state: State, seat: str, action: Answer) -> str:
    """The answers that name a model whose kit the seat knows."""
    match action:
        case ModelAction():
            return for_deed(state, action)
        case Activate(figure):
            return for_activating(state, figure)
        case Slip(figure, tile) | GiveWay(figure, tile) if state.figures[figure].seat == seat:
            return for_arriving(state, figure, tile)
        case Suffer(target):
            left = wounds_left(state, state.figures[target])
            return say("reason.suffer", name(state, target), left, state.kit(target).stats.wounds)
        case Entrust(figure):
            return say("reason.entrust", state.kit(figure).stats.armour)
        case RevealAs():
            stats = state.kits[action.kit].stats
            return say("reason.reveal-as", stats.cc, stats.rs, stats.armour)
    return ""


def reason(view: View, question: Question[State], action: Answer) -> str:
    """Bookkeeping has none: building a map, correcting the board, and sharing out models."""
    state, seat, choice = sample(view, Random(0)), question.seat, question.choice
    if isinstance(choice, ChooseHiveModel):
        return say("reason.hive-order")
    model = action.target if isinstance(action, Suffer) else getattr(action, "figure", None)
    known = any(figure.id == model and figure.kit is not None for figure in view.figures)
    if known and (said := _for_model(state, seat, action)):
        return said
    match action:
        case AimDie():
            return for_odds(state, action.detail(state)[0])
        case PlayCard() | AimCard():
            return _for_card(state, seat, action)
        case Reroll() if isinstance(choice, ChooseReroll):
            return say("reason.reroll", choice.roll, percent(choice.check.chance))
        case Deploy() | Nest() | Infiltrate() | Slip() | GiveWay():
            return _for_tile(state, seat, action.tile)
        case MarkTarget() if isinstance(choice, ChooseMissionTarget):
            return _for_mark(state, choice, action.tile)
        case Decline():
            return _for_refusal(action)
    return say(_PLAIN[type(action)]) if type(action) in _PLAIN else ""
