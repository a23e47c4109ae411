"""The games that this Theseus plays."""

from typing import Any

from engine.cardgame.system import CARDGAME
from engine.core.errors import BadSetup
from engine.core.system import System
from engine.hunt.system import HUNT
from engine.skirmish.system import SKIRMISH

SYSTEMS: dict[str, System[Any]] = {each.id: each for each in (HUNT, SKIRMISH, CARDGAME)}


def system_named(name: str) -> System[Any]:
    if name not in SYSTEMS:
        raise BadSetup(f"There is no game {name!r}. The games are: {', '.join(SYSTEMS)}.")
    return SYSTEMS[name]
