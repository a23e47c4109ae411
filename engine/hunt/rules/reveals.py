"""Ping! tokens become models (§2.1, §3.2): Hide, Team Tactics, Pack Hunt and Seasoned Hunter."""

from collections.abc import Sequence

from engine.hunt.base import Answer, Decline, HuntAction, HuntChoice, HuntStep, HuntTable
from engine.hunt.events.figures import DecoyRemoved, Hid, HideLost, Moved, Revealed
from engine.hunt.events.turn import Exhausted
from engine.hunt.names import own_name
from engine.hunt.phrases import say
from engine.hunt.rules.boosts import forbidden
from engine.hunt.rules.carrying import arrive, tiles_left
from engine.hunt.rules.likeness import in_like_places
from engine.hunt.rules.occupation import enemies_on, engaged, room
from engine.hunt.rules.sight import enemies_in_sight, sight
from engine.hunt.state import Figure, State


def can_hide(state: State, figure: Figure) -> bool:
    """§4.1.2."""
    return (
        state.kits[figure.kit].faction == "aliens"
        and not figure.hiding
        and state.board.tiles[figure.tile].infested
        and not engaged(state, figure.tile)
        and not forbidden(state, figure, "hide")
    )


def show(table: HuntTable, id: str) -> None:
    """Reveal a token as what it is, because it uses an ability that only that model has."""
    figure = table.state.figures[id]
    if not figure.revealed:
        table.emit(Revealed(id, figure.kit, figure.seat))


def _spotted(state: State) -> set[str]:
    """The tokens, not in Hide, that an enemy sees. A decoy sees no one."""
    tokens: dict[str, list[Figure]] = {}
    for figure in state.figures.values():
        if not (figure.revealed or figure.hiding):
            tokens.setdefault(figure.tile, []).append(figure)
    if not tokens:
        return set()
    eyes = {
        (figure.team, figure.tile)
        for figure in state.figures.values()
        if "vocal-mimicry" not in state.kits[figure.kit].skills
    }
    return {
        token.id
        for team, tile in eyes
        for seen in sight(state, tile)
        if seen in tokens
        for token in tokens[seen]
        if token.team != team
    }


class Spot(HuntStep, frozen=True):
    """After anything that changes who sees whom. All who are seen are found before any reacts."""

    def run(self, table: HuntTable) -> None:
        state = table.state
        steps: list[HuntStep | HuntChoice] = []
        spotted = _spotted(state)
        may_hide: dict[str, list[str]] = {}
        for figure in list(state.figures.values()):
            if figure.hiding:
                if engaged(state, figure.tile) or not state.board.tiles[figure.tile].infested:
                    table.emit(HideLost(figure.id))
                    steps.append(Unmask(figure.id))
            elif figure.id in spotted:
                fresh = not (figure.activated or state.is_active(figure.id))
                if fresh and can_hide(state, figure):
                    may_hide.setdefault(figure.seat, []).append(figure.id)
                else:
                    steps.append(Unmask(figure.id, may_slip=True))
        table.then(*steps, *(ChooseHiders(seat, tuple(ids)) for seat, ids in may_hide.items()))


class StayHidden(HuntAction, frozen=True):
    figures: tuple[str, ...]

    def label(self, state: State) -> str:
        who = own_name(state, self.figures[0]) if len(self.figures) == 1 else "them all"
        return f"Hide {who}, giving up this turn's activation"


class ChooseHiders(HuntChoice, frozen=True):
    figures: tuple[str, ...]

    def prompt(self, state: State) -> str:
        return "Your tokens are spotted on infested ground. Will any Hide?"

    def _left(self, state: State) -> tuple[str, ...]:
        found = (state.figures.get(id) for id in self.figures)
        return tuple(f.id for f in found if f and not f.hiding and not f.revealed)

    def options(self, state: State) -> Sequence[Answer]:
        left = self._left(state)
        groups = [(id,) for id in left] + ([left] if len(left) > 1 else [])
        return [Decline(offer="stay-hidden"), *map(StayHidden, groups)] if left else []

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, StayHidden):
            for id in action.figures:
                table.emit(Hid(id))
                table.emit(Exhausted(id, quietly=True))
            table.then(self)
        else:
            table.then(*map(Unmask, self._left(table.state)))


class Unmask(HuntStep, frozen=True):
    """Reveal a token, with whatever choices that gives its owner."""

    figure: str
    may_slip: bool = False

    def run(self, table: HuntTable) -> None:
        figure = table.state.figures.get(self.figure)
        if figure is None or figure.revealed:
            return
        if table.state.kits[figure.kit].faction == "aliens":
            show(table, figure.id)
        else:
            table.then(ChooseIdentity(figure.seat, figure.id, self.may_slip))


class RevealAs(HuntAction, frozen=True):
    figure: str
    kit: str

    def label(self, state: State) -> str:
        kit = state.kits[self.kit]
        model = kit.name + (f" of {kit.squad_name}" if kit.squad_name else "")
        same = state.figures[self.figure].kit == self.kit
        return f"It is the {model}" if same else f"Swap it with the {model}"


class ChooseIdentity(HuntChoice, frozen=True):
    private = True
    figure: str
    may_slip: bool = False

    def prompt(self, state: State) -> str:
        place = state.board.name(state.figures[self.figure].tile)
        seen = f"{own_name(state, self.figure)} in {place} is revealed."
        if len(self._candidates(state)) == 1:
            return seen
        skill = "Pack Hunt" if "pack-hunt" in state.kit(self.figure).skills else "Team Tactics"
        return f"{seen} {skill} lets it swap with a mate who is still unseen. Which model is it?"

    def _mates(self, state: State) -> list[Figure]:
        """The token itself, and then those that it may swap with."""
        figure = state.figures.get(self.figure)
        if figure is None or figure.revealed:
            return []
        own, found = state.kits[figure.kit], [figure]
        for other in state.of(self.seat):
            kit = state.kits[other.kit]
            squad = "team-tactics" in own.skills and kit.squad == own.squad
            pack = "pack-hunt" in own.skills and "pack-hunt" in kit.skills
            if other != figure and not other.revealed and (squad or pack):
                found.append(other)
        return found

    def _candidates(self, state: State) -> dict[str, str]:
        """Each kit that the token could be, with a token that has it now. Its own comes first."""
        found: dict[str, str] = {}
        for mate in self._mates(state):
            found.setdefault(mate.kit, mate.id)
        return found

    def options(self, state: State) -> Sequence[Answer]:
        return [RevealAs(self.figure, kit) for kit in self._candidates(state)]

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def habit(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def makes_no_difference(self, state: State) -> bool:
        """A swap changes nothing among tokens that stand alike and are all seen at once."""
        mates = self._mates(state)
        return in_like_places(state, mates) and _spotted(state) >= {mate.id for mate in mates}

    def resolve(self, table: HuntTable, action: Answer) -> None:
        assert isinstance(action, RevealAs)
        skills = table.state.kits[action.kit].skills
        if "vocal-mimicry" in skills:
            table.emit(DecoyRemoved(self.figure))
            return
        holder = self._candidates(table.state)[action.kit]
        swap = "" if holder == self.figure else holder
        table.emit(Revealed(self.figure, action.kit, self.seat, swap))
        if self.may_slip and "seasoned-hunter" in skills:
            table.then(ChooseSlip(self.seat, self.figure))


class Slip(HuntAction, frozen=True):
    figure: str
    tile: str

    def label(self, state: State) -> str:
        return f"Slip to {state.board.name(self.tile)}"


def slip(table: HuntTable, action: Slip) -> None:
    table.emit(Moved(action.figure, (action.tile,), say("move.slip")))
    arrive(table, action.figure)
    table.then(Spot())


def free_tiles_beside(state: State, figure: Figure) -> list[str]:
    """Where `figure` could step without meeting an enemy, or carrying a token too far."""
    if (left := tiles_left(state, figure)) is not None and left <= 0:
        return []
    return [
        tile
        for tile in state.board.beside[figure.tile]
        if room(state, tile) >= figure.size and not enemies_on(state, tile, figure.team)
    ]


class ChooseSlip(HuntChoice, frozen=True):
    """Seasoned Hunter. A hit that revealed it, or a die already aimed at it, follows it."""

    figure: str

    def prompt(self, state: State) -> str:
        return f"{own_name(state, self.figure)} is a Seasoned Hunter. Does it slip away?"

    def options(self, state: State) -> Sequence[Answer]:
        figure = state.figures.get(self.figure)
        if figure is None:
            return []
        lines = sight(state, figure.tile)
        toward = {way for foe in enemies_in_sight(state, figure) for way in lines[foe.tile][:1]}
        tiles = [tile for tile in free_tiles_beside(state, figure) if tile not in toward]
        return [Decline(offer="slip"), *(Slip(figure.id, tile) for tile in tiles)]

    def routine(self, state: State, options: Sequence[Answer]) -> Answer:
        return options[0]

    def resolve(self, table: HuntTable, action: Answer) -> None:
        if isinstance(action, Slip):
            slip(table, action)
