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

from campaigns.games.models import Game
from campaigns.seasons.costs import queue_as_costly
from campaigns.seasons.models import Round
from campaigns.seasons.operations import online, rounds
from campaigns.seasons.operations.absences import postpone
from campaigns.seasons.operations.mistakes import take_back_round
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.limits import planned_limit
from campaigns.seasons.queries.obstacles import obstacle_to_taking_back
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
    season = page.season
    in_sequence = season.is_campaign and not season.is_open_play
    coming = enumerate(season.missions[len(rounds) :] if in_sequence else (), len(rounds) + 1)
    ahead = [(mission, planned_limit(season, number)) for number, mission in coming]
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
    if round.published and "publish" in page.request.POST:
        return page.go()
    form = None if round.published else SeatingForm(page.state, round, posted(page.request))
    if form and form.is_valid():
        with refusals_shown_in(form):
            if form.has_changed():
                rounds.adjust_draft(page.season, page.actor, form.tables())
            if "publish" in page.request.POST:
                return _publish(page)
            messages.success(page.request, "The draft is reseated.")
            return page.go(f"rounds/{number}/")
    shown = show_round(page.state, page.actor, round)
    deadline = DeadlineForm(initial={"deadline": round.deadline})
    if shown.is_agreed_game:
        deadline.fields["deadline"].label = "Date and time"
    return page.render(
        "seasons/round.html",
        "rounds/",
        shown=shown,
        seating=form,
        deadline=deadline,
        obstacle=obstacle_to_taking_back(page.state, round),
    )


@require_POST
@season_view
def pair(page: Page) -> HttpResponse:
    queue_as_costly(page.request)
    with page.telling():
        if "publish" in page.request.POST:
            online.pair_round(page.season, page.actor)
            return page.go()
        draft = rounds.draft_round(page.season, page.actor, "knockout" in page.request.POST)
        return page.go(f"rounds/{draft.number}/")
    return page.go()


@require_POST
@season_view
def publish(page: Page) -> HttpResponse:
    """Publish the draft, with the table numbers that were typed if any are sent."""
    page.actor.must_organise(page.state)
    draft, sent = page.state.draft, page.request.POST
    with page.telling():
        if draft and any(name.isdecimal() for name in sent):
            form = SeatingForm(page.state, draft, sent)
            cleaned(form)
            rounds.adjust_draft(page.season, page.actor, form.tables())
        return _publish(page)
    return page.go()


def _publish(page: Page) -> HttpResponse:
    queue_as_costly(page.request)
    online.publish_round(page.season, page.actor)
    messages.success(page.request, "The round is published.")
    return page.go()


@require_POST
@season_view
def take_back(page: Page, number: int) -> HttpResponse:
    """The form names the round's row, so that a stale page cannot take back its successor."""
    page.actor.must_belong(page.state)
    round = next((each for each in page.state.rounds if each.number == number), None)
    sent = page.request.POST.get("round")
    if sent is None or (round and sent == str(round.pk)):
        with page.telling(
            "The game is cancelled." if page.season.is_open_play else "The round is taken back."
        ):
            take_back_round(page.season, page.actor, number)
    return page.go()


@require_POST
@season_view
def set_postponed(page: Page, match_id: int, postponed: bool) -> HttpResponse:
    done = "Postponed. It can be played any time." if postponed else "It is no longer postponed."
    with page.telling(done):
        postpone(page.season, page.actor, match_id, postponed)
    return page.go()


@require_POST
@season_view
def discard(page: Page) -> HttpResponse:
    rounds.discard_draft(page.season, page.actor)
    return page.go()


@require_POST
@season_view
def set_deadline(page: Page, number: int) -> HttpResponse:
    page.actor.must_belong(page.state)
    with page.telling("The date is set." if page.season.is_open_play else "The deadline is set."):
        asked = cleaned(DeadlineForm(page.request.POST))
        rounds.set_deadline(page.season, page.actor, number, **asked)
    return page.go(f"rounds/{number}/")


@require_POST
@season_view
def play(page: Page, match_id: int | None = None) -> HttpResponse:
    dice = Game.Dice.TABLE if "real_dice" in page.request.POST else Game.Dice.THESEUS
    with page.telling():
        return redirect(online.play_match(page.season, page.actor, match_id, dice))
    return page.go()
