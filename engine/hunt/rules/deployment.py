"""Placing the Ping! tokens (§3.1.1), and the objectives' tokens."""

from collections.abc import Sequence

from engine.hunt.base import Answer, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.board import spread
from engine.hunt.events.figures import Deployed
from engine.hunt.events.objectives import TokenPlaced
from engine.hunt.names import own_name
from engine.hunt.profiles import OCCUPATION
from engine.hunt.rules.carrying import arrive, venture
from engine.hunt.rules.interacting import is_courier, new_token_id
from engine.hunt.rules.occupation import enemies_on, room
from engine.hunt.state import Side, State, Token


def _size(state: State, kit: str) -> int:
    return OCCUPATION[state.kits[kit].base]


def _places(state: State, side: Side, size: int) -> list[str]:
    """Its deployment tiles with room, or else the nearest tiles that no enemy sees."""
    if own := [tile for tile in side.deployment if room(state, tile) >= size]:
        return own
    board = state.board
    theirs = {
        t for other in state.sides.values() if other.team != side.team for t in other.deployment
    }
    theirs.update(tile for tile in state.standing if enemies_on(state, tile, side.team))
    watched = {seen for tile in theirs for seen in board.sight(tile)}
    costs = {
        tile: (tile in theirs, tile in watched, distance)
        for tile, distance in spread(board.corridors, side.deployment).items()
        if room(state, tile) >= size
    }
    return [tile for tile, cost in costs.items() if cost == min(costs.values())]


def _deploy(table: HuntTable, seat: str, kit: str, tile: str) -> None:
    state = table.state
    table.emit(Deployed(str(state.numbered + 1), seat, _size(state, kit), tile, kit))


class Deploy(HuntAction, frozen=True):
    kit: str
    tile: str

    def label(self, state: State) -> str:
        kit = state.kits[self.kit]
        squad = f" of {kit.squad_name}" if kit.squad_name else ""
        return f"Deploy {kit.name}{squad} in {state.board.name(self.tile)}"


class DeployTheRest(HuntAction, frozen=True):
    def label(self, state: State) -> str:
        return "Deploy the rest for me"


class ChooseDeployment(HuntChoice, frozen=True):
    """The biggest bases go first, so that they find room. Base sizes are public."""

    def prompt(self, state: State) -> str:
        return f"Deploy your force as Ping! tokens: {len(state.sides[self.seat].reserve)} to go."

    def _next(self, state: State) -> tuple[list[str], list[str]]:
        """The kits that can be placed next, and where."""
        side = state.sides[self.seat]
        sizes = sorted({_size(state, kit) for kit in side.reserve}, reverse=True)
        for size in sizes:
            if tiles := _places(state, side, size):
                return [kit for kit in side.reserve if _size(state, kit) == size], tiles
        return [], []

    def options(self, state: State) -> Sequence[Answer]:
        kits, tiles = self._next(state)
        side = state.sides[self.seat]
        needed = sum(_size(state, kit) for kit in side.reserve)
        if not kits or (len(side.deployment) == 1 and room(state, side.deployment[0]) >= needed):
            return [DeployTheRest()] if kits else []
        return [DeployTheRest(), *(Deploy(kit, t) for kit in dict.fromkeys(kits) for t in tiles)]

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        state = table.state
        if isinstance(action, Deploy):
            _deploy(table, self.seat, action.kit, action.tile)
            table.then(self)
            return
        while (found := self._next(state))[0]:
            # At random, so that a token's number says nothing about what it is.
            kit = table.dice.pick(found[0])
            _deploy(table, self.seat, kit, max(found[1], key=lambda tile: room(state, tile)))


class PlaceTokens(HuntStep, frozen=True):
    def run(self, table: HuntTable) -> None:
        state = table.state
        for id in list(state.figures):
            venture(table, id)
        couriers = []
        for seat in state.order:
            for number, objective in enumerate(state.sides[seat].objectives):
                for tile in objective.sources if objective.kind == "carry" else ():
                    token = Token(new_token_id(state), objective.token, seat, number, tile)
                    table.emit(TokenPlaced(token))
                if objective.kind == "deliver":
                    couriers += [ChooseCourier(seat, number)] * len(objective.tiles)
        table.then(*couriers)


class Entrust(HuntAction, frozen=True):
    figure: str

    def label(self, state: State) -> str:
        return (
            f"{own_name(state, self.figure)} in {state.board.name(state.figures[self.figure].tile)}"
        )


class ChooseCourier(HuntChoice, frozen=True):
    """Deliver (§10.2)."""

    private = True
    objective: int

    def prompt(self, state: State) -> str:
        objective = state.sides[self.seat].objectives[self.objective]
        return f"{objective.text} Who carries this {objective.token}?"

    def options(self, state: State) -> Sequence[Answer]:
        return [Entrust(f.id) for f in state.of(self.seat) if is_courier(state.kits[f.kit])]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        assert isinstance(action, Entrust)
        state = table.state
        name = state.sides[self.seat].objectives[self.objective].token
        token = Token(new_token_id(state), name, self.seat, self.objective, carrier=action.figure)
        table.emit(TokenPlaced(token))
        arrive(table, action.figure)
