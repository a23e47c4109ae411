"""The replies that Django gives when no view does: JSON under the API, and pages elsewhere."""

import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views import defaults

from campaigns.service.characters import HoldsNul, OddCharset


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Plain text outside the API, since a page would read the same bad request again."""
    causes: dict[type[Exception], str] = {
        DisallowedHost: "This site does not answer to that host name. "
        "Its owner can name it in THESEUS_URL or THESEUS_ALLOWED_HOSTS.",
        RequestDataTooBig: f"The form is over {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes.",
        TooManyFieldsSent: f"That is over {settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:,} fields.",
        HoldsNul: "The request has a NUL character in its address, a header or a cookie.",
        OddCharset: "The request names a charset that this site does not read. Use UTF-8.",
    }
    cause = causes.get(type(exception), "The request is malformed.")
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": cause}, status=400)
    return HttpResponse(cause, "text/plain; charset=utf-8", status=400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "There is no such route."}, status=404)
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    # Django passes no exception to this handler, but calls it while one is being handled.
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        return _unavailable(request)
    if request.path.startswith("/api/"):
        return JsonResponse(
            {"detail": "The server met a fault. Its log has the cause."}, status=500
        )
    return defaults.server_error(request)


def _unavailable(request: HttpRequest) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": "The site's database is unavailable."}, status=503)
    # The page is not given the request, whose user and session are in the database.
    return HttpResponse(render_to_string("503.html"), status=503)
