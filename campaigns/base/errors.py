"""How an operation says no. Every message is fit to show to the person who asked.

Operations also raise Django's `PermissionDenied` and `Http404`, and let an `EngineError` through.
"""

from engine.core.errors import EngineError


class Refused(Exception):
    """Bad input: a 400 reply, an error in a form, or exit status 2."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class Conflict(Refused):
    """A write that came too late, because what it rests on has changed: a 409 reply."""


REFUSALS = (Refused, EngineError)
"""What a page catches around an operation, to show the message."""
