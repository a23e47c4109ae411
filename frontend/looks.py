"""The factions' looks, which the games give, as a stylesheet and as outlines for the boards.

The pages' policy forbids inline style, so the stylesheet has a route of its own.
"""

from hashlib import sha256
from urllib.parse import quote

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.text import slugify
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from engine.core.looks import Colour, Look
from engine.systems import SYSTEMS

_A_YEAR = 365 * 24 * 60 * 60


def faction_looks() -> dict[str, Look]:
    """Every faction that has a look. If two games differ over one, the earlier game decides."""
    return {id: look for game in reversed(SYSTEMS.values()) for id, look in game.looks.items()}


def stylesheet_url() -> str:
    """The address changes whenever a look does, so a browser may keep what it fetched."""
    version = sha256(repr(faction_looks()).encode()).hexdigest()[:12]
    return f"{reverse('factions_stylesheet')}?v={version}"


@require_safe
@cache_control(public=True, max_age=_A_YEAR, immutable=True)
def stylesheet(request: HttpRequest) -> HttpResponse:
    text = "".join(_rules(id, look) for id, look in faction_looks().items())
    return HttpResponse(text, "text/css; charset=utf-8")


def _rules(id: str, look: Look) -> str:
    """A game's own stylesheets may also use a faction's colour, as `var(--faction-ID)`."""
    own, colour = f'[data-faction="{id}"]', f"--faction-{slugify(id)}"
    mark = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">'
        f'<path fill-rule="evenodd" d="{look.mark}"/></svg>'
    )
    return (
        f":root {{ {colour}: {_by_theme(look.colour)}; }}\n"
        f"{own} {{ --faction: var({colour}); }}\n"
        f"{own}[data-twin] {{ --faction: {_by_theme(look.second_colour)}; }}\n"
        f'.faction{own}::before {{ mask-image: url("data:image/svg+xml,{quote(mark)}"); }}\n'
    )


def _by_theme(colour: Colour) -> str:
    return f"light-dark({colour.light}, {colour.dark})"
