"""Rounds: drafting, adjusting and publishing them, and playing their matches."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.seasons.models import Round
from campaigns.seasons.operations import online, rounds
from campaigns.seasons.queries import schedule
from campaigns.seasons.state import SeasonState
from frontend.forms import refusals_shown_in
from frontend.seasons.forms import DeadlineForm, cleaned
from frontend.seasons.page import Page, posted, season_view
from frontend.seasons.showing import show_round


class SeatingForm(forms.Form):
    def __init__(self, state: SeasonState, draft: Round, data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        seated = {id: match.table for match in draft.matches.all() for id in match.entrants}
        for entrant in sorted(state.active, key=lambda each: seated.get(each.pk, 0)):
            self.fields[str(entrant.pk)] = forms.IntegerField(
                label=entrant.name, initial=seated.get(entrant.pk), min_value=1, required=False
            )

    def tables(self) -> list[list[int]]:
        tables = defaultdict(list)
        for id, table in self.cleaned_data.items():
            if table:
                tables[table].append(int(id))
        return [tables[number] for number in sorted(tables)]


@season_view
def round_list(page: Page) -> HttpResponse:
    state = page.state
    shown = [show_round(state, page.actor, round) for round in page.actor.rounds(state)]
    ahead = page.season.missions[len(shown) :] if page.season.is_campaign else ()
    return page.render(
        "seasons/rounds.html",
        "rounds/",
        rounds=shown[::-1],
        ahead=() if schedule.is_over(state) else ahead,
        next_number=len(shown) + 1,
    )


@season_view
def round_page(page: Page, number: int) -> HttpResponse:
    round = page.actor.round(page.state, number)
    form = None if round.published else SeatingForm(page.state, round, posted(page.request))
    if form and form.is_valid():
        with refusals_shown_in(form):
            rounds.adjust_draft(page.season, page.actor, form.tables())
            messages.success(page.request, "The draft is reseated.")
            return page.go(f"rounds/{number}/")
    return page.render(
        "seasons/round.html",
        "rounds/",
        shown=show_round(page.state, page.actor, round),
        seating=form,
        deadline=DeadlineForm(initial={"deadline": round.deadline}),
    )


@require_POST
@season_view
def pair(page: Page) -> HttpResponse:
    with page.telling():
        draft = rounds.draft_round(page.season, page.actor, "knockout" in page.request.POST)
        return page.go(f"rounds/{draft.number}/")
    return page.go()


@require_POST
@season_view
def publish(page: Page) -> HttpResponse:
    with page.telling("The round is published."):
        online.publish_round(page.season, page.actor)
    return page.go()


@require_POST
@season_view
def discard(page: Page) -> HttpResponse:
    rounds.discard_draft(page.season, page.actor)
    return page.go()


@require_POST
@season_view
def set_deadline(page: Page, number: int) -> HttpResponse:
    page.actor.must_organise(page.state)
    with page.telling("The deadline is set."):
        asked = cleaned(DeadlineForm(page.request.POST))
        rounds.set_deadline(page.season, page.actor, number, **asked)
    return page.go(f"rounds/{number}/")


@require_POST
@season_view
def play(page: Page, match_id: int | None = None) -> HttpResponse:
    with page.telling():
        return redirect(online.play_match(page.season, page.actor, match_id))
    return page.go()
