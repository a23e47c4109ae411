"""The pages of a campaign's map: its sectors and teams, and picking what a match stakes."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse
from django.views.decorators.http import require_POST
from msgspec import structs

from campaigns.seasons.operations.war import choose_team, set_boon, stake_sector
from campaigns.seasons.queries import schedule, stakes
from campaigns.seasons.queries.teams import LONGEST_TEAM, team_standings
from campaigns.seasons.roles import may_change_team
from campaigns.seasons.war import War, edited_map, takes_limit_boons, war_of
from engine.war.maps import LONGEST_RULE, MOST_LIMIT, MOST_POINTS, Boon, Sector
from frontend.forms import refusals_shown_in
from frontend.seasons.forms import cleaned
from frontend.seasons.page import Page, posted, season_view
from frontend.seasons.war_front import show_sectors


class BoonForm(forms.Form):
    limit = forms.IntegerField(
        label="More points on the limit", min_value=0, max_value=MOST_LIMIT, required=False
    )
    points = forms.IntegerField(
        label="Campaign points", min_value=0, max_value=MOST_POINTS, required=False
    )
    rule = forms.CharField(
        label="A rule in words",
        max_length=LONGEST_RULE,
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="It is printed in briefings, for the players to apply.",
    )

    def __init__(self, sector: Sector, with_limit: bool, data: Mapping[str, Any] | None) -> None:
        super().__init__(data, initial=structs.asdict(sector.boon), auto_id=f"{sector.id}-%s")
        if not with_limit:
            self.fields["limit"].widget = forms.HiddenInput()

    def boon(self) -> Boon:
        return Boon(**{name: value for name, value in self.cleaned_data.items() if value})


class TeamForm(forms.Form):
    force = forms.IntegerField()
    team = forms.CharField(max_length=LONGEST_TEAM, required=False)


class StakeForm(forms.Form):
    sector = forms.CharField(max_length=40, error_messages={"required": "Choose a sector."})
    its_mission = forms.BooleanField(required=False)


def _war(page: Page) -> War:
    war = war_of(page.state)
    if war is None:
        raise Http404(f"This {page.season.kind} has no map.")
    return war


@season_view
def map_page(page: Page) -> HttpResponse:
    state, war, sent = page.state, _war(page), page.request.POST
    running = not schedule.is_over(state)
    if page.request.method == "POST":
        page.actor.must_organise(state)
    edited = edited_map(state) or war.map
    boons = {
        id: BoonForm(sector, takes_limit_boons(state), sent if sent.get("sector") == id else None)
        for id, sector in edited.by_id.items()
        if page.actor.organises(state) and (running or sent)
    }
    for id, form in boons.items():
        if form.is_valid():
            with refusals_shown_in(form):
                set_boon(page.season, page.actor, id, form.boon())
                messages.success(page.request, f"The boon of {edited.by_id[id].name} is saved.")
                return page.go("map/")
    sectors = sorted(show_sectors(state, war), key=lambda shown: shown.sector.name)
    return page.render(
        "seasons/map.html",
        "map/",
        war=war,
        teams=[(r, [state.entrants[id] for id in r.team.forces]) for r in team_standings(state)],
        teamless=[each for each in state.active if each.pk not in war.team_of],
        movable=[e for e in state.active if running and _may_move(page, e.pk)],
        sectors=[(shown, boons.get(shown.sector.id)) for shown in sectors],
    )


def _may_move(page: Page, entrant_id: int) -> bool:
    entrant = page.state.entrants[entrant_id]
    speaks = page.actor.speaks_for(page.state, entrant)
    return speaks and may_change_team(page.state, page.actor, entrant)


@require_POST
@season_view
def change_team(page: Page) -> HttpResponse:
    page.actor.must_belong(page.state)
    with page.telling("The team is changed."):
        asked = cleaned(TeamForm(page.request.POST))
        choose_team(page.season, page.actor, asked["force"], asked["team"])
    return page.go("map/" if page.season.map_text else "")


@season_view
def pick_sector(page: Page, match_id: int | None = None) -> HttpResponse:
    """With no `match_id`, it is for the next mission of a campaign that sits at one table."""
    state, war = page.state, _war(page)
    page.actor.must_belong(state)
    match = None if match_id is None else page.actor.match(state, match_id)
    ids = match.entrants if match else [side.pk for side in schedule.present(state)]
    page.actor.must_speak_for(state, *ids)
    usual = match.round.mission if match else schedule.next_mission(state)
    now = (
        stakes.sector_at(state, match) if match else stakes.next_sector(state, ids, usual.scenario)
    )
    initial = {"sector": now and now.id, "its_mission": bool(match and match.mission_text)}
    form = StakeForm(posted(page.request), initial=initial)
    if form.is_valid():
        with refusals_shown_in(form):
            asked = form.cleaned_data
            staked = stake_sector(
                page.season, page.actor, match_id, asked["sector"], asked["its_mission"]
            )
            messages.success(page.request, f"{war.map.by_id[staked.sector].name} is at stake.")
            return page.go("" if staked.round.published else f"rounds/{staked.round.number}/")
    within_reach = {now, *stakes.stakes_for(state, ids, usual.scenario)}
    return page.render(
        "seasons/pick_sector.html",
        "rounds/",
        form=form,
        sides=state.names(ids),
        usual=usual,
        staked=[sector.id for sector in within_reach if sector],
        sectors=[shown for shown in show_sectors(state, war) if shown.sector in within_reach],
    )
