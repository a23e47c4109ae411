"""How a scenario has gone between two factions, in games that bots played with starter forces."""

from engine.core.datafiles import Shape
from engine.core.intervals import wilson

LOPSIDED = 0.9
"""A pair is lopsided if one side wins more than this share of its games."""


class PairRecord(Shape, frozen=True):
    """The counts of one pair of factions, alone at the table."""

    bot: str
    """It played both sides."""
    wins: dict[str, int]
    """By faction."""
    draws: int

    @property
    def games(self) -> int:
        return sum(self.wins.values()) + self.draws

    @property
    def leader(self) -> str:
        return max(self.wins, key=self.wins.__getitem__)

    @property
    def trailer(self) -> str:
        return next(faction for faction in self.wins if faction != self.leader)

    @property
    def share(self) -> float:
        """The share of the games that the leader won."""
        return self.wins[self.leader] / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson(self.wins[self.leader], self.games)

    @property
    def lopsided(self) -> bool:
        return self.share > LOPSIDED
