"""The exceptions with which an operation refuses. Every message is fit to show to a person.

Operations also raise Django's `PermissionDenied` and `Http404`, and let an `EngineError` through.
"""

from engine.core.errors import EngineError
from engine.core.wording import counted


class Refused(Exception):
    """Bad input: a 400 reply, an error in a form, or exit status 2."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field


class Conflict(Refused):
    """A write that came too late, because what it rests on has changed: a 409 reply."""


class TooBusy(Exception):
    """The caller is past a rate, or has waited too long for a turn: a 429 reply.

    It is not a `Refused`, because the input is not at fault and no form should show it so.
    """

    def __init__(self, cause: str, seconds: int) -> None:
        super().__init__(f"{cause} Try again in {counted(seconds, 'second')}.")
        self.seconds = seconds


REFUSALS = (Refused, EngineError)
"""What a page catches around an operation, to show the message."""
