"""Each answer to a question as a row of numbers, beside the score that rules of thumb give it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, get_args

import numpy as np

from engine.hunt.base import Answer, Decline
from engine.hunt.bots.learnt.networks import Numbers
from engine.hunt.bots.learnt.reading import OVERVIEW
from engine.hunt.bots.learnt.strength import strength_of
from engine.hunt.bots.learnt.survey import SURROUNDINGS, Survey
from engine.hunt.bots.scoring import WOUND
from engine.hunt.bots.tactical import CARD_THRESHOLD, Judge
from engine.hunt.bots.worth import wound_worth
from engine.hunt.cards.shapes import EffectKind
from engine.hunt.rules import attacks, doors, movement, postures
from engine.hunt.rules.acting import ModelAction
from engine.hunt.rules.activation import Activate
from engine.hunt.rules.forecast import die_chances
from engine.hunt.rules.hands import Discard
from engine.hunt.rules.interacting import Interaction
from engine.hunt.rules.occupation import room
from engine.hunt.rules.reveals import RevealAs, Slip
from engine.hunt.rules.sentries import ChooseReaction
from engine.hunt.rules.turn import GiveInitiative
from engine.hunt.rules.volleys import AimDie
from engine.hunt.rules.windows import AimCard, PlayCard
from engine.hunt.state import Figure, State

KINDS: tuple[type, ...] = (
    Activate,
    movement.Move,
    movement.Run,
    movement.TacticalMove,
    movement.Disengage,
    postures.SkulkingAdvance,
    attacks.CloseCombat,
    attacks.AttackOnTile,
    attacks.Attack,
    postures.Aim,
    postures.Sentry,
    postures.Pass,
    postures.Hide,
    postures.Reveal,
    Interaction,
    doors.AtDoor,
    doors.SealBulkhead,
    doors.WeldVent,
    ModelAction,
    AimDie,
    PlayCard,
    AimCard,
    Discard,
    Slip,
    RevealAs,
    GiveInitiative,
    Decline,
)
"""An answer counts as the first of these that it is."""
_CARD_TRAITS = (*get_args(EffectKind), "cc", "rs", "move", "conditional")

_ACTOR, _TARGET, _PLACE = [0.0] * 12, [0.0] * 6, [0.0] * 5
_SKETCH = 5 + len(_ACTOR) + len(_TARGET) + len(_PLACE)
_FLAGS = len(KINDS) + len(_CARD_TRAITS)
OPTION = _FLAGS + _SKETCH + 2 * SURROUNDINGS + OVERVIEW + 1


@cache
def _kind_place(kind: type) -> int:
    return next(place for place, each in enumerate(KINDS) if issubclass(kind, each))


class Parts(NamedTuple):
    """Who acts, on whom, and the tile that the answer is about, where it has any of these."""

    actor: Figure | None = None
    target: Figure | None = None
    tile: str = ""


def parts_of(state: State, option: Answer, team: str) -> Parts:
    figures = state.figures
    match option:
        case movement.Going(figure, path):
            return Parts(figures[figure], None, path[-1])
        case attacks.AttackOnModel():
            return Parts(figures[option.figure], figures[option.target])
        case attacks.AttackOnTile():
            return Parts(figures[option.figure], state.on(option.path[-1])[0])
        case doors.AtEdge() | postures.SkulkingAdvance() | Slip():
            return Parts(figures[option.figure], None, option.tile)
        case ModelAction() | Activate() | RevealAs():
            return Parts(figures[option.figure])
        case AimDie(target, strike):
            return Parts(figures[strike.figure], figures[target])
        case AimCard(_, target) if target in figures:
            model = figures[target]
            return Parts(model) if model.team == team else Parts(None, model, model.tile)
        case AimCard(_, target):
            return Parts(None, None, target.partition(" ")[0])
    return Parts()


def _likeness(state: State, figure: Figure | None, team: str) -> object:
    if figure is None:
        return None
    kit = figure.kit if figure.revealed or figure.team == team else figure.size
    looks = kit, figure.tile, figure.lost, figure.revealed, figure.hiding, figure.activated
    return *looks, figure.sentry, figure.id if state.carried_by(figure.id) else ""


def distinct(state: State, options: Sequence[Answer], team: str) -> dict[Answer, Parts]:
    """Keep one of each set of answers that come to the same, such as two ways to one tile."""
    found: dict[object, tuple[Answer, Parts]] = {}
    for option in options:
        parts = parts_of(state, option, team)
        key: object = option
        if isinstance(option, movement.Going):
            key = type(option), option.figure, parts.tile
        elif isinstance(option, Activate):
            key = _likeness(state, parts.actor, team)
        elif isinstance(option, attacks.AttackOnModel):
            key = type(option), option.figure, option.weapon, _likeness(state, parts.target, team)
        elif isinstance(option, AimDie):
            key = _likeness(state, parts.target, team)
        elif isinstance(option, PlayCard) and state.cards[option.card].words:
            continue  # A bot cannot read a card of words.
        found.setdefault(key, (option, parts))
    return dict(found.values())


def _habit(judge: Judge, option: Answer) -> float:
    """Score as the judge does, but with cards on the scale of other actions."""
    state = judge.state
    match option:
        case PlayCard(card):
            worth = judge.best_use(card)
            return WOUND * (2 + worth) if worth > CARD_THRESHOLD else -4
        case AimDie(target, strike):
            foe = state.figures[target]
            chance = die_chances(state, strike, foe)[-1] if foe.revealed else 0.05
            return 2 * WOUND * chance * wound_worth(state, state.sides[judge.seat].team, foe)
        case Activate() | AimCard():
            return judge.score(option) / 3
        case GiveInitiative():
            return -2
    return judge.score(option)


class Describer:
    """Describes the answers to one question."""

    def __init__(self, judge: Judge, survey: Survey) -> None:
        self._judge, self._survey, self._state = judge, survey, survey.state
        self._actors: dict[str, tuple[list[float], dict[str, int]]] = {}

    def describe(
        self, options: dict[Answer, Parts], overview: list[float]
    ) -> tuple[Numbers, Numbers]:
        """Give OPTION numbers for each answer, and its prior: 0 for the habit, and less below."""
        state, judge = self._state, self._judge
        habits = [_habit(judge, option) for option in options]
        priors: Numbers = -3 * np.log1p((max(habits) - np.array(habits, np.float32)) / 2)
        rows = np.zeros((len(options), OPTION), np.float32)
        active = state.figures.get(state.active.figure) if state.active else None
        focus = (active or next(iter(state.figures.values()))).tile
        sketches, starts, ends = [], [], []
        for place, (option, parts) in enumerate(options.items()):
            start = parts.actor.tile if parts.actor else focus
            end = parts.tile or start
            starts.append(start)
            ends.append(end)
            sketches.append(self._sketch(option, parts, end, habits[place]))
            for flag in self._flags(option):
                rows[place, flag] = 1
        around = self._survey.around(ends + starts)
        at = _FLAGS + _SKETCH
        rows[:, _FLAGS:at] = sketches
        rows[:, at : at + SURROUNDINGS] = around[: len(ends)]
        rows[:, at + SURROUNDINGS : at + 2 * SURROUNDINGS] = around[len(ends) :]
        rows[:, -1 - OVERVIEW : -1] = overview
        rows[:, -1] = priors / 4
        return rows, priors

    def _flags(self, option: Answer) -> list[int]:
        flags = [_kind_place(option.__class__)]
        if isinstance(option, PlayCard | AimCard | Discard):
            card = self._state.cards[option.card]
            traits = {effect.effect for effect in card.effects} | {
                (effect.stat or "").partition("-")[0] for effect in card.effects
            }
            traits.add("conditional" * (card.when != "active"))
            flags += [len(KINDS) + n for n, trait in enumerate(_CARD_TRAITS) if trait in traits]
        return flags

    def _sketch(self, option: Answer, parts: Parts, end: str, habit: float) -> list[float]:
        state, actor = self._state, _ACTOR
        gain = left = 0
        if parts.actor:
            actor, ways = self._actor(parts.actor)
            left = ways.get(end, 20)
            gain = max(-4, min(4, ways.get(parts.actor.tile, 20) - left))
        if isinstance(option, RevealAs):
            actor = [*strength_of(state.kits[option.kit])[:3], *actor[3:]]
        points = state.active.points if state.active else 0
        reacting = isinstance(self._judge.choice, ChooseReaction)
        tile = state.board.tiles[end]
        return [
            min(3.0, habit / WOUND) if isinstance(option, attacks.Attack | AimDie) else 0.0,
            gain / 2,
            min(left, 16) / 8,
            isinstance(option, ModelAction) and not reacting and points > option.cost,
            reacting,
            *actor,
            *(self._target(parts.target) if parts.target else _TARGET),
            tile.infested,
            tile.kind == "room",
            min(8, room(state, end)) / 4,
            len(state.board.beside[end]) / 2,
            bool(parts.actor) and not left,
        ]

    def _actor(self, figure: Figure) -> tuple[list[float], dict[str, int]]:
        """Give its numbers, and the distance of each tile from its errand."""
        if figure.id not in self._actors:
            melee, ranged, hardiness, wounds = self._survey.strengths[figure.id]
            numbers = [
                melee,
                ranged,
                hardiness,
                (wounds - figure.lost) ** 0.5,
                figure.lost / wounds,
                figure.revealed,
                figure.hiding,
                figure.activated,
                "shoot" in figure.used or "fight" in figure.used,
                "move" in figure.used,
                self._judge.errand(figure.id).hunting,
                bool(self._state.carried_by(figure.id)),
            ]
            self._actors[figure.id] = numbers, self._judge.distances(figure.id)
        return self._actors[figure.id]

    def _target(self, figure: Figure) -> list[float]:
        melee, ranged, _, wounds = self._survey.strengths[figure.id]
        carries = bool(self._state.carried_by(figure.id))
        frail = 1 / max(1.0, wounds - figure.lost)
        return [melee, ranged, frail, not figure.activated, figure.sentry, carries]
