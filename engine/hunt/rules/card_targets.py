"""When a Strategy card can be played (§2.5), and on what. Targets depend on public facts alone."""

from collections.abc import Iterator
from typing import Literal, get_args

from msgspec import Struct

from engine.hunt.cards.shapes import Card, Effect, Trigger
from engine.hunt.rules.occupation import enemies_on, engaged, movable, room
from engine.hunt.rules.reveals import can_hide, free_tiles_beside
from engine.hunt.rules.sight import tiles_to_burn
from engine.hunt.state import Figure, State

HAND_SIZE = 5
PLAYS_A_TURN = 2

MomentKind = Literal["turn", "action", "move", "shot", "fight", "wound", "kill"]

_ACTIVE_MOMENTS: tuple[MomentKind, ...] = ("turn", "action", "move")
_MOMENT_OF: dict[Trigger, MomentKind] = {
    "shooting": "shot",
    "shot-at": "shot",
    "fighting": "fight",
    "attacked": "fight",
    "wounded": "wound",
    "kill": "kill",
    "enemy-moved": "move",
}
_TRIGGERS = {
    (kind, active): {trigger for trigger, moment in _MOMENT_OF.items() if moment == kind}
    | ({"active"} if active and kind in _ACTIVE_MOMENTS else set())
    for kind in get_args(MomentKind)
    for active in (False, True)
}


class Moment(Struct, frozen=True, omit_defaults=True):
    """Something is happening that a card could answer: `actor` does it, to `targets`."""

    kind: MomentKind
    actor: str = ""
    targets: tuple[str, ...] = ()


def _trigger_met(state: State, seat: str, card: Card, moment: Moment) -> tuple[str, str] | None:
    """The seat's own model and the enemy that meet the card's trigger. Either may be ""."""
    if card.when == "active":
        return ("", "") if moment.kind in _ACTIVE_MOMENTS else None
    if _MOMENT_OF[card.when] != moment.kind:
        return None
    team = state.sides[seat].team
    actor = state.figures.get(moment.actor)
    targets = [state.figures[id] for id in moment.targets if id in state.figures]
    if card.when in ("shooting", "fighting", "kill"):
        enemy = next((target.id for target in targets if target.team != team), "")
        return (actor.id, enemy) if actor and actor.seat == seat else None
    enemy = actor.id if actor and actor.team != team else ""
    if card.when == "enemy-moved":
        if not (actor and enemy):
            return None
        targets = [f for f in state.of(seat) if state.board.within(card.range, actor.tile, f.tile)]
    return next(((target.id, enemy) for target in targets if target.seat == seat), None)


def can_act(state: State, figure: Figure) -> bool:
    """Whether it is the active model, and nothing has ended its activation for good."""
    return state.is_active(figure.id) and "stopped" not in figure.used


def _affects(state: State, effect: Effect, figure: Figure) -> bool:
    """Whether the effect would change anything, so that no card is offered in vain."""
    match effect.effect:
        case "heal":
            return figure.lost > 0
        case "step":
            return movable(state, figure) and bool(free_tiles_beside(state, figure))
        case "action-points":
            points = state.active.points if state.active else 0
            return can_act(state, figure) and max(effect.amount, points) > 0
        case "exhaust":
            return not figure.activated
        case "sentry":
            return not figure.sentry
        case "hide":
            return can_hide(state, figure)
        case "reveal":
            return figure.hiding or not figure.revealed
    return True


def _near(state: State, seat: str, card: Card, tile: str, through_doors: bool = False) -> bool:
    standing, figures = state.standing, state.figures
    for near, distance in state.board.distances(tile, through_doors).items():
        if distance > card.range:
            break
        for id in standing.get(near, ()):
            if figures[id].seat == seat:
                return True
    return False


def _places(state: State, seat: str, card: Card) -> Iterator[str]:
    """Tiles, or doors as "C3 C4"."""
    board, team = state.board, state.sides[seat].team
    match card.target:
        case "tile-in-sight":
            throwers = [figure for figure in state.of(seat) if movable(state, figure)]
            tiles = (tile for f in throwers for tile in tiles_to_burn(state, f, card.range))
            yield from dict.fromkeys(tiles)
        case "infested-tile":
            for id, tile in board.tiles.items():
                free = tile.infested and room(state, id) >= 2 and not enemies_on(state, id, team)
                if free and not engaged(state, id):
                    yield id
        case "clean-tile":
            for id, tile in board.tiles.items():
                if tile.kind == "corridor" and not tile.infested and _near(state, seat, card, id):
                    yield id
        case "door":
            for door in board.doors:
                if any(_near(state, seat, card, tile) for tile in door):
                    yield " ".join(door)


def affected(state: State, seat: str, card: Card, target: str) -> list[Figure]:
    """The models that `card` works on when it is played on `target`."""
    team = state.sides[seat].team if seat else ""
    match card.target:
        case "everyone":
            return list(state.figures.values())
        case "own-side":
            return state.of(seat)
        case "enemy-sides":
            return [figure for figure in state.figures.values() if figure.team != team]
        case "enemy-tile":
            return enemies_on(state, target, team)
        case "tile-in-sight":
            return state.on(target)
    return [state.figures[target]] if target in state.figures else []


def _enemies_near(state: State, seat: str, card: Card) -> Iterator[str]:
    team, near = state.sides[seat].team, dict[str, bool]()
    for figure in state.figures.values():
        if figure.team != team:
            if figure.tile not in near:
                near[figure.tile] = _near(state, seat, card, figure.tile)
            if near[figure.tile]:
                yield figure.id


def _candidates(state: State, seat: str, card: Card, own: str, enemy: str) -> Iterator[str]:
    team = state.sides[seat].team
    match card.target:
        case "own-model":
            yield from (figure.id for figure in state.of(seat))
        case "active-model":
            active = state.figures.get(state.active.figure) if state.active else None
            yield from [active.id] if active and active.seat == seat else []
        case "enemy-model":
            yield from _enemies_near(state, seat, card)
        case "enemy-tile":
            for tile in sorted(state.standing):
                if enemies_on(state, tile, team) and _near(state, seat, card, tile, True):
                    yield tile
        case "this-model":
            yield own
        case "that-enemy":
            yield enemy


def targets(state: State, seat: str, card: Card, moment: Moment) -> Iterator[str]:
    """What `card` can be played on now: figures, tiles or doors, or just "" for whole sides."""
    met = _trigger_met(state, seat, card, moment)
    if met is None:
        return
    if card.target in ("everyone", "own-side", "enemy-sides"):
        yield ""
        return
    yield from _places(state, seat, card)
    for target in _candidates(state, seat, card, *met):
        figures = affected(state, seat, card, target)
        if any(_affects(state, effect, figure) for effect in card.effects for figure in figures):
            yield target


def playable(state: State, seat: str, moment: Moment, active_too: bool = True) -> list[str]:
    side = state.sides[seat]
    if side.plays >= PLAYS_A_TURN or side.out:
        return []
    triggers = _TRIGGERS[moment.kind, active_too]
    return [
        id
        for id in dict.fromkeys(side.hand)
        if state.cards[id].when in triggers
        and next(targets(state, seat, state.cards[id], moment), None) is not None
    ]
