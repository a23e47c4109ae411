"""The files that a story's pages load: photos, final boards and a season's colour."""

from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control, patch_vary_headers
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from drf_spectacular.utils import extend_schema
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from campaigns.rosters.api.downloads import DownloadView
from campaigns.seasons.api.base import GUEST_HEADER
from campaigns.seasons.roles import Actor
from campaigns.story.colours import readable
from campaigns.story.queries.additions import jpeg_of, photo_seen_by
from campaigns.story.queries.chronicle import board_seen_by
from frontend.seasons.page import actor_of

_A_DAY = 24 * 60 * 60


@extend_schema(exclude=True)
class PrivateFile(DownloadView):
    """The API gives out these addresses too, so they take its tokens as well as a session."""

    permission_classes = [AllowAny]

    @property
    def actor(self) -> Actor:
        known = actor_of(self.request)
        return Actor(known.user, known.guest_tokens | {self.request.headers.get(GUEST_HEADER, "")})

    def file(self, content: bytes | str, kind: str) -> HttpResponse:
        response = HttpResponse(content, kind)
        patch_cache_control(response, private=True, max_age=_A_DAY)
        patch_vary_headers(response, ["Cookie", "Authorization", GUEST_HEADER])
        return response


class PhotoFileView(PrivateFile):
    def get(self, request: Request, name: str, size: str) -> HttpResponse:
        return self.file(jpeg_of(photo_seen_by(self.actor, name), size), "image/jpeg")


class BoardView(PrivateFile):
    def get(self, request: Request, report_id: int) -> HttpResponse:
        return self.file(board_seen_by(self.actor, report_id), "image/svg+xml")


@require_safe
@cache_control(public=True, max_age=_A_DAY)
def colour_stylesheet(request: HttpRequest, digits: str) -> HttpResponse:
    """The pages' policy forbids inline style. The address names a colour, and no season."""
    colour = readable(f"#{digits}")
    return HttpResponse(
        f":root {{ --accent: light-dark({colour.light}, {colour.dark}); "
        "--on-accent: light-dark(#ffffff, #0b1117); }\n",
        "text/css; charset=utf-8",
    )
