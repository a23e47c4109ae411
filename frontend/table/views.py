"""The frames of the table and the replay. Their scripts get the game itself from the API."""

from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.templatetags.static import static
from django.urls import reverse
from msgspec import Struct, to_builtins

from campaigns.accounts.callers import visitor
from campaigns.accounts.links import link_to
from campaigns.games.models import Game
from campaigns.games.queries.games import open_game
from campaigns.games.queries.opponents import bot_label, usual_bot
from campaigns.games.queries.reviews import has_analyst, is_reviewed
from engine.core.reference import Term
from engine.systems import system_named
from frontend.table.boards import board_script, board_stylesheets


class TableSetup(Struct):
    """What the page tells its scripts."""

    api: str
    replay: str
    module: str
    factions: dict[str, str]
    bots: dict[str, list[str]]
    bot_labels: dict[str, str]
    usual_bots: dict[str, str]
    """For each seat, the bot that is offered first."""
    user: str | None
    origin: str
    """How a link for someone else begins."""
    link_warning: str
    rules: str
    """The page of the game's rules reference, if it has one."""
    terms: tuple[Term, ...]
    reviewable: bool = False
    """Whether the game can be reviewed once it is over."""
    reviewed: bool = False
    """Whether someone has asked for that."""


def play(request: HttpRequest, id: int) -> HttpResponse:
    return _page(request, id, "table/play.html", imports_go_to="table:replay")


def replay(request: HttpRequest, id: int) -> HttpResponse:
    return _page(request, id, "table/replay.html")


def _page(request: HttpRequest, id: int, template: str, imports_go_to: str = "") -> HttpResponse:
    user = visitor(request)
    try:
        game = open_game(id, user).game
    except Http404:
        if user is None:
            return redirect_to_login(request.get_full_path())
        raise
    if imports_go_to and game.origin == Game.Origin.IMPORT:
        return redirect(imports_go_to, id)
    system = system_named(game.system)
    origin, seats = link_to("", request), [seat.name for seat in game.seats.all()]
    setup = TableSetup(
        api=f"/api/v1/games/{id}/",
        replay=reverse("table:replay", args=[id]),
        module=static(board_script(system.id)),
        factions=dict(system.factions),
        bots={seat: list(system.bots_for(seat)) for seat in seats},
        bot_labels={bot: bot_label(system, bot) for bot in system.bots},
        usual_bots={seat: usual_bot(system, seat) for seat in seats},
        user=user.username if user else None,
        origin=str(origin),
        link_warning=origin.warning,
        rules=reverse("reference:rules", args=[system.id]) if system.reference else "",
        terms=system.reference.terms if system.reference else (),
        reviewable=has_analyst(game),
        reviewed=not game.is_active and is_reviewed(game),
    )
    context = {
        "game": game,
        "has_review": setup.reviewable and not game.is_active,
        "setup": to_builtins(setup),
        "stylesheets": board_stylesheets(system.id),
    }
    return render(request, template, context)
