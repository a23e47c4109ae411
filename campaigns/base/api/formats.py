"""JSON in and out."""

import re
from collections.abc import Mapping
from typing import IO, Any

import msgspec
from rest_framework import parsers, renderers
from rest_framework.exceptions import ParseError
from rest_framework.utils import encoders

MOST_NESTING = 32
MOST_VALUES = 10_000
"""A serializer checks every item of a list before its length, and keeps a message for each."""
_TOO_WIDE = f"The body holds more than {MOST_VALUES:,} values."
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?')


class _Encoder(encoders.JSONEncoder):
    def default(self, obj: Any) -> Any:
        if isinstance(obj, msgspec.Struct):
            return msgspec.to_builtins(obj)
        return super().default(obj)


class JSONRenderer(renderers.JSONRenderer):
    """It also renders the engine's structs, wherever they stand in a reply."""

    encoder_class = _Encoder
    ensure_ascii = True


def _plain(value: Any) -> Any:
    """msgspec takes no subclass of `str`, such as a refusal's message or a worded phrase."""
    return str.__str__(value) if isinstance(value, str) else _Encoder().default(value)


encoded = msgspec.json.Encoder(enc_hook=_plain).encode
"""Give the JSON of a reply that may hold the engine's structs."""


class StructRenderer(renderers.JSONRenderer):
    """It is several times as fast on the large replies of a game, and writes UTF-8."""

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        return b"" if data is None else encoded(data)


class JSONParser(parsers.JSONParser):
    """It refuses bodies that are too deep or too wide, and half surrogate pairs."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        body = stream.read()
        # Building half a million empty objects would hold the interpreter for too long.
        if _has_too_many_containers(body) and _has_too_many_containers(_STRING.sub(b"", body)):
            raise ParseError(_TOO_WIDE)
        try:
            data = msgspec.json.decode(body)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
            raise ParseError(f"The body is not valid JSON: {fault}.") from fault
        if excess := _excess(data):
            # The traceback would keep it alive until the next garbage collection.
            del data
            raise ParseError(excess)
        return data


def _has_too_many_containers(body: bytes) -> bool:
    return body.count(b"]") + body.count(b"}") > MOST_VALUES + 1


def _excess(data: object) -> str:
    """The message for the limit that `data` is past, if it is past one."""
    level, values = [data], 0
    for _ in range(MOST_NESTING + 1):
        parents = [node for node in level if isinstance(node, dict | list)]
        values += sum(map(len, parents))
        if values > MOST_VALUES:
            return _TOO_WIDE
        level = [
            child
            for node in parents
            for child in (node.values() if isinstance(node, dict) else node)
        ]
    return f"The body is nested more than {MOST_NESTING} levels deep." if level else ""
