"""An entrant's attendance: the rounds that they are away, and removing one who never played."""

from typing import Any

from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaigns.seasons.models import Entrant
from campaigns.seasons.operations.absences import LAST_ROUND, mark_away
from campaigns.seasons.operations.mistakes import remove_entrant
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.obstacles import obstacle_to_removing
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from frontend.seasons.forms import cleaned
from frontend.seasons.page import Page, season_view


class AwayForm(forms.Form):
    rounds = forms.TypedMultipleChoiceField(
        coerce=int, choices=[(n, n) for n in range(1, LAST_ROUND + 1)], required=False
    )


def attendance_of(state: SeasonState, actor: Actor, entrant: Entrant) -> dict[str, Any]:
    """What the entrant's page shows of this."""
    coming = schedule.coming_rounds(state) if actor.speaks_for(state, entrant) else range(0)
    away = state.away.get(entrant.pk, ())
    return {
        "here": entrant.get_absolute_url(),
        "entrant": entrant,
        "coming": [] if entrant.withdrawn else [(number, number in away) for number in coming],
        "may_remove": actor.organises(state) and not obstacle_to_removing(state, entrant.pk),
    }


@require_POST
@season_view
def away(page: Page, entrant_id: int) -> HttpResponse:
    page.actor.must_speak_for(page.state, entrant_id)
    with page.telling("The absences are saved."):
        mark_away(page.season, page.actor, entrant_id, **cleaned(AwayForm(page.request.POST)))
    return page.go()


@require_POST
@season_view
def remove(page: Page, entrant_id: int) -> HttpResponse:
    page.actor.must_organise(page.state)
    if entrant := page.state.entrants.get(entrant_id):
        with page.telling(f"{entrant} is removed."):
            remove_entrant(page.season, page.actor, entrant_id)
    return page.go("people/")
