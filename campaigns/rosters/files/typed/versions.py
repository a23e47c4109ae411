"""The rows that one unit's phrase could stand for."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, product
from math import prod

from msgspec import structs

from campaigns.rosters.files.drafts import experience_text
from campaigns.rosters.files.typed.phrases import Phrase
from campaigns.rosters.files.typed.sharing import Options, shares
from campaigns.rosters.files.typed.vocabulary import CLOSE, Sense, Squad, Vocabulary
from engine.core.catalogue import Catalogue, CatalogueEntry
from engine.core.problems import MOST_COPIES
from engine.core.roster import RosterUnit
from engine.core.wording import counted

MOST_VERSIONS = 24
_LARGEST_COUNT = 20
"""A greater bare number after a unit that does not stack is its points."""
_DEAREST_ROW = 500
"""So is a greater one after a unit that stacks, if that many would cost more than this."""

Shape = tuple[list[tuple[int, Options]], bool]
"""Each row's count and added options, and whether people usually mean that."""


@dataclass(frozen=True)
class Version:
    rows: tuple[RosterUnit, ...]
    """There are none where the words are taken as a title or a heading."""
    cost: int = 0
    is_usual: bool = True
    """Whether people usually mean this. Any other version needs points that bear it out."""
    distance: int = 0
    stated: int | None = None
    """The points that the line gives for it."""
    habit: str = ""
    """How it takes a bare number after the name: as "points" or as a "count"."""

    @property
    def fits(self) -> bool:
        return self.stated == self.cost


def describe(rows: tuple[RosterUnit, ...], catalogue: Catalogue) -> str:
    """Word some rows for the player, as in "2 × Rifleman with Bayonet (24 points)"."""
    texts = []
    for row in rows:
        options = " + ".join(
            f"{n} {catalogue.option_name(id)}".removeprefix("1 ") for id, n in row.options.items()
        )
        parts = (
            f"{row.count} × {catalogue.unit_name(row.unit)}",
            f" “{row.name}”" if row.name else "",
            (f": {options}" if catalogue.of_cards else f" with {options}") if options else "",
            f", {rank}" if (rank := experience_text(row.level, row.bonus, row.frags)) else "",
            "" if catalogue.of_cards else f" ({counted(catalogue.cost(row), 'point')})",
        )
        texts.append("".join(parts))
    return "; ".join(texts)


def versions_of(phrase: Phrase, vocabulary: Vocabulary, is_export: bool) -> list[Version]:
    """An export means exactly what it says, so it gets no second reading of its counts."""
    versions: dict[str, Version] = {}
    for sense in _senses(phrase):
        maker = _Maker(phrase, sense, vocabulary, is_export)
        for version in islice(maker.versions(), MOST_VERSIONS):
            key = describe(version.rows, vocabulary.catalogue)
            known = versions.setdefault(key, version)
            if (version.fits, version.is_usual) > (known.fits, known.is_usual):
                versions[key] = version
    return list(versions.values())


def _senses(phrase: Phrase) -> list[Sense]:
    """Give the nearest sense for each entry."""
    best: dict[str, Sense] = {}
    for sense in phrase.senses:
        best.setdefault(sense.id, sense)
    return list(best.values())


class _Maker:
    """It makes the versions in which a phrase names one entry."""

    def __init__(
        self, phrase: Phrase, sense: Sense, vocabulary: Vocabulary, is_export: bool
    ) -> None:
        self.phrase, self.sense, self.is_export = phrase, sense, is_export
        self.catalogue = vocabulary.catalogue
        self.entry: CatalogueEntry = self.catalogue.entries[sense.id]
        self.squad = vocabulary.squads.get(sense.id)
        self.whole = [phrase, *phrase.parts]
        details = {key: value for each in self.whole for key, value in each.details.items()}
        self.row = RosterUnit(
            sense.id,
            details.get("name", ""),
            level=int(details.get("level", 1)),
            frags=int(details.get("frags", 0)),
            bonus=details.get("bonus", ""),
        )

    def versions(self) -> Iterator[Version]:
        for options, size, stated, plain in self._option_sets():
            for count, bare_size, base in self._figures(stated):
                for shapes, usual in self._shapes(count, size, bare_size, options, base.stated):
                    for rows, natural in self._rows(shapes, options):
                        cost = sum(map(self.catalogue.cost, rows))
                        is_usual = plain and usual and natural
                        is_usual &= base.is_usual or base.stated == cost
                        yield replace(base, rows=rows, cost=cost, is_usual=is_usual)

    def _option_sets(self) -> Iterator[tuple[Options, int | None, int | None, bool]]:
        """Give each way to take the parts: the options, a size, the points, and if it is usual."""
        ways = [list(self._ways(part)) for part in self.phrase.parts if part.term]
        if prod(map(len, ways)) > MOST_VERSIONS:
            # The cut below must not hide that two ways are equally usual.
            ways = [[way for way in each if way[3]] or each for each in ways]
        for chosen in islice(product(*ways), MOST_VERSIONS):
            options = sum((way[0] for way in chosen), Options())
            size = next((way[1] for way in chosen if way[1] is not None), None)
            stated = next((way[2] for way in reversed(chosen) if way[2] is not None), None)
            yield options, size, stated, all(way[3] for way in chosen)

    def _ways(self, part: Phrase) -> Iterator[tuple[Options, int | None, int | None, bool]]:
        is_beside = part.line is self.phrase.line
        count = 1 if part.count is None else part.count
        if part.role == "models":
            if part.count is None and part.numbers:
                return
            figure = part.numbers[-1] if part.points is None and part.numbers else part.points
            for options, size, usual in self._models(part, count):
                yield options, size, figure if is_beside else None, usual
            return
        senses = [sense for sense in part.senses if self.entry.option(sense.id)]
        nearest = [sense for sense in part.senses if sense.distance == part.senses[0].distance]
        if not senses or (nearest[0].distance == 0 and senses[0].distance):
            senses = nearest
        senses = [sense for sense in senses if senses[0].distance or not sense.distance]
        for id in dict.fromkeys(sense.id for sense in senses):
            distance = min(sense.distance for sense in senses if sense.id == id)
            usual = distance == senses[0].distance
            usual &= bool(self.entry.option(id)) or (distance <= CLOSE and not self.sense.distance)
            price = self.catalogue.option_price(self.entry.id, id)
            for number, figure, likely in self._amounts(part, count, id, price):
                is_own = figure == number * price and price > 0
                stated = figure if is_beside and not is_own else None
                yield Options({id: number}), None, stated, usual and likely

    def _amounts(
        self, part: Phrase, count: int, id: str, price: int
    ) -> Iterator[tuple[int, int | None, bool]]:
        """A bare number after an option is how many there are, its price, or the unit's points."""
        if not part.numbers:
            yield count, part.points, True
            return
        first, most = part.numbers[0], self.catalogue.options[id].most
        figure = part.numbers[-1] if part.points is None else part.points
        could_count = part.count is None and first <= min(most, _LARGEST_COUNT)
        is_only_figure = part.points is None and len(part.numbers) == 1
        if could_count:
            yield first, None if is_only_figure else figure, first != price or not is_only_figure
        if is_only_figure or not could_count:
            is_plain = first in (price, 0) or first > min(self.entry.points, _LARGEST_COUNT)
            yield count, figure, is_plain or part.count is not None

    def _models(self, part: Phrase, count: int) -> Iterator[tuple[Options, int | None, bool]]:
        """Models after their squad's name are either added to it, or all that it has."""
        if self.squad is None:
            return
        named = {sense.id for sense in part.senses} & set(self.squad.recruits)
        extras = [each for each in _recruited(self.squad, count) if not named or set(each) <= named]
        could_be_all = part.count is not None and _recruited(self.squad, count - self.squad.size)
        is_all = bool(could_be_all) and (part.joint in ("(", ":", "of") or not extras)
        for options in extras:
            yield options, None, not is_all
        if could_be_all:
            yield Options(), count, part.joint != "+"

    def _figures(self, stated: int | None) -> Iterator[tuple[int | None, int | None, Version]]:
        """Give each way to take the figures: a count, a size, and what is known of the version."""
        phrase, entry = self.phrase, self.entry
        stated = phrase.points if stated is None else stated
        base = Version((), distance=self.sense.distance, stated=stated)
        if not phrase.numbers:
            yield phrase.count, None, base
            return
        first, last = phrase.numbers[0], phrase.numbers[-1]
        is_alone = len(phrase.numbers) == 1 and phrase.points is None
        is_size = self.squad is not None and (self.sense.kind == "unit" or phrase.count is not None)
        counting = replace(base, habit="count")
        if len(phrase.numbers) > 1 and stated is None:
            counting = replace(base, stated=last)
        if is_size and first <= _LARGEST_COUNT:
            yield phrase.count, first, counting
        if phrase.count is None and first <= (MOST_COPIES if entry.stacks else _LARGEST_COUNT):
            is_dear = entry.points > _LARGEST_COUNT or first < entry.points
            is_modest = first <= _LARGEST_COUNT or first * entry.points <= _DEAREST_ROW
            is_counted = entry.stacks or self.catalogue.of_cards or self.squad is not None
            usual = (is_counted or is_dear) and is_modest and not is_size
            yield first, None, replace(counting, is_usual=usual or not (is_alone or is_size))
        if self.catalogue.of_cards and phrase.count is None:
            return
        if is_alone or phrase.count is not None or first > _LARGEST_COUNT:
            is_priced = last in (entry.points, entry.points * (phrase.count or 1))
            is_large = last > _LARGEST_COUNT and (phrase.count is not None or not entry.stacks)
            stated = last if stated is None else stated
            usual = is_priced or is_large
            yield phrase.count, None, replace(base, stated=stated, habit="points", is_usual=usual)

    def _shapes(
        self,
        count: int | None,
        size: int | None,
        bare: int | None,
        options: Options,
        stated: int | None,
    ) -> Iterator[Shape]:
        """`size` counts a squad's ordinary models, and `bare` all of them."""
        phrase, squad = self.phrase, self.squad
        everyone = next((each.size for each in self.whole if each.size is not None), bare)
        if squad is None:
            yield from self._copies(count if everyone is None else everyone, stated)
        elif everyone is not None:
            yield from _sized(squad, 1 if count is None else count, everyone, options, True)
        elif size is not None:
            yield from _sized(squad, 1 if count is None else count, size, options, False)
        elif self.sense.kind == "unit" or self.is_export or count in (0, 1):
            yield [(1 if count is None else count, Options())], phrase.groups is None
        elif phrase.groups is not None:
            yield from _sized(squad, phrase.groups, count or squad.size, options, False)
        elif count is not None:
            yield from _counted(squad, count, options)
        else:
            has_recruits = any(options[id] for id in squad.recruits)
            yield [(1, Options())], squad.size > 1 or has_recruits or not phrase.is_plural
            for more in range(1, 0 if has_recruits else sum(squad.recruits.values()) + 1):
                yield from (([(1, each)], False) for each in _recruited(squad, more))

    def _copies(self, count: int | None, stated: int | None) -> Iterator[Shape]:
        """With no count, the points of a unit that stacks may tell how many there are."""
        groups, price = self.phrase.groups or 1, self.entry.points
        yield [(groups * (1 if count is None else count), Options())], True
        could_be_many = count is None and (self.entry.stacks or self.phrase.is_plural)
        if could_be_many and stated and stated <= price * MOST_COPIES and stated % price == 0:
            yield [(stated // price, Options())], True

    def _rows(
        self, shapes: list[tuple[int, Options]], options: Options
    ) -> Iterator[tuple[tuple[RosterUnit, ...], bool]]:
        """The options of several copies are each copy's, or else are shared out among them."""

        def row(count: int, chosen: Options) -> RosterUnit:
            return structs.replace(self.row, count=count, options=dict(chosen))

        count, added = shapes[0]
        each = tuple(row(count, options + added) for count, added in shapes)
        if len(shapes) > 1:
            yield each, not options
            return
        if count < 2 or not options or self.is_export:
            yield each, True
            return
        typed = self._counted_options(options)
        few = Options({id: n for id, n in options.items() if id in typed and n < count})
        if not few and any(part.each for part in self.whole):
            yield each, True
            return
        known = [self.catalogue.options[id] for id in options]
        is_excess = any(options[option.id] > option.most for option in known)
        clash = len(known) > 1 and set.intersection(*(set(option.fills) for option in known))
        if clash and options.total() == count:
            yield tuple(row(n, Options({id: 1})) for id, n in options.items()), True
            yield each, False
        elif few:
            # "3 squads, 1 medic" may mean one in all or one each. Only points or the player know.
            rest = options - few
            even = {id: n // count for id, n in rest.items() if id in typed and n % count == 0}
            common = Options({**rest, **even}) + added
            for share in shares(count, few):
                yield tuple(row(n, common + own) for n, own in share), True
            yield each, True
        elif all(number % count == 0 for number in options.values()):
            is_gear = all(option.most > _LARGEST_COUNT for option in known)
            yield each, not is_excess
            shared = Options({id: number // count for id, number in options.items()})
            yield (row(count, shared + added),), is_excess or is_gear
        else:
            yield each, True

    def _counted_options(self, options: Options) -> set[str]:
        """List the options whose number was typed, with no "each" beside it."""
        found: set[str] = set()
        for place, part in enumerate(self.phrase.parts):
            if part.each or (place == 0 and self.phrase.each):
                continue
            ids = {sense.id for sense in part.senses}
            if part.role == "models" and self.squad:
                ids |= set(self.squad.recruits)
            found |= {id for id in ids if part.count is not None or options[id] in part.numbers}
        return found


def _recruited(squad: Squad, more: int) -> list[Options]:
    """List the ways to add `more` ordinary models."""
    numbers = product(*(range(most + 1) for most in squad.recruits.values()))
    return [+Options(dict(zip(squad.recruits, n, strict=True))) for n in numbers if sum(n) == more]


def _sized(
    squad: Squad, copies: int, size: int, options: Options, counts_everyone: bool
) -> Iterator[Shape]:
    """Bring a squad to `size`, which may or may not count its specialists."""
    held = squad.size + sum(options[id] for id in squad.recruits)
    specialists = sum(options[id] for id in squad.specialists)
    apart = _recruited(squad, size - held)
    together = _recruited(squad, size - held - specialists) if specialists else []
    for added in apart:
        yield [(copies, added)], not (counts_everyone and together)
    for added in together:
        yield [(copies, added)], counts_everyone or not apart


def _counted(squad: Squad, count: int, options: Options) -> Iterator[Shape]:
    """A count of models is one squad of that size. Less often it is several squads."""
    if any(options[id] for id in squad.recruits):
        yield from (
            ([(1, a)], count == squad.size > 1) for a in _recruited(squad, count - squad.size)
        )
        yield from ((shape, False) for shape, _ in _sized(squad, 1, count, options, False))
    else:
        yield from _sized(squad, 1, count, options, False)
    squads = -(-count // (squad.size + sum(squad.recruits.values())))
    if 1 < squads <= _LARGEST_COUNT:
        sizes = Counter((count + place) // squads for place in reversed(range(squads)))
        ways = [(n, _recruited(squad, size - squad.size)) for size, n in sizes.items()]
        if all(added for _, added in ways):
            yield [(n, added[0]) for n, added in ways], False
    yield [(count, Options())], False
