"""Sentry reactions (§4.2), after an action and at the end of the turn (§3.1.3)."""

from collections.abc import Sequence

from msgspec import structs

from engine.hunt.base import Answer, Decline, HuntChoice, HuntStep, HuntTable
from engine.hunt.events.turn import ActionTaken, SentrySpent
from engine.hunt.names import own_name
from engine.hunt.rules.acting import ModelAction, Stance
from engine.hunt.rules.attacks import SHORT_RANGE, Attack
from engine.hunt.rules.boosts import forbidden
from engine.hunt.rules.doors import AtDoor
from engine.hunt.rules.modifiers import SENTRY_MOVE
from engine.hunt.rules.repertoire import actions_of
from engine.hunt.rules.sight import enemies_in_sight, sight
from engine.hunt.rules.victory import CountSurvivors
from engine.hunt.rules.windows import Moment, window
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
    stood_down: tuple[str, ...] = ()
    """At the end of the turn: the seats that have passed. Only a new threat asks them again."""
    latest: str = ""
    """At the end of the turn: the figure that reacted last."""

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
        own_moment = bool(self.only) or not (self.actors or seat in self.stood_down)
        if not sentries or prompts == "every" or (prompts == "usual" and own_moment):
            return bool(sentries)
        ids = state.figures if own_moment or self.door else self.actors or (self.latest,)
        others = [state.figures[id] for id in ids if id in state.figures]
        return any(_notices(state, sentry, other) for sentry in sentries for other in others)


class ChooseReaction(HuntChoice, frozen=True):
    private = True
    rest: SentryRound

    def _is_quiet(self, state: State) -> bool:
        """Whether no enemy is being answered, is in sight, or can be attacked round a corner.

        What a token could attack is a secret, so only revealed models count for that.
        """
        sentries = self.rest.sentries(state, self.seat)
        answering = self.rest.actors and not self.rest.only
        if answering or any(enemies_in_sight(state, sentry) for sentry in sentries):
            return False
        models = [sentry for sentry in sentries if sentry.revealed]
        return not any(isinstance(action, Attack) for action in _reactions(state, models))

    def prompt(self, state: State) -> str:
        sentries = self.rest.sentries(state, self.seat)
        who = own_name(state, sentries[0].id) if len(sentries) == 1 else f"{len(sentries)} models"
        if not self.rest.actors:
            return f"The turn is ending. Last chance for {who} on Sentry."
        if self.rest.only and self._is_quiet(state):
            return f"{who} is on Sentry, with no enemy in sight. Does it hold, or move on now?"
        return f"On Sentry: {who}. Do you react?"

    def options(self, state: State) -> Sequence[Answer]:
        hold = Decline(offer="reaction" if self.rest.actors else "last-reaction")
        return [*_reactions(state, self.rest.sentries(state, self.seat)), hold]

    def habit(self, state: State, options: Sequence[Answer]) -> Answer | None:
        return options[-1] if self._is_quiet(state) else None

    def resolve(self, table: HuntTable, action: Answer) -> None:
        state, rest = table.state, self.rest
        if not isinstance(action, ModelAction):
            passed = () if rest.actors else (self.seat,)
            table.then(structs.replace(rest, stood_down=rest.stood_down + passed))
            return
        table.emit(SentrySpent(action.figure))
        # A reaction is free of the once-a-turn limit, but not of the shotgun's either-or.
        if marks := action.uses[1:] + (SENTRY_MOVE,) * action.moves:
            table.emit(ActionTaken(action.figure, marks))
        place = state.order.index(self.seat) + 1
        again = SentryRound(
            state.order[place:] + state.order[:place],
            (*rest.actors, action.figure) if rest.actors else (),
            door=isinstance(action, AtDoor),
            stood_down=tuple(seat for seat in rest.stood_down if seat != self.seat),
            latest=action.figure,
        )
        cards = window(state, Moment("move" if action.moves else "action", action.figure))
        table.then(*cards, CountSurvivors(), *([] if rest.only else [again]))
        action.begin(table)
