"""Who reads each kind of file: a game, or the shelf of campaign maps."""

from dataclasses import dataclass

from campaigns.library.maps import MAPS, MapLibrary
from engine.core.library import Library
from engine.systems import SYSTEMS, system_named


@dataclass(frozen=True)
class Shelf:
    id: str
    """A file's `system`."""
    name: str
    library: Library


def shelves() -> dict[str, Shelf]:
    games = {id: Shelf(id, system.name, system.library) for id, system in SYSTEMS.items()}
    return games | {MAPS: Shelf(MAPS, "Campaign maps", MapLibrary())}


def library_of(id: str) -> Library:
    return MapLibrary() if id == MAPS else system_named(id).library
