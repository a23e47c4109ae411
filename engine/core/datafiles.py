"""Reading TOML data into typed shapes, with errors that name the file, the entry and the fault."""

import re
import tomllib
from typing import Any, TypeVar

import msgspec

from engine.core.errors import BadData

T = TypeVar("T")

MOST_CHARACTERS = 200_000
FORMAT = 1
"""Any file may state its `format`. One that does not is of the first."""


def read_toml(name: str, text: str, shape: type[T]) -> T:
    if len(text) > MOST_CHARACTERS:
        raise BadData(f"{name}: it is longer than {MOST_CHARACTERS:,} characters")
    try:
        data = tomllib.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as fault:
        raise BadData(f"{name}: it is not valid TOML: {fault}") from fault
    _check_format(name, data.get("format", 1))
    if not hasattr(shape, "format"):
        data.pop("format", None)
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as fault:
        raise BadData(f"{name}: {_locate(str(fault), data)}") from fault


def _check_format(name: str, stated: object) -> None:
    if type(stated) is not int or stated < 1:
        raise BadData(f"{name}: format: it must be a whole number, such as {FORMAT}")
    if stated > FORMAT:
        raise BadData(f"{name}: it is of format {stated}, which needs a newer Theseus")


def _locate(message: str, data: dict[str, Any]) -> str:
    """Turn msgspec's "fault - at `$.card[3].effect`" into "card 4 (Name), effect: fault"."""
    fault, _, path = message.partition(" - at ")
    places: list[str] = []
    node: Any = data
    for key, index in re.findall(r"\.([\w-]+)|\[(\d+)\]", path):
        if key:
            places.append(key)
            node = node.get(key) if isinstance(node, dict) else None
        elif places:
            node = node[int(index)] if isinstance(node, list) else None
            title = node.get("name") or node.get("id") if isinstance(node, dict) else None
            places[-1] += f" {int(index) + 1}" + (f" ({title})" if title else "")
    fault = re.sub(r"^Invalid (enum )?value", "unknown value", fault)
    return f"{', '.join(places)}: {fault}" if places else fault
