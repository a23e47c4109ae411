"""What an action will do and cost, as its button says before it is pressed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import singledispatch
from typing import TypedDict, cast

from msgspec import structs

from engine.cardgame.base import Answer
from engine.cardgame.cards.glossary import AGAIN
from engine.cardgame.cards.shapes import Effect, Modifier
from engine.cardgame.cards.wording import card_text, effects_text, printed_text
from engine.cardgame.forces.casts import rescues_needed
from engine.cardgame.names import name, names
from engine.cardgame.plans.needs import unmet_needs
from engine.cardgame.rules import breeding, ropes, station
from engine.cardgame.rules.attacks import Declare, weapon_of
from engine.cardgame.rules.bans import BAY
from engine.cardgame.rules.blows import blows
from engine.cardgame.rules.custody import HandOver
from engine.cardgame.rules.draft import Pick
from engine.cardgame.rules.evacuation import Evacuate, leavers, rescues_in
from engine.cardgame.rules.geography import Atlas
from engine.cardgame.rules.hands import Discard, Recycle
from engine.cardgame.rules.hiding import StepOut
from engine.cardgame.rules.honour import Challenge, honour_needed, is_dishonourable, worth
from engine.cardgame.rules.items import CHIP, Drop, PickUp, added_honour
from engine.cardgame.rules.locations import PlayLocation, shared_place
from engine.cardgame.rules.modules import Sweep
from engine.cardgame.rules.movement import Move, moves_left, routes_for
from engine.cardgame.rules.opening import Give
from engine.cardgame.rules.playing import Use, total_cost
from engine.cardgame.rules.pool import Pump
from engine.cardgame.rules.search import Fetch, Search, TakeToHand, findable
from engine.cardgame.rules.stats import foes_at, has, is_a, life, mains, protection
from engine.cardgame.state import Boost, Figure, State
from engine.cardgame.teaching.hindrances import why_not
from engine.core.wording import counted, listed

_PLAIN: dict[type, str] = {
    breeding.Hive: "It becomes a Hive location. Nobody can be found there afterwards.",
    breeding.Hatch: "The card can move by itself, and lead tokens of its kind.",
    breeding.Merge: "They then move and fight as one card, which bears more damage.",
    breeding.HormoneStorm: "If it lives to the end of the turn, it can become a Young Queen.",
    Challenge: "The two may then fight without dishonour. Neither can evacuate until one is dead.",
    Drop: "It stays on the floor, where anyone may pick it up.",
    HandOver: "You lose control of them.",
    Recycle: "Your hand stays smaller for the rest of the game.",
    StepOut: "Its decoys are removed. It can then search and use cards.",
    Sweep: "Each turns up a location of the Module deck, and enters it.",
    ropes.ReadyRope: "He can throw it from the next turn.",
    ropes.LetGo: "His Power no longer holds her, so she breaks free more easily.",
    ropes.HoldRope: "His Power helps to hold her. He stays rotated until he lets go.",
    station.RestorePower: "That is an objective. Every location that is left comes into play.",
    station.StartCountdown: f"After {station.COUNTDOWN_TURNS} turns, this one included, everyone "
    "who is not on a ship dies.",
}


class Detail(TypedDict, total=False):
    text: str
    warning: str
    """The part of `text` that sets its player back."""
    grave: bool
    """Whether that cannot be mended, so that a page asks before taking the action."""
    chance: float
    damage: int


@dataclass(frozen=True)
class Setback:
    text: str
    grave: bool = False


Told = Iterator[str | Setback]


def _card(state: State, id: str) -> str:
    card = state.cards[id]
    return f"{printed_text(card)} {card_text(card)}".strip()


def _joining(state: State, figure: Figure) -> Told:
    side = state.sides[figure.seat]
    if figure.role == "leader" and "leader-joined" not in side.deeds:
        yield from _owing(state, figure.seat, side.leader_goal, "Your Leader joins the hunt. That")


def _owing(state: State, seat: str, more: int, cause: str = "It") -> Told:
    now = honour_needed(state.sides[seat])
    if more and not state.terms.cooperative:
        yield Setback(f"{cause} raises the honour that you need from {now} to {now + more}.")


@singledispatch
def _told(action: Answer, state: State, seat: str) -> Told:
    yield _PLAIN.get(type(action)) or (action.detail(state) or {}).get("text", "")


@_told.register
def _(action: Search | Fetch | Give, state: State, seat: str) -> Told:
    yield _card(state, action.card)
    figure = state.figures[action.figure]
    yield from _owing(state, seat, added_honour(state, figure, action.card))
    if state.cards[action.card].kind == "supporting":
        yield {
            "marines": "They follow your Marines. Evacuate them for a rescue.",
            "predators": "They stay here uncontrolled, as prey for you or a rescue for Marines.",
            "aliens": "They become your captive, and a host in a Breeding Chamber.",
        }[state.faction(seat)]


@_told.register
def _(action: TakeToHand | breeding.Enthrone, state: State, seat: str) -> Told:
    yield _card(state, action.card)


@_told.register
def _(action: PickUp, state: State, seat: str) -> Told:
    item, figure = state.items[action.item], state.figures[action.figure]
    yield _card(state, item.card)
    yield from _owing(state, seat, added_honour(state, figure, item.card, item.marks))


@_told.register
def _(action: Discard, state: State, seat: str) -> Told:
    yield why_not(state, seat, action.card)


@_told.register
def _(action: PlayLocation, state: State, seat: str) -> Told:
    yield _card(state, action.card)
    if action.card == BAY:
        yield "Marines evacuate from here."
    if shared_place(state, action.card):
        yield "It is in play already, so your string meets another there."


@_told.register
def _(action: Pick, state: State, seat: str) -> Told:
    card = state.cards[action.card]
    yield _card(state, action.card)
    if state.terms.cooperative:
        return
    if card.position == "predators":
        yield "His Honour is added to what you need to win."
    elif card.name.startswith("Cpl "):
        yield "Each Corporal after your first adds 1 to the rescues that you need."
    elif rescues_needed(state.terms, state.cards, [action.card]) > state.terms.rescues:
        yield "This rank adds 1 to the rescues that you need."


@_told.register
def _(action: Move, state: State, seat: str) -> Told:
    party = [state.figures[id] for id in action.figures]
    route = routes_for(state, Atlas(state, seat), party)[action.place]
    least = min(moves_left(state, figure) for figure in party)
    yield f"Uses {sum(leg.cost for leg in route)} of {counted(least, 'move')}."
    if any(leg.climbs for leg in route):
        yield "The climb rotates them."
    if foes := foes_at(state, seat, action.place):
        yield f"Meets {names(state, (foe.id for foe in foes))}."
    staying = [f for f in state.at(party[0].place) if f.seat == seat and f not in party]
    if staying and not any(is_a(state, figure, "Main") for figure in staying):
        left = names(state, (figure.id for figure in staying))
        yield Setback(f"You lose control of {left}, unless they end Movement with a Marine.")
    for figure in party:
        yield from _joining(state, figure)


@_told.register
def _(action: Declare, state: State, seat: str) -> Told:
    attacker, marker = state.figures[action.figure], state.markers.get(action.target)
    victim = state.figures[marker.figure if marker else action.target]
    odds = action.detail(state)
    yield odds["text"] if odds else "It may be a decoy, which the attack then removes."
    if odds and odds["damage"] >= life(state, victim):
        yield "That captures." if action.mode == "capture" else _kill(state, action, victim)
    elif odds and odds["damage"] and action.mode == "capture":
        yield f"It takes {life(state, victim)} to capture, and less does nothing."
    elif odds and odds["damage"]:
        yield f"It takes {life(state, victim)} to kill."
    if is_dishonourable(state, attacker, victim):
        text = "Outside a challenge, this dishonours him: he can never evacuate or win by honour."
        yield Setback(text, grave=True)
    yield from _joining(state, attacker)


def _kill(state: State, action: Declare, victim: Figure) -> str:
    attacker = state.figures[action.figure]
    honour = worth(state, attacker, victim) if is_a(state, attacker, "Predator") else 0
    bleeds = is_a(state, victim, "Alien") and not is_a(state, attacker, "Alien")
    acid = state.base.acid_splash + weapon_of(state, action.attack).acid
    burn = max(0, acid - protection(state, attacker))
    splash = f" Its acid then deals {burn} damage, and may ruin an item."
    near = bleeds and attacker.place == victim.place
    return "That kills" + f", for {honour} honour" * bool(honour) + "." + splash * near


@_told.register
def _(action: Pump, state: State, seat: str) -> Told:
    more = Boost("", "", seat, state.turn, action.figure, modifiers=(Modifier(action.stat, 1),))
    pumped = structs.replace(state, boosts={**state.boosts, "": more})
    before = {blow.text(state) for blow in blows(state)}
    after = [text for blow in blows(pumped) if (text := blow.text(pumped)) not in before]
    yield f"Then: {' '.join(after)}" if after else "It lasts this turn."
    yield f"You have {state.sides[seat].pool} pool."


def _event_text(state: State, action: Use) -> str:
    """What the button's label leaves out. A card that attacks or lasts is given whole."""
    card = state.cards[action.card]
    if card.weapons or card.on_hit or any(each.lasting for each in card.abilities):
        return card_text(card)
    if len(card.abilities) > 1:
        return ""
    ability = card.abilities[0]
    text = effects_text(ability).replace("there at no cost", "there, using no moves")
    if text == "ready":
        text = f"{name(state, action.figure)} readies, and can act again"
    if action.target:
        text = text.replace("the chosen character", name(state, action.target))
    return f"{text[0].upper()}{text[1:]}."


@_told.register
def _(action: Use, state: State, seat: str) -> Told:
    card = state.cards[action.card]
    ability, side = card.abilities[action.ability], state.sides[seat]
    if not action.source:
        yield _event_text(state, action)
    if ability.roll:
        yield f"It works on a roll of {ability.roll} or more."
    pool = total_cost(action.play(state, seat), ability, action.again)
    if ability.price == "die":
        yield f"Costs a die roll of pool, and fails if that is more than your {side.pool}."
    elif pool:
        yield f"Costs {pool} of your {side.pool} pool."
    if ability.honour:
        yield f"Costs {ability.honour} of your {side.honour} honour."
    if ability.rotates:
        yield f"Rotates {name(state, action.figure)}."
    if ability.spends:
        yield f"{card.name} is {'discarded' if action.source else 'then out of the game'}."
    if not (pool or ability.honour or ability.rotates or ability.spends or ability.price):
        yield "Costs nothing." if action.source or action.again else "Costs only the card."
    if not action.again:
        yield AGAIN[ability.again]
    figure = state.figures.get(action.figure)
    if figure and figure.seat == seat:
        if pool and has(state, figure, "berserk"):
            yield Setback(f"Berserk: {name(state, figure.id)} suffers 1 damage for each pool paid.")
        yield from _aftermath(state, figure, ability.effects[0])


def _aftermath(state: State, figure: Figure, effect: Effect) -> Told:
    """What an effect means for its own side, where its text does not show that."""
    if effect.do == "find":
        yield from _blind_find(state, figure, findable(state, figure, effect.what))
    elif effect.do == "evacuate":
        aboard = leavers(state, figure.seat, figure.place, pod=True)
        yield from _leaving(state, figure.seat, [figure] if effect.what == "one" else aboard)
    elif (effect.do, effect.what) == ("arm", "self-destruct"):
        yield Setback(f"{name(state, figure.id)} dies in the blast.", grave=True)


def _blind_find(state: State, figure: Figure, cards: list[str]) -> Told:
    """A player knows what their deck is made of, and not its order."""
    if not cards:
        yield Setback("Your deck holds no such card.")
        return
    yield f"It will be {listed((name(state, id) for id in cards), 'or')}."
    rises = [added_honour(state, figure, id) for id in cards]
    if max(rises) and not state.terms.cooperative:
        now = honour_needed(state.sides[figure.seat])
        then = (
            f"{now + max(rises)}" if min(rises) == max(rises) else f"as much as {now + max(rises)}"
        )
        yield Setback(f"It raises the honour that you need from {now} to {then}.")


_LACKS = {
    "lead": "without a lead over the other Predators",
    "trophy": "without a trophy",
    "chip": "without the Data Chip",
}


def _shortfall(state: State, seat: str, figures: list[Figure]) -> str:
    """What the side would still lack once these had left."""
    rescues = sum(rescues_in(state, figure) for figure in figures)
    chip = any(state.items[id].card == CHIP for figure in figures for id in figure.items)
    for need in unmet_needs(state, seat):
        have = need.have + {"rescues": rescues, "chip": chip}.get(need.code, 0)
        if have < need.want:
            return _LACKS.get(need.code, f"with {have} of {need.want} {need.code}")
    return ""


def _leaving(state: State, seat: str, figures: list[Figure]) -> Told:
    side, rescues = state.sides[seat], sum(rescues_in(state, figure) for figure in figures)
    if rescues and not state.terms.cooperative:
        yield f"That makes {side.rescued + rescues} of {side.goal} rescues."
    if not any(is_a(state, figure, "Main") and figure.seat == seat for figure in figures):
        return
    if any(figure not in figures for figure in mains(state, seat)):
        yield "Whoever leaves is safe, and does not come back."
    elif state.terms.cooperative:
        done = state.terms.id == "queenhunt" and "queen-evacuated" in state.facts
        text = "You will have nobody left, and can do no more for the mission."
        yield text if done or not unmet_needs(state, seat) else Setback(text, grave=True)
    elif lack := _shortfall(state, seat, figures):
        yield Setback(f"You would lose, {lack}.", grave=True)
    else:
        yield "That meets your conditions of victory, which are checked as the turn ends."


@_told.register
def _(action: Evacuate, state: State, seat: str) -> Told:
    yield from _leaving(state, seat, [state.figures[id] for id in action.figures])


def upshot(state: State, seat: str, action: Answer) -> str:
    """The first sentence on what the action does, leaving out what sets its player back."""
    told = (each for each in _told(action, state, seat) if each and isinstance(each, str))
    return re.split(r"(?<=[a-z0-9)]\.) (?=[A-Z])", next(told, ""))[0]


def explain(state: State, seat: str, action: Answer) -> Detail | None:
    """The action's own detail, with all that it will do and cost in `text`."""
    told = [each for each in _told(action, state, seat) if each]
    setbacks = [each for each in told if isinstance(each, Setback)]
    detail = cast(Detail, dict(action.detail(state) or {}))
    if told:
        detail["text"] = " ".join(each if isinstance(each, str) else each.text for each in told)
    if setbacks:
        detail["warning"] = " ".join(each.text for each in setbacks)
        detail["grave"] = any(each.grave for each in setbacks)
    return detail or None
