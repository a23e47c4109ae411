"""Playing events and using cards in play: when, on whom, and at what cost."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Literal

from msgspec import structs

from engine.cardgame.base import CardAction, CardChoice, CardTable, Done
from engine.cardgame.cards.shapes import Ability, Card, Requirement, Timing, Verb
from engine.cardgame.cards.wording import ability_text, deed_text, effects_text
from engine.cardgame.events.cards import CardMoved, CardUsed, use_text
from engine.cardgame.events.game import Noted, Tallied, UsedUp
from engine.cardgame.names import name, names
from engine.cardgame.rules import costs
from engine.cardgame.rules.basics import achieve, change_pool, put_away, roll, rotate
from engine.cardgame.rules.effects import NEEDS, carry_out
from engine.cardgame.rules.endings import succumb
from engine.cardgame.rules.hands import in_hand
from engine.cardgame.rules.items import destroy_item
from engine.cardgame.rules.requirements import unmet
from engine.cardgame.rules.scope import Play
from engine.cardgame.rules.stats import (
    boosts_on,
    can_act,
    can_move,
    fits,
    gear,
    meets,
    rotation_cost,
)
from engine.cardgame.rules.targets import subjects, targets
from engine.cardgame.state import SPENT, Figure, State, discards, hand, under

Snag = Requirement | Verb | Literal["aloof", "late"]
"""A requirement that is unmet, the verb of an effect that has nothing to work on, or a ban."""
OWN = ("own", "attacker", "defender")
_ON_AN_ATTACK = ("retarget", "aim", "cancel", "repeat")
"""The verbs for which a play names one of its subject's attacks."""
_FOR_ONESELF = ("gather", "master", "store")
"""The verbs that use their subject's own hand or research, and so cannot help a teammate."""
_HARMFUL = frozenset(("still", "no-defence", "drains", "halves", "berserk", "plain", "point-blank"))
_ON_THE_POOL = frozenset(("capped", "dear"))


def _shuns_pool(state: State, id: str) -> bool:
    """Sgt Hart, and whoever attacks him."""
    ids = [id, *(attack.target for attack in state.attacks if attack.attacker == id)]
    return any("aloof" in state.card(state.figures[i]).traits for i in ids if i in state.figures)


def _limit_key(seat: str, card: str, source: str) -> str:
    return f"{seat}:{source or card}"


def is_available(state: State, seat: str, card: str, source: str, ability: Ability) -> bool:
    """Whether its limit and its cost in honour allow it."""
    side = state.sides[seat]
    if ability.limit == "turn" and _limit_key(seat, card, source) in state.used:
        return False
    if ability.limit == "game" and f"played:{card}" in side.deeds:
        return False
    return ability.honour <= max(0, side.honour)


def _is_a_gift(ability: Ability) -> bool:
    """Whether it can only do its subject good, so that a teammate need not be asked."""
    return not ability.rotates and all(
        effect.do in ("boost", "heal", "ready", "repair", "expose")
        and _HARMFUL.isdisjoint(effect.traits)
        and all(modifier.stat != "dash" for modifier in effect.modifiers)
        for effect in ability.effects
    )


class Use(CardAction, frozen=True):
    card: str
    ability: int = 0
    source: str = ""
    """The card in play. An event has none."""
    figure: str = ""
    target: str = ""
    attack: int = -1
    """The number of the attack that it answers or changes."""
    other: str = ""
    """The second target."""
    amount: int = 0
    """The points that are paid for, where the player chooses how many."""
    again: bool = False
    """Whether it extends the play that has just been made."""
    under: str = ""
    """The character under which the event is stored."""

    def play(self, state: State, seat: str) -> Play:
        return Play(
            state,
            seat,
            self.card,
            self.source,
            self.figure,
            self.target,
            self.attack,
            self.other,
            self.amount,
        )

    def label(self, state: State) -> str:
        card = state.cards[self.card]
        ability = card.abilities[self.ability]
        effects = effects_text(ability)
        if self.source:
            means = "" if self.source == self.figure else f" ({card.name})"
            whom = names(state, filter(None, (self.target, self.other))) if self.target else ""
            return f"{name(state, self.figure)}: {deed_text(ability, whom)}{means}"
        used = use_text(state, self.card, self.source, self.figure, self.target, self.other)
        if boost := state.boosts.get(self.target):
            used += f" of {name(state, boost.figure or boost.owner)}"
        if self.attack >= 0:
            used += f", fighting {name(state, self.play(state, '').foe)}"
        if ability.price not in ("", "die"):
            used += f", for {costs.price(self.play(state, ''), ability)} pool"
        verb = "Go on with" if self.again else "Play"
        return f"{verb} {used}" + (f": {effects}" if len(card.abilities) > 1 else "")

    def detail(self, state: State) -> dict[str, str]:
        ability = state.cards[self.card].abilities[self.ability]
        return {"text": ability_text(ability, bool(self.source))}

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        owner = state.figures[self.figure].seat if self.figure else seat
        borrowed = owner != seat and state.allied(owner, seat)
        if borrowed and not _is_a_gift(state.abilities(seat, self.card)[self.ability]):
            table.then(Consent(owner, seat, self))
        else:
            self.carry_out(table, seat)

    def carry_out(self, table: CardTable, seat: str) -> None:
        state = table.state
        card, ability = state.cards[self.card], state.abilities(seat, self.card)[self.ability]
        automatic = state.is_automatic(seat)
        played = not self.source and not self.again
        if played and not automatic:
            table.emit(CardMoved(self.card, under(seat, self.under) if self.under else hand(seat)))
        table.emit(
            CardUsed(
                seat,
                self.card,
                self.ability,
                self.source,
                self.figure,
                self.target,
                self.other,
                self.again,
            )
        )
        if (paid := self._cost(table, seat, ability)) is not None:
            self._pay(table, seat, ability, paid)
            least = ability.roll
            if not least or roll(table, "chance", self.card, bound=least, seat=seat) >= least:
                carry_out(table, replace(self.play(state, seat), paid=paid), ability.effects)
            costs.strain(table, seat, self.figure, paid)
            succumb(table)
        if ability.spends and self.source:
            destroy_item(table, state.items[self.source])
        if played and not card.permanent and not ability.spends:
            put_away(table, self.card, SPENT if automatic else discards(seat))

    def _cost(self, table: CardTable, seat: str, ability: Ability) -> int | None:
        """The pool to pay. If a die asks for more than there is, the play fails."""
        state = table.state
        price = costs.price(self.play(state, seat), ability, self.again)
        if ability.price == "die":
            price = roll(table, "price", self.card, seat=seat)
        if (cost := costs.charged(state, seat, self.figure, price)) <= state.sides[seat].pool:
            return cost
        table.emit(Noted("unpaid", (seat, self.card)))
        table.emit(UsedUp(_refusal_key(self.card, self.figure)))
        return None

    def _pay(self, table: CardTable, seat: str, ability: Ability, pool: int) -> None:
        change_pool(table, seat, -pool)
        if ability.honour:
            table.emit(Tallied(seat, "honour", -ability.honour))
        if ability.rotates:
            rotate(table, table.state.figures[self.figure])
        if ability.limit == "turn":
            table.emit(UsedUp(_limit_key(seat, self.card, self.source)))
        elif ability.limit == "game":
            achieve(table, seat, f"played:{self.card}")


def _refusal_key(card: str, figure: str) -> str:
    return f"refused:{card}:{figure}"


class Consent(CardChoice, frozen=True):
    """A card is played on a teammate's character only if its owner agrees."""

    player: str
    use: Use

    def prompt(self, state: State) -> str:
        wish = f"{self.use.label(state)}. {self.use.detail(state)['text']}"
        return f"{name(state, self.player)} ask for your leave. {wish}"

    def offers(self, state: State) -> Sequence[CardAction]:
        gone = state.sides[self.player].out or self.use.figure not in state.figures
        return [] if gone else [Done("accept"), Done("refuse")]

    def answered(self, table: CardTable, action: CardAction) -> None:
        use = self.use
        timing = table.state.cards[use.card].abilities[use.ability].timing[0]
        if action == Done("refuse"):
            table.emit(Noted("refused", (self.seat, use.figure)))
            table.emit(UsedUp(_refusal_key(use.card, use.figure)))
        elif use in event_uses(table.state, self.player, use.card, timing):
            # A third player may have conceded meanwhile, and taken the target away.
            use.carry_out(table, self.player)


def _is_too_late(state: State, use: Use, ability: Ability) -> bool:
    """A card that affects the automatic Aliens' pool or hand must come before their cards."""
    if state.round not in ("answers", "dice") or not state.terms.automatic:
        return False
    foes = (state.figures.get(a.target) for a in state.attacks if a.attacker == use.figure)
    fights_them = any(foe and state.is_automatic(foe.seat) for foe in foes)
    return any(
        (
            (effect.do in ("discard", "pool") or not _ON_THE_POOL.isdisjoint(effect.traits))
            and state.is_automatic(use.target)
        )
        or (
            fights_them and ("drains" in effect.traits or (effect.do, effect.on) == ("pool", "foe"))
        )
        for effect in ability.effects
    )


def total_cost(play: Play, ability: Ability, again: bool = False) -> int:
    """The pool that its player pays, that of rotating the subject included."""
    state, seat = play.state, play.seat
    cost = costs.charged(state, seat, play.subject, costs.price(play, ability, again))
    if ability.rotates and play.figure.seat == seat:
        cost += rotation_cost(state, play.figure)
    return cost


def is_free(state: State, use: Use, ability: Ability) -> bool:
    """Whether its subject can rotate or move, as far as the ability needs that."""
    figure = state.figures.get(use.figure)
    if figure and ability.rotates and not can_act(state, figure):
        return False
    return not figure or ability.effects[0].do not in ("hide", "step") or can_move(state, figure)


def aims(state: State, seat: str, use: Use, ability: Ability) -> Iterator[Use]:
    """`use` with each of its targets, whether or not anything else stands in the way."""
    found = targets(state, seat, ability, state.figures.get(use.figure), use.attack)
    for target, other in combinations(found, 2) if ability.pair else ((id, "") for id in found):
        yield structs.replace(use, target=target, other=other)


def snag(play: Play, use: Use, ability: Ability) -> Snag | None:
    """What keeps an aimed use from being made, apart from its cost."""
    state, paid_event = play.state, ability.pool and not use.source
    if paid_event and (_shuns_pool(state, use.figure) or _shuns_pool(state, use.target)):
        return "aloof"
    if _is_too_late(state, use, ability):
        return "late"
    lacking = (e.do for e in ability.effects if e.do in NEEDS and not NEEDS[e.do](play, e))
    return unmet(play, ability) or next(lacking, None)


def _aimed(state: State, seat: str, use: Use, ability: Ability) -> Iterator[Use]:
    for aimed in aims(state, seat, use, ability) if is_free(state, use, ability) else ():
        play = aimed.play(state, seat)
        for amount in () if snag(play, aimed, ability) else costs.amounts(play, ability):
            if (
                total_cost(replace(play, amount=amount), ability, use.again)
                <= state.sides[seat].pool
            ):
                yield structs.replace(aimed, amount=amount)


def is_allowed(state: State, seat: str, card: Card) -> bool:
    """Whether any of the seat's characters meets the card's restrictions."""
    return any(meets(state, figure, card) for figure in state.of(seat))


def on_subjects(state: State, seat: str, use: Use, ability: Ability) -> Iterator[Use]:
    if ability.who == "nobody":
        yield use
        return
    names_attack = ability.upon or ability.effects[0].do in _ON_AN_ATTACK
    for figure, number in subjects(state, seat, ability):
        able = ability.who not in OWN or meets(state, figure, state.cards[use.card])
        able = able and _refusal_key(use.card, figure.id) not in state.used
        if (ability.again or ability.effects[0].do in _FOR_ONESELF) and ability.who in OWN:
            able = able and figure.seat == seat
        if able and fits(
            state, figure, ability.when, state.attacks[number] if number >= 0 else None
        ):
            yield structs.replace(use, figure=figure.id, attack=number if names_attack else -1)


def event_uses(state: State, seat: str, id: str, timing: Timing, again: bool = False) -> list[Use]:
    """With `again`, the ways to extend a play of the card that has just been made."""
    card = state.cards[id]
    found: list[Use] = []
    if card.unique and any(boost.card == id for boost in state.boosts.values()):
        return found
    for number, ability in enumerate(state.abilities(seat, id)):
        if timing not in ability.timing or not is_available(state, seat, id, "", ability):
            continue
        if ability.lasting or not (again or ability.who in OWN or is_allowed(state, seat, card)):
            continue
        for use in dict.fromkeys(on_subjects(state, seat, Use(id, number, again=again), ability)):
            found += _aimed(state, seat, use, ability)
    return found


def sources(state: State, figure: Figure) -> dict[str, str]:
    """The cards in play that `figure` can use, each with its id on the table."""
    found = {item.card: item.id for item in gear(state, figure)}
    return {figure.card: figure.id, **found, state.places[figure.place].card: figure.place}


def _uses_in_play(state: State, seat: str, timing: Timing) -> Iterator[Use]:
    for figure in state.of(seat):
        if not figure.place or figure.captor:
            continue
        on_it = {b.card: b.id for b in boosts_on(state, figure) if "watches" in b.traits}
        for id, source in (sources(state, figure) | on_it).items():
            for number, ability in enumerate(state.cards[id].abilities):
                if timing not in ability.timing or ability.lasting != (id in on_it):
                    continue
                timely = fits(state, figure, ability.when)
                if timely and is_available(state, seat, id, source, ability):
                    yield from _aimed(state, seat, Use(id, number, source, figure.id), ability)


def _stored_uses(state: State, seat: str, timing: Timing) -> Iterator[Use]:
    """An event under a character is played in its combat, and on no other character of its side."""
    fighters = {id for attack in state.attacks for id in (attack.attacker, attack.target)}
    own = [figure.id for figure in state.of(seat)]
    for figure in (id for id in own if id in fighters):
        for card in dict.fromkeys(state.piles.get(under(seat, figure), ())):
            for use in event_uses(state, seat, card, timing):
                subject = state.figures.get(use.figure)
                if use.figure == figure or not (subject and state.allied(subject.seat, seat)):
                    yield structs.replace(use, under=figure)


def offers(state: State, seat: str, timing: Timing) -> list[CardAction]:
    events = (id for id in in_hand(state, seat) if state.cards[id].kind == "event")
    found: list[CardAction] = [use for id in events for use in event_uses(state, seat, id, timing)]
    return [*found, *_stored_uses(state, seat, timing), *_uses_in_play(state, seat, timing)]
