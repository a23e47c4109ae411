"""Manual cards. Their player proposes adjustments, which stand unless another player contests."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct, structs

from engine.cardgame.base import CardAction, CardChoice, CardTable, Done, PublicEvent
from engine.cardgame.events.cards import Boosted, CardMoved
from engine.cardgame.events.game import Noted, UsedUp
from engine.cardgame.names import name
from engine.cardgame.rules.adjustments import KINDS, Adjust, Kind, adjustments
from engine.cardgame.rules.basics import change_pool, put_away, roll
from engine.cardgame.rules.hands import in_hand
from engine.cardgame.rules.playing import is_allowed, sources
from engine.cardgame.state import Boost, State, discards, hand
from engine.core.wording import counted

MOST_ADJUSTMENTS = 20
_SUBMIT, _WITHDRAW = Done("submit"), Done("withdraw")
_BACK, _ACCEPT, _CONTEST = Done("back"), Done("accept"), Done("contest")


class Proposal(Struct, frozen=True, omit_defaults=True):
    seat: str
    card: str
    source: str = ""
    changes: tuple[Adjust, ...] = ()
    rolls: tuple[int, ...] = ()

    def task(self, state: State) -> str:
        card = state.cards[self.card]
        dice = f" Dice: {', '.join(map(str, self.rolls))}." if self.rolls else ""
        return f"{card.name} (manual): {card.manual}{dice}"

    def text(self, state: State) -> str:
        counts = Counter(change.label(state) for change in self.changes)
        changes = "; ".join(text + f" ({n} times)" * (n > 1) for text, n in counts.items())
        return f"{self.task(state)} Adjustments: {changes or 'none'}."


class ManualShown(PublicEvent, frozen=True):
    reveals = True
    seat: str
    card: str

    def narrate(self, state: State) -> str:
        card = state.cards[self.card]
        return f"{name(state, self.seat)} use {card.name}, a manual card: {card.manual}"


class AdjustmentProposed(PublicEvent, frozen=True):
    reveals = True
    seat: str
    change: Adjust

    def narrate(self, state: State) -> str:
        return f"{name(state, self.seat)} propose an adjustment. {self.change.label(state)}."


class AdjustmentRemoved(PublicEvent, frozen=True):
    seat: str
    change: Adjust

    def narrate(self, state: State) -> str:
        return f"{name(state, self.seat)} take back an adjustment. {self.change.label(state)}."


class RemoveAdjustment(CardAction, frozen=True):
    change: Adjust

    def label(self, state: State) -> str:
        return f"Remove: {self.change.label(state)}"


class PlayManual(CardAction, frozen=True):
    card: str
    source: str = ""

    def label(self, state: State) -> str:
        return f"{'Use' if self.source else 'Play'} {name(state, self.card)} (manual)"

    def detail(self, state: State) -> dict[str, str]:
        return {"text": state.cards[self.card].manual}

    def perform(self, table: CardTable, seat: str) -> None:
        table.emit(ManualShown(seat, self.card))
        table.then(Propose(seat, Proposal(seat, self.card, self.source)))


class PickAdjustment(CardAction, frozen=True):
    kind: Kind

    def label(self, state: State) -> str:
        return KINDS[self.kind]


class RollDie(CardAction, frozen=True):
    def label(self, state: State) -> str:
        return "Roll a die"


def _key(state: State, seat: str, card: str, source: str) -> str:
    return f"{seat}:manual:{source or card}:{state.round}"


def _drop(table: CardTable, proposal: Proposal, why: Noted) -> None:
    """Nothing is applied or paid, and the card cannot be tried again in this round."""
    table.emit(why)
    table.emit(UsedUp(_key(table.state, proposal.seat, proposal.card, proposal.source)))


def _carry_out(table: CardTable, proposal: Proposal) -> None:
    state, seat = table.state, proposal.seat
    card = state.cards[proposal.card]
    table.emit(Noted("adjusted", (proposal.card,)))
    if proposal.source:
        table.emit(UsedUp(_key(state, seat, proposal.card, proposal.source)))
    else:
        table.emit(CardMoved(proposal.card, hand(seat)))
        change_pool(table, seat, -card.pool)
        if card.permanent:
            lasting = Boost(state.new_id("b"), proposal.card, seat, 0, home=discards(seat))
            table.emit(Boosted(lasting))
        else:
            put_away(table, proposal.card, discards(seat))
    for change in proposal.changes:
        # An earlier change may have taken this one's target away.
        if change in adjustments(state, seat, change.kind):
            change.perform(table, seat)


def _put_to(table: CardTable, proposal: Proposal, judges: Sequence[str]) -> None:
    if table.state.sides[proposal.seat].out:
        return
    if judges:
        table.then(Review(judges[0], proposal, tuple(judges[1:])))
    else:
        _carry_out(table, proposal)


class Propose(CardChoice, frozen=True):
    proposal: Proposal
    kind: Kind | None = None

    def prompt(self, state: State) -> str:
        so_far = counted(len(self.proposal.changes), "adjustment")
        return f"{self.proposal.task(state)} Carry it out by hand, then submit. {so_far} so far."

    def is_private(self, state: State) -> bool:
        return True

    def offers(self, state: State) -> Sequence[CardAction]:
        if self.kind:
            return [_BACK, *adjustments(state, self.seat, self.kind)]
        removals = map(RemoveAdjustment, dict.fromkeys(self.proposal.changes))
        if len(self.proposal.changes) + len(self.proposal.rolls) >= MOST_ADJUSTMENTS:
            return [_SUBMIT, _WITHDRAW, *removals]
        return [_SUBMIT, _WITHDRAW, *removals, RollDie(), *map(PickAdjustment, KINDS)]

    def answered(self, table: CardTable, action: CardAction) -> None:
        state, proposal = table.state, self.proposal
        if action == _SUBMIT:
            _put_to(table, proposal, [seat for seat in state.players() if seat != self.seat])
            return
        if action == _WITHDRAW:
            _drop(table, proposal, Noted("withdrawn", (self.seat,)))
            return
        if isinstance(action, Adjust):
            table.emit(AdjustmentProposed(self.seat, action))
            proposal = structs.replace(proposal, changes=(*proposal.changes, action))
        elif isinstance(action, RemoveAdjustment):
            table.emit(AdjustmentRemoved(self.seat, action.change))
            kept = list(proposal.changes)
            kept.remove(action.change)
            proposal = structs.replace(proposal, changes=tuple(kept))
        elif isinstance(action, RollDie):
            value = roll(table, "card", proposal.card, seat=self.seat)
            proposal = structs.replace(proposal, rolls=(*proposal.rolls, value))
        kind = action.kind if isinstance(action, PickAdjustment) else None
        table.then(Propose(self.seat, proposal, kind))


class Review(CardChoice, frozen=True):
    proposal: Proposal
    others: tuple[str, ...] = ()

    def prompt(self, state: State) -> str:
        return f"{name(state, self.proposal.seat)} use {self.proposal.text(state)} Is that right?"

    def offers(self, state: State) -> Sequence[CardAction]:
        return [] if state.sides[self.proposal.seat].out else [_ACCEPT, _CONTEST]

    def lapse(self, table: CardTable) -> None:
        _put_to(table, self.proposal, self.others)

    def answered(self, table: CardTable, action: CardAction) -> None:
        if action == _CONTEST:
            _drop(table, self.proposal, Noted("contested", (self.seat,)))
        else:
            table.emit(Noted("accepted", (self.seat,)))
            _put_to(table, self.proposal, self.others)


def offers(state: State, seat: str) -> list[CardAction]:
    found = {
        (id, ""): None
        for id in in_hand(state, seat)
        if (card := state.cards[id]).kind == "event" and card.manual
        if card.pool <= state.sides[seat].pool and is_allowed(state, seat, card)
    }
    for figure in state.of(seat):
        if figure.place and not figure.captor:
            found |= dict.fromkeys(sources(state, figure).items())
    lasting = (b for b in state.boosts.values() if b.owner == seat and b.home)
    found |= {(boost.card, boost.id): None for boost in lasting}
    return [
        PlayManual(card, source)
        for card, source in found
        if state.cards[card].manual and _key(state, seat, card, source) not in state.used
    ]
