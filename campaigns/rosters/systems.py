"""The games that have force lists."""

from campaigns.base.errors import Refused
from engine.core.forces import ForceRules
from engine.systems import SYSTEMS, system_named


def all_rules() -> dict[str, ForceRules]:
    return {id: system.forces for id, system in SYSTEMS.items() if system.forces}


def rules_of(system: str) -> ForceRules:
    game = system_named(system)
    if game.forces is None:
        raise Refused(f"{game.name} has no force lists.", "system")
    return game.forces
