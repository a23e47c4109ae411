"""Every name that a catalogue's units, models, options and headings go by, in full or cut short."""

import difflib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Literal

from campaigns.rosters.files.lookup import spelling
from engine.core.catalogue import Catalogue, CatalogueEntry, UnitCard
from engine.core.roster import RosterUnit

Kind = Literal["unit", "model", "option", "heading"]

WORD = r"[^\W_]+(?:['’][^\W_]+)*"
GROUPS = ("squad", "pack", "team", "unit")
"""These words mean several models, as in "a squad of 7"."""
CLOSE, LOOSE = 1, 10
"""The distance of a name that lacks its faction or rank, and of each other word that it lacks."""
_HEADINGS = [
    "army",
    "army list",
    "list",
    "roster",
    "force",
    "main force",
    "detachment",
    "deck",
    "main deck",
    "deck list",
    "cards",
    "units",
    "hq",
    "troops",
    "support",
    "heavy support",
    "fast attack",
    "elites",
    "core",
    "characters",
    "heroes",
    "leaders",
    "configuration",
    "faction",
]
OPTION_HEADINGS = ("options", "upgrades", "wargear", "gear", "equipment", "weapons", "selections")
_RANKS = {
    "private": "pvt",
    "corporal": "cpl",
    "sergeant": "sgt",
    "sarge": "sgt",
    "lieutenant": "lt",
    "captain": "cpt",
    "capt": "cpt",
}
_DESIGNATIONS = {*_RANKS.values(), "wo", "mk", "ua", "deck", "for"}
_SMALL_WORDS = {"", "a", "the", "of", "with", "in", "for", *GROUPS}


@dataclass(frozen=True)
class Sense:
    """One thing that a run of words can name."""

    kind: Kind
    id: str
    name: str
    distance: int = 0
    """How far the words are from the full name. It is 0 for the name itself or an alias."""


@dataclass(frozen=True)
class Squad:
    """An entry whose options add models."""

    size: int
    recruits: dict[str, int]
    """The options that add one more of its ordinary models, each with the most allowed."""
    specialists: frozenset[str]
    """The options that add any other model."""


def stem(word: str) -> str:
    plain = spelling(word)
    return _RANKS.get(plain, plain)


def joints_in(text: str) -> set[str]:
    """List the marks that would part two names. A name spans only those that it has itself."""
    text = re.sub(r"\band\b|&", "+", text.casefold())
    text = re.sub(r" -|- |[–—]", "=", text)
    return set(re.findall(r"[,;:+/|()=@{}\[\]]", text))


class Vocabulary:
    def __init__(
        self, catalogue: Catalogue, card: Callable[[RosterUnit], UnitCard] | None = None
    ) -> None:
        self.catalogue = catalogue
        self.squads: dict[str, Squad] = {}
        self.senses: dict[str, set[Sense]] = defaultdict(set)
        """The senses of each key, which is the stems of some words run together."""
        self._words: set[str] = set()
        self._factions = {stem(name): id for id, name in catalogue.factions.items()}
        for entry in catalogue.entries.values():
            self._learn_unit(entry)
            if card and not catalogue.of_cards:
                self._learn_squad(entry, card)
        for option in catalogue.options.values():
            self._learn("option", option.id, (option.name, *option.aliases))
            self._add(option.id.split("-"), Sense("option", option.id, option.name))
        categories = {entry.category for entry in catalogue.entries.values()}
        for name in {*categories, *catalogue.factions.values(), *_HEADINGS, *OPTION_HEADINGS}:
            self._add(name.split(), Sense("heading", name.casefold(), name))
        self.beginnings = {key[:end] for key in self.senses for end in range(len(key) + 1)}
        self.completions = lru_cache(1_000)(self._completions)
        self._by_key = lru_cache(self._senses_by_key)

    def faction_named(self, text: str) -> str:
        return self._factions.get(stem(text), "")

    def nearest(self, text: str, kinds: Sequence[Kind], likeness: float = 0.75) -> list[Sense]:
        """Give up to three things whose names are like `text`, with the likest first."""
        senses = self._by_key(tuple(kinds))
        typed = spelling(text)[:60]
        # Comparing is slow, and a slip of the fingers rarely changes both ends of a name.
        alike = [key for key in senses if key[:1] == typed[:1] or key[-2:] == typed[-2:]]
        keys = difflib.get_close_matches(typed, alike, 6, likeness)
        likest: dict[str, Sense] = {}
        for key in keys:
            likest.setdefault(senses[key].id, senses[key])
        return list(likest.values())[:3]

    def _senses_by_key(self, kinds: tuple[Kind, ...]) -> dict[str, Sense]:
        return {
            key: sense
            for key, senses in self.senses.items()
            for sense in sorted(senses, key=lambda each: (-each.distance, each.kind, each.name))
            if sense.kind in kinds and sense.distance < LOOSE
        }

    def _completions(self, word: str) -> list[str]:
        """List the known words that an unknown one may stand for, as "inf" does for "infantry"."""
        if word in self._words or len(word) < 3 or not word.isalpha():
            return []
        return [
            known
            for known in self._words
            if known.startswith(word)
            or (len(word) > 4 and known.endswith(word))
            or (word.endswith("ie") and known == f"{word[:-2]}y")
        ]

    def _learn_unit(self, entry: CatalogueEntry) -> None:
        self._learn("unit", entry.id, (entry.name, *entry.aliases), entry.faction)
        self._add(entry.id.split("-"), Sense("unit", entry.id, entry.name))
        if faction := self.catalogue.factions.get(entry.faction):
            self._add([faction, *entry.name.split()], Sense("unit", entry.id, entry.name, CLOSE))

    def _learn_squad(self, entry: CatalogueEntry, card: Callable[[RosterUnit], UnitCard]) -> None:
        def models(options: dict[str, int]) -> dict[str, int]:
            return {m.name: m.count for m in card(RosterUnit(entry.id, options=options)).models}

        base = models({})
        added = {
            option.id: name
            for option in entry.options
            if sum((more := models({option.id: 1})).values()) > sum(base.values())
            for name in more
            if more[name] > base.get(name, 0)
        }
        if not added:
            return
        ordinary = max(base, key=base.__getitem__)
        alike = [id for id, name in added.items() if name.split()[-1] == ordinary.split()[-1]]
        recruits = {option.id: option.most for option in entry.options if option.id in alike}
        specialists = frozenset(added) - set(recruits)
        self.squads[entry.id] = Squad(sum(base.values()), recruits, specialists)
        names = (
            re.sub(rf"(?i) ({'|'.join(GROUPS)})$", "", n) for n in (entry.name, *entry.aliases)
        )
        self._learn("model", entry.id, (ordinary, ordinary.split()[-1], *names), entry.faction)

    def _learn(self, kind: Kind, id: str, names: Iterable[str], faction: str = "") -> None:
        for name in names:
            words = [word for word in re.findall(WORD, name) if stem(word)]
            self._add(words, Sense(kind, id, name))
            for part, distance in self._parts(words, faction):
                self._add(part, Sense(kind, id, name, distance))
            if len(words) > 1 and not self.catalogue.of_cards:
                initials = "".join(word[0] for word in words).upper()
                self.senses[initials].add(Sense(kind, id, name, LOOSE))

    def _parts(self, words: list[str], faction: str) -> Iterator[tuple[list[str], int]]:
        """Give the runs of a name's words that may stand for it, each with its distance."""
        for start, end in combinations(range(len(words) + 1), 2):
            part, lacking = words[start:end], words[:start] + words[end:]
            telling = [w for w in map(stem, part) if w not in (*_SMALL_WORDS, *self._factions)]
            if not lacking or not any(len(word) > 2 and word[0].isalpha() for word in telling):
                continue
            if all(self._is_designation(word, faction) for word in lacking):
                yield part, CLOSE
            elif not self.catalogue.of_cards:
                # Cards are named in everyday words, so a part of a name proves nothing there.
                yield part, LOOSE * len(lacking)

    def _is_designation(self, word: str, faction: str) -> bool:
        """Whether a name is usually said without this word: a faction, a rank or a mark number."""
        plain = stem(word)
        is_rank = plain in _DESIGNATIONS and self.catalogue.of_cards
        return is_rank or self._factions.get(plain) == faction or bool(re.search(r"\d", word))

    def _add(self, words: Iterable[str], sense: Sense) -> None:
        stems = [stem(word) for word in words]
        self._words.update(stems)
        self.senses["".join(stems)].add(sense)
