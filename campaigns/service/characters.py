"""Refusing characters that a database cannot hold, before any view can pass them to one.

PostgreSQL refuses a NUL even in a lookup. SQLite would store it, in a backup that PostgreSQL could
then not restore. Bodies are left to their forms and serializers, which name the field at fault.
"""

import codecs
from itertools import chain

from django.core.exceptions import BadRequest
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin

_PLAIN_CHARSETS = ("utf-8", "utf-16", "ascii", "iso8859-", "cp125")
"""Django decodes with any codec that a request names, and some give half surrogate pairs."""


class HoldsNul(BadRequest):
    pass


class OddCharset(BadRequest):
    pass


class RefuseUnstorable(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        if request.encoding and not codecs.lookup(request.encoding).name.startswith(
            _PLAIN_CHARSETS
        ):
            raise OddCharset
        texts = chain(
            [request.path],
            request.GET,
            *(values for _, values in request.GET.lists()),
            request.headers.values(),
            # A cookie can spell a NUL as \000.
            request.COOKIES.values(),
        )
        if any("\0" in text for text in texts):
            raise HoldsNul
