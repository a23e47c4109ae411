"""Cutting a line into counts, points, marks, the catalogue's names, and leftover words."""

import re
import unicodedata
from dataclasses import dataclass, replace

from campaigns.rosters.files.typed.vocabulary import (
    CLOSE,
    GROUPS,
    LOOSE,
    WORD,
    Kind,
    Sense,
    Vocabulary,
    joints_in,
    stem,
)

_FIGURE = r"\d{1,3}(?:,000|,[1-9]\d0)(?!\d)|\d{1,9}"
_POINTS = r"(?:pts?\b|points?\b|p\b(?!-))"
_TOKEN = re.compile(
    rf"""(?P<name>"[^"]*")
    |(?P<points>(?:{_FIGURE})[ -]*{_POINTS}|(?:pts|points|cost)\ ?[:=]\ ?\d{{1,6}})
    |(?P<level>(?:level|lvl|lv)\.?\ ?\d{{1,3}}\b)
    |(?P<frags>\d{{1,6}}\ ?frags?\b)
    |(?P<size>\d{{1,3}}[ -](?:models?|minis?|men|man|strong)\b)
    |(?P<times>\d{{1,6}}(?:\.0)?(?:\ *(?:x(?![^\W\d_])|[×*])|x(?=[^\W\d_])))
    |(?P<by>[x×*]\ *\d{{1,6}}\b(?!\ *{_POINTS}))
    |(?P<number>\d{{1,6}}(?:\.0)?\b(?!\.\d))
    |(?P<mark>w/(?!y\b)|[,;:+&/|()\[\]{{}}=@–—]|(?<!\w)-|-(?!\w))
    |(?P<word>\d+\.\d+|{WORD})""",
    re.IGNORECASE | re.VERBOSE,
)
_NUMBERS = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
_MARKS = {
    **dict.fromkeys(("&", "and", "plus"), "+"),
    **dict.fromkeys(("w/", "w", "with", "armed", "equipped", "led", "carrying", "has"), "with"),
    **dict.fromkeys((";", "/", "|", "then"), ","),
    **dict.fromkeys("-–—=@", ":"),
    **dict.fromkeys("[{", "("),
    **dict.fromkeys("]}", ")"),
    **dict.fromkeys(("each", "both", "all", "apiece"), "each"),
    **dict.fromkeys(("including", "incl", "inc"), "including"),
    "of": "of",
}
_FILLERS = ("a", "an", "the", "by", "free", "also", "x")


@dataclass(frozen=True)
class Token:
    kind: str
    """A group of `_TOKEN`, or "bonus", "group", or "term" for a name that the catalogue knows."""
    text: str
    start: int
    end: int
    senses: frozenset[Sense] = frozenset()

    @property
    def number(self) -> int:
        return int(re.findall(r"\d+", self.text.replace(",", ""))[0])

    def means(self, *kinds: Kind) -> list[Sense]:
        senses = (sense for sense in self.senses if sense.kind in kinds)
        return sorted(senses, key=lambda sense: (sense.distance, sense.kind, sense.id, sense.name))

    def is_mark(self, *marks: str) -> bool:
        return self.kind == "mark" and self.text in marks


def tokens_of(text: str, vocabulary: Vocabulary) -> list[Token]:
    raw = _cut(text)
    tokens, place = [], 0
    while place < len(raw):
        token, after = _term(text, raw, place, vocabulary) or (raw[place], place + 1)
        if token.is_mark("+") and (bonus := _bonus(raw[place : place + 3], vocabulary)):
            token, after = bonus, place + 3
        if not (token.kind == "word" and token.text.casefold() in _FILLERS):
            tokens.append(_classified(token))
        place = after
    return tokens


def _cut(text: str) -> list[Token]:
    """Blank the markup and the player's own names, keeping every other character in its place."""
    plain = re.sub("[“”„«»]", '"', text)
    if plain.count('"') > 2 and _is_one_name(plain):
        first, last = plain.index('"') + 1, plain.rindex('"')
        plain = plain[:first] + "_" * (last - first) + plain[last:]
    plain = re.sub(r"\*\*|^\*|\*$", lambda found: " " * len(found[0]), plain)
    plain = "".join(c if len(wide := unicodedata.normalize("NFKC", c)) > 1 else wide for c in plain)
    tokens = []
    for found in _TOKEN.finditer(plain):
        kind, (start, end) = found.lastgroup or "", found.span()
        tokens.append(
            Token(kind, text[start + 1 : end - 1] if kind == "name" else found[0], start, end)
        )
    return tokens


def _is_one_name(text: str) -> bool:
    """Tell a name with quotation marks inside it from the names of several units."""
    as_exported = re.fullmatch(r'\d+ x [^"]+ ".*"(: [^"]*)? \[[^"]*\]', text)
    between = text.split('"')[2:-1:2]
    return bool(as_exported) or not any(part.startswith(" ") or joints_in(part) for part in between)


def _term(
    text: str, raw: list[Token], start: int, vocabulary: Vocabulary
) -> tuple[Token, int] | None:
    """Find the longest name that begins at `start`, and the place of the token after it."""
    first, found = raw[start], None
    if first.kind not in ("word", "number") or not stem(first.text):
        return None
    keys = {"": 0}
    for place in range(start, len(raw)):
        token = raw[place]
        if token.kind == "mark" or token.text.casefold() == "and":
            continue
        keys = _longer(keys, token, vocabulary) if token.kind in ("word", "number") else {}
        if not keys:
            break
        words = text[first.start : token.end]
        senses = frozenset(
            replace(sense, distance=sense.distance + distance)
            for key, distance in keys.items()
            for sense in vocabulary.senses.get(key, ())
            if joints_in(words) <= joints_in(sense.name.replace("-", " - "))
            and not (_is_possessive(token.text) and not _is_possessive(sense.name))
        )
        is_vague = place == start and len(vocabulary.completions(stem(token.text))) > 1
        if senses and not is_vague:
            found = Token("term", words, first.start, token.end, senses), place + 1
    initials = first.text.upper()
    if not found and initials in vocabulary.senses and (first.text.isupper() or len(initials) > 2):
        return replace(first, kind="term", senses=frozenset(vocabulary.senses[initials])), start + 1
    return found


def _longer(keys: dict[str, int], token: Token, vocabulary: Vocabulary) -> dict[str, int]:
    """Add a word to each beginning of a name, as it stands or as the word that it abbreviates."""
    word = stem(token.text)
    abbreviation = CLOSE if "" not in keys else LOOSE
    endings = dict.fromkeys(vocabulary.completions(word), abbreviation) | {word: 0}
    return {
        key + ending: distance + more
        for key, distance in keys.items()
        for ending, more in endings.items()
        if key + ending in vocabulary.beginnings
    }


def _is_possessive(text: str) -> bool:
    return text.casefold().endswith(("'s", "’s"))


def _bonus(tokens: list[Token], vocabulary: Vocabulary) -> Token | None:
    words = [token.text.upper() for token in tokens]
    if len(words) == 3 and words[1] == "1" and words[2] in vocabulary.catalogue.bonuses:
        return Token("bonus", words[2], tokens[0].start, tokens[2].end)
    return None


def _classified(token: Token) -> Token:
    word = token.text.casefold()
    if token.kind in ("word", "mark") and word in _MARKS:
        return replace(token, kind="mark", text=_MARKS[word])
    if token.kind == "word" and word in _NUMBERS:
        return replace(token, kind="number", text=str(_NUMBERS.index(word) + 1))
    if token.kind == "word" and stem(word) in GROUPS:
        return replace(token, kind="group")
    return token
