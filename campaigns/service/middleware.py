from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase, HttpResponsePermanentRedirect
from django.middleware.common import CommonMiddleware
from django.middleware.gzip import GZipMiddleware

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

Handler = Callable[[HttpRequest], HttpResponseBase]


def content_security_policy(get_response: Handler) -> Handler:
    """No inline script or style, and nothing from another site.

    Being last and synchronous, it also makes Django run all the middleware above it in one visit
    to the request's thread, and not in two visits each.
    """

    def handle(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", POLICY)
        return response

    return handle


class _RedirectKeepingMethod(HttpResponsePermanentRedirect):
    status_code = 308


class AppendSlash(CommonMiddleware):
    """After Django's 301, a client sends its POST again as a GET, and takes the 200 for success."""

    response_redirect_class = _RedirectKeepingMethod


class CompressJson(GZipMiddleware):
    """Pictures and archives are compressed already, and a live stream compresses itself."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.streaming or response.get("Content-Type") != "application/json":
            return response
        return super().process_response(request, response)
