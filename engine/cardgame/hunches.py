"""The bots' rules of thumb for plays whose worth lies beyond the present dice.

A hunch is above 0 for a play that is worth making, and None where a bot must judge for itself.
"""

from engine.cardgame.cards.shapes import Effect
from engine.cardgame.rules.dashes import Dash
from engine.cardgame.rules.demands import RotateIdly
from engine.cardgame.rules.digging import NameCard
from engine.cardgame.rules.playing import Use
from engine.cardgame.rules.search import Rummage
from engine.cardgame.rules.stats import foes_at, has, life, meets
from engine.cardgame.state import Figure, State, hand

YES, NO = 0.7, -1.0
_VERBS = frozenset(("avenge", "demand", "expose", "gather", "ghost", "master", "purge", "store"))
_TRAITS = frozenset(
    (
        "capped",
        "dear",
        "desecrated",
        "masterless",
        "rival",
        "tunnels",
        "unseen",
        "watches",
        "worthless",
    )
)
_STATS = frozenset(("rotation-cost", "stealth-cost", "hand"))
_COVERS = frozenset(("hides-items", "hides-people"))


def _if(worth_it: object) -> float:
    return YES if worth_it else NO


def _is_in_danger(state: State, figure: Figure) -> bool:
    return bool(figure.damage and foes_at(state, figure.seat, figure.place))


def _spares_own(state: State, seat: str, place: str) -> bool:
    return all(f.seat != seat or has(state, f, "sealed") for f in state.at(place))


def _on_a_boost(state: State, seat: str, use: Use, effect: Effect) -> float | None:
    side, stats = state.sides[seat], {modifier.stat for modifier in effect.modifiers}
    if "leaving" in effect.traits:
        return _if(not state.terms.cooperative and side.rescued >= side.goal)
    if "berserk" in effect.traits:
        return NO
    if _COVERS.intersection(effect.traits):
        return _if(side.faction != "marines" and foes_at(state, seat, use.target))
    if "dash" in stats:
        return _if(not use.again and _is_in_danger(state, state.figures[use.figure]))
    if "life" in stats:
        return _if(state.attacks and life(state, state.figures[use.figure]) == 1)
    if {"shut", "wet", "flushes"}.intersection(effect.traits):
        return _if("shut" in effect.traits or state.markers)
    useful = _TRAITS.intersection(effect.traits) or stats & _STATS or effect.after == "research"
    return YES if useful else None


def _on_a_use(state: State, seat: str, use: Use) -> float | None:
    ability = state.cards[use.card].abilities[use.ability]
    effect = ability.effects[0]
    if ability.again and effect.do in ("step", "dash"):
        return _if(use.again or state.figures[use.figure].damage)
    if effect.do == "swap" and state.attacks:
        return _if(any(attack.target in state.real.values() for attack in state.attacks))
    if effect.do == "boost":
        return _on_a_boost(state, seat, use, effect)
    if effect.do == "spring":
        return _if(_spares_own(state, seat, use.target))
    if effect.do == "seek":
        return _if(effect.what == "scout")
    if (effect.do, effect.what) == ("arm", "vacuum"):
        place = state.figures[use.figure].place
        return _if(_spares_own(state, seat, place) and foes_at(state, seat, place))
    if (effect.do, effect.what) == ("reload", "spent"):
        return _if(state.round == "search")
    return YES if effect.do in _VERBS else None


def hunch(state: State, seat: str, action: object) -> float | None:
    match action:
        case Use():
            return _on_a_use(state, seat, action)
        case Dash(figure=id, place=place):
            return _if(_is_in_danger(state, state.figures[id]) and not foes_at(state, seat, place))
        case Rummage(figure=id):
            held = (state.cards[card] for card in state.piles[hand(seat)])
            finds = (card for card in held if card.kind in ("item", "supporting"))
            return _if(any(meets(state, state.figures[id], card) for card in finds))
        case RotateIdly(figure=id):
            return 1 / state.card(state.figures[id]).power
        case NameCard(card=card, purpose=purpose):
            kind = state.cards[card].kind
            return _if((kind == "location") if purpose == "purge" else kind != "location")
    return None
