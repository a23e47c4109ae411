"""The signs by which a player takes a unit off a list, or leaves it undecided."""

from collections.abc import Sequence
from itertools import pairwise

from campaigns.rosters.files.typed.layout import Line
from campaigns.rosters.files.typed.phrases import Phrase
from campaigns.rosters.files.typed.tokens import Token

_DASHES = ("-", "\N{EN DASH}", "\N{EM DASH}", "\N{MINUS SIGN}")
_QUERIES = "?\N{FULLWIDTH QUESTION MARK}❓❔❌✗✘🚫"
_MINUS = "Its dash may be a minus sign."


def doubt_in(
    line: Line, tokens: list[Token], phrases: list[Phrase], above: Sequence[Phrase]
) -> str:
    """Say why the line's signs leave it in doubt, if they do. `above` holds the earlier units."""
    names = [token.text for token in tokens if token.kind == "name"]
    names += [sense.name for token in tokens for sense in token.senses]
    if any(line.body.count(sign) > "".join(names).count(sign) for sign in _QUERIES):
        return "It has a question mark or a cross."
    for count, name in pairwise(tokens):
        before = line.body[: count.start]
        is_signed = before.endswith(_DASHES) and not before[-2:-1].isalnum()
        if is_signed and count.kind in ("number", "times") and name.kind == "term":
            return _MINUS
    return _MINUS if _may_subtract(line, phrases[0], above) else ""


def _may_subtract(line: Line, phrase: Phrase, above: Sequence[Phrase]) -> bool:
    """A dash in front is surely a bullet only if the units above have one that is spaced alike."""
    if not line.bullet.endswith(_DASHES):
        return False
    if _has_a_tight_dash(line):
        is_unlike = any(not _has_a_tight_dash(unit.line) for unit in above)
        return is_unlike and (phrase.role == "unit" or line.body[:1].isdigit())
    undashed = [unit for unit in above if not unit.line.bullet.endswith(_DASHES)]
    counted = {sense.id for unit in undashed if unit.count for sense in unit.senses}
    return phrase.role == "unit" and any(sense.id in counted for sense in phrase.senses)


def _has_a_tight_dash(line: Line) -> bool:
    return line.bullet.endswith(_DASHES) and line.text.endswith(line.bullet + line.body)
