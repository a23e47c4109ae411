"""Reading TOML data into typed shapes, with errors that name the file, the entry and the fault."""

import re
import tomllib
from typing import Any, TypeVar

import msgspec

from engine.core.errors import BadData

T = TypeVar("T")

MOST_CHARACTERS = 200_000


def read_toml(name: str, text: str, shape: type[T]) -> T:
    if len(text) > MOST_CHARACTERS:
        raise BadData(f"{name}: it is longer than {MOST_CHARACTERS:,} characters")
    try:
        data = tomllib.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError) as fault:
        raise BadData(f"{name}: it is not valid TOML: {fault}") from fault
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as fault:
        raise BadData(f"{name}: {_locate(str(fault), data)}") from fault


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
