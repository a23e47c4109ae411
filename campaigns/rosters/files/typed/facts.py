"""The lines that hold no unit: totals, limits, labelled facts, and headings."""

import re
from dataclasses import dataclass

from campaigns.rosters.files.resolving import other_game_of
from campaigns.rosters.files.typed.layout import Line
from campaigns.rosters.files.typed.tokens import Token
from campaigns.rosters.files.typed.vocabulary import LOOSE, Vocabulary

NAME_LABELS = ("name", "title", "force", "army", "list", "roster", "deck")
_LABELLED = re.compile(
    rf"(?:(?:army|list|roster|deck|force) (?=name))?({'|'.join(NAME_LABELS)}|game|ranks|player"
    r"|author|date|categories|rules|profiles)[*_]* ?:[*_]{0,2}(?<=[:*_]) ?(.*)",
    re.IGNORECASE,
)
_CREDIT = re.compile(r"(created|exported|generated|made|built) (with|by|in|using) ", re.IGNORECASE)
_RESERVE = re.compile(r"\b(side ?board|maybe(board)?|reserves?|opponents?|bench)\b", re.IGNORECASE)
_ASIDE = re.compile(
    r"\b(dropp(ed|ing)|remov(e|ed|ing)|cuts?|minus|less|without|except|exclud(ed?|ing)|deleted?"
    r"|swap(s|ped)?|replac(e|ed|ing)|instead|out|benched|scrapped|sold|unused|not|was|previously"
    r"|optional(ly)?|possibl[ey]|perhaps|might|could|if|consider(ing)?|alt|alternat\w+|ideas?"
    r"|spares?|backups?|subs|substitutes?|tb[cd]|wish ?list|want(ed)?|to (buy|paint|add|get)"
    r"|next|later|future|soon|tomorrow|eventually|last (week|time|game)|dead|killed|casualties"
    r"|enemy|versus|vs|against)\b",
    re.IGNORECASE,
)
_TOTALS = {"total", "sum", "cost", "spent", "used", "card", "cards"}
_LIMITS = {"limit", "max", "maximum", "cap", "most", "game"}
_PARTS = {"left", "remaining", "spare", "unspent", "subtotal", "sub"}
_MEASURES = {"points", "point", "pts", "pt", "p"}
_OTHERS = {"grand", "army", "list", "deck", "size", "in", "of", "out", "no", "exactly", "value"}


@dataclass(frozen=True)
class Figures:
    """What a line says of the whole list's points. A subtotal says nothing."""

    total: int | None = None
    limit: int | None = None
    either: int | None = None
    """A figure such as "400 points", which may be the total or the limit."""


def labelled(line: Line) -> tuple[str, str]:
    """Give the label and the value of a line such as "Game: Chess"."""
    found = _LABELLED.fullmatch(line.body.lstrip("*_"))
    return (found[1].casefold(), found[2]) if found else ("", "")


def figures_in(line: Line) -> Figures | None:
    text = re.sub(r"(?<=\d)[,. ](?=\d\d0\b)(?<!\d\d\d.)", "", line.plain.casefold())
    words = set(re.findall(r"[^\W\d_]+", text))
    numbers = [int(number) for number in re.findall(r"(\d{1,9})(?:\.0+\b)?", text)]
    if words - {*_TOTALS, *_LIMITS, *_PARTS, *_MEASURES, *_OTHERS} or len(numbers) > 3:
        return None
    if "no limit" in text:
        return Figures(numbers[0] if numbers else None, 0)
    if not numbers or not (words or "/" in text):
        return None
    if words & _PARTS:
        return Figures(*numbers[:-1])
    if len(numbers) > 1:
        limit_is_first = _LIMITS & set(re.findall(r"[a-z]+", re.split(r"\d", text)[0]))
        return Figures(numbers[1], numbers[0]) if limit_is_first else Figures(*numbers[:2])
    if words & _LIMITS:
        return Figures(limit=numbers[0])
    return Figures(total=numbers[0]) if words & _TOTALS else Figures(either=numbers[0])


def figures_in_title(tokens: list[Token]) -> Figures:
    """Find the points in a title, as in "Night Shift (243/250)" or "Night Shift, 400 pts"."""
    for first, mark, second in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_slash = mark.is_mark(",") and second.start - first.end in (1, 3)
        if not (first.kind == "number" and is_slash and second.kind in ("number", "points")):
            continue
        # A date such as 3/10 or 12/2025 is no total.
        if second.number % 5 == 0 and 12 < first.number <= second.number <= 4 * first.number:
            return Figures(first.number, second.number)
    return Figures(either=next((t.number for t in tokens if t.kind == "points"), None))


def is_credit(line: Line) -> bool:
    """Whether a list builder signed its work here."""
    return bool(_CREDIT.match(line.plain))


def sets_aside(text: str) -> bool:
    """Whether the units under or after these words are probably no part of the list."""
    return names_a_reserve(text) or bool(_ASIDE.search(text))


def names_a_reserve(text: str) -> bool:
    """Whether the words set units aside even on the first line, where "Next week" is a title."""
    return bool(_RESERVE.search(text))


def labels_a_figure(text: str) -> bool:
    """Whether words such as "Total" or "Points left" announce a figure, and so are no name."""
    words = set(re.findall(r"[^\W\d_]+", text.casefold()))
    return bool(words & {*_TOTALS, *_MEASURES, "limit", "subtotal", "remaining"})


def is_only_units(tokens: list[Token], vocabulary: Vocabulary) -> bool:
    """Whether the words name a unit, however loosely, and hold nothing that is unknown."""
    return all(token.kind != "word" for token in tokens) and any(
        token.means("unit", "model") and not vocabulary.faction_named(token.text)
        for token in tokens
    )


def is_known_heading(line: Line, tokens: list[Token], vocabulary: Vocabulary) -> bool:
    """Whether the line holds only a heading and its figures, as in "Troops (132 pts)"."""
    terms = [token for token in tokens if token.kind == "term"]
    strays = [
        token
        for token in tokens
        if token.kind in ("word", "name", "times", "by")
        and token.text.casefold() not in (*_TOTALS, "subtotal", "none", "min", "max")
    ]
    if not terms or strays or not all(map(is_heading, terms)):
        return False
    if tokens[0].kind == "number" and terms[0].means("unit", "model"):
        return False
    if line.is_heading:
        return True
    # "3 Events" heads some cards of a deck, but "3 Troops" stands for units that are not named.
    is_category = vocabulary.catalogue.of_cards and not vocabulary.faction_named(terms[0].text)
    return tokens[0].kind != "number" or is_category


def is_heading(token: Token) -> bool:
    """A heading that could also be a unit's short name must be spelt in full, with its plural."""
    headings = [sense for sense in token.means("heading") if not sense.distance]
    if token.means("unit", "model"):
        return any(sense.id == token.text.casefold() for sense in headings)
    return bool(headings)


def names_a_unit(tokens: list[Token], vocabulary: Vocabulary) -> bool:
    """Whether any of the words is a unit's name, or looks like one that is misspelt."""
    if any(
        begins_with_a_count(tokens)
        or (sense.distance < LOOSE and not vocabulary.faction_named(token.text))
        for token in tokens
        for sense in token.means("unit", "model")
    ):
        return True
    runs = (tokens[start : start + n] for n in (1, 2) for start in range(min(len(tokens), 4)))
    texts = {
        " ".join(token.text for token in run)
        for run in runs
        if {token.kind for token in run} in ({"word"}, {"word", "term"}, {"word", "group"})
    }
    return any(
        vocabulary.nearest(text, ("unit", "model"), 0.8)
        for text in texts
        if not text.casefold().endswith(("'s", "’s")) and not vocabulary.faction_named(text)
    )


def begins_with_a_count(tokens: list[Token]) -> bool:
    """Whether the first figure is too small to be the points in a title such as "250 Rush"."""
    first = tokens[0] if tokens else None
    return first is not None and first.kind in ("number", "times") and first.number < 25


def is_laid_out_as_a_unit(line: Line, tokens: list[Token], vocabulary: Vocabulary) -> bool:
    """Whether words that name no known unit have a unit's bullet, count, options or price."""
    dearest = max(entry.points for entry in vocabulary.catalogue.entries.values())
    has_options = any(
        mark.is_mark("+", "with") and (before.means("unit", "model") or after.means("option"))
        for before, mark, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    return bool(
        line.bullet
        or has_options
        or begins_with_a_count(tokens)
        or any(token.kind in ("times", "by") for token in tokens)
        or any(t.kind == "points" and t.number <= dearest and t.number % 25 for t in tokens)
        or other_game_of(line.plain, vocabulary.catalogue, with_cards=False)
    )
