"""Refusals as HTTP replies, and as entries in the schema."""

import logging
from typing import Any

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.db import InterfaceError, OperationalError
from rest_framework import status
from rest_framework.exceptions import NotAuthenticated
from rest_framework.response import Response
from rest_framework.views import exception_handler

from campaigns.base.errors import REFUSALS, Conflict, Refused, TooBusy

logger = logging.getLogger(__name__)

_STORAGE_FAILED = "The site's database is down, or its disk is full. Try again in a moment."
_SIGNED_OUT = "You are not signed in."
_ERROR = {
    "type": "object",
    "description": "`detail`, or messages by field.",
    "properties": {"detail": {"type": "string"}},
    "additionalProperties": True,
}
_ALWAYS = {
    "400": "Bad or illegal input.",
    "403": "Not signed in, or not allowed.",
    "404": "There is no such thing, or the caller may not see it.",
    "429": "Too many requests of this kind. `Retry-After` says how long to wait.",
    "503": "The database is down or full. Try again, with the same idempotency key.",
}
_ON_WRITES = {
    "409": "What the request rests on has changed.",
    "413": "The upload is too large.",
    "415": "The body is not of a type that this route reads.",
}


def reply_to_exception(exception: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(exception, OperationalError | InterfaceError):
        logger.error("The database failed: %s", str(exception).partition("\n")[0])
        return Response({"detail": _STORAGE_FAILED}, status.HTTP_503_SERVICE_UNAVAILABLE)
    if isinstance(exception, NotAuthenticated):
        return Response({"detail": _SIGNED_OUT, "code": "signed-out"}, status.HTTP_403_FORBIDDEN)
    if isinstance(exception, TooBusy):
        headers = {"Retry-After": str(exception.seconds)}
        return Response({"detail": str(exception)}, 429, headers=headers)
    if isinstance(exception, RequestDataTooBig):
        exception = Refused(
            f"The body is larger than {settings.DATA_UPLOAD_MAX_MEMORY_SIZE:,} bytes."
        )
    if not isinstance(exception, REFUSALS):
        return exception_handler(exception, context)
    body: dict[str, object] = {"detail": str(exception)}
    if isinstance(exception, Refused) and exception.field:
        body[exception.field] = [str(exception)]
    stale = isinstance(exception, Conflict)
    return Response(body, status.HTTP_409_CONFLICT if stale else status.HTTP_400_BAD_REQUEST)


def document_errors(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    """Add the error replies to the schema, since drf-spectacular leaves them out."""
    result["components"].setdefault("schemas", {})["Error"] = _ERROR
    for operations in result["paths"].values():
        for method, operation in operations.items():
            for code, meaning in (_ALWAYS if method == "get" else _ALWAYS | _ON_WRITES).items():
                content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
                operation["responses"].setdefault(
                    code, {"description": meaning, "content": content}
                )
    return result
