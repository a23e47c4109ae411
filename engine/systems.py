"""The games that this Theseus plays."""

from typing import Any

from engine.core.errors import BadSetup
from engine.core.system import System
from engine.hunt.system import HUNT
from engine.skirmish.system import SKIRMISH

SYSTEMS: dict[str, System[Any]] = {HUNT.id: HUNT, SKIRMISH.id: SKIRMISH}


def system_named(name: str) -> System[Any]:
    if name not in SYSTEMS:
        raise BadSetup(f"There is no game {name!r}. The games are: {', '.join(SYSTEMS)}.")
    return SYSTEMS[name]
