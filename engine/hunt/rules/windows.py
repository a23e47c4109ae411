"""Announcing and playing Strategy cards (§2.5)."""

from collections.abc import Sequence
from typing import TypedDict

from msgspec import structs

from engine.hunt.base import Answer, Decline, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.events.cards import CardAnnounced, CardPlayed
from engine.hunt.names import name
from engine.hunt.rules.card_targets import PLAYS_A_TURN, Moment, playable, targets
from engine.hunt.state import State

__all__ = ["Moment", "PlayCard", "announce", "window"]

_FLEETING = ("active-model", "enemy-model", "tile-in-sight")


class CardText(TypedDict):
    text: str


class PlayCard(HuntAction, frozen=True):
    card: str

    def label(self, state: State) -> str:
        return f"Play “{state.cards[self.card].name}”"

    def detail(self, state: State) -> CardText:
        return {"text": state.cards[self.card].text}


def _offered(state: State, seat: str, moment: Moment) -> list[str]:
    """Active cards are offered as the turn starts, or to a seat that wants every window.

    After a model's last action, so are those whose chance may be gone by the seat's next go.
    """
    prompts = state.sides[seat].prompts
    if prompts == "every" or (prompts == "usual" and moment.kind == "turn"):
        return playable(state, seat, moment)
    actor = state.figures.get(moment.actor)
    spent = state.active and state.active.figure == moment.actor and not state.active.points
    if prompts == "usual" and spent and actor and actor.seat == seat:
        cards = ((id, state.cards[id]) for id in playable(state, seat, moment))
        return [id for id, card in cards if card.when != "active" or card.target in _FLEETING]
    return playable(state, seat, moment, active_too=False)


def _is_asked(state: State, seat: str, moment: Moment) -> bool:
    side = state.sides[seat]
    if side.prompts == "every":
        return bool(side.hand) and side.plays < PLAYS_A_TURN and not side.out
    return bool(_offered(state, seat, moment))


def window(state: State, moment: Moment, seats: tuple[str, ...] = ()) -> list[HuntStep]:
    """The step, if the game has cards, that lets each seat answer `moment` with one."""
    return [CardWindow(moment, seats or state.order)] if state.settings.cards else []


def announce(table: HuntTable, seat: str, card: str, moment: Moment) -> None:
    """The first card of a window. The others may now join in, and all play by initiative."""
    order = table.state.order
    if any(_is_asked(table.state, other, moment) for other in order[: order.index(seat)]):
        table.emit(CardAnnounced(seat))
    table.then(CardWindow(moment, order, opened=True, announced=(seat, card)))


class CardWindow(HuntStep, frozen=True):
    """Goes round `queue`. Who plays a card gets another turn; who passes is out of this window."""

    moment: Moment
    queue: tuple[str, ...]
    opened: bool = False
    announced: tuple[str, str] | None = None

    def run(self, table: HuntTable) -> None:
        for place, seat in enumerate(self.queue):
            if self.announced and self.announced[0] == seat:
                rest = CardWindow(self.moment, self.queue[place + 1 :], opened=True)
                rest.play(table, seat, self.announced[1])
                return
            if _is_asked(table.state, seat, self.moment):
                table.then(ChooseCard(seat, structs.replace(self, queue=self.queue[place + 1 :])))
                return

    def play(self, table: HuntTable, seat: str, card: str) -> None:
        table.then(structs.replace(self, queue=(*self.queue, seat)))
        # A card that was announced stays in hand if an earlier one took its target away.
        if card in playable(table.state, seat, self.moment):
            table.emit(CardPlayed(seat, card))
            table.then(ChooseCardTarget(seat, card, self.moment))


class ChooseCard(HuntChoice, frozen=True):
    private = True
    rest: CardWindow

    def prompt(self, state: State) -> str:
        moment = self.rest.moment
        actor, target = (
            name(state, id) if id in state.figures else "A model"
            for id in (moment.actor, next(iter(moment.targets), ""))
        )
        happening = {
            "turn": "The turn starts.",
            "action": "An action is over.",
            "move": f"{actor} has moved.",
            "shot": f"{actor} shoots at {target}.",
            "fight": f"{actor} attacks {target}.",
            "wound": f"{target} is about to lose a wound.",
            "kill": f"{actor} has made a kill.",
        }[moment.kind]
        return f"{happening} Do you play a card?"

    def options(self, state: State) -> Sequence[Answer]:
        return [Decline(offer="card"), *map(PlayCard, _offered(state, self.seat, self.rest.moment))]

    def habit(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """An active card is seldom played between actions, as its player's next go offers it too.

        A conditional card is a real decision. The question's moment alone tells the two apart.
        """
        moment = self.rest.moment
        actor = state.figures.get(moment.actor)
        own_action = moment.kind in ("action", "move") and actor and actor.seat == self.seat
        return options[0] if moment.kind == "turn" or own_action else None

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if not isinstance(action, PlayCard):
            table.then(self.rest)
        elif self.rest.opened:
            self.rest.play(table, self.seat, action.card)
        else:
            announce(table, self.seat, action.card, self.rest.moment)


class AimCard(HuntAction, frozen=True):
    card: str
    target: str = ""
    """A figure, a tile, or a door as "C3 C4"."""

    def label(self, state: State) -> str:
        if self.target in state.figures:
            figure = state.figures[self.target]
            return f"{name(state, figure.id)} in {state.board.name(figure.tile)}"
        places = [state.board.name(tile) for tile in self.target.split()]
        return f"The door between {' and '.join(places)}" if len(places) == 2 else "".join(places)


class ChooseCardTarget(HuntChoice, frozen=True):
    card: str
    moment: Moment

    def prompt(self, state: State) -> str:
        card = state.cards[self.card]
        return f"Choose the target of “{card.name}”. {card.text}"

    def options(self, state: State) -> Sequence[Answer]:
        found = targets(state, self.seat, state.cards[self.card], self.moment)
        return [AimCard(self.card, target) for target in found]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        # Cards cause wounds and wounds open windows, so one of the two must import late.
        from engine.hunt.rules.effects import take_effect

        assert isinstance(action, AimCard)
        take_effect(table, self.seat, self.card, action.target)
