"""A game's state: frozen pieces in plain containers. Only events change it."""

from typing import Any

from msgspec import UNSET, Struct, structs

from engine.core.asking import Prompts
from engine.core.outcome import Casualty, Ending
from engine.core.phrases import Phrases, Worded
from engine.hunt.board import Board
from engine.hunt.cards.shapes import Card, MissionCard
from engine.hunt.missions.shapes import Objective
from engine.hunt.profiles import Base, Faction, Role, Stats, Weapon


class Kit(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A kind of model as one squad fields it. Force lists are public; who has which kit is not."""

    id: str
    seat: str
    squad: str
    """The squad that shares Team Tactics and a re-roll. A hive's squads are its base sizes."""
    ref: str
    model: str
    name: str
    faction: Faction
    role: Role
    base: Base
    stats: Stats
    weapons: tuple[Weapon, ...]
    skills: tuple[str, ...]
    squad_name: str = ""
    level: int = 1
    bonus: str = ""

    def weapon(self, id: str) -> Weapon:
        return next(weapon for weapon in self.weapons if weapon.id == id)

    @property
    def counts(self) -> bool:
        """Whether it counts for objectives, as a doer or as a victim (§7.1, §7.2)."""
        skills = self.skills
        return not ("tiny" in skills or "gun-emplacement" in skills or "vocal-mimicry" in skills)


class Figure(Struct, frozen=True, omit_defaults=True):
    """A model on the board, or the Ping! token that stands for it."""

    id: str
    seat: str
    team: str
    kit: str
    size: int
    """Its occupation points."""
    tile: str
    revealed: bool = False
    hiding: bool = False
    lost: int = 0
    """Wounds lost."""
    activated: bool = False
    sentry: bool = False
    used: tuple[str, ...] = ()
    """The actions that it has taken this turn."""
    moved: int = 0
    treated: bool = False
    cargo: tuple[str, ...] = ()
    """The kits of the Sentry Guns that it has picked up."""
    ventured: bool = False
    """Whether it has been away from the tiles to which an objective wants it back."""


class Token(Struct, frozen=True, omit_defaults=True):
    """Something that an objective wants carried (§5.1)."""

    id: str
    name: str
    seat: str
    objective: int
    tile: str = ""
    carrier: str = ""
    lifted: int = 0
    """The turn in which it was last picked up."""
    delivered: bool = False


class Body(Struct, frozen=True):
    """A model killed in close combat, from which a trophy can be taken (§9.11)."""

    id: str
    name: str
    team: str
    tile: str
    turn: int


class Boost(Worded, Struct, frozen=True, omit_defaults=True):
    """A passing effect on one figure, on one side, or with neither named, on everyone."""

    source: str
    stat: str
    amount: int = 0
    figure: str = ""
    seat: str = ""
    one_attack: bool = False
    phrases: Phrases = UNSET

    worded = ("source",)


class Pile(Struct):
    """A deck and its discards. The deck is kept sorted: a card is picked when it is needed."""

    name: str
    deck: list[str]
    discards: list[str] = []

    def copy(self) -> "Pile":
        return Pile(self.name, self.deck.copy(), self.discards.copy())


class Side(Struct):
    seat: str
    faction: Faction
    team: str
    name: str
    force: tuple[str, ...]
    """The kit of every model fielded."""
    reserve: list[str]
    """Kits not yet deployed, Sentry Guns apart. In The Last Stand, the hive's pools."""
    guns: list[str]
    deployment: tuple[str, ...] = ()
    objectives: list[Objective] = []
    progress: list[dict[str, int]] = []
    """For each objective, what has been done on each tile."""
    hand: list[str] = []
    decks: dict[str, int] = {}
    """The piles that it draws from, and how many cards of each it may hold."""
    plays: int = 0
    prompts: Prompts = "usual"
    frags: int = 0
    seals: int = 0
    welds: int = 0
    rerolled: tuple[str, ...] = ()
    """The squads that have spent this turn's level 3 re-roll."""
    last_activated: str = ""
    barred: str = ""
    """The figure that ended the last turn, and so may not start this one (§3.1.3)."""
    luck: int = 0
    """Tests passed less tests expected to pass, in twentieths."""
    out: bool = False

    def pile_of(self, card: str) -> str:
        """A card's id starts with its faction, which names its pile if that is shared."""
        faction = card.partition("/")[0]
        return faction if faction in self.decks else self.seat

    def held(self, pile: str) -> list[str]:
        return [card for card in self.hand if self.pile_of(card) == pile]


class Building(Struct, frozen=True):
    """How a custom map is made (§10.2): so many turns of each kind, for each seat."""

    tile_turns: int
    vent_turns: int
    door_turns: int
    seed: int | None = None
    """None if the players lay the tiles, and 0 if the game's dice pick the seed."""


class Wave(Struct, frozen=True, omit_defaults=True):
    """A row of the spawn table (§10.3.5): tokens by base size, on a roll of `up_to` or less."""

    name: str
    up_to: int
    normal: dict[str, int] = {}
    alternate: dict[str, int] = {}


class Stand(Struct, frozen=True):
    """The settings of The Last Stand (§10.3)."""

    hive: str
    waves: tuple[Wave, ...]
    extra: int
    """The small tokens added to a wave for the size of the combined force."""
    left_open: int
    share: bool


class Settings(Worded, Struct, frozen=True):
    scenario: str
    name: str
    summary: str
    points: int
    """The agreed limit, or 0 in a basic game."""
    turn_limit: int
    cards: bool
    collapsing: bool = False
    spawn_limit: int = 0
    mission_cards: int = 0
    building: Building | None = None
    stand: Stand | None = None
    phrases: Phrases = UNSET

    worded = ("summary",)


class Activation(Struct, frozen=True):
    figure: str
    points: int
    moved_before: int = 0
    """The tiles that the model had moved this turn, as a Sentry, before it was activated."""


class State(Struct):
    settings: Settings
    board: Board
    sides: dict[str, Side]
    kits: dict[str, Kit]
    order: tuple[str, ...]
    """The seats still in play, in order of initiative."""
    cards: dict[str, Card] = {}
    piles: dict[str, Pile] = {}
    """One for each seat, or in The Last Stand each faction, and one under "environment"."""
    mission_deck: tuple[MissionCard, ...] = ()
    breaches: tuple[str, ...] = ()
    turn: int = 0
    figures: dict[str, Figure] = {}
    standing: dict[str, tuple[str, ...]] = {}
    """The figures on each tile that has any, by number."""
    numbered: int = 0
    acid: dict[str, int] = {}
    tokens: dict[str, Token] = {}
    bodies: tuple[Body, ...] = ()
    boosts: tuple[Boost, ...] = ()
    environment: str = ""
    active: Activation | None = None
    casualties: tuple[Casualty, ...] = ()
    experience: dict[str, int] = {}
    """In The Last Stand: the frags of each squad that can gain levels."""
    ending: Ending | None = None

    @property
    def players(self) -> tuple[str, ...]:
        """`order`, without the hive of The Last Stand."""
        stand = self.settings.stand
        return tuple(seat for seat in self.order if seat != stand.hive) if stand else self.order

    def on(self, tile: str) -> list[Figure]:
        figures = self.figures
        return [figures[id] for id in self.standing.get(tile, ())]

    def of(self, seat: str) -> list[Figure]:
        return [figure for figure in self.figures.values() if figure.seat == seat]

    def kit(self, figure: str) -> Kit:
        return self.kits[self.figures[figure].kit]

    def is_active(self, figure: str) -> bool:
        return self.active is not None and self.active.figure == figure

    def carried_by(self, figure: str) -> list[Token]:
        tokens = self.tokens.values()
        return [token for token in tokens if token.carrier == figure] if tokens else []

    def copy(self) -> "State":
        """An independent state. The frozen pieces are shared."""
        sides = {
            seat: structs.replace(
                side,
                reserve=side.reserve.copy(),
                guns=side.guns.copy(),
                objectives=side.objectives.copy(),
                progress=[marks.copy() for marks in side.progress],
                hand=side.hand.copy(),
            )
            for seat, side in self.sides.items()
        }
        return structs.replace(
            self,
            sides=sides,
            piles={id: pile.copy() for id, pile in self.piles.items()},
            figures=self.figures.copy(),
            standing=self.standing.copy(),
            acid=self.acid.copy(),
            tokens=self.tokens.copy(),
            experience=self.experience.copy(),
        )

    # What follows is for events alone.

    def change(self, figure: str, **fields: Any) -> None:
        self.figures[figure] = structs.replace(self.figures[figure], **fields)

    def change_token(self, token: str, **fields: Any) -> None:
        self.tokens[token] = structs.replace(self.tokens[token], **fields)

    def put(self, figure: Figure) -> None:
        if figure.id in self.figures:
            self._vacate(self.figures[figure.id])
        self.figures[figure.id] = figure
        here = (*self.standing.get(figure.tile, ()), figure.id)
        self.standing[figure.tile] = tuple(sorted(here, key=int))

    def take(self, id: str) -> Figure:
        """Remove a figure. What it carried stays on its tile (§5.1)."""
        figure = self.figures.pop(id)
        self._vacate(figure)
        for token in self.carried_by(id):
            self.change_token(token.id, carrier="", tile=figure.tile)
        return figure

    def _vacate(self, figure: Figure) -> None:
        if others := tuple(id for id in self.standing[figure.tile] if id != figure.id):
            self.standing[figure.tile] = others
        else:
            del self.standing[figure.tile]
