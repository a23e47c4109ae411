"""What lies face up, as a view gives it. A field of the state is secret until it is listed here.

Each class mirrors the one in `state` whose name it begins with, where the fields are explained.
"""

from typing import Literal

from msgspec import Struct

from engine.cardgame.cards.shapes import Awaited, Ending, Modifier
from engine.cardgame.state import Attack, Open, Party, Settings
from engine.core.outcome import Outcome


class SideView(Struct, frozen=True):
    seat: str
    faction: str
    team: str
    name: str
    hand_size: int
    party: Party
    cast: tuple[str, ...]
    gear: tuple[str, ...]
    start: tuple[str, ...]
    pool: int
    honour: int
    goal: int
    leader_goal: int
    rescued: int
    research: int
    deeds: tuple[str, ...]
    out: bool


class PlaceView(Struct, frozen=True, omit_defaults=True):
    id: str
    card: str
    module: str
    home: str = ""
    exits: tuple[str, ...] = ()
    branch_of: str = ""
    starting: bool = False
    hives: tuple[str, ...] = ()
    damaged: bool = False
    items: tuple[str, ...] = ()


class FigureView(Struct, frozen=True, omit_defaults=True):
    id: str
    card: str
    seat: str
    place: str
    home: str = ""
    role: Literal["", "leader", "student", "token"] = ""
    items: tuple[str, ...] = ()
    tokens: int = 0
    damage: int = 0
    moved: int = 0
    rotated: bool = False
    captor: str = ""
    rival: str = ""
    adult: str = ""
    marks: tuple[str, ...] = ()


class ItemView(Struct, frozen=True, omit_defaults=True):
    id: str
    card: str
    at: str
    home: str = ""
    marks: tuple[str, ...] = ()
    held_by: str = ""
    copies: str = ""


class MarkerView(Struct, frozen=True, omit_defaults=True):
    id: str
    figure: str
    place: str
    moved: int = 0


class BoostView(Struct, frozen=True, omit_defaults=True):
    id: str
    card: str
    owner: str
    until: int
    figure: str = ""
    place: str = ""
    seats: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    traits: tuple[str, ...] = ()
    grants: tuple[str, ...] = ()
    home: str = ""
    removes: tuple[str, ...] = ()
    ends: Ending = ""
    other: str = ""
    foe: str = ""
    after: Awaited = ""
    wait: int = 0
    notes: tuple[str, ...] = ()
    amount: int = 0
    paid: int = 0


class TimerView(Struct, frozen=True, omit_defaults=True):
    id: str
    kind: str
    due: int
    place: str
    figure: str = ""
    other: str = ""
    amount: int = 0


class OpenView(Struct, frozen=True):
    settings: Settings
    sides: dict[str, SideView]
    order: tuple[str, ...]
    turn: int
    round: str
    numbered: int
    strings: dict[str, tuple[str, ...]]
    places: dict[str, PlaceView]
    figures: dict[str, FigureView]
    items: dict[str, ItemView]
    markers: dict[str, MarkerView]
    boosts: dict[str, BoostView]
    timers: dict[str, TimerView]
    attacks: tuple[Attack, ...]
    fresh: tuple[str, ...]
    facts: tuple[str, ...]
    used: tuple[str, ...]
    outcome: Outcome | None

    # A bot can look things up in a view as the rules do in a state.
    terms, base, new_id = Open.terms, Open.base, Open.new_id
    of, at, markers_at, markers_of = Open.of, Open.at, Open.markers_at, Open.markers_of
    seats_of, faction, players = Open.seats_of, Open.faction, Open.players
    is_automatic, allied = Open.is_automatic, Open.allied
