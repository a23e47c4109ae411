"""This game's standing orders. They are ours, and change no rule."""

from collections.abc import Mapping

from engine.core.agenda import Choice
from engine.core.standing import USUAL_ANSWERS, Asked, Cause, Deputy, InstructionKind
from engine.skirmish.base import Answer, Decline
from engine.skirmish.rules.activation import ChooseDeed
from engine.skirmish.rules.deeds import Deed
from engine.skirmish.rules.repertoire import Finish
from engine.skirmish.rules.rounds import Activate, ChooseFighter, ChooseSneaker
from engine.skirmish.state import State
from engine.skirmish.view import View


def _hold_fire(asked: Asked, targets: frozenset[str]) -> Answer | None:
    return Decline("overwatch")


_KINDS = {
    "hold-fire": InstructionKind(
        _hold_fire, lambda view: {"": "Hold my fire from overwatch until I say"}
    ),
    "usual": USUAL_ANSWERS,
}


class SkirmishDeputy(Deputy[State]):
    kinds = _KINDS

    def first_choice(self, view: View) -> Choice[State] | None:
        choice = ChooseFighter if view.mode == "combat" else ChooseSneaker
        return choice(view.seat or "") if view.round else None

    def piece_asked_about(self, choice: Choice[State]) -> str | None:
        if isinstance(choice, ChooseDeed):
            return choice.character
        return "" if isinstance(choice, ChooseFighter | ChooseSneaker) else None

    def piece_of(self, action: Answer) -> str:
        return action.character if isinstance(action, Activate | Deed) else ""

    def piece_name(self, view: View, piece: str) -> str:
        known = {each.id: each for each in view.characters} | view.gone
        kit = view.under.get(piece) or (known[piece].kit if piece in known else "")
        return view.kits[kit].name if kit in view.kits else "a lost character"

    def closing(self, piece: str) -> Answer:
        return Finish(piece)

    def depends_on(self, view: View, action: Answer) -> Mapping[Cause, object]:
        """Its surroundings are the zones in line with, or next to, its own and any it moves to."""
        me = next((each for each in view.characters if each.id == self.piece_of(action)), None)
        if me is None:
            return {"turn": (view.round, view.mode)}
        trodden, board = {me.zone, getattr(action, "zone", "") or me.zone}, view.board
        borders = [border for zone in trodden for border in board.ways[zone].values()]
        around = trodden | {zone for border in borders for zone in border.zones}
        around |= {seen for zone, seen in board.sight_lines if zone in trodden}
        return {
            "turn": (view.round, view.mode),
            "health": (me.lost, me.broken, me.wounded),
            "piece": (me.zone, me.door, me.touching, me.activated, me.ping, me.gear, me.caught_by),
            "enemies": [
                (each.id, each.kit, each.zone, each.lost, each.broken, each.overwatch)
                for each in view.characters
                if each.seat != me.seat and each.zone in around
            ],
            "ground": {border.id: view.doors.get(border.id) for border in borders},
            "effects": (me.stress, me.terrified, me.implanted_by),
        }
