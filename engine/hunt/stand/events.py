"""What happens only in The Last Stand."""

from collections import Counter

from msgspec import structs

from engine.core.wording import listed
from engine.hunt.base import PublicEvent
from engine.hunt.names import side_name
from engine.hunt.state import State


def _models(state: State, kits: tuple[str, ...]) -> str:
    numbers = Counter(state.kits[kit].name for kit in kits)
    return listed(name if number == 1 else f"{number} × {name}" for name, number in numbers.items())


class ModelsShared(PublicEvent, frozen=True):
    """The kits that each survivor's seat now controls."""

    reserves: dict[str, tuple[str, ...]]

    def apply(self, state: State) -> None:
        for seat, kits in self.reserves.items():
            state.sides[seat].reserve = list(kits)

    def narrate(self, state: State) -> str:
        return " ".join(
            f"{side_name(state, seat)} control {_models(state, kits)}."
            for seat, kits in self.reserves.items()
        )


class DecksAssigned(PublicEvent, frozen=True):
    seat: str
    decks: dict[str, int]

    def apply(self, state: State) -> None:
        state.sides[self.seat].decks = self.decks


class BreachesPlaced(PublicEvent, frozen=True):
    tiles: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.breaches = self.tiles


class WaveRolled(PublicEvent, frozen=True):
    tile: str
    roll: int
    wave: str
    tokens: int
    short: bool = False

    def narrate(self, state: State) -> str:
        tokens = f"{self.tokens or 'no'} token{'s' * (self.tokens != 1)}"
        haste = " The pool is empty, so every Alien moves one tile further." * self.short
        place = state.board.name(self.tile)
        return f"The breach at {place}: rolled {self.roll}, “{self.wave}”, {tokens}.{haste}"


class Survived(PublicEvent, frozen=True):
    squad: str
    frags: int

    def apply(self, state: State) -> None:
        state.experience[self.squad] += self.frags

    def narrate(self, state: State) -> str:
        return f"{squad_name(state, self.squad)} gains {self.frags} frags for surviving."


class Promoted(PublicEvent, frozen=True):
    squad: str
    level: int
    frags: int
    """What the squad has left."""
    bonus: str = ""

    def apply(self, state: State) -> None:
        state.experience[self.squad] = self.frags
        state.kits = state.kits | {
            id: structs.replace(kit, level=self.level, bonus=self.bonus)
            for id, kit in state.kits.items()
            if kit.squad == self.squad
        }

    def narrate(self, state: State) -> str:
        bonus = f", with +1 {self.bonus}" if self.bonus else ""
        return f"{squad_name(state, self.squad)} is now at level {self.level}{bonus}."


def squad_name(state: State, squad: str) -> str:
    kit = next(kit for kit in state.kits.values() if kit.squad == squad)
    alone = sum(other.squad == squad for other in state.kits.values()) == 1
    return kit.squad_name or (f"The {kit.name}" if alone else f"The {kit.name}'s squad")
