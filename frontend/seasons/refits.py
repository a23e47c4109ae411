"""The builder, on a season's own force. Edits wait as a draft until they are saved as one refit."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.cache import add_never_cache_headers
from django.views.decorators.http import require_POST

from campaigns.base.turns.costs import admit
from campaigns.rosters.costs import FILLS
from campaigns.seasons.operations import refits
from campaigns.seasons.operations.forces import entrant_to_refit
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.limits import points_to_spend
from campaigns.seasons.queries.refits import refit_of
from campaigns.seasons.state import load
from frontend.rosters.builder import answer_command, building_context
from frontend.rosters.commands import edit_for
from frontend.seasons.forms import NoteForm, cleaned
from frontend.seasons.page import Page, season_view


@season_view
def builder(page: Page, entrant_id: int) -> HttpResponse:
    page.actor.must_speak_for(page.state, entrant_id)
    with page.telling():
        entrant_to_refit(page.state, page.actor, entrant_id)
        reply = answer_command(
            page.request,
            lambda: _carry_out(page, entrant_id),
            lambda error: _draw(page, entrant_id, error),
        )
        add_never_cache_headers(reply)
        return reply
    return redirect(page.state.entrant(entrant_id))


def _carry_out(page: Page, entrant_id: int) -> None:
    command, whose = page.request.POST.get("do"), (page.season, page.actor, entrant_id)
    if command == "fill":
        admit(page.request, FILLS)
        refits.fill_force(*whose)
    elif command == "undo":
        refits.undo_force_edit(*whose)
    else:
        refits.edit_force(*whose, edit_for(page.request.POST))


def _draw(page: Page, entrant_id: int, error: str) -> HttpResponse:
    state = load(page.season) if page.request.method == "POST" else page.state
    entrant, refit = state.entrant(entrant_id), refit_of(state, entrant_id)
    saved = forces_of(state).get(entrant_id)
    return page.render(
        "seasons/refit.html",
        **building_context(page.request, refit.force, entrant.faction),
        entrant=entrant,
        refit=refit,
        is_first=saved is None,
        may_keep=saved is not None and points_to_spend(state, entrant_id, saved.roster) > 0,
        can_undo=refit.can_undo,
        fixed_experience=True,
        error=error,
    )


@require_POST
@season_view
def save(page: Page, entrant_id: int) -> HttpResponse:
    page.actor.must_speak_for(page.state, entrant_id)
    entrant = page.state.entrant(entrant_id)
    with page.telling("The force is saved."):
        note = cleaned(NoteForm(page.request.POST))
        refits.save_refit(page.season, page.actor, entrant_id, **note)
        return redirect(entrant)
    return redirect(f"{entrant.get_absolute_url()}refit/")
