"""The chance that one attack wounds, found by setting it up on a board and asking the rules."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from typing import TypeVar

from msgspec import structs

from engine.core.errors import EngineError
from engine.core.roster import Rank
from engine.hunt.forces.units import units
from engine.hunt.missions.drawing import read_map
from engine.hunt.muster import make_kit
from engine.hunt.profiles import OCCUPATION, Profile, Weapon, profiles, weapons
from engine.hunt.rules import forecast
from engine.hunt.rules.strikes import Mode, Strike
from engine.hunt.state import Figure, Settings, State

T = TypeVar("T", Profile, Weapon)

TILES = {"room": "o-o-A-o", "normal": "o-o-o-o", "infested": "o-o-x-o"}
"""The target stands on the third tile."""
_MODES: dict[str, Mode] = {
    "burning-inferno": "flames",
    "shotgun": "shotgun",
    "smart-disc-throw": "disc",
    "acid-spit": "spit",
}


def duel(attacker: Profile, weapon: Weapon, target: Profile, tile: str) -> tuple[State, Strike]:
    """Figure "1" about to attack the lone figure "2"."""
    board = read_map(TILES[tile])
    state = State(Settings("odds", "", "", 0, 0, False), board, {}, {}, ())
    # From the next tile a shooter would be engaged by a model with no base.
    places = ("C1" if weapon.close else "A1", "C1")
    for id, model, place in zip("12", (attacker, target), places, strict=True):
        state.kits[id] = structs.replace(make_kit(id, id, id, id, model, Rank()), weapons=(weapon,))
        state.put(Figure(id, id, id, id, OCCUPATION[model.base], place, revealed=True))
    special: Mode = next((_MODES[skill] for skill in weapon.skills if skill in _MODES), "shoot")
    return state, Strike("1", weapon.id, "fight" if weapon.close else special)


def wound_chance(attacker: Profile, weapon: Weapon, target: Profile, tile: str = "room") -> float:
    """That one attack action, with every die on one lone, unhidden target, costs it a wound."""
    state, strike = duel(attacker, weapon, target, tile)
    return forecast.wound_chance(state, [strike], state.figures["2"])


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def _named(kind: str, name: str, known: Mapping[str, T]) -> T:
    names = {_plain(each.name): each for each in known.values()}
    plain = _plain(name)
    if found := names.get(_ALIASES.get(plain, plain)):
        return found
    near = get_close_matches(plain, names, n=1, cutoff=0.5)
    hint = f" Did you mean {names[near[0]].name}?" if near else ""
    raise EngineError(f"There is no {kind} {name!r}.{hint}")


_ALIASES = {
    "alienqueen": "queen",
    "m41ae2heavypulserifle": "heavypulserifle",
    "hydralicarm": "hydraulicarm",
    "granddisc": "smartdisc",
    "smartdiscthrow": "thrownsmartdisc",
}


def _arsenal(model: Profile) -> set[str]:
    """What the model, or its like in the same squad, can be armed with."""
    found = set(model.weapons)
    for unit in units().values():
        if model.id in unit.models:
            mates = [*unit.models, *(option.model for option in unit.options if option.model)]
            found.update(weapon for mate in mates for weapon in profiles()[mate].weapons)
            found.update(weapon for option in unit.options for weapon in option.weapons)
    return found


def wound_chance_by_name(attacker: str, weapon: str, target: str, tile: str = "room") -> float:
    """Raises EngineError for an unknown name, or a weapon that the attacker cannot have."""
    models = {id: model for id, model in profiles().items() if model.role != "token"}
    model, arm = _named("model", attacker, models), _named("weapon", weapon, weapons())
    if tile not in TILES:
        raise EngineError(f"There is no tile {tile!r}. The tiles are: {', '.join(TILES)}.")
    if arm.id not in _arsenal(model):
        own = ", ".join(sorted(weapons()[id].name for id in _arsenal(model)))
        raise EngineError(f"A {model.name} has no {arm.name}. It can have: {own}.")
    return wound_chance(model, arm, _named("model", target, models), tile)
