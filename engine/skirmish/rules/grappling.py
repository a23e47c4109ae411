"""Special Attacks, the Catch Pole, and breaking loose from a hold."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from engine.skirmish.base import SkirmishStep, SkirmishTable
from engine.skirmish.events.figures import Caught, Loosed, Moved, PreyReleased
from engine.skirmish.names import name, zone_name
from engine.skirmish.phrases import say
from engine.skirmish.pools import Forecast
from engine.skirmish.rules import places
from engine.skirmish.rules.attacks import surprise
from engine.skirmish.rules.deeds import Deed, note
from engine.skirmish.rules.movement import relocate
from engine.skirmish.rules.pings import speed
from engine.skirmish.rules.rolling import bane_shows, foresee, pool_for, skill_roll, successes
from engine.skirmish.rules.signature import ChooseVictim
from engine.skirmish.rules.space import neighbours
from engine.skirmish.state import Character, State

Feat = Literal["pass", "shove", "catch", "break-loose"]
_PURPOSES: dict[Feat, str] = {
    "pass": say("roll.breaking-past"),
    "shove": say("roll.shove"),
    "catch": say("roll.catch-pole"),
    "break-loose": say("roll.breaking-loose"),
}


def _opponents(state: State, me: Character) -> list[Character]:
    return [each for each in neighbours(state, me) if each.seat != me.seat and not each.caught_by]


class Grapple(Deed, frozen=True):
    """A Close Combat roll with no weapon's dice and no damage."""

    target: str

    feat: ClassVar[Feat]
    combat_only = True

    def detail(self, state: State) -> Forecast:
        return foresee(state, self.character, "close_combat", surprise(state, self.character))

    def perform(self, table: SkirmishTable, me: Character) -> None:
        pool = pool_for(table.state, me, "close_combat", surprise(table.state, me.id))
        note(table, me.id, ambush=False)
        zone = self.zone if isinstance(self, Shove) else ""
        table.then(GrappleEnds(me.id, self.target, self.feat, zone))
        skill_roll(table, me.id, _PURPOSES[self.feat], pool, self.target)


class Pass(Grapple, frozen=True):
    title = "Pass"
    feat = "pass"
    needs = "Passing needs an Adjacent enemy that blocks the way, with room beyond it."

    def intent(self, state: State) -> str:
        return say("deed.pass", name(state, self.target))

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Pass"]:
        return [cls(me.id, e.id) for e in _opponents(state, me) if places.past(state, me, e)]


class Shove(Grapple, frozen=True):
    zone: str = ""
    """Where the doorway leads through which it is shoved, if it is."""

    title = "Shove"
    feat = "shove"
    needs = "A shove needs an Adjacent enemy on its feet, and room to push it into."

    def intent(self, state: State) -> str:
        target = name(state, self.target)
        if self.zone:
            return say("deed.shove.through", target, zone_name(state, self.zone))
        return say("deed.shove", target)

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Shove"]:
        for enemy in (each for each in _opponents(state, me) if not each.broken):
            if places.clear_of_all(state, enemy):
                yield cls(me.id, enemy.id)
            if enemy.door and enemy.zone == me.zone:
                beyond = state.board.borders[enemy.door].beyond(enemy.zone)
                if beyond in places.open_ways(state, enemy):
                    yield cls(me.id, enemy.id, beyond)


class Catch(Grapple, frozen=True):
    title = "Catch pole"
    feat = "catch"
    needs = "That needs a catch pole, and an Adjacent Xenomorph that nobody holds."

    def intent(self, state: State) -> str:
        return say("deed.catch", name(state, self.target))

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Catch"]:
        near = _opponents(state, me) if any(gear.catches for gear in state.carried(me)) else []
        return [cls(me.id, each.id) for each in near if state.kit(each).xenomorph]


class BreakLoose(Grapple, frozen=True):
    title = "Break loose"
    feat = "break-loose"
    needs = "No Xenomorph has you in its grip."

    def intent(self, state: State) -> str:
        return say("deed.break-loose", name(state, self.target))

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["BreakLoose"]:
        return [cls(me.id, gripper.id)] if (gripper := state.gripper(me)) else []


class GrappleEnds(SkirmishStep, frozen=True):
    character: str
    target: str
    feat: Feat
    zone: str = ""

    def run(self, table: SkirmishTable) -> None:
        state = table.state
        me, target = state.characters[self.character], state.characters[self.target]
        if not successes(state):
            return
        if self.feat == "break-loose":
            table.emit(PreyReleased(target.id))
        elif self.feat == "catch":
            table.emit(Caught(target.id, me.id))
            if target.door or target.zone != me.zone:
                table.emit(Moved(target.id, places.in_tow(state, target, me), "drag"))
        elif self.feat == "shove":
            to = places.entering(state, target, self.zone) if self.zone else None
            relocate(table, target.id, to or places.spot_of(state, target), "shove")
        elif place := places.past(state, me, target):
            relocate(table, me.id, place, "pass")


class Release(Deed, frozen=True):
    title = "Release"
    cost = "nothing"
    needs = "You hold no Xenomorph."
    provokes = False

    def label(self, state: State) -> str:
        return "Let the Xenomorph off the pole"

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Release"]:
        return [cls(me.id)] if state.captive(me) else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        if captive := table.state.captive(me):
            table.emit(Loosed(captive.id))


class Struggle(Deed, frozen=True):
    title = "Struggle"
    cost = "round"
    needs = "Only a Xenomorph on a catch pole struggles."

    def intent(self, state: State) -> str:
        return say("deed.struggle")

    @classmethod
    def offers(cls, state: State, me: Character) -> Iterable["Struggle"]:
        return [cls(me.id)] if me.caught_by else []

    def perform(self, table: SkirmishTable, me: Character) -> None:
        results = (say("result.breaks-loose"), say("result.still-held"))
        if bane_shows(table, me.id, say("table.struggle"), results, dice=speed(table.state, me)):
            table.emit(Loosed(me.id))
            table.then(ChooseVictim(me.seat, me.id))
