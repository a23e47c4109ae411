"""From a hit to a wound (§6.1, §6.2): Dodge, Armour, Heal, Team Tactics and acid (§3.3)."""

from collections.abc import Iterable, Sequence
from typing import Protocol, runtime_checkable

from msgspec import structs

from engine.hunt.base import Answer, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.checks import Check
from engine.hunt.events.combat import AcidSpilled, BoostsEnded, WoundLost
from engine.hunt.names import name, own_name
from engine.hunt.phrases import say
from engine.hunt.rules.boosts import boosts_on
from engine.hunt.rules.deaths import Blow, die
from engine.hunt.rules.likeness import alike
from engine.hunt.rules.modifiers import armour_check, con_check, dodge_check, heal_check
from engine.hunt.rules.occupation import room
from engine.hunt.rules.reveals import Spot, Unmask
from engine.hunt.rules.testing import FigureStep, SkillTest, happens
from engine.hunt.rules.windows import Moment, window
from engine.hunt.state import Figure, Kit, State

ACID_CHANCE, ACID_STRENGTH, MOST_ACID = 6, 10, 2
SELF_DESTRUCT_CHANCE, SELF_DESTRUCT_STRENGTHS = 5, (15, 11)


def hits(figures: Iterable[Figure], blow: Blow) -> list[HuntStep]:
    """The steps by which each of `figures` takes `blow`. Tokens among them are revealed first."""
    struck = list(figures)
    reveals: list[HuntStep] = [Unmask(f.id, may_slip=True) for f in struck if not f.revealed]
    return reveals + [DodgeTest(figure.id, blow) for figure in struck]


@runtime_checkable
class Incoming(Protocol):
    """A step that holds part of an attack that has not landed yet."""

    def passed_on(self, fallen: str, saved: str) -> HuntStep | HuntChoice: ...


class DodgeTest(SkillTest, frozen=True):
    blow: Blow

    def passed_on(self, fallen: str, saved: str) -> HuntStep:
        return structs.replace(self, figure=saved) if self.figure == fallen else self

    def check(self, state: State, figure: Figure) -> Check | None:
        return None if self.blow.flames else dodge_check(state, figure)

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        if passed:
            return
        if self.blow.power_shot:
            table.then(*_wounds(table.state, self.figure, self.blow))
        else:
            table.then(ArmourTest(self.figure, self.blow))


class ArmourTest(SkillTest, frozen=True):
    """Or against a Facehug, a Con test (§6.5)."""

    passes_unrolled = True
    blow: Blow

    def check(self, state: State, figure: Figure) -> Check | None:
        if self.blow.facehug:
            return con_check(state, figure)
        return armour_check(state, figure, self.blow.strength)

    def forced_reroll(self) -> str:
        return say("modifier.hot-plasma") if self.blow.hot_plasma else ""

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        if not passed:
            table.then(*_wounds(table.state, self.figure, self.blow))


def _wounds(state: State, figure: str, blow: Blow) -> list[HuntStep]:
    count = 1 if "resilient" in state.kit(figure).skills else blow.wounds
    return [HealTest(figure, blow)] * count


class HealTest(SkillTest, frozen=True):
    """One wound is on its way."""

    blow: Blow

    def check(self, state: State, figure: Figure) -> Check | None:
        return None if self.blow.power_shot else heal_check(state, figure)

    def conclude(self, table: HuntTable, passed: bool, roll: int) -> None:
        if not passed:
            moment = Moment("wound", self.blow.figure, (self.figure,))
            table.then(*window(table.state, moment), Wound(self.figure, self.blow))


class Wound(FigureStep, frozen=True):
    blow: Blow

    def run(self, table: HuntTable) -> None:
        figure = table.state.figures.get(self.figure)
        if figure is None:
            return
        if shields := boosts_on(table.state, figure, "ignore-wound"):
            table.emit(BoostsEnded(tuple(shields)))
        elif "team-tactics" in table.state.kits[figure.kit].skills:
            table.then(ChooseWounded(figure.seat, figure.id, self.blow))
        else:
            _lose_wound(table, figure.id, self.blow)


class Suffer(HuntAction, frozen=True):
    """The model that takes a wound or a splash of acid."""

    target: str

    def label(self, state: State) -> str:
        return name(state, self.target)


def wounds_left(state: State, figure: Figure) -> int:
    return state.kits[figure.kit].stats.wounds - figure.lost


def _spareness(state: State, figure: Figure) -> tuple[bool, bool, int, int]:
    """Greatest for the squad mate that is missed least: one who survives, or a plain rifleman."""
    kit = state.kits[figure.kit]
    special = len(kit.skills) + max(weapon.rate for weapon in kit.weapons)
    return (
        wounds_left(state, figure) > 1,
        not state.carried_by(figure.id),
        -special,
        figure.activated,
    )


class ChooseWounded(HuntChoice, frozen=True):
    """Team Tactics (§3.2)."""

    figure: str
    blow: Blow

    def prompt(self, state: State) -> str:
        return f"{own_name(state, self.figure)} is wounded. Who in the squad takes the wound?"

    def options(self, state: State) -> Sequence[Suffer]:
        figure = state.figures.get(self.figure)
        if figure is None:
            return []
        squad = state.kits[figure.kit].squad
        return [
            Suffer(mate.id)
            for mate in state.on(figure.tile)
            if mate.revealed and state.kits[mate.kit].squad == squad
        ]

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return max(self.options(state), key=lambda o: _spareness(state, state.figures[o.target]))

    def resolve(self, table: HuntTable, action: Answer) -> None:
        assert isinstance(action, Suffer)
        instead_of = "" if action.target == self.figure else self.figure
        _lose_wound(table, action.target, self.blow, instead_of)
        if instead_of and action.target not in table.state.figures:
            # An attack on a whole tile strikes everyone at once: what was still coming to the
            # one who fell comes to the one who was saved.
            table.agenda[:] = [
                step.passed_on(action.target, self.figure) if isinstance(step, Incoming) else step
                for step in table.agenda
            ]


def _lose_wound(table: HuntTable, id: str, blow: Blow, instead_of: str = "") -> None:
    table.emit(WoundLost(id, instead_of))
    state = table.state
    figure, kit = state.figures[id], state.kit(id)
    if wounds_left(state, figure) <= 0:
        die(table, figure, blow)
        if "self-destruct" in kit.skills:
            _self_destruct(table, figure.tile, kit)
    if "acidic-blood" in kit.skills and happens(table, say("roll.acid"), ACID_CHANCE, kit.seat):
        if state.acid.get(figure.tile, 0) < MOST_ACID and room(state, figure.tile) > 0:
            table.emit(AcidSpilled(figure.tile))
            # If that fills the tile, the fight spills over, and ends any Hide beside it.
            table.then(Spot())
        table.then(ChooseSplashed(kit.seat, figure.tile, Blow(ACID_STRENGTH, kit.seat, kit.id)))


def _self_destruct(table: HuntTable, tile: str, kit: Kit) -> None:
    """§7.3. One roll sets off both blasts."""
    if happens(table, say("roll.self-destruct"), SELF_DESTRUCT_CHANCE, kit.seat):
        state = table.state
        centre, edge = (Blow(st, kit.seat, kit.id) for st in SELF_DESTRUCT_STRENGTHS)
        near = [figure for other in state.board.exits[tile] for figure in state.on(other)]
        table.then(*hits(state.on(tile), centre), *hits(near, edge))


class ChooseSplashed(HuntChoice, frozen=True):
    tile: str
    blow: Blow

    def prompt(self, state: State) -> str:
        return f"Acid sprays across {state.board.name(self.tile)}. Whom does it hit?"

    def options(self, state: State) -> Sequence[Suffer]:
        return [Suffer(f.id) for f in state.on(self.tile) if state.kits[f.kit].faction != "aliens"]

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return min(self.options(state), key=lambda o: wounds_left(state, state.figures[o.target]))

    def makes_no_difference(self, state: State) -> bool:
        return alike(state, [state.figures[each.target] for each in self.options(state)])

    def resolve(self, table: HuntTable, action: Answer) -> None:
        assert isinstance(action, Suffer)
        table.then(*hits([table.state.figures[action.target]], self.blow))
