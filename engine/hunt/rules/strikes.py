"""One die of an attack (§6.3 to §6.5): what it needs to hit, and the blow that it then deals."""

from typing import Literal

from msgspec import Struct

from engine.hunt.checks import Check, Modifier
from engine.hunt.phrases import say
from engine.hunt.profiles import Weapon
from engine.hunt.rules.boosts import boost_total
from engine.hunt.rules.card_targets import MomentKind
from engine.hunt.rules.deaths import Blow
from engine.hunt.rules.modifiers import cc_check, rs_check, strength
from engine.hunt.state import Figure, State

Mode = Literal["shoot", "rapid", "shotgun", "disc", "spit", "flames", "fight", "point-blank"]

SHOTGUN_STRENGTH = 8
AIM_SPENT = "aim-spent"
_ONE_DIE_EACH: dict[Mode, int] = {"shotgun": 4, "point-blank": 3, "spit": 99}
"""The attacks that roll once for each enemy, and for how many at most."""


class Strike(Struct, frozen=True, omit_defaults=True):
    """A model's way of attacking with one weapon."""

    figure: str
    weapon: str
    mode: Mode
    path: tuple[str, ...] = ()
    """For an attack on a tile: the way there, that tile last."""

    @property
    def stat(self) -> str:
        return "cc" if self.mode in ("fight", "point-blank") else "rs"

    @property
    def moment(self) -> MomentKind:
        return "fight" if self.stat == "cc" else "shot"

    @property
    def one_die_each(self) -> bool:
        return self.mode in _ONE_DIE_EACH

    def arm(self, state: State) -> Weapon:
        return state.kit(self.figure).weapon(self.weapon)

    def dice(self, state: State) -> int:
        if self.one_die_each:
            return _ONE_DIE_EACH[self.mode]
        extra = boost_total(state, state.figures[self.figure], f"{self.stat}-rate")
        return max(1, self.arm(state).rate + (self.mode == "rapid") + extra)

    def is_aimed(self, state: State) -> bool:
        """§4.1.1. An Aim lasts until the model's first RS test of the turn, as a Sentry too."""
        used = state.figures[self.figure].used
        rolls_rs = self.stat == "rs" and self.mode != "flames"
        return rolls_rs and used.count("aim") > used.count(AIM_SPENT)

    def check(self, state: State, target: Figure, first: bool) -> Check:
        """`first` is whether this is the attack's first die, the only one that Aim helps."""
        figure = state.figures[self.figure]
        if self.stat == "cc":
            return cc_check(state, figure, target)
        extra = [Modifier(say("modifier.rapid-fire"), -4)] if self.mode == "rapid" else []
        if first and self.is_aimed(state):
            extra.append(Modifier(say("modifier.aim"), 4))
        line = self.path or state.board.sight(figure.tile).get(target.tile, ())
        return rs_check(state, figure, target, line[:-1], *extra)

    def blow(self, state: State, power_shot: bool = False) -> Blow:
        figure, weapon = state.figures[self.figure], self.arm(state)
        force = strength(state, figure, weapon, self.stat)
        return Blow(
            force + (SHOTGUN_STRENGTH - weapon.strength if self.mode == "shotgun" else 0),
            figure.seat,
            figure.kit,
            figure.id,
            close=self.stat == "cc",
            wounds=2 if "grenade-launcher" in weapon.skills else 1,
            power_shot=power_shot,
            flames=self.mode == "flames",
            hot_plasma="hot-plasma" in weapon.skills,
            facehug="facehug" in weapon.skills,
        )
