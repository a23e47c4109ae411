"""The forces of the basic game (§9.0). Each faction's first is its default."""

from engine.core.roster import Roster, RosterUnit
from engine.core.setup import Starter

_DISC = RosterUnit("predator-warrior", options={"smart-disc": 1})
_STICK = RosterUnit("predator-warrior", options={"combi-stick": 1})
_HUNTER = RosterUnit("predator-hunter")


def _starter(id: str, faction: str, name: str, *rows: RosterUnit) -> Starter:
    return Starter(id, faction, Roster("hunt", rows, name))


def _hive(id: str, stalkers: int, infants: int) -> Starter:
    name = f"{stalkers} Stalkers and {infants} Infant Warriors"
    rows = RosterUnit("stalker", count=stalkers), RosterUnit("infant-warrior", count=infants)
    return _starter(id, "aliens", name, *rows)


def _hunt(id: str, name: str, decoys: int, *rows: RosterUnit) -> Starter:
    return _starter(id, "predators", name, *rows, RosterUnit("vocal-mimicry-token", count=decoys))


STARTERS = (
    _starter("marines", "marines", "Colonial Marines", RosterUnit("colonial-marines-squad")),
    _hive("aliens-stalkers", 5, 9),
    _hive("aliens-warriors", 3, 10),
    _hunt("predators-disc-hunter", "Smart-Disc Warrior and Hunter", 1, _DISC, _HUNTER),
    _hunt("predators-disc-stick", "Smart-Disc and Combi-Stick Warriors", 2, _DISC, _STICK),
    _hunt("predators-stick-hunter", "Combi-Stick Warrior and Hunter", 2, _STICK, _HUNTER),
)
