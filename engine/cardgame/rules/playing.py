"""Playing events and using cards in play: when, on whom, and at what cost."""

from collections.abc import Iterator

from msgspec import structs

from engine.cardgame.base import CardAction, CardTable
from engine.cardgame.cards.shapes import Ability, Card, Timing
from engine.cardgame.cards.wording import ability_text, effects_text
from engine.cardgame.events.cards import Boosted, CardMoved
from engine.cardgame.events.game import Remarked, Tallied, UsedUp
from engine.cardgame.names import name
from engine.cardgame.rules.basics import achieve, change_pool, end_boost, put_away, rotate
from engine.cardgame.rules.effects import DO, NEEDS, Play
from engine.cardgame.rules.geography import in_play
from engine.cardgame.rules.hands import in_hand
from engine.cardgame.rules.items import destroy_item
from engine.cardgame.rules.stats import can_act, fits, foes_at, gear, meets, place_tags
from engine.cardgame.state import SPENT, Attack, Figure, State, discards, hand


def abilities(state: State, seat: str, card: Card) -> tuple[Ability, ...]:
    return card.instinct if card.instinct and state.is_automatic(seat) else card.abilities


def _subjects(state: State, seat: str, ability: Ability) -> Iterator[tuple[Figure, Attack | None]]:
    """Teammates' characters count as a player's own."""
    who = ability.who
    for figure in state.figures.values():
        if who == "captive":
            suits = figure.captor == seat
        else:
            own = state.allied(seat, figure.seat)
            suits = not figure.captor and own != who.startswith("foe")
        if not suits or not figure.place:
            continue
        if who.endswith("attacker"):
            yield from ((figure, a) for a in state.attacks if a.attacker == figure.id)
        elif who == "defender":
            yield from ((figure, a) for a in state.attacks if a.target == figure.id)
        else:
            yield figure, None


def _place_fits(state: State, seat: str, place: str, conditions: tuple[str, ...]) -> bool:
    here = place_tags(state, state.places[place])
    return all(
        foes_at(state, seat, place) if each == "contested" else each.removeprefix("at:") in here
        for each in conditions
    )


def _targets(state: State, seat: str, ability: Ability, figure: Figure | None) -> list[str]:
    match ability.target:
        case "here":
            heals = ability.effects[0].do == "heal"
            there = (
                f for f in state.at(figure.place if figure else "") if heals or f is not figure
            )
            return [other.id for other in there if fits(state, other, ability.target_when)]
        case "adjacent" | "place":
            near = figure and ability.target == "adjacent"
            ids = (
                state.places[figure.place].exits
                if figure and near
                else [p.id for p in in_play(state)]
            )
            return [id for id in ids if _place_fits(state, seat, id, ability.target_when)]
        case "opponent":
            return [s for s in state.order if not state.allied(s, seat) and not state.sides[s].out]
        case "lasting":
            return [boost.id for boost in state.boosts.values() if boost.home]
        case "discard":
            return list(dict.fromkeys(state.piles[discards(seat)]))
    return [""]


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


class Use(CardAction, frozen=True):
    card: str
    mode: int = 0
    """Which of its abilities."""
    source: str = ""
    """The card in play. An event has none."""
    figure: str = ""
    target: str = ""

    def _says(self, state: State) -> str:
        card = name(state, self.card)
        aim = f" ({name(state, self.target)})" if self.target else ""
        if self.source:
            means = "" if self.source == self.figure else f" with {card}"
            return f"{name(state, self.figure)}{means}{aim}"
        return card + (f" on {name(state, self.figure)}" if self.figure else "") + aim

    def label(self, state: State) -> str:
        card = state.cards[self.card]
        effects = effects_text(card.abilities[self.mode])
        if self.source:
            return f"{self._says(state)}: {effects}"
        return f"Play {self._says(state)}" + (f": {effects}" if len(card.abilities) > 1 else "")

    def detail(self, state: State) -> dict[str, str]:
        return {
            "text": ability_text(state.cards[self.card].abilities[self.mode], bool(self.source))
        }

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        card = state.cards[self.card]
        ability = abilities(state, seat, card)[self.mode]
        automatic = state.is_automatic(seat)
        lead = "" if self.source else f"{name(state, seat)} play "
        if not self.source and not automatic:
            table.emit(CardMoved(self.card, hand(seat)))
        table.emit(Remarked(f"{lead}{self._says(state)}: {effects_text(ability)}."))
        self._pay(table, seat, ability)
        play = Play(state, seat, self.card, self.source, self.figure, self.target)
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


def _aimed(state: State, seat: str, use: Use, ability: Ability) -> Iterator[Use]:
    figure = state.figures.get(use.figure)
    needs_ready = ability.rotates or ability.effects[0].do in ("hide", "step")
    if figure and needs_ready and not can_act(state, figure):
        return
    for target in _targets(state, seat, ability, figure):
        if (
            ability.pool
            and not use.source
            and (_shuns_pool(state, use.figure) or _shuns_pool(state, target))
        ):
            continue
        play = Play(state, seat, use.card, use.source, use.figure, target)
        if all(e.do not in NEEDS or NEEDS[e.do](play, e) for e in ability.effects):
            yield structs.replace(use, target=target)


def is_allowed(state: State, seat: str, card: Card) -> bool:
    """Whether any of the seat's characters meets the card's restrictions."""
    return any(meets(state, figure, card) for figure in state.of(seat))


def event_uses(state: State, seat: str, id: str, timing: Timing) -> list[Use]:
    card = state.cards[id]
    found: list[Use] = []
    if card.unique and any(boost.card == id for boost in state.boosts.values()):
        return found
    for mode, ability in enumerate(abilities(state, seat, card)):
        if timing not in ability.timing or not _is_affordable(state, seat, id, "", ability):
            continue
        own = ability.who in ("own", "attacker", "defender")
        if not own and not is_allowed(state, seat, card):
            continue
        subjects = (
            [""]
            if ability.who == "nobody"
            else [
                figure.id
                for figure, attack in _subjects(state, seat, ability)
                if fits(state, figure, ability.when, attack)
                and (not own or meets(state, figure, card))
            ]
        )
        for subject in dict.fromkeys(subjects):
            found += _aimed(state, seat, Use(id, mode, figure=subject), ability)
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
            for mode, ability in enumerate(state.cards[id].abilities):
                timely = timing in ability.timing and fits(state, figure, ability.when)
                if timely and _is_affordable(state, seat, id, source, ability):
                    yield from _aimed(state, seat, Use(id, mode, source, figure.id), ability)


class Formation(CardAction, frozen=True):
    """Fall in with a formation or break from it. It is discarded when the last has broken."""

    boost: str
    joins: bool

    def label(self, state: State) -> str:
        return f"{'Fall in with' if self.joins else 'Break'} {name(state, self.boost)}"

    def perform(self, table: CardTable, seat: str) -> None:
        state = table.state
        boost = state.boosts[self.boost]
        verb = "fall in with" if self.joins else "break"
        table.emit(Remarked(f"{name(state, seat)} {verb} {name(state, boost.id)}."))
        table.emit(UsedUp(f"{seat}:{boost.id}"))
        if seats := tuple(s for s in boost.seats if s != seat) + (seat,) * self.joins:
            table.emit(Boosted(structs.replace(boost, seats=seats)))
        else:
            end_boost(table, boost)


def _formations(state: State, seat: str) -> list[Formation]:
    standing = [boost for boost in state.boosts.values() if "formation" in boost.traits]
    formed = any(seat in boost.seats for boost in standing)
    return [
        Formation(boost.id, joins=not formed)
        for boost in standing
        if f"{seat}:{boost.id}" not in state.used
        if seat in boost.seats or (not formed and state.allied(seat, boost.owner))
    ]


def offers(state: State, seat: str, timing: Timing) -> list[CardAction]:
    events = (id for id in in_hand(state, seat) if state.cards[id].kind == "event")
    found: list[CardAction] = [use for id in events for use in event_uses(state, seat, id, timing)]
    found += _uses_in_play(state, seat, timing)
    return found + (list(_formations(state, seat)) if timing == "move" else [])
