from hashlib import file_digest
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from campaigns.accounts import signup
from campaigns.accounts.callers import caller, visitor
from campaigns.base.errors import REFUSALS
from campaigns.base.turns.costs import admit, count
from campaigns.games.costs import IMPORTS, NEW_GAMES
from campaigns.games.gamefile import MOST_BYTES
from campaigns.games.models import Game
from campaigns.games.operations.imports import import_game
from campaigns.games.operations.new_games import create_quick_game
from campaigns.games.operations.seats import accept_invitation
from campaigns.games.queries.games import games_kept_by, invited_seat, public_games
from campaigns.games.queries.lobby import (
    challenges_to,
    game_behind_spent_link,
    on_list_of,
    open_list,
)
from campaigns.games.queries.opponents import bot_label, usual_bot
from campaigns.games.queries.repeats import Once
from campaigns.games.roles import access_to
from engine.core.setup import faction_of
from engine.core.system import System
from engine.systems import SYSTEMS
from frontend.forms import refusals_shown_in
from frontend.games.forms import ImportForm, NewGameForm

GAMES_A_PAGE = 20


def own_games(request: HttpRequest) -> HttpResponse:
    user = visitor(request)
    if user is None:
        return redirect("games:public")
    games = on_list_of(user, games_kept_by(user))
    challenged = Exists(challenges_to(user).filter(pk=OuterRef("pk")))
    return _list(request, games.order_by(challenged.desc(), *games.query.order_by), "own")


@login_required
def hidden_games(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    return _list(request, on_list_of(user, games_kept_by(user), hidden=True), "hidden")


@login_required
def wanting_players(request: HttpRequest) -> HttpResponse:
    return _list(request, open_list(), "open")


def watch(request: HttpRequest) -> HttpResponse:
    return _list(request, public_games(), "public")


def _list(request: HttpRequest, games: QuerySet[Game], tab: str) -> HttpResponse:
    user = visitor(request)
    page = Paginator(games, GAMES_A_PAGE).get_page(request.GET.get("page"))
    own = tab in ("own", "hidden")
    context = {
        "tab": tab,
        "page": page,
        "rows": [(game, access_to(game, user) if own else None) for game in page],
        "open_count": open_list().count() if user else 0,
        "has_hidden": user is not None and user.hidden_games.exists(),
        "quick_starts": [_quick_start(system) for system in SYSTEMS.values()],
    }
    return render(request, "games/list.html", context)


def _quick_start(system: System[Any]) -> dict[str, object]:
    scenario = next(iter(system.scenarios.values()))
    sides = {seat: system.factions[faction_of(seat)] for seat in scenario.default_seats}
    common = [bot for bot in system.bots if all(bot in system.bots_for(seat) for seat in sides)]
    usual = usual_bot(system, scenario.default_seats[0])
    return {
        "system": system,
        "scenario": scenario,
        "sides": sides,
        "bots": {bot: _bot_words(system, bot) for bot in common},
        "usual_bot": usual,
        "usual_help": _bot_words(system, usual)["help"],
    }


def _bot_words(system: System[Any], bot: str) -> dict[str, str]:
    """The list is narrow, so how a bot plays is written under it."""
    difficulty = system.difficulties.get(bot)
    if difficulty is None:
        return {"name": bot_label(system, bot), "help": ""}
    return {"name": difficulty.name, "help": f"The {bot} bot {difficulty.plays}."}


def _press(request: HttpRequest, *more: object) -> Once:
    """The field `drawn_at` is among them, so a page that is drawn afresh makes a new game."""
    fields = sorted(request.POST.lists())
    return Once.pressed(caller(request), request.get_full_path(), fields, *more)


def _system(name: str | None) -> System[Any]:
    system = SYSTEMS.get(name or next(iter(SYSTEMS), ""))
    if system is None:
        raise Http404("There is no such game.")
    return system


@login_required
@require_POST
def quick_game(request: HttpRequest) -> HttpResponse:
    system = _system(request.POST.get("system"))
    seat, bot = request.POST.get("seat", ""), request.POST.get("bot", "")
    dice = Game.Dice.TABLE if request.POST.get("real_dice") else Game.Dice.THESEUS
    count(request, NEW_GAMES)
    try:
        return redirect(
            create_quick_game(system, caller(request), seat, bot, dice, _press(request))
        )
    except REFUSALS as refusal:
        messages.error(request, str(refusal))
        return redirect("games:list")


@login_required
def new_game(request: HttpRequest) -> HttpResponse:
    """htmx posts the form whenever a choice changes what follows, only to have it drawn again."""
    system = _system(request.GET.get("system"))
    submitted = request.method == "POST" and "HX-Request" not in request.headers
    form = NewGameForm(caller(request), system, request.POST or request.GET, bound=submitted)
    if form.is_valid():
        count(request, NEW_GAMES)
        with refusals_shown_in(form):
            return redirect(form.begin(_press(request)))
    return render(request, "games/new.html", {"form": form, "systems": list(SYSTEMS.values())})


@login_required
def import_replay(request: HttpRequest) -> HttpResponse:
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if form.is_valid():
        admit(request, IMPORTS)
        with refusals_shown_in(form):
            upload = form.cleaned_data["file"]
            once = _press(request, file_digest(upload, "sha256").hexdigest())
            upload.seek(0)
            return redirect(import_game(upload, caller(request), once))
    return render(request, "games/import.html", {"form": form, "most_mb": MOST_BYTES // 10**6})


def join(request: HttpRequest, token: str) -> HttpResponse:
    user = visitor(request)
    try:
        seat = invited_seat(token)
    except Http404:
        return _spent_link(request, token)
    if user is None:
        signup.admit(request)
    if request.method == "POST":
        if user is None:
            return redirect_to_login(request.path)
        try:
            return redirect(accept_invitation(token, user))
        except Http404:
            return _spent_link(request, token)
        except REFUSALS as refusal:
            messages.error(request, str(refusal))
    seats = seat.game.seats.select_related("player")
    context = {
        "game": seat.game,
        "offered": seat,
        "seats": seats,
        "already_seated": user is not None and any(each.player == user for each in seats),
    }
    return render(request, "games/join.html", context)


def _spent_link(request: HttpRequest, token: str) -> HttpResponse:
    try:
        return redirect(game_behind_spent_link(token, visitor(request)))
    except Http404:
        return render(request, "games/spent_link.html", status=404)
