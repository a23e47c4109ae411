"""The actions that a model takes on itself (§4, §7.3): Aim, Hide, Sentry, Rage and the like."""

from collections.abc import Iterable
from typing import Self

from engine.hunt.base import HuntTable
from engine.hunt.checks import Check
from engine.hunt.events.combat import Boosted, WoundRegained
from engine.hunt.events.figures import Hid
from engine.hunt.events.turn import SentrySet
from engine.hunt.phrases import say
from engine.hunt.rules.acting import ModelAction, Stance
from engine.hunt.rules.attacks import Shoot, ShotgunBlast
from engine.hunt.rules.boosts import forbidden
from engine.hunt.rules.forecast import CheckOdds
from engine.hunt.rules.modifiers import SENTRY_MOVE
from engine.hunt.rules.movement import Walk
from engine.hunt.rules.occupation import engaged
from engine.hunt.rules.reveals import Unmask, can_hide, free_tiles_beside
from engine.hunt.rules.testing import SkillTest, lose_actions
from engine.hunt.state import Boost, Figure, Kit, State

TREATMENT = Check("treatment", 10)


class Pass(ModelAction, frozen=True):
    title = "End the activation"
    keeps_hide = True

    def perform(self, table: HuntTable) -> None:
        lose_actions(table, self.figure, quietly=True)


class Sentry(ModelAction, frozen=True):
    title = "Go on Sentry"
    cost = 2
    uses = ("sentry",)

    def perform(self, table: HuntTable) -> None:
        table.emit(SentrySet(self.figure))
        Pass(self.figure).perform(table)


class Aim(ModelAction, frozen=True):
    title = "Aim: +4 RS on its first die"
    uses = ("aim",)

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return kit.faction == "marines" and (Shoot.fits(kit) or ShotgunBlast.fits(kit))

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        """It is left out when no shot could follow, so that it wastes no question."""
        return "" if stance.figure.sentry else cls.why_no_shot_now(stance)

    @classmethod
    def why_no_shot_now(cls, stance: Stance) -> str:
        """Why the model could not shoot straight after aiming, or ""."""
        active = stance.state.active
        if "shoot" in stance.figure.used or not active or active.points < 2:
            return "It would have no shot left to take."
        return "" if stance.seen else Shoot.nothing

    def perform(self, table: HuntTable) -> None:
        """The shot finds "aim" among the actions used."""


class Reveal(ModelAction, frozen=True):
    """§3.2: a player may turn a token over at will. It is free, and no action."""

    title = "Reveal"
    cost = 0
    keeps_hide = True

    @classmethod
    def mentioned(cls, stance: Stance) -> bool:
        return False

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        return [] if stance.figure.revealed else [cls(stance.id)]

    def describe(self, state: State) -> str:
        return f"Reveal Ping! #{self.figure}"

    def perform(self, table: HuntTable) -> None:
        table.then(Unmask(self.figure, may_slip=True))


class Rage(ModelAction, frozen=True):
    title = "Rage!: +2 St and re-rolls in close combat, for a wound"
    cost = 0
    uses = ("rage",)

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return "rage" in kit.skills

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        acted = set(stance.figure.used) - {SENTRY_MOVE}
        return "Rage! comes before any action." if acted else ""

    def unmasks(self, state: State) -> bool:
        return True

    def boosts(self) -> tuple[Boost, ...]:
        return (
            Boost(say("modifier.rage"), "cc-strength", 2, self.figure),
            Boost(say("modifier.rage"), "re-roll-cc", figure=self.figure),
        )

    def perform(self, table: HuntTable) -> None:
        for boost in self.boosts():
            table.emit(Boosted(boost))


class Hiding(ModelAction, frozen=True):
    keeps_hide = True
    unengaged = True

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return kit.faction == "aliens"

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        return forbidden(stance.state, stance.figure, "hide")


class Hide(Hiding, frozen=True):
    title = "Hide"
    uses = ("hide",)
    nothing = "It is not on an infested tile."

    @classmethod
    def mentioned(cls, stance: Stance) -> bool:
        return not stance.figure.hiding

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        return [cls(stance.id)] if can_hide(stance.state, stance.figure) else []

    def perform(self, table: HuntTable) -> None:
        table.emit(Hid(self.figure))


class SkulkingAdvance(Hiding, frozen=True):
    tile: str

    title = "Skulking Advance"
    cost = 2
    uses = ("move",)
    moves = True
    nothing = "No unengaged infested tile with room is adjacent."

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        state, figure = stance.state, stance.figure
        return [
            cls(figure.id, tile)
            for tile in free_tiles_beside(state, figure)
            if state.board.tiles[tile].infested and not engaged(state, tile, figure)
        ]

    def describe(self, state: State) -> str:
        return f"{self.title} to {self.tile}, in Hide"

    def perform(self, table: HuntTable) -> None:
        figure = table.state.figures[self.figure]
        if not figure.hiding:
            table.emit(Hid(figure.id))
        table.then(Walk(figure.id, figure.tile, (self.tile,)))


class TreatWound(ModelAction, frozen=True):
    title = "Field Wound Treatment"
    cost = 2
    uses = ("treatment",)
    unengaged = True

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return kit.faction == "predators"

    @classmethod
    def mentioned(cls, stance: Stance) -> bool:
        return stance.figure.lost > 0

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        if stance.figure.treated:
            return "It has regained its one wound of the game."
        return "" if stance.figure.lost else "It has lost no wound."

    def detail(self, state: State) -> CheckOdds | None:
        return CheckOdds.of(TREATMENT)

    def perform(self, table: HuntTable) -> None:
        table.then(TreatmentTest(self.figure))


class TreatmentTest(SkillTest, frozen=True):
    def check(self, state: State, figure: Figure) -> Check:
        return TREATMENT

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        if passed:
            table.emit(WoundRegained(self.figure, treated=True))
