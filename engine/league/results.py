"""A match's result, and what it means for each entrant."""

from typing import Literal

from msgspec import Struct

Verdict = Literal["win", "draw", "loss", "bye", "forfeit", "absence"]


class Result(Struct, frozen=True):
    """One table of a round. A table of one is a bye."""

    entrants: tuple[int, ...]
    winners: tuple[int, ...] = ()
    """Empty for a draw."""
    absent: tuple[int, ...] = ()
    """Those who forfeited. If that is everyone, the match was called off."""
    allied: bool = False
    """Whether they played as one team against the game itself, so that each winner wins in full."""
    beaten: bool = False
    """Whether the game itself won."""
    uncounted: tuple[int, ...] = ()
    """The entrants in whose standing this game does not count, because it is past a cap."""
    stood_in: tuple[int, ...] = ()
    """The entrants for whom a bot played some of the game. Their ratings can only fall."""

    @property
    def present(self) -> tuple[int, ...]:
        return tuple(entrant for entrant in self.entrants if entrant not in self.absent)

    @property
    def played(self) -> bool:
        return len(self.present) > (0 if self.allied else 1)

    def verdict(self, entrant: int) -> Verdict:
        """A shared win is a draw for those who share it."""
        if entrant in self.absent:
            return "forfeit" if self.present else "absence"
        if self.beaten:
            return "loss"
        if self.allied:
            return "win" if entrant in self.winners else "loss" if self.winners else "draw"
        if len(self.entrants) == 1:
            return "bye"
        if self.winners == (entrant,) or self.present == (entrant,):
            return "win"
        return "draw" if entrant in self.winners or not self.winners else "loss"

    def opponents(self, entrant: int) -> tuple[int, ...]:
        """Those whom `entrant` really played."""
        if self.allied or entrant in self.absent:
            return ()
        return tuple(other for other in self.present if other != entrant)


class Scoring(Struct, frozen=True):
    win: int = 3
    draw: int = 1
    loss: int = 0
    bye: int = 3

    def points(self, verdict: Verdict) -> int:
        scores = {"win": self.win, "draw": self.draw, "loss": self.loss, "bye": self.bye}
        return scores.get(verdict, 0)
