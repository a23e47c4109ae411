"""Sending photos, the gallery, and each photo's own page."""

from collections.abc import Callable
from functools import partial
from typing import IO

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaigns.base.errors import Refused, TooBusy
from campaigns.base.turns.costs import admit
from campaigns.rosters.names import quoted
from campaigns.story.costs import PHOTOS
from campaigns.story.models import Photo
from campaigns.story.operations import photos
from campaigns.story.queries.additions import author_of, battle_photos, latest_reports, photo_in
from campaigns.story.roles import check_may_change, chosen_voice, may_change
from frontend.seasons.page import Page, posted, season_view
from frontend.story.editing import TAB, saved
from frontend.story.forms import CaptionForm

PHOTOS_A_PAGE = 24


@require_POST
@season_view
def add_to_battle(page: Page, report_id: int) -> HttpResponse:
    chosen_voice(page.state, page.actor, page.state.report(report_id).battle.entrants, None)
    store = partial(photos.add_photo, page.state, page.actor, report_id)
    return _receive(page, store, f"{page.season.get_absolute_url()}reports/{report_id}/#photos")


@require_POST
@season_view
def set_banner(page: Page) -> HttpResponse:
    page.actor.must_organise(page.state)
    store = partial(photos.set_banner, page.state, page.actor)
    return _receive(page, store, f"{page.season.get_absolute_url()}story/")


@require_POST
@season_view
def set_portrait(page: Page, entrant_id: int) -> HttpResponse:
    page.actor.must_speak_for(page.state, entrant_id)
    store = partial(photos.set_portrait, page.state, page.actor, entrant_id)
    return _receive(page, store, f"{page.state.entrant(entrant_id).get_absolute_url()}story/")


def _receive(page: Page, store: Callable[[IO[bytes]], Photo], back: str) -> HttpResponse:
    """The page's script sends one file at a time, and asks for the faults as JSON."""
    files = page.request.FILES.getlist("file")
    faults = [] if files else ["First choose a photo."]
    for file in files:
        try:
            admit(page.request, PHOTOS)
            store(file)
        except (Refused, TooBusy) as fault:
            faults.append(f"{quoted(file.name or '')}: {fault}")
    if not page.request.accepts("text/html"):
        return JsonResponse({"faults": faults})
    for text in faults:
        messages.error(page.request, text)
    return redirect(back)


@season_view
def gallery(page: Page) -> HttpResponse:
    pages = Paginator(battle_photos(page.state), PHOTOS_A_PAGE)
    shown = pages.get_page(page.request.GET.get("page"))
    return page.render("story/gallery.html", TAB, section="photos/", page=shown)


@season_view
def photo_page(page: Page, photo_id: int) -> HttpResponse:
    state, actor = page.state, page.actor
    photo = photo_in(state, photo_id)
    if page.request.method == "POST":
        check_may_change(state, actor, photo.entrant_id)
    if photo.report_id is None:
        return redirect(_home_of(page, photo))
    form = CaptionForm(posted(page.request), initial={"caption": photo.caption})
    if saved(page, form, partial(photos.set_caption, state, actor, photo_id), "It is saved."):
        return page.go(f"photos/{photo_id}/")
    return page.render(
        "story/photo.html",
        TAB,
        section="photos/",
        photo=photo,
        author=author_of(state, photo.entrant_id),
        report=state.report(latest_reports(state)[photo.report_id]),
        earlier=battle_photos(state).filter(pk__lt=photo_id).first(),
        later=battle_photos(state).filter(pk__gt=photo_id).last(),
        form=form if may_change(state, actor, photo.entrant_id) else None,
    )


@require_POST
@season_view
def remove(page: Page, photo_id: int) -> HttpResponse:
    home = _home_of(page, photo_in(page.state, photo_id))
    with page.telling("The photo is removed."):
        photos.remove_photo(page.state, page.actor, photo_id)
    return redirect(home)


def _home_of(page: Page, photo: Photo) -> str:
    """The page of what the photo shows."""
    base = page.season.get_absolute_url()
    if photo.report_id:
        return f"{base}reports/{latest_reports(page.state)[photo.report_id]}/"
    return page.state.entrants[photo.entrant_id].get_absolute_url() if photo.entrant_id else base
