"""Playing events and using cards in play: when, on whom, and at what cost."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from engine.cardgame.base import CardAction, CardChoice, CardTable, Done
from engine.cardgame.cards.shapes import Ability, Card, Timing
from engine.cardgame.cards.wording import ability_text, effects_text
from engine.cardgame.events.cards import CardMoved, CardUsed, use_text
from engine.cardgame.events.game import Noted, Tallied, UsedUp
from engine.cardgame.names import name
from engine.cardgame.rules.basics import achieve, change_pool, put_away, rotate
from engine.cardgame.rules.effects import DO, NEEDS
from engine.cardgame.rules.hands import in_hand
from engine.cardgame.rules.items import destroy_item
from engine.cardgame.rules.scope import Play
from engine.cardgame.rules.stats import can_act, fits, gear, meets
from engine.cardgame.rules.targets import subjects, targets
from engine.cardgame.state import SPENT, Figure, State, discards, hand

_OWN = ("own", "attacker", "defender")


def _shuns_pool(state: State, id: str) -> bool:
    """Sgt Hart, and whoever attacks him."""
    ids = [id, *(attack.target for attack in state.attacks if attack.attacker == id)]
    return any("aloof" in state.card(state.figures[i]).traits for i in ids if i in state.figures)


def _limit_key(seat: str, card: str, source: str) -> str:
    return f"{seat}:{source or card}"


def _is_affordable(state: State, seat: str, card: str, source: str, ability: Ability) -> bool:
    side = state.sides[seat]
    if ability.limit == "turn" and _limit_key(seat, card, source) in state.used:
        return False
    if ability.limit == "game" and f"played:{card}" in side.deeds:
        return False
    return ability.pool <= side.pool and ability.honour <= max(0, side.honour)


def _is_a_gift(ability: Ability) -> bool:
    """Whether it can only do its subject good, so that a teammate need not be asked."""
    return not ability.rotates and all(
        effect.do in ("boost", "heal", "ready", "repair", "expose")
        and not {"still", "no-defence", "drains", "halves"} & set(effect.traits)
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

    def play(self, state: State, seat: str) -> Play:
        return Play(state, seat, self.card, self.source, self.figure, self.target, self.attack)

    def label(self, state: State) -> str:
        card = state.cards[self.card]
        effects = effects_text(card.abilities[self.ability])
        used = use_text(state, self.card, self.source, self.figure, self.target)
        if self.source:
            return f"{used}: {effects}"
        if boost := state.boosts.get(self.target):
            used += f" of {name(state, boost.figure or boost.owner)}"
        if self.attack >= 0:
            used += f", fighting {name(state, self.play(state, '').foe)}"
        return f"Play {used}" + (f": {effects}" if len(card.abilities) > 1 else "")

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
        if not self.source and not automatic:
            table.emit(CardMoved(self.card, hand(seat)))
        table.emit(CardUsed(seat, self.card, self.ability, self.source, self.figure, self.target))
        self._pay(table, seat, ability)
        play = self.play(state, seat)
        for effect in ability.effects:
            if not self.figure or self.figure in state.figures:
                DO[effect.do](table, play, effect)
        if ability.spends:
            destroy_item(table, state.items[self.source])
        if not self.source and not card.permanent:
            put_away(table, self.card, SPENT if automatic else discards(seat))

    def _pay(self, table: CardTable, seat: str, ability: Ability) -> None:
        change_pool(table, seat, -ability.pool)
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
        (effect.do in ("discard", "pool") and state.is_automatic(use.target))
        or (
            fights_them and ("drains" in effect.traits or (effect.do, effect.on) == ("pool", "foe"))
        )
        for effect in ability.effects
    )


def _aimed(state: State, seat: str, use: Use, ability: Ability) -> Iterator[Use]:
    figure = state.figures.get(use.figure)
    needs_ready = ability.rotates or ability.effects[0].do in ("hide", "step")
    if figure and needs_ready and not can_act(state, figure):
        return
    for target in targets(state, seat, ability, figure):
        if (
            ability.pool
            and not use.source
            and (_shuns_pool(state, use.figure) or _shuns_pool(state, target))
        ):
            continue
        aimed = structs.replace(use, target=target)
        if _is_too_late(state, aimed, ability):
            continue
        play = aimed.play(state, seat)
        if all(e.do not in NEEDS or NEEDS[e.do](play, e) for e in ability.effects):
            yield aimed


def is_allowed(state: State, seat: str, card: Card) -> bool:
    """Whether any of the seat's characters meets the card's restrictions."""
    return any(meets(state, figure, card) for figure in state.of(seat))


def _on_subjects(state: State, seat: str, use: Use, ability: Ability) -> Iterator[Use]:
    if ability.who == "nobody":
        yield use
        return
    names_attack = ability.upon or ability.effects[0].do == "retarget"
    for figure, number in subjects(state, seat, ability):
        able = ability.who not in _OWN or meets(state, figure, state.cards[use.card])
        able = able and _refusal_key(use.card, figure.id) not in state.used
        if able and fits(
            state, figure, ability.when, state.attacks[number] if number >= 0 else None
        ):
            yield structs.replace(use, figure=figure.id, attack=number if names_attack else -1)


def event_uses(state: State, seat: str, id: str, timing: Timing) -> list[Use]:
    card = state.cards[id]
    found: list[Use] = []
    if card.unique and any(boost.card == id for boost in state.boosts.values()):
        return found
    for number, ability in enumerate(state.abilities(seat, id)):
        if timing not in ability.timing or not _is_affordable(state, seat, id, "", ability):
            continue
        if ability.who not in _OWN and not is_allowed(state, seat, card):
            continue
        for use in dict.fromkeys(_on_subjects(state, seat, Use(id, number), ability)):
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
        for id, source in sources(state, figure).items():
            for number, ability in enumerate(state.cards[id].abilities):
                timely = timing in ability.timing and fits(state, figure, ability.when)
                if timely and _is_affordable(state, seat, id, source, ability):
                    yield from _aimed(state, seat, Use(id, number, source, figure.id), ability)


def offers(state: State, seat: str, timing: Timing) -> list[CardAction]:
    events = (id for id in in_hand(state, seat) if state.cards[id].kind == "event")
    found: list[CardAction] = [use for id in events for use in event_uses(state, seat, id, timing)]
    return [*found, *_uses_in_play(state, seat, timing)]
