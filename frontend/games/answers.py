"""The buttons beside a game on a list or on the home page."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from campaigns.accounts.callers import caller
from campaigns.base.errors import REFUSALS, Refused
from campaigns.games.operations import challenges
from campaigns.games.operations.visibility import set_hidden
from campaigns.games.queries.games import open_game


@login_required
@require_POST
def answer(request: HttpRequest, id: int) -> HttpResponse:
    user = caller(request)
    game = open_game(id, user).game
    try:
        match request.POST.get("answer"):
            case "accept":
                challenges.accept_challenge(game, user)
                return redirect(game)
            case "decline":
                challenges.decline_challenge(game, user)
                messages.success(request, f"You declined {game}. It counts for nothing.")
            case "withdraw":
                challenges.withdraw_challenge(game, user)
                messages.success(request, f"You withdrew {game}. It counts for nothing.")
            case _:
                raise Refused("Accept, decline or withdraw the game.")
    except REFUSALS as refusal:
        messages.error(request, str(refusal))
    return _back(request)


@login_required
@require_POST
def hide(request: HttpRequest, id: int) -> HttpResponse:
    user, hidden = caller(request), "hidden" in request.POST
    game = open_game(id, user).game
    try:
        set_hidden(game, user, hidden)
        where = "is now under Hidden" if hidden else "is back on your list"
        messages.success(request, f"{game} {where}.")
    except REFUSALS as refusal:
        messages.error(request, str(refusal))
    return _back(request)


def _back(request: HttpRequest) -> HttpResponse:
    path = request.POST.get("next", "")
    on_site = path.startswith("/") and url_has_allowed_host_and_scheme(path, None)
    return redirect(path if on_site else reverse("games:list"))
