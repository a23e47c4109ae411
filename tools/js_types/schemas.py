"""JSON Schemas of what Python sends to the pages."""

from collections.abc import Iterator, Mapping
from typing import Any, get_type_hints

import msgspec
from drf_spectacular.generators import SchemaGenerator
from msgspec import inspect

from engine.core.system import System

Schema = dict[str, Any]
Components = dict[str, Schema]
"""Schemas by the names that their types will have."""

_REF = "#/components/schemas/"
_API = "/api/v1/"
_JSON = "application/json"


def game_components(system: System[Any]) -> Components:
    """A game's shapes. `Shapes` names the four that its board module is handed."""
    actions: tuple[Any, ...] = system.codec.action_types
    details = [get_type_hints(action.detail)["return"] for action in actions]
    if (own := get_type_hints(system.detail)["return"]) is not Any:
        details = [own]
    parts = {
        "view": [get_type_hints(system.view)["return"]],
        "action": list(actions),
        "event": list(system.codec.event_types),
        "detail": [detail for detail in dict.fromkeys(details) if detail is not Any],
    }
    types = [each for part in parts.values() for each in part]
    schemas, components = _describe([*types, *_editor_contents(system)])
    shapes = {name: _any_of([schemas[each] for each in part]) for name, part in parts.items()}
    return components | {"Shapes": _object(shapes)}


def struct_components(*structs: type) -> Components:
    return _describe(list(structs))[1]


def api_components(*prefixes: str) -> Components:
    """The replies of the routes under `prefixes`. `Replies` has each by method and route."""
    document = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    replies = {
        f"{method.upper()} {path.removeprefix(_API)}": reply["content"][_JSON]["schema"]
        for path, operations in document["paths"].items()
        if path.removeprefix(_API).startswith(prefixes)
        for method, operation in operations.items()
        for status, reply in operation["responses"].items()
        if status.startswith("2") and _JSON in reply.get("content", ())
    }
    components = {"Replies": _object(replies)}
    unread = list(replies.values())
    while unread:
        for name in _references(unread.pop()):
            if name not in components:
                components[name] = document["components"]["schemas"][name]
                unread.append(components[name])
    return components


def _editor_contents(system: System[Any]) -> list[type]:
    """What the game's library hands to its editors, found by reading the built-in files."""
    library = system.library
    readings = [library.read(file.key, file.name, file.text) for file in library.templates()]
    return [type(reading.content) for reading in readings if reading.content is not None]


def _describe(types: list[Any]) -> tuple[dict[Any, Schema], Components]:
    """The schema of each type, and the components to which those schemas refer.

    msgspec describes what it would accept, so a field with a default is optional. A page reads
    what it writes. There such a field is missing only if its struct omits defaults, or if its
    default is `UNSET`.
    """
    structs: dict[type, inspect.StructType] = {}
    _collect_structs(inspect.multi_type_info(types), structs)
    described = [*types, *structs]
    found, components = msgspec.json.schema_components(described, ref_template=_REF + "{name}")
    schemas = dict(zip(described, found, strict=True))
    for cls, struct in structs.items():
        if not (struct.cls.__struct_config__.omit_defaults or struct.array_like):
            component = components[schemas[cls]["$ref"].removeprefix(_REF)]
            component["required"] = [
                name for name in component["properties"] if name not in _unset_fields(cls)
            ]
    return schemas, components


def _unset_fields(cls: type) -> list[str]:
    return [f.encode_name for f in msgspec.structs.fields(cls) if f.default is msgspec.UNSET]


def _collect_structs(node: object, found: dict[type, inspect.StructType]) -> None:
    if isinstance(node, inspect.StructType):
        if node.cls in found:
            return
        found[node.cls] = node
    if isinstance(node, msgspec.Struct):
        node = msgspec.structs.astuple(node)
    if isinstance(node, tuple):
        for child in node:
            _collect_structs(child, found)


def _references(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        if "$ref" in node:
            yield node["$ref"].removeprefix(_REF)
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _references(child)


def _any_of(schemas: list[Schema]) -> Schema:
    """The members are sorted, so that the order of imports does not show in the result."""
    return {"anyOf": sorted(schemas, key=str)} if schemas else {"type": "null"}


def _object(properties: Mapping[str, Schema]) -> Schema:
    return {"type": "object", "properties": dict(properties), "required": list(properties)}
