"""The Spawning Phase (§10.3.3, §10.3.5)."""

from collections import Counter

from engine.core.dice import Reason
from engine.core.storing import as_released
from engine.hunt.base import HuntStep, HuntTable
from engine.hunt.board import spread
from engine.hunt.events.combat import Boosted
from engine.hunt.events.figures import Deployed
from engine.hunt.phrases import say
from engine.hunt.profiles import HIVE_RANK, OCCUPATION
from engine.hunt.rules.displacing import ChooseDisplaced
from engine.hunt.rules.occupation import can_clear, enemies_on, room
from engine.hunt.rules.reveals import Spot
from engine.hunt.stand.events import WaveRolled
from engine.hunt.state import Boost, Stand, State, Wave


def barricaded(state: State) -> set[str]:
    return {tile for side in state.sides.values() for marks in side.progress for tile in marks}


def _pool(state: State, hive: str, size: str) -> list[str]:
    return sorted(
        kit for kit in state.sides[hive].reserve if HIVE_RANK[state.kits[kit].base] == size
    )


def tokens_due(state: State, stand: Stand, wave: Wave) -> tuple[list[str], bool]:
    """The base sizes to spawn, and whether the pools fell short of even the alternate column."""
    extra = min(2, max(0, len(barricaded(state)) - 1)) + (stand.extra if wave.normal else 0)
    for column in (wave.normal, wave.alternate):
        due = Counter(column) + Counter(small=extra)
        stock = Counter({size: len(_pool(state, stand.hive, size)) for size in due})
        if due <= stock:
            return list(due.elements()), False
    return list((due & stock).elements()), True


class SpawnPhase(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        shut = barricaded(table.state)
        table.then(*(RollWave(tile) for tile in table.state.breaches if tile not in shut), Spot())


class RollWave(HuntStep, frozen=True):
    tile: str

    def run(self, table: HuntTable) -> None:
        state = table.state
        stand = state.settings.stand
        assert stand is not None
        roll = table.dice.throw(
            20, lambda: Reason(stand.hive, say("why.wave", state.board.name(self.tile)))
        )
        wave = next(wave for wave in stand.waves if roll <= wave.up_to)
        sizes, short = tokens_due(state, stand, wave)
        table.emit(WaveRolled(self.tile, roll, wave.name, len(sizes), short))
        haste = Boost(say("modifier.empty-pool"), "move", 1, seat=stand.hive)
        if short and as_released(haste) not in as_released(state.boosts):
            table.emit(Boosted(haste))
        table.then(*(SpawnToken(stand.hive, self.tile, size) for size in sizes))


class SpawnToken(HuntStep, frozen=True):
    """One that finds no room comes out on the nearest tile that has some, with one action point,
    and displaces its way onto the breach if §6.6 lets it."""

    seat: str
    breach: str
    size: str

    def run(self, table: HuntTable) -> None:
        state = table.state
        kit = table.dice.pick(_pool(state, self.seat, self.size))
        size = OCCUPATION[state.kits[kit].base]
        near = spread(state.board.corridors, [self.breach])
        tile = next((tile for tile in near if room(state, tile) >= size), None)
        if tile is None:
            return
        id = str(state.numbered + 1)
        table.emit(Deployed(id, self.seat, size, tile, kit))
        if tile == self.breach:
            return
        table.emit(Boosted(Boost(say("modifier.crowded-breach"), "action-points", -1, id)))
        figure = state.figures[id]
        if (
            tile in state.board.beside[self.breach]
            and room(state, self.breach) > 0
            and enemies_on(state, self.breach, figure.team)
            and can_clear(state, figure, self.breach)
        ):
            table.then(ChooseDisplaced(self.seat, id, (self.breach,)))
