"""The two other forms of a value that holds words: as the log stores it, and as release 0.1.0 did.

That release stored sentences. The audit compares its entries in its own wording, which each
package keeps in `data/released.toml`, so rewording a sentence today does not fail an old game.
"""

import tomllib
from collections.abc import Callable, Mapping
from copy import copy
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import Struct, inspect
from msgspec.structs import force_setattr

from engine.core.datafiles import built_in_text

T = TypeVar("T")


class Coded:
    """A mixin for a stored Struct with words that its `__post_init__` can derive from codes.

    Both methods change the value in place, so they are only ever called on a copy.
    """

    __slots__ = ()

    def drop_words(self) -> None:
        """Remove the words that the codes stand for."""
        raise NotImplementedError

    def use_released_words(self) -> None:
        """Take the form in which release 0.1.0 would have stored the value."""


def for_storage(value: T) -> T:
    """Give `value` with codes in place of its words, at every depth. It is only fit to encode."""
    return cast(T, _changed(value, lambda coded: coded.drop_words()))


def as_released(value: T) -> T:
    """Give `value` in the words of release 0.1.0, at every depth. It is only fit to compare."""
    return cast(T, _changed(value, lambda coded: coded.use_released_words()))


@cache
def released_wording(package: str, table: str) -> Mapping[str, str]:
    """Give, by code, the words that release 0.1.0 stored."""
    wording: dict[str, str] = tomllib.loads(built_in_text(package, "released.toml"))[table]
    return wording


def _changed(value: Any, change: Callable[[Coded], None]) -> Any:
    if isinstance(value, Struct):
        fields = _fields_that_lead_to_words(type(value))
        if not fields and not isinstance(value, Coded):
            return value
        value = copy(value)
        for field in fields:
            force_setattr(value, field, _changed(getattr(value, field), change))
        if isinstance(value, Coded):
            change(value)
        return value
    if isinstance(value, dict):
        return {key: _changed(each, change) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return type(value)([_changed(each, change) for each in value])
    return value


@cache
def _fields_that_lead_to_words(shape: type[Struct]) -> tuple[str, ...]:
    """Most of a state holds no words, and its annotations say which parts can be skipped."""
    info = inspect.type_info(shape)
    assert isinstance(info, inspect.StructType)
    return tuple(field.name for field in info.fields if _leads_to_words(field.type, set()))


def _leads_to_words(info: inspect.Type, seen: set[type]) -> bool:
    if isinstance(info, inspect.StructType):
        if info.cls in seen:
            return False
        seen.add(info.cls)
        parts = [field.type for field in info.fields]
        return issubclass(info.cls, Coded) or any(_leads_to_words(part, seen) for part in parts)
    single = (getattr(info, name, None) for name in ("type", "item_type", "value_type"))
    parts = [*filter(None, single), *getattr(info, "types", ()), *getattr(info, "item_types", ())]
    return isinstance(info, inspect.AnyType) or any(_leads_to_words(part, seen) for part in parts)
