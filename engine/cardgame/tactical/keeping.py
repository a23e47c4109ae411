"""Which cards in hand are worth keeping. The Draw round comes just before combat."""

from functools import cached_property

from engine.cardgame.cards.shapes import Card
from engine.cardgame.plans.contests import homes
from engine.cardgame.plans.shapes import Plan
from engine.cardgame.plans.survey import Survey
from engine.cardgame.rules.playing import is_allowed
from engine.cardgame.rules.stats import gear, meets
from engine.cardgame.state import deck, hand
from engine.cardgame.tactical.worth import HONOUR, gear_worth

_FIGHTING = {"combat", "dice"}
LEAST_HAND = 3
"""The hand size below which a side recycles its deck only for what it needs to win."""


class Keeping:
    def __init__(self, survey: Survey, plan: Plan) -> None:
        self._state, self._survey, self._plan = survey.state, survey, plan
        self._seat, self._faction = survey.seat, survey.side.faction

    @cached_property
    def _is_fighting(self) -> bool:
        state, survey = self._state, self._survey
        near = set(survey.whereabouts(survey.own))
        if self._faction == "marines":
            near.update(*(state.places[id].exits for id in tuple(near)))
        return not near.isdisjoint(survey.whereabouts(survey.foes()))

    @cached_property
    def _is_digging(self) -> bool:
        """Whether it needs cards that are still to be drawn."""
        state, step = self._state, self._plan.step.code
        if step in ("draw-locations", "draw-people", "hatch"):
            return True
        seeking = self._faction != "predators" and step not in ("leave", "hunt")
        people = (state.cards[id].kind == "supporting" for id in self._survey.undrawn())
        return seeking and not state.terms.cooperative and any(people)

    def _wants_person(self, id: str) -> bool:
        state, survey = self._state, self._survey
        if self._plan.step.code == "leave" or state.terms.cooperative:
            return False
        if self._faction == "predators" or (self._faction == "aliens" and self._is_fighting):
            return any(meets(state, figure, state.cards[id]) for figure in survey.own)
        if homes(survey, id):
            return True
        # Marines need nearly all of theirs, but must leave room to draw the locations.
        held = sum(state.cards[each].kind == "supporting" for each in state.piles[hand(self._seat)])
        return self._faction == "marines" and held < survey.side.hand_size

    def _wants_item(self, card: Card) -> bool:
        """Only one that somebody can find where they stand."""
        state = self._state
        price = 0 if state.terms.cooperative else HONOUR * card.honour
        for figure in (each for each in self._survey.own if meets(state, each, card)):
            user, held = state.card(figure), [state.card(item) for item in gear(state, figure)]
            if gear_worth(user, [*held, card]) - gear_worth(user, held) > price:
                return True
        return False

    def _wants_event(self, card: Card) -> bool:
        state = self._state
        able = [each for each in card.abilities if each.pool <= self._survey.side.pool]
        if not able or not is_allowed(state, self._seat, card):
            return False
        verbs = {effect.do for ability in able for effect in ability.effects}
        if "sweep" in verbs and self._plan.step.code in ("explore", "draw-locations"):
            return True
        if not any(_FIGHTING.intersection(ability.timing) for ability in able):
            return "pool" in verbs and not self._is_fighting and not self._is_digging
        return self._is_fighting or not self._is_digging

    def wants(self, id: str) -> bool:
        card = self._state.cards[id]
        if card.kind == "supporting":
            return self._wants_person(id)
        if card.kind == "item":
            return self._wants_item(card)
        if card.kind == "main":
            return any(f.card == id and (f.tokens or f.role == "token") for f in self._survey.own)
        return card.kind == "event" and self._wants_event(card)

    def should_discard(self, id: str) -> bool:
        can_draw = self._state.piles[deck(self._seat)] or self.should_recycle()
        return bool(can_draw) and not self.wants(id)

    def should_recycle(self) -> bool:
        size = self._survey.side.hand_size
        return size > LEAST_HAND or (size > 1 and self._is_digging)
