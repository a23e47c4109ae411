"""Activating Characters: the rolls that open an activation, and then its moves and actions."""

from collections.abc import Sequence
from typing import Any

import msgspec

from engine.core.agenda import Blocked
from engine.skirmish.base import Answer, SkirmishChoice, SkirmishStep, SkirmishTable
from engine.skirmish.events.figures import Grew, Spawned
from engine.skirmish.events.harm import Rallied, TerrorSet
from engine.skirmish.events.rolls import TableRolled
from engine.skirmish.events.turn import ActivationBegan, ActivationEnded
from engine.skirmish.names import own_name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.pools import BANE, SUCCESS
from engine.skirmish.profiles import FALSE_PING, PING
from engine.skirmish.rules.damage import end_overwatch, kill
from engine.skirmish.rules.deeds import Deed, note, pay
from engine.skirmish.rules.detection import Detect
from engine.skirmish.rules.movement import Drag, Move, menace, startle
from engine.skirmish.rules.overwatch import interruptions, window
from engine.skirmish.rules.pings import reveal_those_seen, speed
from engine.skirmish.rules.places import obstacle, spot_of
from engine.skirmish.rules.reasons import one_die
from engine.skirmish.rules.repertoire import deeds_of, why_not
from engine.skirmish.rules.rolling import bane_shows
from engine.skirmish.rules.victory import judge
from engine.skirmish.state import Activation, Character, State


class TakeStock(SkirmishStep, frozen=True):
    """Once all that an action set off is over: tokens now in sight, and victory."""

    def run(self, table: SkirmishTable) -> None:
        reveal_those_seen(table)
        judge(table)


class Turn(SkirmishStep, frozen=True):
    """One activation."""

    character: str
    ambush: bool = False
    idle: bool = False
    """Its player has said that it does nothing. If it is in overwatch, it stays so."""

    def run(self, table: SkirmishTable) -> None:
        state, id = table.state, self.character
        if id not in state.characters or (self.idle and state.mode != "stealth"):
            return
        table.emit(ActivationBegan(id))
        table.then(Detect(id, moved=False), EndTurn(id), TakeStock())
        if not self.idle:
            end_overwatch(table, id)
        if not _comes_through(table, state.characters[id]) or self.idle:
            return
        me = state.characters[id]
        pace = speed(state, me) if state.kit(me).xenomorph else 1
        if state.mode == "stealth":
            note(table, id, moves=pace, actions=1)
        else:
            note(
                table, id, moves=int(not state.kit(me).xenomorph), actions=pace, ambush=self.ambush
            )
        table.then(ChooseDeed(me.seat, id))


def _comes_through(table: SkirmishTable, me: Character) -> bool:
    """Make the rolls that are due at the start of an activation. Whether it can then act."""
    kit = table.state.kit(me)
    if me.implanted_by and bane_shows(
        table, me.id, say("table.facehugged"), (say("result.bursts-out"), say("result.not-yet"))
    ):
        _burst(table, me)
        return False
    if me.broken:
        return kit.kind == "human" and _rallies(table, me)
    if (
        kit.xenomorph
        and me.wounded
        and bane_shows(
            table, me.id, say("table.wounded"), (say("result.perishes"), say("result.lives"))
        )
    ):
        kill(table, me.id)
        return False
    if kit.grows_into and bane_shows(
        table, me.id, say("table.growth"), (say("result.moults"), say("result.not-yet"))
    ):
        table.emit(Grew(me.id, kit.grows_into))
    if me.terrified:
        table.emit(TerrorSet(me.id, False))
    return not me.terrified


def _rallies(table: SkirmishTable, me: Character) -> bool:
    die = one_die(table, me.id, "why.broken")
    result = {BANE: say("result.dies"), SUCCESS: say("result.rallies")}.get(
        die, say("result.stays-down")
    )
    table.emit(TableRolled(me.id, say("table.broken"), (die,), result))
    if die == BANE:
        kill(table, me.id)
    elif die == SUCCESS:
        table.emit(Rallied(me.id))
    return die == SUCCESS


def _burst(table: SkirmishTable, host: Character) -> None:
    state = table.state
    parent, place = state.anyone(host.implanted_by), spot_of(state, host)
    kill(table, host.id, parent.id)
    kit, hidden = state.kit(parent).breeds, state.mode == "stealth"
    young = Character(state.next_id(), parent.seat, kit, host.zone, ping=hidden)
    table.emit(
        Spawned(young, msgspec.structs.replace(place, door=host.door, touching=host.touching))
    )
    startle(table, state.characters[young.id])


def _stop_roaming(table: SkirmishTable, id: str) -> None:
    state = table.state
    if state.active and state.active.roamed:
        note(table, id, roamed=False)
        if id in state.characters or state.gone[id].kit == FALSE_PING:
            menace(table, state.anyone(id))


def _what_is_left(state: State, me: Character, active: Activation) -> str:
    if me.caught_by:
        return "struggle"
    if state.gripper(me):
        return "try to break loose"
    if state.captive(me):
        return "move once with the captive, or let go" if active.moves else "hold on, or let go"
    if not active.actions:
        return "make one more move" if state.kit(me).xenomorph else "move"
    if state.mode == "stealth":
        return "move, or take one action"
    if state.kit(me).xenomorph:
        each = "two moves" if me.ping or not state.kit(me).attacks else "an attack or two moves"
        return "move, and then " * active.moves + f"spend {active.actions} Speed: each is {each}"
    if active.aimed:
        return "shoot"
    return "move and act, or move twice" if active.moves else "act, or move again"


class ChooseDeed(SkirmishChoice, frozen=True):
    """Asked again after each move or action, until nothing is left."""

    character: str

    def prompt(self, state: State) -> str:
        me, active = state.characters[self.character], state.active
        assert active is not None
        return f"{own_name(state, me.id)} may {_what_is_left(state, me, active)}."

    def options(self, state: State) -> Sequence[Deed]:
        me, active = state.characters.get(self.character), state.active
        if me is None or me.broken or active is None or not (active.moves or active.actions):
            return []
        return deeds_of(state, me)

    def automatic(self, state: State, options: Sequence[Answer]) -> Answer | None:
        """What a token can do depends on what it is, so its player is always asked."""
        secret = state.characters[self.character].kit == PING
        return None if secret else super().automatic(state, options)

    def refusal(self, state: State, action: Answer) -> str:
        if not isinstance(action, Deed):
            return super().refusal(state, action)
        me = state.characters[self.character]
        if action.character != me.id:
            return f"The active character is {own_name(state, me.id)}."
        reason = why_not(state, me, type(action))
        if not reason and isinstance(action, Move) and action.zone in state.board.ways[me.zone]:
            reason = obstacle(state, me, state.board.ways[me.zone][action.zone])
        return reason or action.needs

    def blocked(self, state: State) -> Sequence[Blocked]:
        me = state.characters[self.character]
        barred = why_not(state, me, Move)
        if barred:
            return [Blocked("Move", barred)]
        return [
            Blocked(f"Move to {zone_name(state, zone)}", reason)
            for zone, border in state.board.ways[me.zone].items()
            if (reason := obstacle(state, me, border, 2 if state.captive(me) else 1))
        ]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        assert isinstance(action, Deed)
        state = table.state
        table.then(TakeStock(), self)
        if action.cost in ("action", "round"):
            _stop_roaming(table, self.character)
        if action.provokes and interruptions(state, self.character):
            me, intent = state.characters[self.character], action.intent(state)
            declared = Declared(self.seat, self.character, msgspec.to_builtins(action))
            table.then(window(state, me, say("window.acting", intent)), TakeStock(), declared)
        else:
            _carry_out(table, action)


def _carry_out(table: SkirmishTable, deed: Deed) -> None:
    me = table.state.characters[deed.character]
    pay(table, me, deed.cost)
    table.then(Detect(me.id, moved=deed.cost == "move" or isinstance(deed, Drag)))
    deed.perform(table, me)


class Declared(SkirmishStep, frozen=True):
    """A move or action that was interrupted. It goes ahead if it still can, and else is unspent."""

    seat: str
    character: str
    deed: dict[str, Any]

    def run(self, table: SkirmishTable) -> None:
        for deed in ChooseDeed(self.seat, self.character).options(table.state):
            if msgspec.to_builtins(deed) == self.deed:
                _carry_out(table, deed)
                return


class EndTurn(SkirmishStep, frozen=True):
    character: str

    def run(self, table: SkirmishTable) -> None:
        _stop_roaming(table, self.character)
        table.emit(ActivationEnded())
