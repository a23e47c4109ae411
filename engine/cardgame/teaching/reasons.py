"""What speaks for an action, in one sentence, from the seat's view and its next step."""

from random import Random

from engine.cardgame.base import Answer, Done
from engine.cardgame.cards.wording import effects_text
from engine.cardgame.names import name, names
from engine.cardgame.phrases import say
from engine.cardgame.rules.attacks import Declare
from engine.cardgame.rules.breeding import Enthrone, Hive
from engine.cardgame.rules.draft import Pick
from engine.cardgame.rules.evacuation import Evacuate, rescues_in
from engine.cardgame.rules.geography import distances
from engine.cardgame.rules.hands import Discard
from engine.cardgame.rules.items import PickUp
from engine.cardgame.rules.locations import PlayLocation
from engine.cardgame.rules.movement import Move
from engine.cardgame.rules.opening import Give
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.pool import Pump
from engine.cardgame.rules.search import Fetch, Search, TakeToHand
from engine.cardgame.rules.stats import foes_at, life
from engine.cardgame.state import State
from engine.cardgame.teaching.consequences import upshot
from engine.cardgame.view import Advice, View, sample


def _for_move(state: State, seat: str, action: Move, advice: Advice | None) -> str:
    if advice and advice.place:
        steps = distances(state, advice.place, lifts=True)
        before = steps.get(state.figures[action.figures[0]].place, 0)
        after, goal = steps.get(action.place, before), name(state, advice.place)
        if action.place == advice.place:
            return say("reason.arrives", goal, say(f"aim.{advice.code}"))
        if after < before:
            return say("reason.nears", goal, before, after, say(f"aim.{advice.code}"))
    # A hidden character's place is a guess, so only those in the open are named.
    hidden = {marker.figure for marker in state.markers.values()}
    if foes := [foe.id for foe in foes_at(state, seat, action.place) if foe.id not in hidden]:
        return say("reason.meets", names(state, foes))
    return say("reason.goes", name(state, action.place))


def _for_attack(state: State, action: Declare) -> str:
    odds = action.detail(state)
    if odds is None:
        return say("reason.marker")
    victim, chance = state.figures[action.target], round(100 * odds["chance"])
    who = name(state, victim.id)
    if odds["damage"] >= life(state, victim):
        verb = "reason.captures" if action.mode == "capture" else "reason.kills"
        return say(verb, chance, who)
    if odds["damage"] and action.mode != "capture":
        return say("reason.damages", chance, who, odds["damage"])
    return say("reason.hits", chance, who)


def _for_passing(state: State, action: Done, advice: Advice | None) -> str:
    if action.answer in ("roll", "let-stand", "pass", "no-more"):
        return say("reason.saves")
    if action.answer == "draw":
        return say("reason.draws")
    if advice is None:
        return ""
    aim = say(f"aim.{advice.code}")
    if not advice.place:
        return say("reason.waits", aim)
    return say("reason.waits-for", aim, name(state, advice.place))


def _for_card(state: State, action: Answer, advice: Advice | None) -> str:
    """The answers that gain a card, play one or give one up."""
    match action:
        case Search() | Fetch():
            wanted = advice is not None and action.card in advice.cards
            code = "reason.finds-wanted" if wanted else "reason.finds"
            return say(code, name(state, action.card))
        case PickUp(figure, card) | Give(card, figure):
            return say("reason.picks-up", name(state, figure), name(state, card))
        case Pick():
            return say("reason.drafts", name(state, action.card))
        case TakeToHand() | Enthrone():
            return say("reason.takes", name(state, action.card))
        case PlayLocation():
            return say("reason.location", name(state, action.card))
        case Discard():
            return say("reason.discards", name(state, action.card))
        case Use():
            effects = effects_text(state.cards[action.card].abilities[action.ability]).rstrip(".")
            return say("reason.card", name(state, action.card), effects) if effects else ""
    return ""


def reason(view: View, seat: str, action: Answer) -> str:
    state, advice = sample(view, Random(0)), view.advice
    match action:
        case Move():
            return _for_move(state, seat, action, advice)
        case Declare():
            return _for_attack(state, action)
        case Done():
            return _for_passing(state, action, advice)
        case Hive():
            return say("reason.hives", name(state, action.place))
        case Pump():
            return say("reason.pumps", name(state, action.figure), action.stat)
        case Evacuate():
            rescues = sum(rescues_in(state, state.figures[id]) for id in action.figures)
            side = state.sides[seat]
            if rescues and not state.terms.cooperative:
                return say("reason.rescues", side.rescued + rescues, side.goal)
            return say("reason.evacuates", names(state, action.figures))
    if said := _for_card(state, action, advice):
        return said
    told = upshot(state, seat, action)
    return say("reason.told", told) if told else ""
