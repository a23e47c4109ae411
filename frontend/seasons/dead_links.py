"""What someone sees whose guest link or invitation no longer works."""

from collections.abc import Callable
from functools import wraps

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render


def explaining(view: Callable[..., HttpResponse], link: str) -> Callable[..., HttpResponse]:
    """Wrap the view of a `link`, which is "guest" or "invitation", to say why it may be dead."""

    @wraps(view)
    def explained(request: HttpRequest, token: str) -> HttpResponse:
        try:
            return view(request, token)
        except Http404:
            return render(request, "seasons/dead_link.html", {"link": link}, status=404)

    return explained
