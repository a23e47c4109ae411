"""Overwatch: going into it, and interrupting an enemy."""

from collections.abc import Iterable, Sequence

from msgspec import UNSET, structs

from engine.core.phrases import Phrases, Worded
from engine.skirmish.base import Answer, Decline, SkirmishChoice, SkirmishStep, SkirmishTable
from engine.skirmish.events.turn import OverwatchEnded, OverwatchSet
from engine.skirmish.names import name
from engine.skirmish.phrases import say
from engine.skirmish.rules.attacks import Fire, Shot, shots, strike, weapons_of
from engine.skirmish.rules.deeds import Deed, note
from engine.skirmish.rules.rolling import pool_for, throw
from engine.skirmish.rules.space import sees
from engine.skirmish.state import Character, State


class Overwatch(Deed, frozen=True):
    title = "Overwatch"
    needs = "Only humans and synthetics go into overwatch."

    def intent(self, state: State) -> str:
        if state.mode == "stealth":
            return say("deed.overwatch.stealth")
        held = weapons_of(state, state.characters[self.character])
        armed = any(weapon.ranged for _, weapon in held)
        return say("deed.overwatch.armed" if armed else "deed.overwatch.unarmed")

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Overwatch"]:
        return [cls(me.id)]

    def perform(self, table: SkirmishTable, me: Character) -> None:
        table.emit(OverwatchSet(me.id))
        note(table, me.id, moves=0)


def ready_shots(state: State, watcher: Character) -> list[Shot]:
    """The attacks that it could make from overwatch now. The immobilized can make none."""
    if not watcher.overwatch or state.mode != "combat" or state.gripper(watcher):
        return []
    return list(shots(state, watcher, ranged_only=True))


def interruptions(state: State, actor: str) -> list[Shot]:
    """The attacks of those in overwatch who see `actor`."""
    mover = state.characters.get(actor)
    if mover is None:
        return []
    watchers = (e for e in state.enemies(mover.seat) if e.overwatch and sees(state, e, mover))
    return [shot for watcher in watchers for shot in ready_shots(state, watcher)]


def unasked_fire(state: State, seat: str) -> list[Fire]:
    """Overwatch fires "at any time", so a team need not wait for an enemy to stir."""
    return [Fire(*structs.astuple(s)) for each in state.of(seat) for s in ready_shots(state, each)]


def open_fire(table: SkirmishTable, fire: Fire) -> None:
    """An enemy in overwatch may try to fire first."""
    enemy = table.state.opponent(table.state.characters[fire.character].seat)
    table.then(ChooseOverwatch(enemy, fire.character, say("window.firing"), fire.shot))


def window(state: State, actor: Character, happening: str) -> "ChooseOverwatch":
    return ChooseOverwatch(state.opponent(actor.seat), actor.id, happening)


class ChooseOverwatch(Worded, SkirmishChoice, frozen=True):
    actor: str
    happening: str
    rival: Shot | None = None
    """The enemy's own overwatch attack, if that is what is happening."""
    phrases: Phrases = UNSET

    worded = ("happening",)

    def prompt(self, state: State) -> str:
        return f"{name(state, self.actor)} {self.happening}. Fire from overwatch?"

    def options(self, state: State) -> Sequence[Answer]:
        fire = [Fire(*structs.astuple(shot)) for shot in interruptions(state, self.actor)]
        return [*fire, Decline("overwatch")]

    def resolve(self, table: SkirmishTable, action: Answer) -> None:
        if not isinstance(action, Fire):
            if self.rival:
                table.then(OverwatchAttack(self.rival))
        elif self.rival:
            table.then(*map(OverwatchAttack, _quickest_first(table, self.rival, action.shot)))
        else:
            table.then(self)
            open_fire(table, action)


def _quickest_first(table: SkirmishTable, one: Shot, other: Shot) -> tuple[Shot, Shot]:
    """Multiple Overwatch: an opposed roll, with ties rolled again."""
    state = table.state
    shooters = [state.characters[shot.character] for shot in (one, other)]
    while True:
        first, second = (
            throw(table, each.id, say("roll.first-shot"), pool_for(state, each, "ranged_combat"))
            for each in shooters
        )
        if first != second:
            return (one, other) if first > second else (other, one)


class OverwatchAttack(SkirmishStep, frozen=True):
    shot: Shot

    def run(self, table: SkirmishTable) -> None:
        me = table.state.characters.get(self.shot.character)
        if me and self.shot in ready_shots(table.state, me):
            table.emit(OverwatchEnded(me.id, fired=True))
            strike(table, self.shot)
