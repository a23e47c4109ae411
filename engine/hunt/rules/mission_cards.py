"""Custom victory conditions (§10.2): drawing Mission cards and choosing their targets."""

from collections.abc import Sequence

from msgspec import structs

from engine.hunt.base import Answer, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.board import spread
from engine.hunt.cards.shapes import Condition, Task
from engine.hunt.cards.wording import task_text
from engine.hunt.events.objectives import MissionCardDrawn, ObjectiveSet
from engine.hunt.missions.shapes import Objective, ObjectiveKind
from engine.hunt.names import side_name
from engine.hunt.phrases import say
from engine.hunt.rules.objectives import fitted
from engine.hunt.state import Side, State

LEAST_DISTANCE = 5

_KINDS: dict[Condition, ObjectiveKind] = {
    "carry-back": "carry",
    "deliver": "deliver",
    "damage": "damage",
    "evacuate": "evacuate",
    "frags": "kills",
    "trophies": "trophies",
    "interact": "interact",
    "remove": "weld",
}
_FALLBACK = Task("frags", need=5)
"""For a deck with no card that this map can hold."""


def _targets_needed(task: Task) -> int:
    return {None: 0, "room": 1, "tile": 1}.get(task.target, 2)


def _candidates(state: State, side: Side, task: Task, chosen: Sequence[str] = ()) -> list[str]:
    """Tiles of the right kind five or more from its deployment, or failing that, the furthest."""
    rooms = task.target in ("room", "rooms")
    kind = "vent" if task.condition == "remove" else "room" if rooms else "corridor"
    found = {
        tile: distance
        for tile, distance in spread(state.board.links, side.deployment).items()
        if distance
        and state.board.tiles[tile].kind == kind
        and tile not in chosen
        # Half of a starter hive does not fit into a dead end.
        and (task.condition != "evacuate" or state.board.capacity[tile] > 4)
    }
    least = min(LEAST_DISTANCE, max(found.values(), default=0))
    return sorted(tile for tile, distance in found.items() if distance >= least)


def _fits_map(state: State, side: Side, task: Task) -> bool:
    chosen: list[str] = []
    while len(chosen) < _targets_needed(task) and (found := _candidates(state, side, task, chosen)):
        chosen.append(found[0])
    return len(chosen) == _targets_needed(task)


class DrawMission(HuntStep, frozen=True):
    """Each card goes back into the deck. A second one must ask for something else."""

    seat: str

    def run(self, table: HuntTable) -> None:
        state, side = table.state, table.state.sides[self.seat]
        if side.out:
            return
        held = {objective.kind for objective in side.objectives}
        deck = [
            card
            for card in state.mission_deck
            if _KINDS[card.task(side.faction).condition] not in held
            and _fits_map(state, side, card.task(side.faction))
            for _ in range(card.copies)
        ]
        if deck:
            card = table.dice.pick(deck)
            table.emit(MissionCardDrawn(self.seat, card.id))
            task = card.task(side.faction)
        elif side.objectives:
            return
        else:
            task = _FALLBACK
        if task.target is None:
            _set_objective(table, side, task, ())
        else:
            opponents = [seat for seat in state.order if state.sides[seat].team != side.team]
            table.then(ChooseMissionTarget(table.dice.pick(opponents), self.seat, task))


def _set_objective(table: HuntTable, side: Side, task: Task, tiles: tuple[str, ...]) -> None:
    text = say(f"task.{task.condition}", tuple(map(table.state.board.name, tiles)))
    objective = Objective(
        side.faction, _KINDS[task.condition], text, tiles, len(tiles) or task.need
    )
    if task.condition == "carry-back":
        objective = structs.replace(objective, sources=tiles, tiles=side.deployment, token="prize")
    elif task.condition == "deliver":
        objective = structs.replace(objective, token="package")
    table.emit(ObjectiveSet(side.seat, fitted(table.state, side, objective)))


class MarkTarget(HuntAction, frozen=True):
    tile: str

    def label(self, state: State) -> str:
        return f"Mark {state.board.name(self.tile)}"


class ChooseMissionTarget(HuntChoice, frozen=True):
    """An opponent picked at random chooses the first target, and the card's owner the second."""

    owner: str
    task: Task
    chosen: tuple[str, ...] = ()

    def prompt(self, state: State) -> str:
        whose = "your" if self.owner == self.seat else f"the {side_name(state, self.owner)}'"
        return f"Choose a target for {whose} mission: {task_text(self.task, 'the target')}"

    def options(self, state: State) -> Sequence[Answer]:
        tiles = _candidates(state, state.sides[self.owner], self.task, self.chosen)
        return [MarkTarget(tile) for tile in tiles]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        assert isinstance(action, MarkTarget)
        chosen = (*self.chosen, action.tile)
        if len(chosen) < _targets_needed(self.task):
            table.then(structs.replace(self, seat=self.owner, chosen=chosen))
        else:
            _set_objective(table, table.state.sides[self.owner], self.task, chosen)
