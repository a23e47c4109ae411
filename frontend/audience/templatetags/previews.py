"""A page's Open Graph tags. A page that is not public has none."""

from typing import Any

from django import template
from django.template.context import RequestContext

from campaigns.accounts.links import link_to
from campaigns.games.models import Game
from campaigns.seasons.models import Entrant, Report
from campaigns.seasons.state import SeasonState
from frontend.audience import cards
from frontend.audience.previews import HEIGHT, WIDTH, version_of

register = template.Library()


@register.inclusion_tag("audience/preview_tags.html", takes_context=True)
def season_preview(
    context: RequestContext, state: SeasonState, subject: Entrant | Report | None = None
) -> dict[str, Any]:
    if not state.season.public:
        return {}
    if isinstance(subject, Entrant):
        return _tags(context, cards.entrant_card(state, subject))
    if isinstance(subject, Report):
        return _tags(context, cards.report_card(state, subject))
    return _tags(context, cards.season_card(state))


@register.inclusion_tag("audience/preview_tags.html", takes_context=True)
def game_preview(context: RequestContext, game: Game) -> dict[str, Any]:
    return _tags(context, cards.game_card(game)) if game.public else {}


def _tags(context: RequestContext, card: cards.Card) -> dict[str, Any]:
    site = link_to("", context.request)
    return {
        "card": card,
        "url": site + context.request.path,
        "picture": f"{site}{card.path}preview.png?v={version_of(card)}",
        "width": WIDTH,
        "height": HEIGHT,
    }
