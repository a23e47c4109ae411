"""Who is behind a request."""

from collections.abc import Callable

from django.core.exceptions import PermissionDenied
from django.db import connection
from django.http import HttpRequest
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.accounts.tokens import holder_of
from campaigns.base.rows import first_row

_IN_SESSION = (
    "id = %s AND is_active AND password = %s AND EXISTS "
    "(SELECT 1 FROM django_session WHERE session_key = %s AND expire_date > %s)"
)


def visitor(request: HttpRequest) -> User | None:
    """The account, or None for someone who is not signed in."""
    return request.user if isinstance(request.user, User) else None


def caller(request: HttpRequest) -> User:
    """The account, in a view that requires one."""
    user = visitor(request)
    if user is None:
        raise PermissionDenied("Sign in first.")
    return user


def standing_visitor(request: HttpRequest) -> Callable[[], User | None]:
    """For a reply that lasts: a function that reads the visitor's account afresh.

    It raises PermissionDenied once their token or session would no longer be accepted.
    """
    user, token = visitor(request), getattr(request, "auth", None)
    session = request.session.session_key

    def afresh() -> User | None:
        if user is None:
            return None
        if token:
            found = holder_of(token)
        else:
            now = connection.ops.adapt_datetimefield_value(timezone.now())
            found = first_row(User, _IN_SESSION, user.pk, user.password, session, now)
        if found is None:
            raise PermissionDenied("You are signed out.")
        return found

    return afresh
