"""The page for the club's TV. Its script asks for the slides again every few seconds."""

from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotModified
from django.shortcuts import render
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from campaigns.accounts.links import link_to
from campaigns.notices.models import Pass
from campaigns.seasons.queries import schedule
from campaigns.story.colours import USUAL_COLOUR, readable
from campaigns.story.queries.covers import cover_of
from campaigns.story.queries.news import front_page_news
from frontend.audience.following import Reader, reader_of
from frontend.audience.slides import slides_of
from frontend.qr_codes import qr_code

FRESH_SECONDS = 120
"""What changes with no write to the season, such as a phase or its colour, is this late at most."""


@require_safe
@never_cache
def page(request: HttpRequest, **which: Any) -> HttpResponse:
    try:
        context = _context(reader_of(request, Pass.Purpose.TV, **which))
    except Http404:
        if "token" in which or request.user.is_authenticated:
            raise
        return redirect_to_login(request.get_full_path())
    return render(request, "audience/tv.html", context)


@require_safe
@never_cache
def slides(request: HttpRequest, **which: Any) -> HttpResponse:
    """A screen that is up to date is told so before the season is loaded."""
    reader = reader_of(request, Pass.Purpose.TV, **which)
    if request.headers.get("If-None-Match", "").removeprefix("W/") == _version(reader):
        return HttpResponseNotModified()
    context = _context(reader)
    reply = render(request, "audience/stage.html", context)
    reply["ETag"] = context["version"]
    return reply


def _version(reader: Reader) -> str:
    """It is keyed, so only someone who has been shown these slides can name it."""
    season, actor = reader.season, reader.actor
    news = [(each.pk, each.edited_at) for each in front_page_news(season)]
    period = timezone.now().timestamp() // FRESH_SECONDS
    parts = season.pk, season.revision, news, period, actor.request_key()
    return f'"{salted_hmac("tv", repr(parts)).hexdigest()}"'


def _context(reader: Reader) -> dict[str, Any]:
    version, state = _version(reader), reader.load()
    shown = slides_of(state)
    link = link_to(state.season.get_absolute_url(), reader.request)
    return {
        "version": version,
        "state": state,
        "season": state.season,
        "status": schedule.status_of(state),
        "slides": shown,
        "sections": list(dict.fromkeys(slide.section for slide in shown)),
        "colour": readable(cover_of(state.season).colour or USUAL_COLOUR),
        "link": link,
        "code": qr_code(link),
    }
