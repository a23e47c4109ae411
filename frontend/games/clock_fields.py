"""The part of the new-game form that sets a clock."""

from collections.abc import Mapping
from typing import Any

from django import forms

from campaigns.games.clocks import DAY, ENDINGS, HOUR, MINUTE, Clock, span

_MOVES = (*(n * MINUTE for n in (1, 2, 5, 15)), HOUR, 8 * HOUR, *(n * DAY for n in (1, 2, 3, 7)))
_BANKS = (10 * MINUTE, 30 * MINUTE, HOUR, *(n * DAY for n in (1, 3, 7, 14)))


def _span_field(label: str, none: str, spans: tuple[int, ...], help_text: str) -> forms.Field:
    return forms.TypedChoiceField(
        label=label,
        choices=[("", none), *((seconds, span(seconds)) for seconds in spans)],
        coerce=int,
        required=False,
        help_text=help_text,
    )


def clock_fields() -> dict[str, forms.Field]:
    return {
        "clock": _span_field(
            "Time for a move", "No clock", _MOVES, "It starts once everyone has accepted."
        ),
        "clock_bank": _span_field(
            "Bank", "No bank", _BANKS, "Each move adds its time to a seat's bank, up to this much."
        ),
        "clock_then": forms.ChoiceField(
            label="When time runs out", choices=list(ENDINGS.items()), required=False
        ),
    }


def chosen_clock(data: Mapping[str, Any]) -> Clock | None:
    if not data["clock"]:
        return None
    bank = data["clock_bank"] or 0
    return Clock(data["clock"], data["clock_then"] or "bot", bank, wait_for_all=True)
