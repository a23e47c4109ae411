"""Every request takes a turn at the ordinary gate before its view runs, and ends it afterwards."""

from collections.abc import Callable
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from campaigns.base.errors import TooBusy
from campaigns.base.turns.costs import ORDINARY, Turn, take_turn
from campaigns.base.turns.spooling import spooled

V = TypeVar("V", bound=Callable[..., Any])


def never_waits(view: V) -> V:
    """Mark a view, such as the health check, that must answer however busy its caller is."""
    view.never_waits = True  # type: ignore[attr-defined]
    return view


def _is_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


class TakeTurns:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        request.turn = turn = Turn()  # type: ignore[attr-defined]
        try:
            return spooled(request, self._get_response(request))
        finally:
            turn.end()

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        if hasattr(view, "never_waits"):
            return None
        # The API learns later whose token it was sent, and then waits in `ApiTurn`. A session must
        # wait here, because the API parses the body as soon as it checks a session's CSRF token.
        if _is_api(request) and not request.user.is_authenticated:
            return None
        try:
            take_turn(request, ORDINARY)
        except TooBusy as refusal:
            return self.process_exception(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if not isinstance(exception, TooBusy):
            return None
        response = (
            JsonResponse({"detail": str(exception)}, status=429)
            if _is_api(request)
            else render(request, "429.html", {"reason": str(exception)}, status=429)
        )
        response["Retry-After"] = exception.seconds
        return response


class ApiTurn(BaseThrottle):
    """The API's default throttle. It runs once a token has named the caller."""

    def allow_request(self, request: Request, view: Any) -> bool:
        take_turn(request, ORDINARY)
        return True
