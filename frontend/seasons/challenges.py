"""Open play on the overview: challenging someone, and answering."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaigns.seasons.models import Challenge
from campaigns.seasons.operations.challenges import answer_challenge, challenge
from campaigns.seasons.queries import schedule, stakes
from campaigns.seasons.queries.opponents import last_declined, mission_for, opponents_for
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import War, war_of
from engine.core.wording import counted
from frontend.forms import refusals_shown_in
from frontend.seasons.page import Page, posted, season_view
from frontend.seasons.sector_choices import sector_choices


def _how_often(met: int) -> str:
    return f"met {counted(met, 'time')}" if met else "not met yet"


class ChallengeForm(forms.Form):
    def __init__(self, state: SeasonState, entrant_id: int, data: Mapping[str, Any] | None) -> None:
        super().__init__(data)
        self.entrant_id, self.opponents = entrant_id, opponents_for(state, entrant_id)
        choices = [(other.pk, f"{other.name} ({_how_often(met)})") for other, met in self.opponents]
        self.fields["opponent"] = forms.TypedChoiceField(
            coerce=int, choices=choices, help_text="The first is the one you have met least."
        )
        if state.season.table_size > 2:
            self.fields["third"] = forms.TypedChoiceField(
                label="A third player",
                coerce=int,
                choices=[("", "No one"), *choices],
                required=False,
            )
        missions = {m.scenario: m.name for m in reversed(state.season.missions)}
        self.missions = list(missions.items())[::-1]
        self.fields["scenario"] = forms.ChoiceField(
            label="Mission",
            choices=self.missions,
            initial=schedule.next_mission(state).scenario,
        )
        if war := war_of(state):
            self._add_sector(state, war)
        self.fields["when"] = forms.DateTimeField(
            label="Date and time",
            required=False,
            help_text="Optional. Either of you can move it later.",
            widget=forms.DateTimeInput({"type": "datetime-local"}, "%Y-%m-%dT%H:%M"),
        )

    def _add_sector(self, state: SeasonState, war: War) -> None:
        """The sectors are those within reach of the opponents who are chosen so far."""
        known = {str(other.pk): other.pk for other, _ in self.opponents}
        chosen = [known[id] for n in ("opponent", "third") if (id := self.data.get(n)) in known]
        ids = [self.entrant_id, *(chosen or list(known.values())[:1])]
        proposed = stakes.next_sector(state, ids, "")
        choices = sector_choices(war, filter(None, [proposed, *stakes.stakes_for(state, ids)]))
        del self.fields["scenario"]
        self.fields["sector"] = forms.ChoiceField(
            label="Fight over",
            choices=choices or [("", "Nothing, as you are of one team")],
            required=False,
            error_messages={"invalid_choice": "That sector is out of reach. Choose again."},
        )
        self.fields["scenario"] = forms.ChoiceField(
            label="Mission",
            choices=[("", "The one that the sector suggests"), *self.missions],
            required=False,
        )

    @property
    def entrants(self) -> list[int]:
        data = self.cleaned_data
        return [id for id in (self.entrant_id, data["opponent"], data.get("third")) if id]


@dataclass(frozen=True)
class ShownChallenge:
    challenge: Challenge
    challenger: str
    opponents: str
    mission: str
    may_accept: bool
    may_decline: bool
    is_own: bool


def open_play_of(page: Page) -> dict[str, Any]:
    """What the overview shows of open play."""
    state, held = page.state, page.actor.held(page.state)
    mine = [state.entrants[id] for id in held if not state.entrants[id].withdrawn]
    declined = (offer for me in mine if (offer := last_declined(state, me.pk)))
    return {
        "challenges": [_show(page, offer) for offer in state.challenges],
        "suggestions": [(me, next(iter(opponents_for(state, me.pk)), None)) for me in mine[:3]],
        "declined": [state.names(offer.entrants[1:]) for offer in declined],
    }


def _show(page: Page, offer: Challenge) -> ShownChallenge:
    state, actor = page.state, page.actor
    challenger = state.entrants[offer.entrants[0]]
    return ShownChallenge(
        offer,
        challenger.name,
        state.names(offer.entrants[1:]),
        mission_for(state, offer.scenario).name,
        any(actor.speaks_for(state, state.entrants[id]) for id in offer.waiting_on),
        any(actor.speaks_for(state, state.entrants[id]) for id in offer.entrants),
        actor.holds(challenger),
    )


@season_view
def new_challenge(page: Page, entrant_id: int) -> HttpResponse:
    page.actor.must_speak_for(page.state, entrant_id)
    form = ChallengeForm(page.state, entrant_id, posted(page.request))
    if "HX-Request" in page.request.headers and "sector" in form.fields:
        # The opponent has changed, and the page asks only for the sectors that are now in reach.
        return HttpResponse(str(form["sector"]))
    if form.is_valid():
        with refusals_shown_in(form):
            data = form.cleaned_data
            terms = data["scenario"], data["when"], data.get("sector", "")
            made = challenge(page.season, page.actor, form.entrants, *terms)
            messages.success(
                page.request, "The game is on." if made.match else "The challenge is sent."
            )
            return page.go()
    return page.render("seasons/challenge.html", form=form, entrant=page.state.entrant(entrant_id))


@require_POST
@season_view
def answer(page: Page, challenge_id: int, accept: bool) -> HttpResponse:
    with page.telling("Accepted." if accept else "The challenge is closed."):
        answer_challenge(page.season, page.actor, challenge_id, accept)
    return page.go()
