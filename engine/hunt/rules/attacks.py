"""The Shooting and Close Combat actions, and the special attacks that count as them (§4, §6.5)."""

from collections.abc import Iterable
from functools import cache
from typing import ClassVar, Self

from engine.hunt.base import HuntTable
from engine.hunt.events.combat import AttackDeclared
from engine.hunt.names import name
from engine.hunt.phrases import say
from engine.hunt.profiles import Weapon
from engine.hunt.rules.acting import ModelAction, Stance, Uses
from engine.hunt.rules.boosts import forbidden
from engine.hunt.rules.forecast import Forecast, forecast
from engine.hunt.rules.occupation import enemies_on
from engine.hunt.rules.sight import sight, tiles_to_burn
from engine.hunt.rules.strikes import Mode, Strike
from engine.hunt.rules.volleys import EndAttack, Volley, reachable
from engine.hunt.rules.windows import Moment, window
from engine.hunt.state import Figure, Kit, State

SHORT_RANGE = 2
_OWN_ACTION = frozenset(
    ("grenade-launcher", "burning-inferno", "shotgun", "smart-disc-throw", "acid-spit")
)
"""A weapon with one of these skills is used only by the action of that name."""


@cache
def _is_plain(skills: tuple[str, ...]) -> bool:
    return _OWN_ACTION.isdisjoint(skills)


class Attack(ModelAction, frozen=True):
    weapon: str

    uses: ClassVar[Uses] = ("shoot",)
    mode: ClassVar[Mode] = "shoot"
    skill: ClassVar[str] = ""
    """The weapon skill that it needs, or "" for an ordinary attack."""

    @classmethod
    def takes(cls, weapon: Weapon) -> bool:
        if cls.skill:
            return cls.skill in weapon.skills
        return _is_plain(weapon.skills) and weapon.close == (cls.mode == "fight")

    @classmethod
    def fits(cls, kit: Kit) -> bool:
        return any(cls.takes(weapon) for weapon in kit.weapons)

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        return forbidden(stance.state, stance.figure, "shooting") if "shoot" in cls.uses else ""

    def strikes(self, state: State) -> list[Strike]:
        raise NotImplementedError

    def outlook(self, state: State) -> list[tuple[list[Strike], Figure]]:
        """Each model that stands to be hit, with the strikes that can reach it."""
        raise NotImplementedError

    def declaration(self, state: State) -> AttackDeclared:
        raise NotImplementedError

    def attack_name(self, state: State) -> str:
        if self.skill:
            return say(f"attack.{self.skill}")
        return state.kit(self.figure).weapon(self.weapon).name

    def unmasks(self, state: State) -> bool:
        return True

    def detail(self, state: State) -> list[Forecast]:
        return [forecast(state, strikes, target) for strikes, target in self.outlook(state)]

    def perform(self, table: HuntTable) -> None:
        state = table.state
        declared, strikes = self.declaration(state), self.strikes(state)
        table.emit(declared)
        targets = tuple(target.id for _, target in self.outlook(state))
        moment = Moment(strikes[0].moment, self.figure, targets)
        warned = tuple(dict.fromkeys(state.figures[id].seat for id in targets))
        first = Volley(strikes[0], declared.target, warned=warned)
        rest = (Volley(strike, first=False, warned=warned) for strike in strikes[1:])
        end = EndAttack(self.figure if strikes[0].is_aimed(state) else "")
        table.then(*window(state, moment), first, *rest, end)


class AttackOnModel(Attack, frozen=True):
    """`target` gets the first die. Its player aims each later one when it comes."""

    target: str

    nothing = "No enemy is in its line of sight."

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        foes = stance.seen if "shoot" in cls.uses else stance.close
        if not foes:
            return ()
        arms = [weapon for weapon in stance.kit.weapons if cls.takes(weapon)]
        return [cls(stance.id, weapon.id, foe.id) for weapon in arms for foe in foes]

    def strikes(self, state: State) -> list[Strike]:
        return [Strike(self.figure, self.weapon, self.mode)]

    def outlook(self, state: State) -> list[tuple[list[Strike], Figure]]:
        return [(self.strikes(state), state.figures[self.target])]

    def declaration(self, state: State) -> AttackDeclared:
        tile = state.figures[self.target].tile
        return AttackDeclared(self.figure, self.attack_name(state), tile, self.target)

    def describe(self, state: State) -> str:
        if self.skill:
            return f"{self.title} at {name(state, self.target)}"
        return f"{self.title} {name(state, self.target)} with {self.attack_name(state)}"


class Shoot(AttackOnModel, frozen=True):
    title = "Shoot"


class RapidFire(AttackOnModel, frozen=True):
    title = "Rapid Fire"
    cost = 2
    mode = "rapid"
    skill = "rapid-fire"


class LaunchGrenade(AttackOnModel, frozen=True):
    title = "Grenade Launcher"
    cost = 2
    skill = "grenade-launcher"


class CloseCombat(AttackOnModel, frozen=True):
    uses: ClassVar[Uses] = ("fight",)
    mode: ClassVar[Mode] = "fight"
    nothing = "No enemy is engaged with it."


class Fight(CloseCombat, frozen=True):
    title = "Fight"


class Paroxysm(CloseCombat, frozen=True):
    title = "Paroxysm"
    cost = 2
    skill = "paroxysm"

    def strikes(self, state: State) -> list[Strike]:
        arms = state.kit(self.figure).weapons
        claws = [weapon.id for weapon in arms if Fight.takes(weapon) and weapon.id != self.weapon]
        return [Strike(self.figure, weapon, "fight") for weapon in (*claws, self.weapon)]


class PointBlankShot(CloseCombat, frozen=True):
    title = "Point Blank Shot"
    uses = ("fight", "point-blank")
    mode = "point-blank"
    skill = "point-blank-shot"

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        return "It has used Shotgun! this turn." if "shotgun" in stance.figure.used else ""


class AttackOnTile(Attack, frozen=True):
    path: tuple[str, ...]
    """The way to the target tile, which is last."""

    @classmethod
    def lines(cls, stance: Stance) -> list[tuple[str, ...]]:
        raise NotImplementedError

    @classmethod
    def choices(cls, stance: Stance) -> Iterable[Self]:
        weapon = next(weapon for weapon in stance.kit.weapons if cls.takes(weapon))
        return [
            cls(stance.id, weapon.id, line)
            for line in cls.lines(stance)
            if enemies_on(stance.state, line[-1], stance.figure.team)
        ]

    def strikes(self, state: State) -> list[Strike]:
        """The target tile, then the tile between."""
        lengths = range(len(self.path), 0, -1)
        return [Strike(self.figure, self.weapon, self.mode, self.path[:n]) for n in lengths]

    def outlook(self, state: State) -> list[tuple[list[Strike], Figure]]:
        return [([each], foe) for each in self.strikes(state) for foe in reachable(state, each)]

    def declaration(self, state: State) -> AttackDeclared:
        return AttackDeclared(self.figure, self.attack_name(state), self.path[-1])

    def describe(self, state: State) -> str:
        *by, end = map(state.board.name, self.path)
        return f"{self.title} at {end}" + (f" over {by[0]}" if by else "")


def _lines_in_sight(stance: Stance, reach: int) -> list[tuple[str, ...]]:
    lines = sight(stance.state, stance.figure.tile).values()
    return [line for line in lines if 0 < len(line) <= reach]


class BurningInferno(AttackOnTile, frozen=True):
    title = "Burning Inferno"
    mode = "flames"
    skill = "burning-inferno"
    nothing = "No enemy is one or two tiles away, in sight or within three of a Ping! model."

    @classmethod
    def lines(cls, stance: Stance) -> list[tuple[str, ...]]:
        """The flames spare the tile between, so the way there does not matter."""
        return [(tile,) for tile in tiles_to_burn(stance.state, stance.figure, SHORT_RANGE)]

    def outlook(self, state: State) -> list[tuple[list[Strike], Figure]]:
        return [(self.strikes(state), figure) for figure in state.on(self.path[-1])]


class ShotgunBlast(AttackOnTile, frozen=True):
    title = "Shotgun!"
    uses = ("shoot", "shotgun")
    mode = "shotgun"
    skill = "shotgun"
    nothing = "No enemy is in sight one or two tiles away."

    @classmethod
    def obstacle(cls, stance: Stance) -> str:
        if "point-blank" in stance.figure.used:
            return "It has used Point Blank Shot this turn."
        return super().obstacle(stance)

    @classmethod
    def lines(cls, stance: Stance) -> list[tuple[str, ...]]:
        return _lines_in_sight(stance, SHORT_RANGE)


class ThrowDisc(AttackOnTile, frozen=True):
    title = "Smart-Disc Throw"
    mode = "disc"
    skill = "smart-disc-throw"
    nothing = "No enemy is one or two tiles away."

    @classmethod
    def lines(cls, stance: Stance) -> list[tuple[str, ...]]:
        return stance.state.board.lobs(stance.figure.tile, SHORT_RANGE)


class SpitAcid(AttackOnTile, frozen=True):
    title = "Acid Spit"
    mode = "spit"
    skill = "acid-spit"
    nothing = "No enemy is on an adjacent tile."

    @classmethod
    def lines(cls, stance: Stance) -> list[tuple[str, ...]]:
        return _lines_in_sight(stance, 1)


BASIC_ATTACKS: tuple[type[Attack], ...] = (
    Shoot,
    BurningInferno,
    ShotgunBlast,
    ThrowDisc,
    SpitAcid,
    Fight,
    PointBlankShot,
)
EXTENDED_ATTACKS: tuple[type[Attack], ...] = (RapidFire, LaunchGrenade, Paroxysm)
