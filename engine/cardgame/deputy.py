"""This game's standing orders. They are ours, and change no rule.

A seat moves all its characters in one go, so there are no activations to queue.
"""

from engine.cardgame.base import Answer, Done
from engine.cardgame.rules.playing import Use
from engine.cardgame.state import State
from engine.cardgame.view import View
from engine.core.standing import USUAL_ANSWERS, Asked, Deputy, InstructionKind


def _keep_cards(asked: Asked, kept: frozenset[str]) -> Answer | None:
    """Pass where the seat would not have been asked but for the kept cards."""
    others = [
        action
        for action in asked.options
        if not (isinstance(action, Use) and action.card in kept)
        or action.source
        or action.under
        or action.again
    ]
    if len(others) != 1 or len(asked.options) == 1:
        return None
    return others[0] if isinstance(others[0], Done) and others[0].answer != "end-turn" else None


def _cards_to_keep(view: View) -> dict[str, str]:
    hand = {id: view.cards[id] for id in view.piles.get(f"{view.seat}:hand", ())}
    return {id: f"Keep “{c.name}” until I say" for id, c in hand.items() if c.kind == "event"}


_KINDS = {"usual": USUAL_ANSWERS, "keep-card": InstructionKind(_keep_cards, _cards_to_keep)}


class CardDeputy(Deputy[State]):
    kinds = _KINDS
