"""A seat's standing orders, which only its own player may read."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import msgspec
from django.db.models import F, QuerySet

from campaigns.base.errors import Refused
from campaigns.games.models import Game, Seat
from campaigns.games.queries.log import damage_notice, load
from campaigns.games.queries.status import check_active
from campaigns.games.roles import Access
from engine.core.deputising import instructions_offered, what_changed
from engine.core.errors import BrokenLog, IllegalAction
from engine.core.rehearsal import Rehearsal, rehearse
from engine.core.shapes import Viewer
from engine.core.standing import CAUSES, QueuedActivation, StandingOrders
from engine.core.system import System


@dataclass(frozen=True)
class Desk:
    """All that standing orders are given and judged on: one seat, and its own view."""

    system: System[Any]
    seat: Seat
    view: Any
    seq: int


def orders_of(seat: Seat) -> StandingOrders:
    return msgspec.convert(seat.standing_orders, StandingOrders)


def seats_to_consult() -> QuerySet[Seat]:
    """The seats that are asked, and whose standing orders have not yet seen the question."""
    return Seat.objects.filter(
        game__status=Game.Status.ACTIVE,
        name=F("game__waiting_on"),
        judged_seq__lt=F("game__seq"),
        bot="",
    )


def desk_of(access: Access, seat: str | None) -> Desk:
    game, name = access.game, access.acting_seat(seat)
    check_active(game)
    if game.has_typed_dice:
        raise Refused("A game with real dice takes no standing orders.")
    try:
        book = load(game)
    except BrokenLog as fault:
        raise Refused(damage_notice(fault.seq)) from fault
    own = next(each for each in game.seats.all() if each.name == name)
    return Desk(book.system, own, book.system.view(book.state, Viewer(name)), book.seq)


def rehearsed(desk: Desk, actions: Sequence[object]) -> Rehearsal[Any]:
    """The activation that begins with `actions`, or a refusal."""
    rehearsal = rehearse(desk.system, desk.view)
    if rehearsal is None:
        raise Refused("You have nothing left to activate just now.")
    for action in actions:
        rehearsal.take(desk.system.codec.action(action))
    return rehearsal


def show_rehearsal(desk: Desk, actions: Sequence[object]) -> dict[str, Any]:
    """The steps so far, and those that could follow. A piece that is queued is not offered."""
    rehearsal = rehearsed(desk, actions)
    queued = () if actions else {each.piece for each in orders_of(desk.seat).queue}
    offers = [
        {"label": rehearsal.label(action), "action": msgspec.to_builtins(action)}
        for action in rehearsal.options()
        if desk.system.deputy.piece_of(action) not in queued
    ]
    return {"seq": desk.seq, "steps": rehearsal.labels, "offers": offers}


def show_standing_orders(desk: Desk) -> dict[str, Any]:
    system, orders = desk.system, orders_of(desk.seat)
    lapse = ""
    if orders.lapse:
        name = system.deputy.piece_name(desk.view, orders.lapse.piece)
        lapse = f"Your queue lapsed at {name}, since {CAUSES[orders.lapse.cause]}."
    rehearsal = rehearse(system, desk.view)
    ready = (
        {system.deputy.piece_of(action) for action in rehearsal.options()} if rehearsal else set()
    )
    return {
        "seat": desk.seat.name,
        "seq": desk.seq,
        "instructions": [
            {
                "kind": each.kind,
                "target": each.target,
                "text": text,
                "on": each in orders.instructions,
            }
            for each, text in instructions_offered(system, desk.view).items()
        ],
        "queue": [_show_queued(desk, each) for each in orders.queue],
        "may_queue": bool(ready - {each.piece for each in orders.queue}),
        "lapse": lapse,
    }


def _show_queued(desk: Desk, queued: QueuedActivation) -> dict[str, Any]:
    """Its steps are worded by rehearsing them again, which also shows whether they still hold."""
    system, steps, doubt = desk.system, [], ""
    if not queued.begun and (rehearsal := rehearse(system, desk.view)):
        if cause := what_changed(system, rehearsal, queued.steps):
            doubt = f"As things stand it will lapse, since {CAUSES[cause]}."
        with suppress(IllegalAction):
            for step in queued.steps[len(rehearsal.steps) :]:
                rehearsal.take(system.codec.action(step.action))
        steps = rehearsal.labels
    name = system.deputy.piece_name(desk.view, queued.piece)
    return {"piece": queued.piece, "name": name, "steps": steps, "doubt": doubt}
