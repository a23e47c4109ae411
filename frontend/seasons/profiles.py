"""A member's profile."""

from dataclasses import dataclass

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.accounts.callers import caller
from campaigns.base.turns.costs import admit
from campaigns.seasons.costs import PROFILES
from campaigns.seasons.queries.profiles import (
    RatingGraph,
    RatingPoint,
    games_against,
    member_named,
    profile_of,
)
from engine.league.ratings import START
from engine.systems import SYSTEMS

GAMES_A_PAGE = 20
OPPONENTS_SHOWN = 20
POINTS_DRAWN = 60
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, 312, 10, 120
_ROUNDED_TO = 50


@dataclass(frozen=True)
class Plot:
    """A rating graph, in the coordinates of its picture."""

    title: str
    graph: RatingGraph
    dots: list[tuple[int, int, RatingPoint]]
    lines: list[tuple[int, int]]
    """The height and the rating of each line of the grid."""

    @classmethod
    def of(cls, graph: RatingGraph) -> "Plot":
        points = graph.points[-POINTS_DRAWN:]
        values = [START, *(point.rating.value for point in points)]
        low = (min(values) - 1) // _ROUNDED_TO * _ROUNDED_TO
        high = (max(values) // _ROUNDED_TO + 1) * _ROUNDED_TO

        def height(value: int) -> int:
            return round(_BOTTOM - (_BOTTOM - _TOP) * (value - low) / (high - low))

        step = (_RIGHT - _LEFT) / max(len(points), 1)
        dots = [
            (round(_LEFT + step * (place + 0.5)), height(point.rating.value), point)
            for place, point in enumerate(points)
        ]
        lines = [(height(value), value) for value in (low, (low + high) // 2, high)]
        return cls(SYSTEMS[graph.system].name, graph, dots, lines)


@login_required
def profile(request: HttpRequest, username: str) -> HttpResponse:
    admit(request, PROFILES)
    visitor = caller(request)
    shown = profile_of(member_named(username), visitor)
    against = request.GET.get("against", "")
    history = games_against(shown.history, against) if against else shown.history
    opponents = sorted(shown.head_to_head, key=lambda each: each.opponent != visitor.username)
    context = {
        "profile": shown,
        "member": shown.member,
        "plots": [Plot.of(graph) for graph in shown.ratings],
        "opponents": opponents[:OPPONENTS_SHOWN],
        "against": against,
        "page": Paginator(history, GAMES_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "seasons/profile.html", context)
