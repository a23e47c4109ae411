"""The site's ratings."""

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.seasons.queries.ratings import ladder
from engine.systems import SYSTEMS
from frontend.seasons.organising import chosen_system

PLAYERS_A_PAGE = 100


@login_required
def ratings(request: HttpRequest) -> HttpResponse:
    system = chosen_system(request)
    page = Paginator(ladder(system), PLAYERS_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "systems": SYSTEMS, "system": SYSTEMS[system]}
    return render(request, "seasons/ratings.html", context)
