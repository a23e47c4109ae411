"""A list, sorted into what starts in play, the module deck and the play deck."""

from dataclasses import dataclass, field

from engine.cardgame.cards.loading import library
from engine.cardgame.forces.casts import SHIP_PENALTIES
from engine.cardgame.forces.catalogue import MODULE, SCENARIO_ROWS, START, STUDENT
from engine.cardgame.scenarios import TERMS, Terms
from engine.cardgame.state import Party
from engine.core.roster import Roster

LIFTS = ("stairwell", "elevator")
MARINE_STARTS = (("barracks", "weapons-locker"), ("conestoga-class", "airlock"))


@dataclass
class Muster:
    terms: Terms
    faction: str
    blooded: list[str] = field(default_factory=list)
    """Starting characters, but for Unblooded ones."""
    students: list[str] = field(default_factory=list)
    gear: list[str] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    """The starting locations that the list names."""
    marked_module: list[str] = field(default_factory=list)
    deck: list[str] = field(default_factory=list)
    """The play deck as it is built, with the module deck still in it."""

    @property
    def cast(self) -> list[str]:
        return self.blooded + self.students

    @property
    def party(self) -> Party:
        if self.faction != "predators":
            return ""
        return "unblooded" if self.students else "blooded" if len(self.blooded) > 1 else "solo"

    @property
    def locations(self) -> list[str]:
        return [id for id in self.deck if library()[id].kind == "location"]

    @property
    def module(self) -> list[str]:
        """If the list marks none, one of each of its locations."""
        return (self.marked_module or list(dict.fromkeys(self.locations))) * self.terms.modules

    @property
    def _hives(self) -> list[str]:
        cards = {id: library()[id] for id in self.places}
        return [id for id, card in cards.items() if "Hive" in card.tags and not card.beside]

    @property
    def nest(self) -> str:
        """Where a Young Queen starts instead of the Chamber: a second Hive location of the list."""
        if self.faction != "aliens":
            return ""
        hives = (*self._hives[1:], "hived-hall", "hived-corridor")
        return next(id for id in hives if id != self.start[1])

    @property
    def start(self) -> tuple[str, ...]:
        """The characters' location and the one beside it, with the usual ones for any not named."""
        if self.faction == "marines":
            return next(
                (pair for pair in MARINE_STARTS if set(pair) & set(self.places)), MARINE_STARTS[0]
            )
        if self.faction == "aliens":
            return "breeding-chamber", next(iter(self._hives), "hived-corridor")
        ship = next((id for id in self.places if id in SHIP_PENALTIES), "predator-shuttle")
        return ship, next((id for id in self.places if "Entry" in library()[id].tags), "airlock")


def scenarios_of(roster: Roster) -> list[str]:
    return [
        SCENARIO_ROWS[r.unit]
        for r in roster.units
        if r.unit in SCENARIO_ROWS
        for _ in range(r.count)
    ]


def muster(roster: Roster, faction: str, scenario: str = "") -> Muster:
    """For `scenario`, or else the one that the list names, or else Prey."""
    found = Muster(TERMS[scenario or next(iter(scenarios_of(roster)), "prey")], faction)
    for row in roster.units:
        if (card := library().get(row.unit)) is None:
            continue
        copies = [row.unit] * row.count
        if card.kind == "main" and card.position != "aliens":
            (found.students if row.options.get(STUDENT) else found.blooded).extend(copies)
        elif row.options.get(START):
            (found.gear if card.kind == "item" else found.places).extend(copies)
        else:
            found.deck += copies
            found.marked_module += copies * bool(row.options.get(MODULE))
    return found
