"""Reading TOML data into typed shapes, with errors that name the file, the entry and the fault."""

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from engine.core.errors import BadData
from engine.core.tomltext import STRING_OR_COMMENT, Path, as_typed, on_line

T = TypeVar("T")

MOST_CHARACTERS = 200_000
MOST_NESTING = 16
FORMAT = 1
"""Any file may state its `format`. A file that states none has format 1."""

# Strings and comments are matched only to be passed over.
_TOKEN = re.compile(STRING_OR_COMMENT + r"|[\[\]{}.,=\n]", re.DOTALL)


class Shape(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of what is read from a data file. A misspelt key is an error."""


def built_in_text(package: str, name: str) -> str:
    """A file under the `data` folder of a game's package."""
    return files(package).joinpath("data", *name.split("/")).read_text(encoding="utf-8")


def read_toml(name: str, text: str, shape: type[T]) -> T:
    if len(text) > MOST_CHARACTERS:
        raise BadData(f"{name}: it is longer than {MOST_CHARACTERS:,} characters")
    text = as_typed(text)
    _check_nesting(name, text)
    try:
        data = tomllib.loads(text)
    except (ValueError, RecursionError) as fault:
        last = text.rstrip().count("\n") + 1
        cause = str(fault).replace("at end of document", f"at line {last}, where the file ends")
        raise BadData(f"{name}: it is not valid TOML: {cause}") from fault
    _check_format(name, data.get("format", 1))
    if not hasattr(shape, "format"):
        data.pop("format", None)
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as fault:
        line = on_line(text, _path(str(fault)))
        raise BadData(f"{name}: {_locate(str(fault), data, shape)}{line}") from fault


def _check_nesting(name: str, text: str) -> None:
    """tomllib's time and memory grow with the square of a dotted key's length."""
    brackets, parts = 0, 1
    for token in _TOKEN.finditer(text):
        mark = text[token.start()]
        if mark == ".":
            parts += 1
        elif mark not in "\"'":
            brackets, parts = brackets + (mark in "[{") - (mark in "]}"), 1
        if max(brackets, parts) > MOST_NESTING:
            line = text.count("\n", 0, token.start()) + 1
            raise BadData(f"{name}: line {line}: it is nested more than {MOST_NESTING} levels deep")


def _check_format(name: str, stated: object) -> None:
    if type(stated) is not int or stated < 1:
        raise BadData(f"{name}: format: it must be a whole number, such as {FORMAT}")
    if stated > FORMAT:
        raise BadData(f"{name}: it is of format {stated}, which needs a newer Theseus")


def _path(message: str) -> Path:
    """The entry that a message of msgspec's is about."""
    fault, _, path = message.partition(" - at ")
    steps = [key or int(index) for key, index in re.findall(r"\.([\w-]+)|\[(\d+)\]", path)]
    return [*steps, *re.findall(r"unknown field `([\w-]+)`", fault)]


def _locate(message: str, data: dict[str, Any], shape: type) -> str:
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
    if fault.startswith("unknown value"):
        words = _words_at(inspect.type_info(shape), re.findall(r"\.([\w-]+)", path))
        fault += f". It may be: {', '.join(dict.fromkeys(words))}" if words else ""
    elif " matching regex " in fault:
        fault = next(_patterns_in_words(msgspec.json.schema(shape), fault), fault)
    return f"{', '.join(places)}: {fault}" if places else fault


def _patterns_in_words(schema: object, fault: str) -> Iterator[str]:
    """The `description` that a shape gives beside the pattern which `fault` quotes."""
    if isinstance(schema, dict):
        if "description" in schema and fault.endswith(repr(schema.get("pattern"))):
            yield schema["description"]
        schema = list(schema.values())
    if isinstance(schema, list):
        for part in schema:
            yield from _patterns_in_words(part, fault)


def _words_at(kind: inspect.Type, keys: list[str]) -> list[str]:
    """The words that a file may have under `keys`, where it has a fixed choice of them."""
    match kind:
        case inspect.LiteralType(values=values) if not keys:
            return [value for value in values if isinstance(value, str) and value]
        case inspect.StructType(fields=fields) if keys:
            inner = (field.type for field in fields if field.encode_name == keys[0])
            return [word for each in inner for word in _words_at(each, keys[1:])]
        case inspect.UnionType(types=types):
            return [word for each in types for word in _words_at(each, keys)]
        case inspect.CollectionType(item_type=item) | inspect.DictType(value_type=item):
            return _words_at(item, keys)
    return []
