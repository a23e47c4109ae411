"""Sentry reactions (§4.2), after an action and at the end of the turn (§3.1.3)."""

from collections.abc import Sequence

from msgspec import structs

from engine.core.wording import listed
from engine.hunt.base import Answer, Decline, HuntChoice, HuntStep, HuntTable
from engine.hunt.events.turn import ActionTaken, SentrySpent
from engine.hunt.names import own_name
from engine.hunt.rules.acting import ModelAction, Stance
from engine.hunt.rules.attacks import SHORT_RANGE
from engine.hunt.rules.boosts import forbidden
from engine.hunt.rules.repertoire import actions_of
from engine.hunt.rules.sight import sight
from engine.hunt.rules.victory import CountSurvivors
from engine.hunt.state import Figure, State


def _sentries(state: State, seat: str) -> list[Figure]:
    return [
        figure
        for figure in state.figures.values()
        if figure.sentry and figure.seat == seat and not forbidden(state, figure, "sentry")
    ]


def _reactions(state: State, figures: list[Figure]) -> list[ModelAction]:
    return [action for f in figures for action in actions_of(Stance(state, f, reacting=True))]


def _notices(state: State, sentry: Figure, other: Figure) -> bool:
    """Whether `other` is an enemy in sight or at short range: public facts, even for a token."""
    return other.team != sentry.team and (
        other.tile in sight(state, sentry.tile)
        or state.board.within(SHORT_RANGE, sentry.tile, other.tile)
    )


class SentryRound(HuntStep, frozen=True):
    """Each seat in `queue` may spend a token. When one does, every seat gets another chance."""

    queue: tuple[str, ...]
    actors: tuple[str, ...] = ()
    """The figures whose actions are being answered. There are none at the end of the turn."""
    only: str = ""
    """After a Tactical Move: the model that may go before anyone else (§4.2.1)."""
    door: bool = False
    """Whether the action was at a door, so that any enemy may have come into view."""

    def run(self, table: HuntTable) -> None:
        state = table.state
        if not any(figure.sentry for figure in state.figures.values()):
            return
        for place, seat in enumerate(self.queue):
            if self._is_asked(state, seat):
                rest = structs.replace(self, queue=self.queue[place + 1 :])
                table.then(ChooseReaction(seat, rest))
                return

    def sentries(self, state: State, seat: str) -> list[Figure]:
        return [figure for figure in _sentries(state, seat) if self.only in ("", figure.id)]

    def _is_asked(self, state: State, seat: str) -> bool:
        """As a rule, only a seat whose sentry notices an enemy who has just acted."""
        sentries, prompts = self.sentries(state, seat), state.sides[seat].prompts
        own_moment = bool(self.only) or not self.actors
        if not sentries or prompts == "every" or (prompts == "usual" and own_moment):
            return bool(sentries)
        ids = state.figures if own_moment or self.door else self.actors
        others = [state.figures[id] for id in ids if id in state.figures]
        return any(_notices(state, sentry, other) for sentry in sentries for other in others)


class ChooseReaction(HuntChoice, frozen=True):
    private = True
    rest: SentryRound

    def prompt(self, state: State) -> str:
        sentries = listed(own_name(state, f.id) for f in self.rest.sentries(state, self.seat))
        if not self.rest.actors:
            return f"The turn is ending, and Sentry tokens with it. Last chance for {sentries}."
        return f"On Sentry: {sentries}. Do you react?"

    def options(self, state: State) -> Sequence[Answer]:
        hold = Decline(offer="reaction" if self.rest.actors else "last-reaction")
        return [*_reactions(state, self.rest.sentries(state, self.seat)), hold]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if not isinstance(action, ModelAction):
            table.then(self.rest)
            return
        table.emit(SentrySpent(action.figure))
        # A reaction is free of the once-a-turn limit, but not of the shotgun's either-or.
        if marks := action.uses[1:]:
            table.emit(ActionTaken(action.figure, marks))
        order = table.state.order
        place = order.index(self.seat) + 1
        actors = (*self.rest.actors, action.figure) if self.rest.actors else ()
        again = [] if self.rest.only else [SentryRound(order[place:] + order[:place], actors)]
        table.then(CountSurvivors(), *again)
        action.begin(table)
