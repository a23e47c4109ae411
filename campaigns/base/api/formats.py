"""JSON in and out."""

from collections.abc import Mapping
from typing import IO, Any

import msgspec
from rest_framework import parsers, renderers
from rest_framework.exceptions import ParseError
from rest_framework.utils import encoders

MOST_NESTING = 32


class _Encoder(encoders.JSONEncoder):
    def default(self, obj: Any) -> Any:
        if isinstance(obj, msgspec.Struct):
            return msgspec.to_builtins(obj)
        return super().default(obj)


class JSONRenderer(renderers.JSONRenderer):
    """Also renders the engine's structs, wherever they stand in a reply."""

    encoder_class = _Encoder
    ensure_ascii = True


class JSONParser(parsers.JSONParser):
    """Refuses what would fail further in: deep bodies, and half surrogate pairs."""

    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            data = msgspec.json.decode(stream.read())
        except (msgspec.DecodeError, UnicodeError, RecursionError) as fault:
            raise ParseError(f"The body is not valid JSON: {fault}.") from fault
        if _is_too_deep(data):
            raise ParseError(f"The body is nested more than {MOST_NESTING} levels deep.")
        return data


def _is_too_deep(data: object) -> bool:
    level = [data]
    for _ in range(MOST_NESTING + 1):
        level = [
            child
            for node in level
            if isinstance(node, dict | list)
            for child in (node.values() if isinstance(node, dict) else node)
        ]
    return bool(level)
