"""A turn, round by round. In each, Marines act, then Predators, then Aliens."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from engine.cardgame.base import Answer, CardAction, CardChoice, CardStep, CardTable, Done
from engine.cardgame.cards.shapes import Timing
from engine.cardgame.events.combat import CombatEnded
from engine.cardgame.events.figures import Marked, Rotated
from engine.cardgame.events.game import OrderSet, RoundBegan, TurnBegan
from engine.cardgame.instinct.acting import instinct
from engine.cardgame.instinct.fighting import engaged
from engine.cardgame.rules import (
    attacks,
    blows,
    breeding,
    combat,
    custody,
    dashes,
    evacuation,
    hands,
    hiding,
    honour,
    items,
    locations,
    manual,
    modules,
    movement,
    playing,
    pool,
    reactions,
    ropes,
    search,
    station,
    teamwork,
)
from engine.cardgame.rules.basics import (
    change_pool,
    count_toward,
    end_boost,
    lowest_first,
    make_research,
)
from engine.cardgame.rules.duties import duty
from engine.cardgame.rules.endings import end_with_healing, succumb
from engine.cardgame.rules.memory import note_posts
from engine.cardgame.rules.stats import bonus, is_a, side_boosts, side_has
from engine.cardgame.rules.timers import Countdown
from engine.cardgame.rules.victory import Judgement, Upkeep
from engine.cardgame.scenarios import FACTIONS
from engine.cardgame.state import AUTOMATIC, State
from engine.cardgame.teaching.habits import usual_answer
from engine.cardgame.teaching.hindrances import idle_cards
from engine.core.agenda import Blocked, Step

MARINES_FOR_POOL = 4
Offers = Callable[[State, str], Sequence[CardAction]]


class Stage(NamedTuple):
    prompt: str
    done: str
    offers: tuple[Offers, ...]


def _declaring(prompt: str, ranged: bool, late: bool, *more: Offers) -> Stage:
    declarations = partial(attacks.offers, ranged=ranged, late=late)
    return Stage(prompt, "end-attacks", (declarations, honour.offers, *more))


_TIMINGS: dict[str, Timing] = {
    "move": "move",
    "mature": "mature",
    "close": "combat-start",
    "ranged": "shooting",
    "cards": "combat",
    "answers": "combat",
    "dice": "dice",
    "search": "search",
}
"""The events that each round takes."""


STAGES = {
    "ropes": Stage(
        "Does anyone let go of the Queen, so as to act this turn?",
        "hold-on",
        (ropes.holding_offers,),
    ),
    "evacuate": Stage(
        "Does anyone evacuate?",
        "stay",
        (ropes.evacuation_offers, evacuation.offers, honour.offers),
    ),
    "locations": Stage(
        "Add your locations to your string. You must play all that fit.",
        "no-locations",
        (locations.offers,),
    ),
    "move": Stage(
        "Move your characters.",
        "end-movement",
        (
            movement.offers,
            ropes.dragging_offers,
            hiding.offers,
            honour.offers,
            station.offers,
            items.pick_ups,
            pool.bracing_offers,
            custody.offers,
            partial(playing.offers, timing="move"),
            teamwork.formations,
            manual.offers,
        ),
    ),
    "mature": Stage(
        "Before your Aliens mature, join tokens to cards or turn them into cards.",
        "mature",
        (breeding.maturing_offers, partial(playing.offers, timing="mature")),
    ),
    "draw": Stage("Discard any cards, then refill your hand.", "draw", (hands.offers,)),
    "close": _declaring(
        "Declare close attacks. Whoever makes none may shoot next.",
        False,
        False,
        partial(playing.offers, timing="combat-start"),
    ),
    "ranged": _declaring(
        "Declare ranged attacks.", True, False, partial(playing.offers, timing="shooting")
    ),
    "hidden-close": _declaring("Declare close attacks from hiding.", False, True),
    "hidden-ranged": _declaring("Declare ranged attacks from hiding.", True, True),
    "cards": Stage(
        "The attacks are declared. Play cards before the dice fall.",
        "roll",
        (partial(playing.offers, timing="combat"), station.offers, honour.offers, manual.offers),
    ),
    "answers": Stage(
        "The Aliens have played their cards. Answer them before the dice fall.",
        "roll",
        (partial(playing.offers, timing="combat"), station.offers, honour.offers, manual.offers),
    ),
    "dice": Stage(
        "The dice are cast. Answer them with cards or pool before the damage lands.",
        "let-stand",
        (partial(playing.offers, timing="dice"), pool.pumps, honour.offers, manual.offers),
    ),
    "dash": Stage(
        "Combat is over. Your cards let these characters move now.", "stay", (dashes.offers,)
    ),
    "search": Stage(
        "Search with your ready characters, then end your turn.",
        "end-turn",
        (
            search.offers,
            modules.offers,
            station.offers,
            breeding.hiving_offers,
            ropes.search_offers,
            hiding.offers,
            honour.offers,
            partial(playing.offers, timing="search"),
            manual.offers,
            custody.offers,
            items.offers,
        ),
    ),
    "storm": Stage(
        "The hormone storm is over. Does your Alien become a Young Queen?",
        "no-queen",
        (breeding.storm_offers,),
    ),
}


class Act(CardChoice, frozen=True):
    """One seat's part in a round: any number of actions, then the next seat in `queue`."""

    round: str
    queue: tuple[str, ...] = ()

    def prompt(self, state: State) -> str:
        if self.round == "search" and not self._actions(state):
            return "You have nothing to search for, so your turn is over."
        return STAGES[self.round].prompt

    def is_private(self, state: State) -> bool:
        own = state.of(self.seat)
        if self.round == "mature":
            return state.faction(self.seat) == "aliens"
        if self.round == "storm":
            return any("storming" in figure.marks for figure in own)
        if self.round.startswith("hidden"):
            return any(not figure.place for figure in own)
        return self.round not in ("ropes", "evacuate", "draw", "dash")

    def automatic(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """Each player ends their own turn, so that no turn passes without a question."""
        return None if self.round == "search" else super().automatic(state, options)

    def _actions(self, state: State) -> list[CardAction]:
        return [action for offer in STAGES[self.round].offers for action in offer(state, self.seat)]

    def offers(self, state: State) -> Sequence[CardAction]:
        found = self._actions(state)
        if (found and self.round == "locations") or duty(state, self.seat, self.round, found):
            return found
        return [Done(STAGES[self.round].done), *found]

    def blocked(self, state: State) -> Sequence[Blocked]:
        found = self._actions(state)
        idle = idle_cards(state, self.seat, found, _TIMINGS.get(self.round))
        reason = duty(state, self.seat, self.round, found)
        ending = Done(STAGES[self.round].done).label(state)
        return [Blocked(ending, reason), *idle] if reason else idle

    def usual(self, state: State, options: Sequence[Answer]) -> Answer | None:
        return usual_answer(state, self.seat, self.round, options)

    def lapse(self, table: CardTable) -> None:
        if self.queue:
            table.then(Act(self.queue[0], self.round, self.queue[1:]))

    def answered(self, table: CardTable, action: CardAction) -> None:
        if isinstance(action, Done):
            self.lapse(table)
            table.then(Upkeep(), *[MovesEnd(self.seat)] * (self.round == "move"))
            if self.round == "draw":
                hands.refill(table, self.seat)
            return
        queue = self.queue
        if self.round in ("cards", "answers", "dice"):
            seats = table.state.players()
            queue = (*seats[seats.index(self.seat) + 1 :], *seats[: seats.index(self.seat)])
        table.then(Aftermath(), Act(self.seat, self.round, queue))
        reactions.perform(table, self.seat, action)


def _open_window(
    table: CardTable, timing: Timing, about: tuple[str, ...] = (), mover: str = ""
) -> None:
    """Each player may answer in turn, but for the side that has moved."""
    seats = (seat for seat in table.state.players() if not table.state.allied(seat, mover))
    asked = (reactions.React(seat, timing, about, mover) for seat in seats)
    table.then(*(step for each in asked for step in (each, Aftermath())))


class MovesEnd(CardStep, frozen=True):
    """A side has ended its movement. If anyone of it moved, its opponents may answer."""

    seat: str

    def run(self, table: CardTable) -> None:
        state = table.state
        own = state.of(self.seat)
        if any(f.moved or any(m.moved for m in state.markers_of(f.id)) for f in own):
            _open_window(table, "after-moves", mover=self.seat)


class Aftermath(CardStep, frozen=True):
    """What follows any action: markers are seen, a find is answered, a stray attack is fought."""

    def run(self, table: CardTable) -> None:
        state = table.state
        for place in dict.fromkeys(marker.place for marker in state.markers.values()):
            hiding.look_around(table, place)
        if state.round != "dice":
            end_with_healing(table)
        if found := tuple(f.id for f in state.figures.values() if search.JUST_FOUND in f.marks):
            for id in found:
                table.emit(Marked(id, search.JUST_FOUND, on=False))
            _open_window(table, "found", found)
        if state.attacks and state.round in ("move", "search"):
            table.then(Fight("first"), Fight("ranged"), Fight("close"), Resume(state.round))


class Resume(CardStep, frozen=True):
    """The round goes on after a fight outside the Combat round."""

    round: str

    def run(self, table: CardTable) -> None:
        table.emit(CombatEnded())
        table.emit(RoundBegan(self.round))
        table.then(Upkeep())


class Round(CardStep, frozen=True):
    name: str

    def run(self, table: CardTable) -> None:
        state = table.state
        if self.name == "cards" and not state.attacks:
            return
        if self.name == "answers" and not engaged(state):
            return
        if self.name == "dash" and not dashes.are_due(state):
            return
        table.emit(RoundBegan(self.name))
        if seats := state.players():
            table.then(Act(seats[0], self.name, tuple(seats[1:])))
        if self.name == "locations" and state.terms.modules:
            table.then(modules.Expansion())
        if self.name == "move":
            _open_window(table, "before-moves")


class Fight(CardStep, frozen=True):
    """One stage of attacks: all its dice, then everyone's answers to them, then the harm."""

    stage: blows.Stage

    def run(self, table: CardTable) -> None:
        blows.cast_dice(table, self.stage)
        if blows.blows(table.state):
            aliens = instinct(table.state, "pool")
            table.then(*aliens, Round("dice"), *aliens, combat.BlowsLand())


def _ready(table: CardTable) -> None:
    """Captives stay rotated, and so does whoever holds a rope, until he lets go."""
    state = table.state
    holding = {item.held_by for item in state.items.values()}
    rotated = (f for f in state.figures.values() if f.rotated and not f.captor)
    if ids := tuple(f.id for f in rotated if f.id not in holding and "faltering" not in f.marks):
        table.emit(Rotated(ids, on=False))
    for figure in state.figures.values():
        if "faltering" in figure.marks:
            table.emit(Marked(figure.id, "faltering", on=False))


def _income(table: CardTable, seat: str) -> None:
    state = table.state
    modifiers = (modifier for boost in side_boosts(state, seat) for modifier in boost.modifiers)
    income = sum(modifier.amount for modifier in modifiers if modifier.stat == "income")
    if side_has(state, seat, "pool-per-four"):
        places = [f.place for f in state.of(seat) if f.place and is_a(state, f, "Marine")]
        income += sum(places.count(place) // MARINES_FOR_POOL for place in set(places))
    change_pool(table, seat, income)
    for figure in state.of(seat):
        if "researches" in state.card(figure).traits:
            make_research(table, seat, 1 + bonus(state, figure, "research"))


class EffectsEnd(CardStep, frozen=True):
    def run(self, table: CardTable) -> None:
        for boost in list(table.state.boosts.values()):
            if 0 < boost.until <= table.state.turn:
                end_boost(table, boost)
        succumb(table)


class Turn(CardStep, frozen=True):
    def run(self, table: CardTable) -> None:
        state = table.state
        table.emit(TurnBegan(state.turn + 1))
        standing = [seat for seat, side in state.sides.items() if not side.out]
        by_faction = ([s for s in standing if state.faction(s) == faction] for faction in FACTIONS)
        order = tuple(s for seats in by_faction for s in lowest_first(table, seats, "turn-order"))
        if order != state.order:
            table.emit(OrderSet(order))
        note_posts(table)
        _ready(table)
        for seat in order:
            count_toward(table, "turn", seat)
            _income(table, seat)
        table.then(*rounds(state))


def rounds(state: State) -> list[Step[State]]:
    roping = state.terms.id == "queenhunt"
    return [
        *([Round("ropes"), ropes.Struggle()] if roping else []),
        Round("evacuate"),
        Round("locations"),
        *instinct(state, "spawn"),
        Round("move"),
        *instinct(state, "move"),
        *([MovesEnd(AUTOMATIC)] if state.terms.automatic else []),
        Round("mature"),
        *(breeding.Mature(seat) for seat in state.order if state.faction(seat) == "aliens"),
        *instinct(state, "regroup"),
        Round("draw"),
        Countdown(charges=True),
        combat.CombatBegins(),
        Round("close"),
        *instinct(state, "attack"),
        Round("ranged"),
        Round("hidden-close"),
        Round("hidden-ranged"),
        Round("cards"),
        *instinct(state, "cards"),
        *([Round("answers")] if state.terms.automatic else []),
        Fight("first"),
        Fight("ranged"),
        Fight("close"),
        combat.CombatEnds(),
        Round("dash"),
        Upkeep(),
        Round("search"),
        *([ropes.ShakeOffRope()] if roping else []),
        Round("storm"),
        Countdown(),
        EffectsEnd(),
        Upkeep(),
        Judgement(),
        Turn(),
    ]
