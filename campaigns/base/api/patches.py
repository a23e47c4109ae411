"""The difference between two JSON texts, as a list of edits.

An edit is `[path, value]`, which sets what a list of keys and indexes leads to, or `[path]`, which
removes a key. The empty path stands for the whole value. Parts whose text is the same are never
decoded, and most of a game is such parts.
"""

from collections.abc import Iterator
from operator import ne
from typing import Any

from msgspec import Raw, json

Edit = list[Any]
Path = list[str | int]

fields_of = json.Decoder(dict[str, Raw]).decode
_items_of = json.Decoder(list[Raw]).decode
_SHORT = 60
"""A value of up to this many bytes is sent whole, since the paths into it would be longer."""


def patch_between(old: bytes | Raw, new: bytes | Raw) -> list[Edit]:
    return list(_edits(Raw(old), Raw(new), []))


def _edits(old: Raw, new: Raw, path: Path) -> Iterator[Edit]:
    if old == new:
        return
    opening = memoryview(new)[0]
    alike = len(new) > _SHORT and memoryview(old)[0] == opening
    if alike and opening == ord("{"):
        before, after = fields_of(old), fields_of(new)
        kept = [key for key in before if key in after]
        # A page draws things in the order of their keys, and an edit can only add to the end.
        if kept == list(after)[: len(kept)]:
            yield from _edits_of_fields(before, after, path)
            return
    if alike and opening == ord("["):
        had, has = _items_of(old), _items_of(new)
        changed = [index for index, pair in enumerate(zip(had, has, strict=False)) if ne(*pair)]
        if len(had) == len(has) and len(changed) <= max(len(has) // 2, 2):
            for index in changed:
                yield from _edits(had[index], has[index], [*path, index])
            return
    yield [path, new]


def _edits_of_fields(before: dict[str, Raw], after: dict[str, Raw], path: Path) -> Iterator[Edit]:
    yield from ([[*path, key]] for key in before if key not in after)
    for key, value in after.items():
        if key not in before:
            yield [[*path, key], value]
        elif before[key] != value:
            yield from _edits(before[key], value, [*path, key])
