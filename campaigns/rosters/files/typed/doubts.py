"""Saying why a line cannot be read, and what it may have meant."""

from campaigns.rosters.files.drafts import RETYPE
from campaigns.rosters.files.resolving import other_game_of
from campaigns.rosters.files.typed import facts
from campaigns.rosters.files.typed.layout import Line
from campaigns.rosters.files.typed.tokens import Token
from campaigns.rosters.files.typed.vocabulary import Vocabulary
from campaigns.rosters.names import quoted

_WORDS = ("word", "term", "group")
_MOST_PARTIAL_NAMES = 6


def explain(
    line: Line, tokens: list[Token], stuck: Token | None, vocabulary: Vocabulary
) -> tuple[str, dict[str, str]]:
    """Give the fault, and the corrected lines that the player may pick from."""
    catalogue = vocabulary.catalogue
    if stuck is None or stuck.kind not in _WORDS or stuck.means("unit", "model", "option"):
        return f"{quoted(line.plain)} cannot be read. Give each {catalogue.noun} its own line.", {}
    start, end = _name_around(tokens, stuck)
    name = line.body[start:end]
    if facts.labels_a_figure(name) and facts.names_a_unit(tokens, vocabulary):
        return (
            f"{quoted(line.plain)} has both points and a {catalogue.noun}. Give each its own line.",
            {},
        )
    if start == 0 and facts.sets_aside(name) and (rest := line.plain.partition(":")[2].strip()):
        return f"{quoted(line.plain)} may be no part of the list.", {RETYPE + rest: rest}
    if fault := other_game_of(name, catalogue):
        return fault, {}
    near = vocabulary.nearest(name, ("unit", "model", "option"))
    follows_a_unit = any(token.means("unit", "model") for token in tokens if token.end <= start)
    is_option = near[0].kind == "option" if near else follows_a_unit
    fault = f"There is no {'option' if is_option else catalogue.noun} {quoted(name)}."
    hint = f" The nearest is “{near[0].name}”." if near else ""
    names = [*(sense.name for sense in near), *_names_with(name, vocabulary)]
    corrected = [line.body[:start] + each + line.body[end:] for each in names]
    return fault + hint, {RETYPE + text: text for text in corrected}


def _name_around(tokens: list[Token], stuck: Token) -> tuple[int, int]:
    """Find the run of words, with no mark or figure in it, that holds the unknown one."""
    first = last = next(place for place, token in enumerate(tokens) if token.start == stuck.start)
    while first and tokens[first - 1].kind in _WORDS:
        first -= 1
    while last + 1 < len(tokens) and tokens[last + 1].kind in _WORDS:
        last += 1
    return tokens[first].start, tokens[last].end


def _names_with(words: str, vocabulary: Vocabulary) -> list[str]:
    entries = vocabulary.catalogue.entries.values()
    names = [
        each.name for each in entries if f" {words.casefold()} " in f" {each.name.casefold()} "
    ]
    return names if len(names) <= _MOST_PARTIAL_NAMES else []
