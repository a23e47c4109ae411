"""What a seat or a spectator may know. Every field is listed here: nothing passes by default.

The secrets are the cards in each hand, and which model each Ping! token is.
"""

from itertools import chain

from msgspec import Struct

from engine.core.asking import Prompts
from engine.core.outcome import Casualty, Ending
from engine.core.shapes import Viewer
from engine.hunt.board import Board, Links
from engine.hunt.cards.shapes import Card
from engine.hunt.missions.shapes import Objective
from engine.hunt.names import name, own_name
from engine.hunt.profiles import Faction, Skill, skills
from engine.hunt.rules.collapse import collapsing
from engine.hunt.rules.objectives import is_locked, progress
from engine.hunt.rules.occupation import engaged, room
from engine.hunt.rules.sight import sight
from engine.hunt.state import (
    Activation,
    Body,
    Boost,
    Figure,
    Kit,
    Pile,
    Settings,
    Side,
    State,
    Token,
)


class FigureView(Struct, frozen=True):
    id: str
    name: str
    seat: str
    kit: str | None
    """None for a Ping! token that is not the viewer's."""
    size: int
    tile: str
    revealed: bool
    hiding: bool
    lost: int
    activated: bool
    sentry: bool
    used: tuple[str, ...]
    moved: int
    treated: bool
    cargo: tuple[str, ...]
    ventured: bool = False


class ObjectiveView(Struct, frozen=True):
    objective: Objective
    done: int
    needed: int
    locked: bool
    marks: dict[str, int]


class SideView(Struct, frozen=True):
    seat: str
    faction: Faction
    team: str
    name: str
    out: bool
    force: tuple[str, ...]
    unrevealed: list[str]
    """The kits not yet seen, on the board or still to deploy: the force list less all that has."""
    reserve: list[str] | None
    guns: list[str]
    deployment: tuple[str, ...]
    objectives: list[ObjectiveView]
    hand: list[str] | None
    hand_size: int
    decks: dict[str, int]
    held: dict[str, int]
    """How many of the cards in its hand come from each of its decks."""
    plays: int
    prompts: Prompts
    frags: int
    seals: int
    welds: int
    rerolled: tuple[str, ...]
    last_activated: str
    barred: str
    luck: int


class View(Struct, frozen=True):
    seat: str | None
    settings: Settings
    turn: int
    order: tuple[str, ...]
    active: Activation | None
    ending: Ending | None
    board: Board
    capacity: dict[str, int]
    occupied: dict[str, int]
    sees: Links
    engaged: list[str]
    collapsing: list[str]
    acid: dict[str, int]
    breaches: tuple[str, ...]
    sides: list[SideView]
    figures: list[FigureView]
    numbered: int
    tokens: list[Token]
    bodies: tuple[Body, ...]
    boosts: tuple[Boost, ...]
    casualties: tuple[Casualty, ...]
    environment: str
    piles: dict[str, Pile]
    """Where a hand is a secret, its cards are counted among the deck's."""
    experience: dict[str, int]
    kits: dict[str, Kit]
    cards: dict[str, Card]
    skills: dict[str, Skill]


def _figure(state: State, figure: Figure, viewer: Viewer) -> FigureView:
    known = viewer.knows(figure.seat)
    return FigureView(
        id=figure.id,
        name=(own_name if known else name)(state, figure.id),
        seat=figure.seat,
        kit=figure.kit if known or figure.revealed else None,
        size=figure.size,
        tile=figure.tile,
        revealed=figure.revealed,
        hiding=figure.hiding,
        lost=figure.lost,
        activated=figure.activated,
        sentry=figure.sentry,
        used=figure.used,
        moved=figure.moved,
        treated=figure.treated,
        cargo=figure.cargo,
        ventured=figure.ventured,
    )


def _side(state: State, side: Side, viewer: Viewer) -> SideView:
    known = viewer.knows(side.seat)
    objectives = [
        ObjectiveView(
            objective,
            *progress(state, side, number, secrets=known),
            is_locked(state, side, number, secrets=known),
            side.progress[number].copy(),
        )
        for number, objective in enumerate(side.objectives)
    ]
    return SideView(
        seat=side.seat,
        faction=side.faction,
        team=side.team,
        name=side.name,
        out=side.out,
        force=side.force,
        unrevealed=sorted(side.reserve + [f.kit for f in state.of(side.seat) if not f.revealed]),
        reserve=side.reserve.copy() if known else None,
        guns=side.guns.copy(),
        deployment=side.deployment,
        objectives=objectives,
        hand=side.hand.copy() if known else None,
        hand_size=len(side.hand),
        decks=side.decks,
        held={pile: len(side.held(pile)) for pile in side.decks},
        plays=side.plays,
        prompts=side.prompts,
        frags=side.frags,
        seals=side.seals,
        welds=side.welds,
        rerolled=side.rerolled,
        last_activated=side.last_activated,
        barred=side.barred,
        luck=side.luck,
    )


def _pile(state: State, id: str, viewer: Viewer) -> Pile:
    pile = state.piles[id]
    hands = (side.held(id) for side in state.sides.values() if not viewer.knows(side.seat))
    return Pile(pile.name, sorted(chain(pile.deck, *hands)), pile.discards.copy())


def _skills(state: State) -> dict[str, Skill]:
    known = skills()
    used = [kit.skills for kit in state.kits.values()]
    used += [weapon.skills for kit in state.kits.values() for weapon in kit.weapons]
    return {id: known[id] for ids in used for id in ids if id in known}


def view(state: State, viewer: Viewer) -> View:
    board = state.board
    dimmed = any(boost.stat == "sight" for boost in state.boosts)
    return View(
        seat=viewer.seat,
        settings=state.settings,
        turn=state.turn,
        order=state.order,
        active=state.active,
        ending=state.ending,
        board=board,
        capacity=board.capacity,
        occupied={t: board.capacity[t] - room(state, t) for t in (*state.standing, *state.acid)},
        sees={tile: tuple(sight(state, tile)) for tile in board.tiles} if dimmed else board.sees,
        engaged=sorted(tile for tile in state.standing if engaged(state, tile)),
        collapsing=collapsing(board) if state.settings.collapsing else [],
        acid=state.acid.copy(),
        breaches=state.breaches,
        sides=[_side(state, side, viewer) for side in state.sides.values()],
        figures=[_figure(state, figure, viewer) for figure in state.figures.values()],
        numbered=state.numbered,
        tokens=list(state.tokens.values()),
        bodies=state.bodies,
        boosts=state.boosts,
        casualties=state.casualties,
        environment=state.environment,
        piles={id: _pile(state, id, viewer) for id in state.piles},
        experience=state.experience.copy(),
        kits=state.kits,
        cards=state.cards,
        skills=_skills(state),
    )
