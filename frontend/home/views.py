from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.accounts.signup import has_owner, may_sign_up
from campaigns.games.queries.lobby import challenges_to, turns_of
from campaigns.seasons.costs import queue_if_large
from campaigns.seasons.queries.duties import duties_of
from campaigns.seasons.queries.seasons import public_seasons_without, running_seasons_of, seasons_of
from campaigns.seasons.state import load_each
from frontend.seasons.organising import Tile
from frontend.seasons.page import actor_of

SEASONS_SHOWN = 6
CHALLENGES_SHOWN = 10


def home(request: HttpRequest) -> HttpResponse:
    """What waits on the visitor, then their seasons, then ways to begin."""
    actor = actor_of(request)
    running, own, duties = running_seasons_of(actor), [], []
    queue_if_large(request, running)
    for state in load_each(running):
        own.append(Tile.of(state))
        # A game in play is listed only when it is the visitor's turn, and then as a game.
        duties += [(state.season.name, d) for d in duties_of(state, actor) if d.kind != "finish"]
    ended = seasons_of(actor).filter(closed=False).exclude(pk__in=running.values("pk"))
    own += map(Tile.of, load_each(ended[:SEASONS_SHOWN]))
    context = {
        "games": list(turns_of(actor.user)) if actor.user else [],
        "challenges": list(challenges_to(actor.user)[:CHALLENGES_SHOWN]) if actor.user else [],
        "duties": duties,
        "own": sorted(own, key=lambda tile: tile.over)[:SEASONS_SHOWN],
        "public": list(map(Tile.of, load_each(public_seasons_without(actor)[:SEASONS_SHOWN]))),
        "unclaimed": actor.user is None and not has_owner(),
        "may_sign_up": actor.user is None and may_sign_up(request),
    }
    return render(request, "home/index.html", context)
