"""The pages on which people write: the cover, briefings, write-ups and a force's history."""

from functools import partial

from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.story.colours import USUAL_COLOUR
from campaigns.story.operations import texts
from campaigns.story.queries import briefings
from campaigns.story.queries.additions import author_of, latest_reports, write_up_in
from campaigns.story.queries.covers import banner_of, cover_of, history_of, portraits_of
from campaigns.story.roles import check_may_change, chosen_voice, voices
from frontend.seasons.page import Page, posted, season_view
from frontend.story import forms
from frontend.story.editing import TAB, form_page, saved


@season_view
def cover(page: Page) -> HttpResponse:
    state, actor = page.state, page.actor
    actor.must_organise(state)
    stored = cover_of(page.season)
    initial = {"introduction": stored.introduction, "colour": stored.colour or USUAL_COLOUR}
    form = forms.CoverForm(posted(page.request), initial=initial)

    def change(introduction: str, colour: str) -> None:
        usual = colour == USUAL_COLOUR or "usual" in page.request.POST
        texts.set_cover(state, actor, introduction, "" if usual else colour)

    if saved(page, form, change, "It is saved."):
        return page.go("story/")
    written = {each.number: each for each in briefings.briefings_seen_by(state, actor)}
    return page.render(
        "story/cover.html",
        TAB,
        section="story/",
        form=form,
        has_colour=bool(stored.colour),
        banner=banner_of(page.season),
        current=briefings.current_number(state),
        briefings=[
            (number, briefings.title_of(state, number), written.get(number))
            for number in sorted({*briefings.numbers_to_write(state), *written})
        ],
    )


@season_view
def briefing(page: Page, number: int) -> HttpResponse:
    state, actor = page.state, page.actor
    actor.must_organise(state)
    stored = briefings.briefing_seen_by(state, actor, number)
    form = forms.BriefingForm(posted(page.request), initial={"text": stored and stored.text})
    if saved(page, form, partial(texts.write_briefing, state, actor, number), "It is saved."):
        return page.go("story/#briefings")
    is_out = number <= briefings.current_number(state)
    note = "Players can read it at once." if is_out else "Only organisers see it until then."
    heading = f"{briefings.title_of(state, number)}: your briefing"
    return form_page(page, form, heading, "story/", note=f"{note} An empty text removes it.")


@season_view
def dossier(page: Page, entrant_id: int) -> HttpResponse:
    state, actor = page.state, page.actor
    actor.must_speak_for(state, entrant_id)
    entrant = state.entrant(entrant_id)
    form = forms.HistoryForm(posted(page.request), initial={"history": history_of(entrant_id)})
    if saved(page, form, partial(texts.write_history, state, actor, entrant_id), "It is saved."):
        return redirect(entrant)
    portrait = portraits_of(state).get(entrant_id)
    return page.render("story/dossier.html", "people/", form=form, entrant=entrant, photo=portrait)


@require_POST
@season_view
def new_write_up(page: Page, report_id: int) -> HttpResponse:
    state, actor, back = page.state, page.actor, f"reports/{report_id}/#write-ups"
    sides = state.report(report_id).battle.entrants
    chosen_voice(state, actor, sides, None)
    form = forms.NewWriteUpForm(state, voices(state, actor, sides), page.request.POST)
    if saved(page, form, partial(texts.write_up, state, actor, report_id), "It is published."):
        return page.go(back)
    return form_page(page, form, "Write up the battle", back)


@season_view
def edit_write_up(page: Page, write_up_id: int) -> HttpResponse:
    state, actor = page.state, page.actor
    stored = write_up_in(state, write_up_id)
    check_may_change(state, actor, stored.entrant_id)
    back = f"reports/{latest_reports(state)[stored.report_id]}/#write-ups"
    form = forms.WriteUpForm(posted(page.request), initial={"text": stored.text})
    if saved(page, form, partial(texts.edit_write_up, state, actor, stored.pk), "It is saved."):
        return page.go(back)
    heading = f"The write-up of {author_of(state, stored.entrant_id)}"
    return form_page(page, form, heading, back, removable="write-up")


@require_POST
@season_view
def remove_write_up(page: Page, write_up_id: int) -> HttpResponse:
    report = latest_reports(page.state)[write_up_in(page.state, write_up_id).report_id]
    with page.telling("The write-up is removed."):
        texts.remove_write_up(page.state, page.actor, write_up_id)
    return page.go(f"reports/{report}/")
