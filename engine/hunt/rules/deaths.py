"""Casualties (§6.2, §9.11), and the Aliens that hatch from them (§6.5, §7.2)."""

from collections.abc import Sequence

from msgspec import Struct

from engine.core.outcome import Casualty
from engine.hunt.base import Answer, Decline, HuntAction, HuntChoice, HuntTable
from engine.hunt.events.combat import Killed
from engine.hunt.events.figures import DecoyRemoved, Hatched
from engine.hunt.profiles import FRAGS, OCCUPATION
from engine.hunt.rules.modifiers import con_check
from engine.hunt.rules.occupation import enemies_on, engaged, room
from engine.hunt.rules.reveals import Spot
from engine.hunt.rules.testing import throw
from engine.hunt.rules.windows import Moment, window
from engine.hunt.state import Body, Figure, Kit, State


class Blow(Struct, frozen=True, omit_defaults=True):
    """A hit, and who gets the credit for it: a model, a unit, a side, or no one."""

    strength: int = 0
    seat: str = ""
    kit: str = ""
    figure: str = ""
    close: bool = False
    wounds: int = 1
    power_shot: bool = False
    flames: bool = False
    hot_plasma: bool = False
    facehug: bool = False


NO_ONE = Blow()


def spawn_kit(seat: str, model: str) -> str:
    return f"{seat}/spawned/{model}"


def _casualty(state: State, kit: Kit, blow: Blow) -> Casualty:
    """A kill goes to the roster that the killer came from, whichever ally controls it."""
    killer = state.kits.get(blow.kit)
    by = (killer.seat, killer.ref) if killer else (blow.seat or None, None)
    return Casualty(kit.seat, kit.ref, kit.model, kit.level, *by)


def remove(table: HuntTable, figure: Figure, blow: Blow = NO_ONE) -> None:
    """Take a model off the board as a casualty, with nothing to follow."""
    state = table.state
    kit = state.kits[figure.kit]
    if "vocal-mimicry" in kit.skills:
        table.emit(DecoyRemoved(figure.id))
        return
    credit = blow if blow.seat and state.sides[blow.seat].team != figure.team else NO_ONE
    cargo = (_casualty(state, state.kits[gun], NO_ONE) for gun in figure.cargo)
    wanted = any(
        side.team != figure.team and objective.kind in ("trophies", "capture")
        for side in state.sides.values()
        for objective in side.objectives
    )
    body = Body(figure.id, kit.name, figure.team, figure.tile, state.turn)
    stand = state.settings.stand
    squad = state.kits[credit.kit].squad if credit.kit else ""
    table.emit(
        Killed(
            figure.id,
            (_casualty(state, kit, credit), *cargo),
            FRAGS[kit.base] if kit.counts and credit.seat else 0,
            body if blow.close and kit.counts and wanted else None,
            returns=bool(stand and stand.hive == figure.seat and kit.ref),
            earned=(squad, FRAGS[kit.base] * kit.level) if squad in state.experience else None,
        )
    )


def _offspring(host: Kit) -> str:
    """The table of §6.5 and §7.2, or "" for what is no host."""
    if host.faction == "predators":
        return "stalker" if "hound" in host.skills else "predalien"
    if host.faction == "aliens" or "gun-emplacement" in host.skills:
        return ""
    return "infant-warrior" if host.role == "troop" else "alien-warrior"


def die(table: HuntTable, figure: Figure, blow: Blow) -> None:
    """A model has lost its last wound."""
    state = table.state
    offspring = _offspring(state.kits[figure.kit])
    hatches = blow.facehug
    if offspring and blow.close and "egg-injection" in state.kits[blow.kit].skills:
        check = con_check(state, figure)
        hatches = check is not None and throw(table, figure.id, check) > check.faces
    remove(table, figure, blow)
    killer = state.figures.get(blow.figure)
    if killer and blow.facehug:
        remove(table, killer)
    elif killer and killer.team != figure.team:
        table.then(*window(state, Moment("kill", killer.id)))
    if hatches and offspring:
        table.then(ChooseNest(blow.seat, offspring))


def can_hatch(state: State, seat: str) -> bool:
    """Whether the hive is in the game, and has a spare model."""
    limit = state.settings.spawn_limit
    spawned = sum(not state.kits[figure.kit].ref for figure in state.of(seat)) if limit else 0
    return not (state.sides[seat].out or (limit and spawned >= limit))


def nests(state: State, seat: str, model: str) -> list[str]:
    """The infested tiles on which a new `model` can be placed."""
    side, kit = state.sides[seat], state.kits[spawn_kit(seat, model)]
    if not can_hatch(state, seat):
        return []
    return [
        tile.id
        for tile in state.board.tiles.values()
        if tile.infested
        and room(state, tile.id) >= OCCUPATION[kit.base]
        and not engaged(state, tile.id)
        and not enemies_on(state, tile.id, side.team)
    ]


def hatch(table: HuntTable, seat: str, model: str, tile: str) -> None:
    """It counts as activated, and a Predalien has one wound left."""
    state = table.state
    kit = state.kits[spawn_kit(seat, model)]
    id, team, size = str(state.numbered + 1), state.sides[seat].team, OCCUPATION[kit.base]
    lost = kit.stats.wounds - 1
    table.emit(Hatched(Figure(id, seat, team, kit.id, size, tile, True, lost=lost, activated=True)))
    table.then(Spot())


class Nest(HuntAction, frozen=True):
    tile: str

    def label(self, state: State) -> str:
        return f"Hatch in {self.tile}"


class ChooseNest(HuntChoice, frozen=True):
    model: str

    def prompt(self, state: State) -> str:
        return f"A new {state.kits[spawn_kit(self.seat, self.model)].name} hatches. Where?"

    def options(self, state: State) -> Sequence[Answer]:
        return [*map(Nest, nests(state, self.seat, self.model)), Decline(offer="nest")]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, Nest):
            hatch(table, self.seat, self.model, action.tile)
