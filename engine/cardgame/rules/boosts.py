"""The verbs that begin a lasting effect."""

from typing import cast

from msgspec import structs

from engine.cardgame.base import CardTable
from engine.cardgame.cards.shapes import Effect, Modifier, Stat
from engine.cardgame.events.cards import Boosted
from engine.cardgame.rules.basics import roll
from engine.cardgame.rules.scope import Play, reached
from engine.cardgame.rules.teamwork import break_formation
from engine.cardgame.state import Boost, discards


def _spread(play: Play, effect: Effect, plain: Boost) -> list[Boost]:
    state = play.state
    if effect.on == "side" or (effect.on == "target" and play.target in state.sides):
        return [structs.replace(plain, seats=(play.target or play.seat,))]
    if marker := state.markers.get(play.target):
        return [structs.replace(plain, figure=marker.figure, other=marker.id)]
    if effect.on == "opponents":
        return [structs.replace(plain, seats=tuple(s for s in state.sides if s not in play.team))]
    if effect.on == "place" or (effect.on == "target" and play.target in state.places):
        return [structs.replace(plain, place=play.target or play.figure.place)]
    if effect.on == "here" and not plain.until:
        return [structs.replace(plain, place=play.figure.place, seats=play.team)]
    if effect.on == "everyone" and not effect.when:
        return [plain]
    return [structs.replace(plain, figure=figure.id) for figure in reached(play, effect)]


def _remembered(play: Play, effect: Effect) -> int:
    if effect.what == "pool":
        return play.state.sides[play.target].pool
    return play.state.attacks[play.attack].roll if effect.what == "die" else 0


def _plain(play: Play, effect: Effect) -> Boost:
    """The effect, before it is laid on anyone."""
    times = play.amount or 1
    return Boost(
        "",
        play.card,
        play.seat,
        until=play.state.turn + effect.turns - 1 if effect.turns else 0,
        modifiers=tuple(structs.replace(m, amount=m.amount * times) for m in effect.modifiers),
        traits=effect.traits,
        grants=effect.grants,
        removes=(play.target,) if effect.what == "resource" else effect.removes,
        ends=effect.ends,
        other=play.subject if effect.ends == "stirs" else play.other,
        foe=play.foe if effect.against else "",
        after=effect.after,
        wait=effect.amount if effect.after else 0,
        amount=_remembered(play, effect),
        paid=play.paid,
    )


def boost(table: CardTable, play: Play, effect: Effect) -> None:
    state, seat = play.state, play.seat
    plain = _plain(play, effect)
    for old in list(state.boosts.values()) if "formation" in effect.traits else ():
        if "formation" in old.traits and seat in old.seats:
            break_formation(table, old, seat)
    home = discards(seat) if state.cards[play.card].permanent else ""
    for each in _spread(play, effect, plain):
        table.emit(Boosted(structs.replace(each, id=state.new_id("b"), home=home)))
        home = ""


def gamble(table: CardTable, play: Play, effect: Effect) -> None:
    luck = Modifier(
        cast(Stat, effect.what), roll(table, "card", play.card, seat=play.seat) + effect.amount
    )
    boost(table, play, structs.replace(effect, modifiers=(luck,)))
