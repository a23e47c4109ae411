"""Engaging by displacing (§6.6). All is chosen before anyone moves, so no tile is overfull."""

from collections.abc import Sequence

from msgspec import structs

from engine.hunt.base import Answer, HuntAction, HuntChoice, HuntTable
from engine.hunt.events.figures import Moved
from engine.hunt.names import name, side_name
from engine.hunt.phrases import say
from engine.hunt.rules.carrying import arrive
from engine.hunt.rules.occupation import can_clear, enemies_on, room
from engine.hunt.rules.reveals import Spot
from engine.hunt.state import Figure, State


class GiveWay(HuntAction, frozen=True):
    figure: str
    tile: str

    def label(self, state: State) -> str:
        return f"{name(state, self.figure)} gives way to {state.board.name(self.tile)}"


class MakeWay(HuntAction, frozen=True):
    """The opponent who must displace a model next."""

    seat: str

    def label(self, state: State) -> str:
        return f"{side_name(state, self.seat)} must make room"


class ChooseDisplaced(HuntChoice, frozen=True):
    """The mover's own models give way first. Then its player names an opponent, who picks one."""

    mover: str
    path: tuple[str, ...]
    chosen: tuple[tuple[str, str], ...] = ()
    """Each figure that gives way, and where to."""

    def prompt(self, state: State) -> str:
        place = state.board.name(self.path[-1])
        return f"{name(state, self.mover)} forces its way into {place}. Who makes room?"

    def _candidates(self, state: State, mover: Figure) -> list[Figure]:
        gone = [id for id, _ in self.chosen]
        return [
            figure
            for figure in state.on(self.path[-1])
            if figure.id not in gone and can_clear(state, mover, self.path[-1], [*gone, figure.id])
        ]

    def _refuges(self, state: State, mover: Figure, figure: Figure) -> list[str]:
        """Empty or friendly tiles if there are any, else any with room."""
        fits, safe = [], []
        for tile in state.board.beside[figure.tile]:
            arriving = [state.figures[id] for id, to in self.chosen if to == tile]
            free = room(state, tile) - sum(other.size for other in arriving)
            if free + (mover.size if tile == mover.tile else 0) >= figure.size:
                fits.append(tile)
                others = enemies_on(state, tile, figure.team) + arriving
                if all(other.team == figure.team or other == mover for other in others):
                    safe.append(tile)
        return safe or fits

    def options(self, state: State) -> Sequence[Answer]:
        mover = state.figures.get(self.mover)
        if mover is None or any(id not in state.figures for id, _ in self.chosen):
            return []
        candidates = self._candidates(state, mover)
        own: list[Answer] = [
            GiveWay(figure.id, tile)
            for figure in candidates
            if figure.seat == self.seat
            for tile in self._refuges(state, mover, figure)
        ]
        if own or self.seat != mover.seat:
            return own
        return [MakeWay(seat) for seat in dict.fromkeys(figure.seat for figure in candidates)]

    def lapse(self, table: HuntTable) -> None:
        """A concession has made room."""
        mover = table.state.figures.get(self.mover)
        if mover is not None and room(table.state, self.path[-1]) >= mover.size:
            self._push_in(table, ())

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, MakeWay):
            table.then(structs.replace(self, seat=action.seat))
            return
        assert isinstance(action, GiveWay)
        state = table.state
        mover = state.figures[self.mover]
        chosen = (*self.chosen, (action.figure, action.tile))
        if (
            room(state, self.path[-1]) + sum(state.figures[id].size for id, _ in chosen)
            < mover.size
        ):
            table.then(structs.replace(self, seat=mover.seat, chosen=chosen))
            return
        self._push_in(table, chosen)

    def _push_in(self, table: HuntTable, chosen: tuple[tuple[str, str], ...]) -> None:
        table.emit(Moved(self.mover, self.path))
        arrive(table, self.mover)
        for id, tile in chosen:
            table.emit(Moved(id, (tile,), say("move.displaced")))
            arrive(table, id)
        table.then(Spot())
