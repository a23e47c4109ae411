"""Every guest's link as a QR code, to print and cut out, or to scan from the screen."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.views.decorators.cache import never_cache

from campaigns.accounts.links import link_to
from campaigns.base.turns.costs import admit
from campaigns.seasons.costs import GUEST_LINKS
from frontend.qr_codes import qr_code
from frontend.seasons.page import Page, season_view

LINKS_A_PAGE = 60


@never_cache
@season_view
def guest_links(page: Page) -> HttpResponse:
    page.actor.must_organise(page.state)
    admit(page.request, GUEST_LINKS)
    guests = [entrant for entrant in page.state.active if entrant.guest_token]
    shown = Paginator(guests, LINKS_A_PAGE).get_page(page.request.GET.get("page"))
    site = link_to("/", page.request)
    links = ((guest, f"{site}guest/{guest.guest_token}/") for guest in shown)
    slips = [(guest, link, qr_code(link)) for guest, link in links]
    return page.render("seasons/guest_links.html", "people/", slips=slips, page=shown, site=site)
