from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.accounts.signup import has_owner, may_sign_up
from campaigns.games.queries.games import games_waiting_on
from campaigns.seasons.queries.duties import duties_of
from campaigns.seasons.queries.seasons import public_seasons_without, seasons_of
from campaigns.seasons.state import load_all
from frontend.seasons.organising import Tile
from frontend.seasons.page import actor_of

SEASONS_SHOWN = 6


def home(request: HttpRequest) -> HttpResponse:
    """What waits on the visitor, then their seasons, then ways to begin."""
    actor = actor_of(request)
    own = load_all(list(seasons_of(actor).filter(closed=False)))
    games = list(games_waiting_on(actor.user)) if actor.user else []
    duties = [
        (state.season, duty)
        for state in own
        for duty in duties_of(state, actor)
        # A game in play is listed only when it is the visitor's turn, and then as a game.
        if duty.kind != "finish"
    ]
    public = load_all(list(public_seasons_without(actor)[:SEASONS_SHOWN]))
    context = {
        "games": games,
        "duties": duties,
        "own": sorted(map(Tile, own), key=lambda tile: tile.over)[:SEASONS_SHOWN],
        "public": [Tile(state) for state in public],
        "unclaimed": actor.user is None and not has_owner(),
        "may_sign_up": actor.user is None and may_sign_up(request),
    }
    return render(request, "home/index.html", context)
