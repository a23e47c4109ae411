"""What speaks for any answer to a question."""

from random import Random

from engine.core.agenda import Choice, Question
from engine.core.wording import percent
from engine.skirmish.base import Answer, Decline
from engine.skirmish.names import name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.profiles import KEY_CARD
from engine.skirmish.reasons.deeds import for_deed, for_shot
from engine.skirmish.reasons.facts import bearings, how_far, nearest_enemy
from engine.skirmish.reasons.moves import for_contact, for_going, for_staying
from engine.skirmish.rules.arrivals import Deploy, Respawn
from engine.skirmish.rules.attacks import Fire, shots
from engine.skirmish.rules.broken_xenomorphs import ChooseBonusMove
from engine.skirmish.rules.deeds import Deed
from engine.skirmish.rules.detection import Ambush, Observe, Withdraw
from engine.skirmish.rules.panic import Flee
from engine.skirmish.rules.rolling import Push
from engine.skirmish.rules.rounds import Activate
from engine.skirmish.rules.signature import ChooseClosing, ChooseHaul, CloseIn, Haul, victims
from engine.skirmish.state import Character, State
from engine.skirmish.view import View, sample


def reason(view: View, question: Question[State], action: Answer) -> str:
    """The sample guesses what is under the enemy's tokens, and no sentence looks there."""
    state = sample(view, Random(0))
    match action:
        case Deed():
            return for_deed(state, action)
        case Fire():
            return for_shot(state, action)
        case Activate():
            return _activation(state, state.characters[action.character])
        case Decline():
            return _refusal(state, question.choice, action)
        case Withdraw() | Flee():
            return for_going(state, state.characters[action.character], action.zone)
        case Deploy():
            return bearings(state, state.characters[action.character], action.zone)
    return _offer(state, question.choice, action)


def _offer(state: State, choice: Choice[State], action: Answer) -> str:
    match action, choice:
        case Push(), _:
            return say("reason.push", percent(action.detail(state).chance))
        case Observe(character=id, target=target), _:
            chance = percent(action.detail(state).chance)
            return say("reason.observe", name(state, id), name(state, target), chance)
        case Ambush(character=id), _:
            return say("reason.ambush", name(state, id))
        case Respawn(kit=kit, zone=zone), _:
            return say("reason.respawn", state.kits[kit].name, zone_name(state, zone))
        case CloseIn(), ChooseClosing(character=id, target=target):
            return for_contact(state, state.characters[id], state.characters[target])
        case Haul(), ChooseHaul(character=id, victim=victim):
            here = zone_name(state, state.characters[id].zone)
            return say("reason.haul", name(state, victim), here)
    return ""


def _refusal(state: State, choice: Choice[State], action: Decline) -> str:
    match choice:
        case ChooseBonusMove():
            return for_staying(state, state.characters[choice.character])
        case ChooseClosing():
            return say("reason.decline.close-in", name(state, choice.character))
        case ChooseHaul():
            here = zone_name(state, state.characters[choice.character].zone)
            return say("reason.decline.haul", name(state, choice.character), here)
    if action.offer == "push":
        me = state.characters[state.rolls[-1].character]
        return say("reason.decline.push", name(state, me.id), me.stress)
    return say(f"reason.decline.{action.offer}")


def _activation(state: State, me: Character) -> str:
    who, exit = name(state, me.id), state.settings.exit
    if me.broken:
        return say("reason.activate.broken", who)
    if me.terrified:
        return say("reason.activate.terrified", who)
    if exit and state.captive(me):
        return say("reason.activate.captor", who, how_far(state, me.zone, exit))
    if exit and KEY_CARD in me.gear:
        return say("reason.activate.card", who, how_far(state, me.zone, exit))
    if target := _target_in_reach(state, me):
        return say("reason.activate.attack", who, name(state, target))
    if enemy := nearest_enemy(state, me, me.zone):
        far = how_far(state, me.zone, enemy.zone)
        return say("reason.activate", who, name(state, enemy.id), far)
    return bearings(state, me, me.zone)


def _target_in_reach(state: State, me: Character) -> str:
    if state.mode != "combat" or state.gripper(me) or state.captive(me):
        return ""
    if state.kit(me).xenomorph:
        return next((victim.id for victim in victims(state, me)), "")
    return next((shot.target for shot in shots(state, me)), "")
