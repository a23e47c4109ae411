"""A large reply is sent from a temporary file, so that slow readers cannot fill the memory."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from typing import IO

from django.core.handlers.asgi import ASGIRequest
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse

LARGEST_IN_MEMORY = 4_000_000
_CHUNK = 256 * 1024


def spooled(request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
    """The same reply, streamed from a file if it is large and the server can stream it."""
    if not (isinstance(request, ASGIRequest) and isinstance(response, HttpResponse)):
        return response
    if (size := sum(map(len, response))) <= LARGEST_IN_MEMORY:
        return response
    try:
        file = tempfile.TemporaryFile()  # noqa: SIM115 (`_chunks` closes it)
        file.writelines(response)
        file.seek(0)
    except OSError:
        # The disk is full, and the reply is still better sent than lost.
        return response
    streamed = StreamingHttpResponse(
        _chunks(file), status=response.status_code, headers=dict(response.headers)
    )
    streamed["Content-Length"], streamed.cookies = size, response.cookies
    response.content = b""
    return streamed


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    """Django would read a synchronous iterator, and so a `FileResponse`, whole into memory."""
    with file:
        while chunk := await asyncio.to_thread(file.read, _CHUNK):
            yield chunk
