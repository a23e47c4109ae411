"""What a seat or a spectator may know. Every field is listed here: nothing passes by default.

The one secret is what lies under a ping token that has never been turned over.
"""

from random import Random

from msgspec import Struct

from engine.core.outcome import Casualty, Ending
from engine.core.shapes import Viewer, copy_as
from engine.skirmish.board import Board
from engine.skirmish.profiles import PING, Gear, Kit
from engine.skirmish.rules.rounds import bag
from engine.skirmish.state import (
    Activation,
    Character,
    Door,
    Item,
    Mode,
    Roll,
    Settings,
    Side,
    State,
)


class CharacterView(Struct, frozen=True):
    id: str
    seat: str
    kit: str
    zone: str
    door: str
    touching: tuple[str, ...]
    gear: tuple[str, ...]
    lost: int
    stress: int
    ping: bool
    activated: bool
    overwatch: bool
    broken: bool
    wounded: bool
    terrified: bool
    implanted_by: str
    caught_by: str
    prey: str
    next_attack: str
    gripping: bool


class SideView(Struct, frozen=True):
    seat: str
    faction: str
    name: str
    deployment: tuple[str, ...]
    score: int
    calls_time: bool
    respawns: tuple[str, ...]


class View(Struct, frozen=True):
    seat: str | None
    settings: Settings
    board: Board
    gear: dict[str, Gear]
    kits: dict[str, Kit]
    sides: dict[str, SideView]
    order: tuple[str, ...]
    characters: list[CharacterView]
    under: dict[str, str]
    """For the viewer's own tokens."""
    unseen: dict[str, list[str]]
    """For each seat, the kits under its tokens, in no telling order. Team sheets are open."""
    gone: dict[str, CharacterView]
    lines: dict[str, tuple[str, ...]]
    doors: dict[str, Door]
    items: dict[str, Item]
    items_made: int
    colonists: tuple[str, ...]
    escaped: tuple[str, ...]
    round: int
    mode: Mode
    bag: dict[str, int]
    ambusher: str
    active: Activation | None
    rolls: tuple[Roll, ...]
    casualties: tuple[Casualty, ...]
    ending: Ending | None


def view(state: State, viewer: Viewer) -> View:
    hidden = [each for each in state.characters.values() if each.kit == PING]
    tokens = bag(state)
    return View(
        seat=viewer.seat,
        settings=state.settings,
        board=state.board,
        gear=state.gear,
        kits=state.kits,
        sides=copy_as(dict[str, SideView], state.sides),
        order=state.order,
        characters=copy_as(list[CharacterView], list(state.characters.values())),
        under={each.id: state.under[each.id] for each in hidden if viewer.knows(each.seat)},
        unseen={s: sorted(state.under[c.id] for c in hidden if c.seat == s) for s in state.sides},
        gone=copy_as(dict[str, CharacterView], state.gone),
        lines=state.lines.copy(),
        doors=state.doors.copy(),
        items=state.items.copy(),
        items_made=state.items_made,
        colonists=state.colonists,
        escaped=state.escaped,
        round=state.round,
        mode=state.mode,
        bag={seat: tokens.count(seat) for seat in state.sides},
        ambusher=state.ambusher,
        active=state.active,
        rolls=state.rolls,
        casualties=state.casualties,
        ending=state.ending,
    )


def sample(seen: View, rng: Random) -> State:
    """A state that could lie behind `seen`, with the enemy's tokens dealt at random."""
    under = seen.under.copy()
    for seat, kits in seen.unseen.items():
        ids = [c.id for c in seen.characters if c.seat == seat and c.kit == PING]
        if ids and ids[0] not in under:
            under.update(zip(ids, rng.sample(kits, len(kits)), strict=True))
    return State(
        settings=seen.settings,
        board=seen.board,
        gear=seen.gear,
        kits=seen.kits,
        sides=copy_as(dict[str, Side], seen.sides),
        order=seen.order,
        characters={each.id: each for each in copy_as(list[Character], seen.characters)},
        under=under,
        gone=copy_as(dict[str, Character], seen.gone),
        lines=seen.lines.copy(),
        doors=seen.doors.copy(),
        items=seen.items.copy(),
        items_made=seen.items_made,
        colonists=seen.colonists,
        escaped=seen.escaped,
        round=seen.round,
        mode=seen.mode,
        ambusher=seen.ambusher,
        active=seen.active,
        rolls=seen.rolls,
        casualties=seen.casualties,
        ending=seen.ending,
    )
