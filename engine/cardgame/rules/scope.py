"""One use of a card, and the characters on which each of its effects falls."""

from dataclasses import dataclass

from engine.cardgame.cards.shapes import Effect
from engine.cardgame.rules.stats import fits
from engine.cardgame.state import Figure, State


@dataclass(frozen=True)
class Play:
    state: State
    seat: str
    card: str
    source: str
    """The figure, item or place that it is, if it is in play."""
    subject: str
    target: str
    attack: int = -1
    """The number of the attack that it answers."""
    other: str = ""
    """Its second target."""
    amount: int = 0
    """The points that its player has chosen to pay for."""
    paid: int = 0

    @property
    def figure(self) -> Figure:
        return self.state.figures[self.subject]

    @property
    def foe(self) -> str:
        """The other party in its attack."""
        attack = self.state.attacks[self.attack]
        return attack.target if attack.attacker == self.subject else attack.attacker

    @property
    def team(self) -> tuple[str, ...]:
        return tuple(seat for seat in self.state.sides if self.state.allied(seat, self.seat))


def reached(play: Play, effect: Effect) -> list[Figure]:
    state = play.state
    if effect.on == "subject":
        found = [play.figure]
    elif effect.on in ("target", "foe"):
        id = play.foe if effect.on == "foe" else play.target
        found = [state.figures[id]] if id in state.figures else state.at(id)
    elif effect.on == "there":
        found = state.at(state.figures[play.foe].place)
    elif effect.on == "everyone":
        found = list(state.figures.values())
    else:
        near = state.figures.values() if effect.on == "side" else state.at(play.figure.place)
        found = [f for f in near if effect.on == "place" or (f.seat in play.team and not f.captor)]
    return [figure for figure in found if fits(state, figure, effect.when)]
