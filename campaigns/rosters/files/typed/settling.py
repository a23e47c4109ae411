"""Choosing among the versions of each unit, by the list's faction and its own stated points."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import product
from math import prod

from campaigns.rosters.files.typed.phrases import Phrase
from campaigns.rosters.files.typed.versions import Version
from engine.core.catalogue import Catalogue

MOST_COMBINATIONS = 5_000


@dataclass
class Item:
    """One unit of the list, with all that it could be."""

    phrase: Phrase
    versions: list[Version] = field(default_factory=list)
    likely: list[Version] = field(default_factory=list)
    """The versions that the rest of the list has not ruled out."""
    chosen: Version | None = None
    is_fixed: bool = False
    """Whether only the player may choose, or already has."""


def settle(items: Sequence[Item], catalogue: Catalogue, faction: str, totals: list[int]) -> None:
    """Choose a version for each item, or leave it with none if the list gives no good reason."""
    for item in items:
        item.likely = [item.chosen] if item.chosen else item.versions
    _narrow(items, lambda item: _by_own_points(item.likely, catalogue))
    _narrow(items, lambda item: [v for v in item.likely if _has_own_options(v, catalogue)])
    faction = _commonest(_factions(item.likely, catalogue) for item in items) or faction
    _narrow(items, lambda item: _of_faction(item.likely, faction, catalogue))
    habits = [{version.habit for version in _usual(item.likely)} for item in items]
    if len(shown := {each.pop() for each in habits if len(each) == 1} - {""}) == 1:
        _narrow(items, lambda item: [v for v in item.likely if v.habit in (*shown, "")])
    for item in items:
        usual = _usual(item.likely)
        if not item.is_fixed and len(usual) == 1:
            item.chosen = usual[0]
        elif not item.is_fixed and len(item.likely) == 1 and item.likely[0].fits:
            item.chosen = item.likely[0]
    if not any(item.is_fixed and item.chosen is None for item in items):
        for total in totals:
            _by_total(items, total, is_certain=total == totals[0])


def _narrow(items: Sequence[Item], keep: Callable[[Item], list[Version]]) -> None:
    for item in items:
        item.likely = keep(item) or item.likely


def _by_own_points(versions: list[Version], catalogue: Catalogue) -> list[Version]:
    """Keep what costs as much as the line says. "Grunt (6)" may still be six, if grunts stack."""
    if not any(version.fits for version in versions):
        return versions
    return [
        version
        for version in versions
        if version.fits
        or (version.stated is None and version.is_usual and _stacks(version, catalogue))
        or not version.rows
    ]


def _stacks(version: Version, catalogue: Catalogue) -> bool:
    return all(catalogue.entries[row.unit].stacks for row in version.rows)


def _has_own_options(version: Version, catalogue: Catalogue) -> bool:
    return all(catalogue.entries[row.unit].option(id) for row in version.rows for id in row.options)


def _factions(versions: list[Version], catalogue: Catalogue) -> set[str]:
    return {catalogue.entries[v.rows[0].unit].faction if v.rows else "" for v in versions}


def _commonest(factions: Iterable[set[str]]) -> str:
    """Give the faction of most of the units whose faction is beyond doubt."""
    votes = Counter(faction for each in factions if len(each) == 1 for faction in each if faction)
    (first, most), (_, fewer) = [*votes.most_common(2), ("", 0), ("", 0)][:2]
    return first if most > fewer else ""


def _of_faction(versions: list[Version], faction: str, catalogue: Catalogue) -> list[Version]:
    kept = [each for each in versions if _factions([each], catalogue) <= {faction, ""}]
    return kept if any(each.rows for each in kept) else versions


def _usual(versions: list[Version]) -> list[Version]:
    """Keep the usual versions, and of those the ones whose name is nearest to what was typed."""
    usual = [version for version in versions if version.is_usual]
    nearest = min((version.distance for version in usual if version.rows), default=0)
    return [version for version in usual if not version.rows or version.distance == nearest]


def _by_total(items: Sequence[Item], total: int, is_certain: bool) -> None:
    """Settle what is open if just one choice adds up. Failing that, reconsider the rest too."""
    if all(item.chosen for item in items) and _cost(items) == total:
        return
    is_open = [item for item in items if item.chosen is None]
    doubtful = [item for item in items if item.chosen is None or len(item.likely) > 1]
    for tried in (is_open, doubtful) if is_certain else (is_open,):
        if not tried or prod(len(item.likely) for item in tried) > MOST_COMBINATIONS:
            continue
        rest = _cost(items) - _cost(tried)
        choices = product(*(item.likely for item in tried))
        fitting = [each for each in choices if rest + sum(v.cost for v in each) == total]
        if len(fitting) == 1:
            for item, version in zip(tried, fitting[0], strict=True):
                item.chosen = version
        if fitting:
            return


def _cost(items: Sequence[Item]) -> int:
    return sum(item.chosen.cost for item in items if item.chosen)
