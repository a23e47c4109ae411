"""Rounds: drafting, adjusting and publishing them, and playing their matches."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.seasons.costs import queue_as_costly
from campaigns.seasons.models import Round
from campaigns.seasons.operations import online, rounds
from campaigns.seasons.queries import schedule
from campaigns.seasons.roles import may_report_extra_game
from campaigns.seasons.state import SeasonState
from frontend.forms import refusals_shown_in
from frontend.seasons.forms import DeadlineForm, cleaned
from frontend.seasons.page import Page, posted, season_view
from frontend.seasons.showing import show_round

ENTRANTS_A_PAGE = 1000
"""A page lists as many rounds as name about this many entrants."""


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
    state, rounds = page.state, page.actor.rounds(page.state)
    a_page = max(ENTRANTS_A_PAGE // max(len(state.entrants), 1), 1)
    listed = Paginator(rounds[::-1], a_page).get_page(page.request.GET.get("page"))
    ahead = page.season.missions[len(rounds) :] if page.season.is_campaign else ()
    return page.render(
        "seasons/rounds.html",
        "rounds/",
        page=listed,
        rounds=[show_round(state, page.actor, round) for round in listed],
        ahead=() if schedule.is_over(state) else ahead,
        next_number=len(rounds) + 1,
        may_report_extra_game=may_report_extra_game(state, page.actor),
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
    queue_as_costly(page.request)
    with page.telling():
        draft = rounds.draft_round(page.season, page.actor, "knockout" in page.request.POST)
        return page.go(f"rounds/{draft.number}/")
    return page.go()


@require_POST
@season_view
def publish(page: Page) -> HttpResponse:
    queue_as_costly(page.request)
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
