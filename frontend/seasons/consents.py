"""Accepting or declining a place, and the site's owner's say over a season's ratings."""

from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaigns.seasons.operations.acceptance import accept_place
from campaigns.seasons.operations.people import decline_place, set_rated
from frontend.seasons.page import Page, season_view


@require_POST
@season_view
def accept(page: Page, entrant_id: int) -> HttpResponse:
    with page.telling("The place is yours."):
        accept_place(page.season, page.actor, entrant_id)
    return page.go()


@require_POST
@season_view
def decline(page: Page, entrant_id: int) -> HttpResponse:
    with page.telling("You have declined. Nothing here moves your rating."):
        decline_place(page.season, page.actor, entrant_id)
    return page.go()


@require_POST
@season_view
def rate(page: Page) -> HttpResponse:
    rated = "rated" in page.request.POST
    with page.telling("Its games count in the ratings." if rated else "It is out of the ratings."):
        set_rated(page.season, page.actor, rated)
    return page.go()
