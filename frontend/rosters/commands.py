"""The builder's buttons and fields. Each posts a short command, such as "more 3-0 sergeant"."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import QueryDict

from campaigns.base.errors import Refused
from campaigns.rosters import edits, operations
from campaigns.rosters.models import SavedRoster
from engine.core.roster import Rank
from frontend.rosters.forms import BuilderFields

_WHOLE_ROSTER: dict[str, Callable[[SavedRoster], None]] = {
    "fill": operations.fill_roster,
    "undo": operations.undo_edit,
    "reprice": operations.reprice_roster,
    "share": operations.share_roster,
    "revoke": operations.revoke_link,
    "archive": partial(operations.change_roster, archived=True),
    "restore": partial(operations.change_roster, archived=False),
}
_STEPS = {"more": 1, "fewer": -1}


def carry_out(saved: SavedRoster, posted: QueryDict) -> None:
    command, fields = posted.get("do", ""), _fields(posted)
    if command in _WHOLE_ROSTER:
        _WHOLE_ROSTER[command](saved)
    elif command == "rename":
        operations.change_roster(saved, name=fields["name"])
    elif command == "limit":
        operations.change_roster(saved, limit=fields["limit"] or 0)
    else:
        operations.change_roster(saved, edit=_edit(command.split(), fields))


def edit_for(posted: QueryDict) -> operations.Edit:
    """The change to a list's units that a command asks for."""
    return _edit(posted.get("do", "").split(), _fields(posted))


def _fields(posted: QueryDict) -> dict[str, Any]:
    form = BuilderFields(posted)
    if not form.is_valid():
        raise Refused(
            " ".join(f"{form[name].label}: {form.errors[name][0]}" for name in form.errors)
        )
    return form.cleaned_data


def _edit(words: list[str], fields: dict[str, Any]) -> operations.Edit:
    match words:
        case ["add", unit]:
            return edits.add_unit(unit)
        case ["add", unit, copies] if copies.isdecimal() and len(copies) < 3 and int(copies):
            return edits.add_unit(unit, int(copies))
        case ["remove", ref]:
            return edits.remove_row(ref)
        case ["copy", ref]:
            return edits.copy_row(ref)
        case ["name", ref]:
            return edits.name_row(ref, fields["name"])
        case ["count", ref]:
            return edits.set_count(ref, fields["count"] or 1)
        case ["more" | "fewer" as step, ref]:
            return edits.step_count(ref, _STEPS[step])
        case ["more" | "fewer" as step, ref, option]:
            return edits.step_option(ref, option, _STEPS[step])
        case ["experience", ref]:
            rank = Rank(fields["level"] or 1, fields["bonus"])
            return edits.set_experience(ref, rank, fields["frags"] or 0)
    raise Refused("The builder has no such command. Reload the page.")
