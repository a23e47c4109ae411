"""Sentences that a log stores as a code and values, so that their words can change.

The rules call their game's `say("conceded", name)` and pass the result on like any string. A
`Worded` class keeps the code beside the words. The log stores only the code, and reading the log
puts today's words back. An entry of release 0.1.0 holds words and no code, and keeps its words.
"""

from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import force_setattr

from engine.core.storing import Coded, released_wording
from engine.core.wording import listed

Value = str | int | tuple[str, ...]
"""A name, a number, or names that are worded as a list."""


class Phrase(Struct, frozen=True, omit_defaults=True):
    """The stored form of a sentence or of a part of one."""

    code: str
    values: tuple["Value | Phrase", ...] = ()

    def words(self, released: bool = False) -> str:
        """Give today's wording, or with `released` the wording of release 0.1.0."""
        values = [_in_words(value, released) for value in self.values]
        prefix, _, code = self.code.partition(".")
        try:
            return _PHRASEBOOKS[prefix].template(code, released).format(*values)
        except LookupError:
            raise ValueError(f"there is no phrase {self.code!r} with those values") from None


def _in_words(value: Value | Phrase, released: bool) -> str | int:
    if isinstance(value, Phrase):
        return value.words(released)
    return listed(value) if isinstance(value, tuple) else value


Phrases = dict[str, Phrase] | UnsetType
"""The phrase behind each worded field of a value, by the field's name."""


class Said(str):
    """Words that remember their phrase. JSON takes only plain strings, which `str()` gives."""

    phrase: Phrase

    @classmethod
    def of(cls, words: str, phrase: Phrase) -> "Said":
        said = cls(words)
        said.phrase = phrase
        return said


_PHRASEBOOKS: dict[str, "Phrasebook"] = {}


class Phrasebook:
    """The wording of one package's codes. Logs hold the codes, so none is renamed or removed."""

    def __init__(self, package: str, wording: Mapping[str, str]) -> None:
        self.wording = dict(wording)
        self._package = package
        self._prefix = package.rpartition(".")[2]
        self._fixed: dict[str, Said] = {}  # Bots say phrases without values very often.
        _PHRASEBOOKS[self._prefix] = self

    def template(self, code: str, released: bool = False) -> str:
        old = released_wording(self._package, "phrases") if released else {}
        return old.get(code) or self.wording[code]

    def say(self, code: str, *values: Value) -> str:
        """Word a phrase. A value may itself have been said."""
        if not values and code in self._fixed:
            return self._fixed[code]
        stored = tuple(value.phrase if isinstance(value, Said) else value for value in values)
        phrase = Phrase(f"{self._prefix}.{code}", stored)
        said = Said.of(phrase.words(), phrase)
        if not values:
            self._fixed[code] = said
        return said


class Worded(Coded):
    """A mixin for a stored Struct that holds phrases. Its last field is `phrases: Phrases = UNSET`.

    Its worded fields are always plain strings, and two values with the same words are equal.
    """

    __slots__ = ()

    worded: ClassVar[tuple[str, ...]]
    """The names of the fields that may hold a phrase."""
    __struct_fields__: ClassVar[tuple[str, ...]]

    def __post_init__(self) -> None:
        known, phrases = self._phrases(), {}
        for field in self._worded_fields():
            words = self._read(field)
            if isinstance(words, Said):
                phrases[field] = words.phrase
                self._write(field, str(words))
            # Where other words are given beside a phrase, they take its place.
            elif field in known and words in ("", today := known[field].words()):
                phrases[field] = known[field]
                self._write(field, today)
        force_setattr(self, "phrases", phrases or UNSET)  # type: ignore[arg-type]

    def said(self, field: str) -> str:
        """Give a field with its phrase, to pass on to another stored value."""
        phrase = self._phrases().get(field)
        return Said.of(self._read(field), phrase) if phrase else self._read(field)

    def drop_words(self) -> None:
        for field in self._phrases():
            self._write(field, "")

    def use_released_words(self) -> None:
        for field, phrase in self._phrases().items():
            self._write(field, phrase.words(released=True))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[Any, ...]:
        return tuple([getattr(self, name) for name in self.__struct_fields__ if name != "phrases"])

    def _phrases(self) -> dict[str, Phrase]:
        return {} if self.phrases is UNSET else self.phrases  # type: ignore[attr-defined]

    # A class whose words lie deeper than its own fields overrides the next three methods.

    def _worded_fields(self) -> tuple[str, ...]:
        return self.worded

    def _read(self, field: str) -> str:
        words: str = getattr(self, field)
        return words

    def _write(self, field: str, words: str) -> None:
        force_setattr(self, field, words)  # type: ignore[arg-type]
