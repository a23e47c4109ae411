"""What each verb of the card vocabulary does, and when it would do nothing."""

from collections.abc import Callable, Sequence

from msgspec import structs

from engine.cardgame.base import CardTable
from engine.cardgame.cards.shapes import Effect, Modifier, Verb
from engine.cardgame.events.cards import (
    Boosted,
    CardMoved,
    HandShown,
    ItemMarked,
    ItemMoved,
    Shuffled,
    TimerSet,
)
from engine.cardgame.events.combat import AttackCancelled
from engine.cardgame.events.figures import CaptorChanged, Hurt, Marked, Rotated
from engine.cardgame.events.game import Tallied
from engine.cardgame.events.places import LocationDamaged
from engine.cardgame.rules import (
    boosts,
    breeding,
    dashes,
    demands,
    hands,
    interventions,
    luck,
    modules,
    sightings,
    swaps,
    traps,
)
from engine.cardgame.rules.bans import may_enter
from engine.cardgame.rules.basics import change_pool, end_boost, make_research
from engine.cardgame.rules.blows import cast_die, is_open
from engine.cardgame.rules.custody import capture
from engine.cardgame.rules.digging import ChooseCard, nameable
from engine.cardgame.rules.evacuation import evacuate, leavers
from engine.cardgame.rules.geography import working_chamber
from engine.cardgame.rules.harm import become, poison
from engine.cardgame.rules.hiding import can_hide, hide
from engine.cardgame.rules.items import damage_item, destroy_item
from engine.cardgame.rules.movement import step_to
from engine.cardgame.rules.scope import Play, reached
from engine.cardgame.rules.search import ChooseFromDeck, dig, find_in_deck, gather, gathered, yields
from engine.cardgame.rules.station import is_powered
from engine.cardgame.rules.stats import bonus, queens
from engine.cardgame.rules.timers import arm, damage_location, everyone_at
from engine.cardgame.state import Figure, Item, deck, discards, hand


def _pool(table: CardTable, play: Play, effect: Effect) -> None:
    if effect.on == "foe":
        change_pool(table, play.state.figures[play.foe].seat, effect.amount)
    elif not effect.when or reached(play, effect):
        change_pool(table, play.target if effect.on == "target" else play.seat, effect.amount)


def _research(table: CardTable, play: Play, effect: Effect) -> None:
    more = bonus(play.state, play.figure, "research") if play.source else 0
    make_research(table, play.seat, effect.amount + more)


def _heal(table: CardTable, play: Play, effect: Effect) -> None:
    for figure in reached(play, effect):
        if figure.damage:
            table.emit(Hurt(figure.id, -min(effect.amount or figure.damage, figure.damage)))


def _harm(table: CardTable, play: Play, effect: Effect) -> None:
    """Harm to a whole location reaches those who hide there."""
    state = play.state
    if effect.on == "there":
        everyone_at(table, [state.figures[play.foe].place])
    elif play.target in state.places:
        everyone_at(table, [play.target])
    for figure in reached(play, effect):
        poison(table, figure, effect.amount)


def _hiders(play: Play, effect: Effect) -> list[Figure]:
    return [figure for figure in reached(play, effect) if can_hide(play.state, figure)]


def _hide(table: CardTable, play: Play, effect: Effect) -> None:
    for figure in _hiders(play, effect):
        hide(table, figure, effect.amount)


def _can_sweep(play: Play, effect: Effect) -> bool:
    if effect.what == "module":
        return modules.can_sweep(play.state, play.figure)
    return modules.is_mobile(play.state, play.figure)


def _sweep(table: CardTable, play: Play, effect: Effect) -> None:
    if effect.what == "module":
        modules.sweep(table, [play.figure])
    else:
        modules.sweep_from_deck(table, play.seat, play.figure)


def _explore(table: CardTable, play: Play, effect: Effect) -> None:
    table.then(*(modules.ChooseDeck(seat) for seat in play.state.players()))


def _marked(play: Play, mark: str) -> list[Item]:
    held = (play.state.items[id] for id in play.figure.items)
    return [item for item in held if mark in item.marks]


def _reload(table: CardTable, play: Play, effect: Effect) -> None:
    mark = effect.what or "empty"
    table.emit(ItemMarked(_marked(play, mark)[0].id, mark, on=False))


def _can_step(play: Play, effect: Effect) -> bool:
    state = play.state
    return modules.is_mobile(state, play.figure) and may_enter(state, play.figure, play.target)


def _can_find(play: Play, effect: Effect) -> bool:
    kind = "supporting" if effect.what == "Supporting" else "item"
    return not effect.what or yields(play.state, play.figure, kind)


def _seek(table: CardTable, play: Play, effect: Effect) -> None:
    table.then(ChooseCard(play.seat, "scout" if effect.what == "scout" else "seek"))


def _wreck(table: CardTable, play: Play, effect: Effect) -> None:
    damage_location(table, play.state.places[play.target or play.figure.place])


def _hivers(play: Play, effect: Effect) -> list[Figure]:
    return breeding.hivers(play.state, play.seat, play.figure.place, effect.amount)


def _can_arm(play: Play, effect: Effect) -> bool:
    running = (t for t in play.state.timers.values() if t.kind == effect.what)
    if effect.what == "sequence" and play.state.terms.id == "pest-control":
        return is_powered(play.state) and "countdown" not in play.state.facts
    return not any(effect.what == "sequence" or t.figure == play.subject for t in running)


def _arm(table: CardTable, play: Play, effect: Effect) -> None:
    figure, other = play.figure, play.target
    if effect.what == "self-destruct":
        other = next(id for id in figure.items if play.state.items[id].card == "self-destruct")
    elif effect.what == "vacuum":
        other = play.state.round
    arm(table, effect.what, effect.turns, figure.place, figure.id, other, effect.amount)


def _deploy(table: CardTable, play: Play, effect: Effect) -> None:
    table.emit(ItemMoved(play.source, play.figure.place))
    table.emit(ItemMarked(play.source, "deployed"))


def _jelly(table: CardTable, play: Play, effect: Effect) -> None:
    present = any(queen.place == play.figure.place for queen in queens(play.state, play.seat))
    become(table, play.figure, "royal-guard" if present else breeding.YOUNG_QUEEN)


def _refill(table: CardTable, play: Play, effect: Effect) -> None:
    if effect.amount:
        hands.draw(table, play.seat, effect.amount)
    else:
        hands.refill(table, play.seat)


def _redraw(table: CardTable, play: Play, effect: Effect) -> None:
    table.emit(Shuffled(hand(play.seat), deck(play.seat)))
    hands.refill(table, play.seat)


def _discard(table: CardTable, play: Play, effect: Effect) -> None:
    if play.state.is_automatic(play.target):
        fewer = Effect("boost", "target", modifiers=(Modifier("hand", -effect.amount),))
        boosts.boost(table, play, fewer)
        return
    cards = play.state.piles[hand(play.target)]
    for _ in range(min(effect.amount, len(cards))):
        table.emit(CardMoved(table.dice.pick(cards), hand(play.target), discards(play.target)))


def _breed(table: CardTable, play: Play, effect: Effect) -> None:
    if chamber := working_chamber(play.state, play.seat):
        breeding.add_tokens(table, play.seat, chamber.id, effect.what, effect.amount)


def _hasten(table: CardTable, play: Play, effect: Effect) -> None:
    state = play.state
    for timer in list(state.timers.values()):
        table.emit(TimerSet(structs.replace(timer, due=timer.due - effect.amount)))
    for boost in [each for each in state.boosts.values() if each.until > state.turn]:
        table.emit(Boosted(structs.replace(boost, until=boost.until - effect.amount)))


def _break(table: CardTable, play: Play, effect: Effect) -> None:
    damage_item(table, play.state.items[play.target])
    if effect.turns and play.target in play.state.items:
        arm(table, "repair", effect.turns, play.figure.place, other=play.target)


def _scrap(table: CardTable, play: Play, effect: Effect) -> None:
    if item := play.state.items.get(play.target):
        destroy_item(table, item)


def _kin(play: Play, effect: Effect) -> list[Figure]:
    """The captives beside the subject that are of its species."""
    state = play.state
    species = state.card(play.figure).tags & {"Human", "Predator", "Synthetic"}
    held = (f for f in state.at(play.figure.place) if f.captor and f.captor not in play.team)
    return [figure for figure in held if species & state.card(figure).tags]


def _free(table: CardTable, play: Play, effect: Effect) -> None:
    for figure in _kin(play, effect):
        table.emit(CaptorChanged(figure.id))


def _pod(play: Play, effect: Effect) -> Sequence[Figure]:
    able = leavers(play.state, play.seat, play.figure.place, pod=True)
    return [figure for figure in able if effect.what != "one" or figure is play.figure]


DO: dict[Verb, Callable[[CardTable, Play, Effect], None]] = {
    "boost": boosts.boost,
    "gamble": boosts.gamble,
    "pool": _pool,
    "research": _research,
    "heal": _heal,
    "harm": _harm,
    "hide": _hide,
    "find": lambda t, p, e: find_in_deck(t, p.figure, e.what),
    "choose": lambda t, p, e: t.then(ChooseFromDeck(p.seat, p.subject, e.what)),
    "sweep": _sweep,
    "explore": _explore,
    "ready": lambda t, p, e: t.emit(Rotated(tuple(f.id for f in reached(p, e)), on=False)),
    "step": lambda t, p, e: step_to(t, [p.figure], p.target),
    "expose": sightings.look,
    "reload": _reload,
    "repair": lambda t, p, e: t.emit(ItemMarked(_marked(p, "damaged")[0].id, "damaged", on=False)),
    "hive": lambda t, p, e: breeding.hive(t, _hivers(p, e)),
    "evacuate": lambda t, p, e: evacuate(t, p.seat, _pod(p, e)),
    "arm": _arm,
    "deploy": _deploy,
    "detach": lambda t, p, e: breeding.crown(t, p.figure, "warrior-queen"),
    "jelly": _jelly,
    "refill": _refill,
    "redraw": _redraw,
    "recover": lambda t, p, e: t.emit(CardMoved(p.target, discards(p.seat), hand(p.seat))),
    "discard": _discard,
    "end": lambda t, p, e: end_boost(t, p.state.boosts[p.target]),
    "breed": _breed,
    "capture": lambda t, p, e: capture(t, p.figure, p.seat),
    "wreck": _wreck,
    "mend": lambda t, p, e: t.emit(LocationDamaged(p.figure.place, on=False)),
    "goal": lambda t, p, e: t.emit(Tallied(p.seat, "goal", e.amount)),
    "hasten": _hasten,
    "tire": lambda t, p, e: t.emit(Marked(p.subject, "faltering")),
    "break": _break,
    "scrap": _scrap,
    "free": _free,
    "peek": lambda t, p, e: t.emit(HandShown(p.target, p.seat, (*p.state.piles[hand(p.target)],))),
    "dig": lambda t, p, e: dig(t, p.figure, e.amount),
    "reroll": lambda t, p, e: cast_die(t, p.attack),
    "attack": interventions.attack_freely,
    "repeat": interventions.attack_freely,
    "counter": interventions.attack_freely,
    "retarget": interventions.retarget,
    "cancel": lambda t, p, e: t.emit(AttackCancelled(p.attack)),
    "count": interventions.count_attacks,
    "aim": interventions.aim,
    "avenge": demands.avenge,
    "dash": dashes.dash,
    "demand": demands.demand,
    "gather": lambda t, p, e: gather(t, p.figure),
    "ghost": sightings.ghost,
    "master": demands.master,
    "purge": lambda t, p, e: t.then(ChooseCard(p.seat, "purge")),
    "seek": _seek,
    "shift": luck.shift,
    "spring": traps.spring,
    "store": lambda t, p, e: t.then(ChooseCard(p.seat, "store", p.subject)),
    "swap": swaps.swap,
}

NEEDS: dict[Verb, Callable[[Play, Effect], object]] = {
    "hide": _hiders,
    "sweep": _can_sweep,
    "step": _can_step,
    "expose": sightings.in_sight,
    "reload": lambda p, e: _marked(p, e.what or "empty"),
    "repair": lambda p, e: _marked(p, "damaged"),
    "hive": _hivers,
    "evacuate": _pod,
    "arm": _can_arm,
    "detach": lambda p, e: "warrior-queen" in hands.in_hand(p.state, p.seat),
    "discard": lambda p, e: p.state.is_automatic(p.target) or p.state.piles.get(hand(p.target)),
    "peek": lambda p, e: p.state.piles.get(hand(p.target)),
    "pool": lambda p, e: e.on != "foe" or p.state.figures[p.foe].seat,
    "break": lambda p, e: "damaged" not in p.state.items[p.target].marks,
    "free": _kin,
    "attack": interventions.free_attacks,
    "repeat": interventions.free_attacks,
    "counter": interventions.free_attacks,
    "retarget": interventions.can_retarget,
    "count": interventions.counted_attacks,
    "breed": lambda p, e: working_chamber(p.state, p.seat),
    "capture": lambda p, e: p.state.faction(p.seat) == "aliens",
    "cancel": lambda p, e: is_open(p.state, p.state.attacks[p.attack]),
    "find": _can_find,
    "choose": _can_find,
    "aim": interventions.can_aim,
    "avenge": demands.blood_price,
    "dash": dashes.quiet_route,
    "demand": lambda p, e: demands.idlers(p.state, p.target),
    "gather": lambda p, e: len(gathered(p.state, p.figure)) > 1,
    "master": demands.can_master,
    "purge": lambda p, e: p.state.piles[discards(p.seat)],
    "seek": lambda p, e: p.state.piles[deck(p.seat)],
    "shift": luck.can_shift,
    "spring": traps.can_spring,
    "store": lambda p, e: nameable(p.state, p.seat, "store"),
    "swap": swaps.can_swap,
    "hasten": lambda p, e: (
        p.state.timers or any(b.until > p.state.turn for b in p.state.boosts.values())
    ),
}
"""A card is not offered when one of its effects lacks what it needs."""


def carry_out(table: CardTable, play: Play, effects: Sequence[Effect]) -> None:
    """Each in turn, for as long as the subject is in play."""
    for effect in effects:
        if not play.subject or play.subject in play.state.figures:
            DO[effect.do](table, play, effect)
