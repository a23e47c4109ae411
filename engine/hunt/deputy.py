"""This game's standing orders. They are ours, and change no rule."""

from collections.abc import Mapping

from engine.core.agenda import Choice
from engine.core.standing import USUAL_ANSWERS, Asked, Cause, Deputy, InstructionKind
from engine.hunt.base import Answer, Decline
from engine.hunt.rules.acting import ModelAction
from engine.hunt.rules.activation import Activate, ChooseAction, ChooseModel
from engine.hunt.rules.attacks import Attack
from engine.hunt.rules.hands import Discard
from engine.hunt.rules.postures import Pass
from engine.hunt.rules.windows import PlayCard
from engine.hunt.state import State
from engine.hunt.view import FigureView, SideView, View


def _own_side(view: View) -> SideView:
    return next(side for side in view.sides if side.seat == view.seat)


def _enemies(view: View) -> list[FigureView]:
    team = _own_side(view).team
    hostile = {side.seat for side in view.sides if side.team != team}
    return [figure for figure in view.figures if figure.seat in hostile]


def _declining(asked: Asked, *offers: str) -> Answer | None:
    return next((a for a in asked.options if isinstance(a, Decline) and a.offer in offers), None)


def _hold_sentries(asked: Asked, targets: frozenset[str]) -> Answer | None:
    """An enemy that can be attacked round a corner is as good as in sight."""
    view: View = asked.view
    posts = [f.tile for f in view.figures if f.sentry and f.seat == view.seat]
    watched = {tile for post in posts for tile in view.sees[post]}
    in_sight = any(enemy.tile in watched for enemy in _enemies(view))
    if in_sight or any(isinstance(action, Attack) for action in asked.options):
        return None
    return _declining(asked, "reaction", "last-reaction")


def _keep_cards(asked: Asked, kept: frozenset[str]) -> Answer | None:
    cards = {action.card for action in asked.options if isinstance(action, PlayCard | Discard)}
    return _declining(asked, "card", "discard") if cards and cards <= kept else None


def _cards_to_keep(view: View) -> dict[str, str]:
    return {id: f"Keep “{view.cards[id].name}” until I say" for id in _own_side(view).hand or ()}


_KINDS = {
    "hold-sentries": InstructionKind(
        _hold_sentries, lambda view: {"": "Hold my sentries unless an enemy is in sight"}
    ),
    "usual": USUAL_ANSWERS,
    "keep-card": InstructionKind(_keep_cards, _cards_to_keep),
}


class HuntDeputy(Deputy[State]):
    kinds = _KINDS

    def first_choice(self, view: View) -> Choice[State] | None:
        side = _own_side(view)
        return ChooseModel(side.seat) if view.turn and not side.out else None

    def piece_asked_about(self, choice: Choice[State]) -> str | None:
        if isinstance(choice, ChooseAction):
            return choice.figure
        return "" if isinstance(choice, ChooseModel) else None

    def piece_of(self, action: Answer) -> str:
        return action.figure if isinstance(action, Activate | ModelAction) else ""

    def piece_name(self, view: View, piece: str) -> str:
        return next((figure.name for figure in view.figures if figure.id == piece), "a lost model")

    def closing(self, piece: str) -> Answer:
        return Pass(piece)

    def depends_on(self, view: View, action: Answer) -> Mapping[Cause, object]:
        """Its surroundings are the tiles in sight of, or next to, its own and any on its path."""
        me = next((figure for figure in view.figures if figure.id == self.piece_of(action)), None)
        if me is None:
            return {"turn": view.turn}
        trodden = (me.tile, *getattr(action, "path", ()))
        sees, links = view.sees, view.board.links
        around = {t for tile in trodden for t in (tile, *sees.get(tile, ()), *links.get(tile, ()))}
        return {
            "turn": view.turn,
            "health": me.lost,
            "piece": (me.tile, me.activated, me.used, me.revealed, me.hiding, me.cargo),
            "enemies": [
                (each.id, each.kit, each.tile, each.lost, each.hiding, each.sentry)
                for each in _enemies(view)
                if each.tile in around
            ],
            "ground": (
                [door for door in view.board.doors if not around.isdisjoint(door)],
                {tile: view.acid.get(tile) for tile in around},
            ),
            "effects": [
                (boost.stat, boost.amount)
                for boost in view.boosts
                if boost.figure in ("", me.id) and boost.seat in ("", me.seat)
            ],
        }
