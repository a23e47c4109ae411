"""Before the first round (§10.3.2): sharing out the models, the hands, and the breaches."""

from collections.abc import Sequence

from msgspec import structs

from engine.hunt.base import Answer, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.board import Tile, cell_of, spread
from engine.hunt.events.objectives import ObjectiveSet
from engine.hunt.missions.shapes import Objective
from engine.hunt.names import side_name
from engine.hunt.phrases import say
from engine.hunt.rules.card_targets import HAND_SIZE
from engine.hunt.stand.events import BreachesPlaced, DecksAssigned, ModelsShared
from engine.hunt.stand.setup import BREACHES
from engine.hunt.state import State

MIXED_HAND = 2


class Assign(HuntAction, frozen=True):
    kit: str
    seat: str

    def label(self, state: State) -> str:
        return f"{side_name(state, self.seat)} control the {state.kits[self.kit].name}"


class ChooseController(HuntChoice, frozen=True):
    """The first seat enters what the players have agreed, a model at a time."""

    left: tuple[str, ...]
    given: tuple[tuple[str, str], ...] = ()

    def prompt(self, state: State) -> str:
        return f"Share out the combined force. Who controls the {state.kits[self.left[0]].name}?"

    def options(self, state: State) -> Sequence[Answer]:
        """Everyone must end with a model that can fight."""
        kit = self.left[0]
        fighters = sum(state.kits[each].counts for each in self.left[1:])
        served = {seat for each, seat in self.given if state.kits[each].counts}
        wanting = [seat for seat in state.players if seat not in served]
        tight = state.kits[kit].counts and fighters < len(wanting)
        return [Assign(kit, seat) for seat in (wanting if tight else state.players)]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        assert isinstance(action, Assign)
        given = (*self.given, (action.kit, action.seat))
        if self.left[1:]:
            table.then(structs.replace(self, left=self.left[1:], given=given))
        else:
            seats = table.state.players
            table.emit(ModelsShared({s: tuple(k for k, to in given if to == s) for s in seats}))


def _is_corner(tile: Tile) -> bool:
    cells = [cell_of(other) for other in tile.joins]
    return len(cells) == 2 and cells[0][0] != cells[1][0] and cells[0][1] != cells[1][1]


def _breach_sites(state: State) -> tuple[str, ...]:
    """Rooms and L-shaped tiles, each as far as can be from the survivors and from the others."""
    homes = [tile for seat in state.players for tile in state.sides[seat].deployment]
    tiles = state.board.tiles
    chosen: list[str] = []
    for _ in range(BREACHES):
        far = spread(state.board.corridors, homes + chosen)
        chosen.append(
            max(
                far,
                key=lambda t: (
                    far[t] > 0 and (bool(tiles[t].room) or _is_corner(tiles[t])),
                    far[t],
                ),
            )
        )
    return tuple(chosen)


class PrepareStand(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        state = table.state
        stand = state.settings.stand
        assert stand is not None
        if not state.breaches:
            table.emit(BreachesPlaced(_breach_sites(state)))
        need = len(state.breaches) - stand.left_open
        text = say("task.barricade", need, len(state.breaches))
        for side in (side for side in state.sides.values() if side.seat != stand.hive):
            objective = Objective(side.faction, "barricade", text, state.breaches, need)
            table.emit(ObjectiveSet(side.seat, objective))
            if state.settings.cards:
                factions = sorted({state.kits[kit].faction for kit in side.reserve})
                size = HAND_SIZE if len(factions) == 1 else MIXED_HAND
                table.emit(DecksAssigned(side.seat, dict.fromkeys(factions, size)))
