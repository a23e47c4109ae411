"""The picture of a public link. A private one has none, even for those who may read its page."""

from hashlib import sha256
from pathlib import Path

import msgspec
from django.core.cache.backends.locmem import LocMemCache
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from campaigns.base.turns.costs import Cost, admit
from campaigns.base.typesetting import typeset
from campaigns.games.queries.games import open_game
from campaigns.seasons.costs import queue_if_large
from campaigns.seasons.models import Season
from campaigns.seasons.queries.seasons import seen_by
from campaigns.seasons.roles import Actor
from campaigns.story.queries.chronicle import final_board
from engine.war.picture import draw
from frontend.audience.cards import Card, entrant_card, game_card, report_card, season_card

PICTURES = Cost("pictures of links", 30)
WIDTH, HEIGHT = 1200, 630

_TEMPLATE = Path(__file__).with_name("card.typ")
DRAWN = LocMemCache("previews", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 30}})


def version_of(card: Card) -> str:
    """A chat keeps a picture by its address, so the address changes when the picture does."""
    return sha256(msgspec.json.encode(card, order="deterministic")).hexdigest()[:16]


@require_safe
def of_a_season(
    request: HttpRequest,
    kind: str,
    id: int,
    report_id: int | None = None,
    entrant_id: int | None = None,
) -> HttpResponse:
    queue_if_large(request, Season.objects.filter(pk=id))
    state = seen_by(Actor(), kind, id)
    if report_id is not None:
        return _picture(request, report_card(state, state.report(report_id)))
    if entrant_id is not None:
        return _picture(request, entrant_card(state, state.entrant(entrant_id)))
    return _picture(request, season_card(state))


@require_safe
def of_a_game(request: HttpRequest, id: int) -> HttpResponse:
    return _picture(request, game_card(open_game(id, None).game))


def _picture(request: HttpRequest, card: Card) -> HttpResponse:
    version = version_of(card)
    if (picture := DRAWN.get(version)) is None:
        admit(request, PICTURES)
        picture = typeset(_TEMPLATE, msgspec.json.encode({"card": card, "art": _art(card)}), "png")
        DRAWN.set(version, picture)
    return HttpResponse(picture, "image/png", headers={"Cache-Control": "max-age=300"})


def _art(card: Card) -> str | None:
    if card.board:
        return final_board(card.board, "dark")
    return draw(card.scene) if card.scene else None
