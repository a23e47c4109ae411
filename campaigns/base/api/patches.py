"""The difference between two JSON values, as a list of edits.

An edit is `[path, value]`, which sets what a list of keys and indexes leads to, or `[path]`, which
removes a key. The empty path stands for the whole value.
"""

from collections.abc import Iterator
from typing import Any

Edit = list[Any]


def patch_between(old: Any, new: Any) -> list[Edit]:
    return [] if old == new else list(_edits(old, new, []))


def _edits(old: Any, new: Any, path: list[str | int]) -> Iterator[Edit]:
    if isinstance(old, dict) and isinstance(new, dict) and _keeps_order(old, new):
        yield from ([[*path, key]] for key in old if key not in new)
        for key, value in new.items():
            if key not in old:
                yield [[*path, key], value]
            elif old[key] != value:
                yield from _edits(old[key], value, [*path, key])
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        changed = [index for index, value in enumerate(new) if old[index] != value]
        if len(changed) > max(len(new) // 2, 2):
            yield [path, new]
            return
        for index in changed:
            yield from _edits(old[index], new[index], [*path, index])
    else:
        yield [path, new]


def _keeps_order(old: dict[str, Any], new: dict[str, Any]) -> bool:
    """Whether editing `old` gives the keys in the order of `new`, in which a page draws them."""
    kept = [key for key in old if key in new]
    return kept == list(new)[: len(kept)]


def patched(value: Any, patch: list[Edit]) -> Any:
    """Make the edits, in place where that can be done. `patches.js` does the same for pages."""
    for path, *new in patch:
        if not path:
            (value,) = new
            continue
        parent = value
        for step in path[:-1]:
            parent = parent[step]
        if new:
            parent[path[-1]] = new[0]
        else:
            del parent[path[-1]]
    return value
