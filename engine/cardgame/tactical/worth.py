"""What the things on the table are worth to one seat. The unit is about a point of Power."""

from math import sqrt

from engine.cardgame.cards.shapes import Card
from engine.cardgame.plans.shapes import Plan
from engine.cardgame.rules.honour import honour_needed
from engine.cardgame.rules.items import CHIP, ROPE
from engine.cardgame.rules.ropes import quarry
from engine.cardgame.rules.stats import can_use, life
from engine.cardgame.state import Boost, Figure, State

HEALTH = 0.6
"""The share of a character's worth that wounds take before the one that kills."""
PERSON, MISSION = 5.0, 200.0
ARMED = 2.0
"""What a weapon adds to the gain from killing its bearer."""
POOL, HONOUR, HIVE, SPARE_TOKEN = 0.2, 0.8, 3.0, 0.5
_LASTING = {"hit": 0.5, "defence": 0.5, "armour": 0.7, "resistance": 0.7, "damage": 0.4}
_LASTING |= {"power": 1.0, "speed": 0.7, "income": 0.4, "hand": 0.4}
_CARRIED = {CHIP: 10.0, ROPE: 1.0}


def _weapon_worth(user: Card, card: Card) -> float:
    """By how far its best mode beats bare hands."""
    usable = (w for w in card.weapons if not w.needs or w.needs in user.tags)
    return max(
        (
            0.4 * (w.damage + w.hit - user.power * (not w.adds_power)) + 0.3 * (w.reach != "close")
            for w in usable
            if not {"emplaced", "blast"} & set(w.traits)
        ),
        default=0.0,
    )


def gear_worth(user: Card, cards: list[Card]) -> float:
    """The best weapon, the modifiers of each different item, and a little for any that heals."""
    arms = max((_weapon_worth(user, card) for card in cards), default=0.0)
    different = {card.name: card for card in cards}.values()
    bonuses = sum(_LASTING.get(m.stat, 0) * m.amount for card in different for m in card.modifiers)
    verbs = [effect.do for card in cards for a in card.abilities for effect in a.effects]
    return max(0.0, arms) + bonuses + 0.3 * verbs.count("heal") + 0.5 * ("reload" in verbs)


class Worth:
    def __init__(self, state: State, seat: str, plan: Plan) -> None:
        self.seat, self.faction = seat, state.faction(seat)
        self.hunting = any(n.code in ("honour", "lead", "trophy") and not n.met for n in plan.needs)
        queen = quarry(state)
        self._queen = queen.id if queen else ""
        own = [f.id for f in state.of(seat) if "Main" in state.card(f).tags]
        self._last = own[0] if len(own) == 1 and not state.terms.cooperative else ""

    def sign(self, state: State, seat: str) -> int:
        return 1 if state.allied(self.seat, seat) else -1

    def _person(self, state: State, figure: Figure) -> float:
        if keeper := figure.captor or figure.seat:
            return PERSON if state.allied(self.seat, keeper) else -PERSON / 2
        if self.faction == "predators":
            return -HONOUR * state.card(figure).power * self.hunting
        return PERSON / 2 if self.faction == "marines" else -PERSON / 2

    def whole(self, state: State, figure: Figure) -> float:
        """Unhurt. It is negative for someone whom the seat would rather see dead."""
        card = state.card(figure)
        if figure.id == self._queen:
            return MISSION
        if card.kind != "main":
            return self._person(state, figure)
        if figure.role == "token":
            return SPARE_TOKEN * self.sign(state, figure.seat)
        # The first tokens on a card add to its attacks as well as to its life.
        body = card.power + card.speed / 2 + figure.tokens + 0.3 * sqrt(min(2, figure.tokens))
        if state.allied(self.seat, figure.seat):
            return body * (3 if figure.id == self._last else 1) * (0.3 if figure.captor else 1)
        body += ARMED * any(state.card(state.items[id]).weapons for id in figure.items)
        body += HONOUR * (card.power + figure.tokens) * self.hunting
        return -body * (0.3 if figure.captor else 1)

    def after(self, state: State, figure: Figure, damage: int = 0) -> float:
        """Once it has suffered `damage` more."""
        left = life(state, figure) - damage
        if left <= 0:
            return 0.0
        if figure.id == self._queen:
            return MISSION + PERSON * (figure.card == "alien-queen" and damage > 0) - damage / 9
        lost = 1 - left / (state.card(figure).power + figure.tokens)
        return self.whole(state, figure) * (1 - HEALTH * lost)

    def _gear(self, state: State, figure: Figure) -> float:
        items = [state.items[id] for id in figure.items]
        usable = [i for i in items if "empty" not in i.marks and can_use(state, figure, i)]
        carried = sum(_CARRIED.get(item.card, 0) for item in items if "spent" not in item.marks)
        arms = gear_worth(state.card(figure), [state.card(item) for item in usable])
        return carried + arms * (1 if state.card(figure).kind == "main" else 0.5)

    def _lasting(self, state: State, boost: Boost) -> float:
        """What ends with this turn counts only through the forecast of its attacks."""
        if 0 < boost.until <= state.turn or boost.place:
            return 0.0
        figure = state.figures.get(boost.figure)
        if figure and figure.captor:
            return SPARE_TOKEN * ("twins" in boost.traits) * self.sign(state, figure.captor)
        seats = [figure.seat] if figure else boost.seats
        # Most conditions name close combat or range, and only the first of those is common.
        amount = sum(
            _LASTING.get(m.stat, 0) * m.amount * (0.3 if "ranged" in m.when else 1)
            for m in boost.modifiers
        )
        amount += 0.4 * sum(t.startswith("pool-per") or t == "endless" for t in boost.traits)
        return amount * sum(self.sign(state, seat) for seat in seats if seat)

    def table(self, state: State, about: set[str]) -> float:
        """All that lasts. Gear is counted only for the figures `about`, as that is slow."""
        side = state.sides[self.seat]
        total = sum(self.after(state, figure) for figure in state.figures.values())
        total += sum(self._lasting(state, boost) for boost in state.boosts.values())
        for figure in (state.figures[id] for id in sorted(about) if id in state.figures):
            total += self._gear(state, figure) * self.sign(state, figure.seat)
        for seat, each in state.sides.items():
            total += POOL * each.pool * (1 if state.allied(seat, self.seat) else -0.5)
        if self.faction == "predators" and not state.terms.cooperative:
            total += (side.honour - honour_needed(side)) * HONOUR * (0.6 if self.hunting else 9)
        if self.faction == "aliens":
            total += HIVE * sum(bool(place.hives) for place in state.places.values())
        return total + PERSON * side.rescued
