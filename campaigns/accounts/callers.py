"""Who is behind a request."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest

from campaigns.accounts.models import User


def visitor(request: HttpRequest) -> User | None:
    """The account, or None for someone who is not signed in."""
    return request.user if isinstance(request.user, User) else None


def caller(request: HttpRequest) -> User:
    """The account, in a view that requires one."""
    user = visitor(request)
    if user is None:
        raise PermissionDenied("Sign in first.")
    return user
