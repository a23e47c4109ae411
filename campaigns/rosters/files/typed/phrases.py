"""Grouping a line's tokens into phrases, each of which names one unit or one option."""

import re
from dataclasses import dataclass, field

from campaigns.rosters.files.typed import facts
from campaigns.rosters.files.typed.layout import Line
from campaigns.rosters.files.typed.tokens import Token, tokens_of
from campaigns.rosters.files.typed.vocabulary import Sense, Vocabulary

_NOT_A_NAME = re.compile(r"\b(notes?|no|drop|or)\b", re.IGNORECASE)


class NotUnderstood(Exception):
    def __init__(self, token: Token | None = None) -> None:
        self.token = token


@dataclass
class Phrase:
    """A name with the figures around it."""

    line: Line
    term: Token | None = None
    """A phrase with no term is a line of details, such as "level 2", about the unit above it."""
    role: str = "details"
    """This is "unit", "option", "details", or "models" for a squad's own models after its name."""
    joint: str = ""
    """The mark that joins it to what came before."""
    count: int | None = None
    groups: int | None = None
    """The 2 of "2 squads of 5"."""
    size: int | None = None
    """The 7 of "7 models"."""
    points: int | None = None
    numbers: list[int] = field(default_factory=list)
    """Bare numbers after the name, which may be counts or points."""
    details: dict[str, str] = field(default_factory=dict)
    """The unit's name, level, frags and bonus."""
    each: bool = False
    is_labelled: bool = False
    """Whether its name was taken from words in front of it that had no quotation marks."""
    is_in_a_slot: bool = False
    """Whether a heading such as "HQ:" stands on its line."""
    parts: list["Phrase"] = field(default_factory=list)
    """The options, models and details that belong to a unit."""

    @property
    def senses(self) -> list[Sense]:
        """A unit's full name rules out the longer names that it is only part of."""
        if self.term is None:
            return []
        if self.role != "unit":
            return self.term.means("option")
        senses = self.term.means("unit", "model")
        return [sense for sense in senses if senses[0].distance or not sense.distance]

    @property
    def is_plural(self) -> bool:
        """Whether a plural was typed where the catalogue has none."""
        names = [sense.name for sense in self.senses if sense.kind == "unit" and not sense.distance]
        typed = self.term.text.casefold() if self.term else ""
        return typed.endswith("s") and not any(name.endswith("s") for name in names)


def phrases_of(
    line: Line, tokens: list[Token], owner: Phrase | None, vocabulary: Vocabulary
) -> list[Phrase]:
    """Use every token, or raise `NotUnderstood`. `owner` is the unit of the lines above."""
    return _Grouper(line, owner, vocabulary).group(tokens)


class _Grouper:
    def __init__(self, line: Line, owner: Phrase | None, vocabulary: Vocabulary) -> None:
        self.line, self.owner, self.vocabulary = line, owner, vocabulary
        self.phrases: list[Phrase] = []
        self.next = Phrase(line, joint="+" if line.bullet == "+" else "")
        """It gathers what comes before the next name."""

    def group(self, tokens: list[Token]) -> list[Phrase]:
        rest = self._without_headings(tokens)
        self.next.is_in_a_slot = len(rest) < len(tokens)
        tokens, label = self._without_label(rest)
        for place, token in enumerate(tokens):
            self._take(token, tokens[place + 1 : place + 4])
        if self.next.count is not None or self.next.groups is not None:
            raise NotUnderstood
        units = [phrase for phrase in self.phrases if phrase.role == "unit"]
        if label and not (self.phrases and self.phrases[0].role == "unit"):
            raise NotUnderstood(label)
        if label and len(units) == 1 and not self.vocabulary.catalogue.of_cards:
            units[0].details.setdefault("name", label.text)
            units[0].is_labelled = True
        if self.next.details or (not self.phrases and self.next.size is not None):
            self.phrases.append(self.next)
        if not self.phrases:
            raise NotUnderstood
        return self.phrases

    def _without_headings(self, tokens: list[Token]) -> list[Token]:
        """Leave out a slot that labels the units, as in "HQ (70 pts): Hero" or "Hero [HQ]"."""
        start = 1 if tokens and tokens[0].is_mark("(") else 0
        if len(tokens) > start and facts.is_heading(tokens[start]):
            figures = ("number", "points", "mark")
            end = next((n for n, t in enumerate(tokens) if n > start and t.kind not in figures), 0)
            marks = [n for n in range(start, end) if tokens[n].is_mark(":", ")")]
            is_slot = not tokens[start].means("unit", "model")
            if marks and (is_slot or tokens[end].means("unit") or tokens[end].kind == "times"):
                tokens = tokens[marks[-1] + 1 :]
        return [token for place, token in enumerate(tokens) if not _is_a_slot(tokens, place)]

    def _without_label(self, tokens: list[Token]) -> tuple[list[Token], Token | None]:
        """Take off a name that has no quotation marks, as in "First Section: Rifle Squad"."""
        end = next((n for n, token in enumerate(tokens) if token.is_mark(":", "(")), 0)
        words = tokens[:end]
        if not words or words[0].kind not in ("word", "group"):
            return tokens, None
        text = self.line.body[words[0].start : words[-1].end]
        if (
            any(token.kind in ("times", "by", "name") for token in words)
            or facts.sets_aside(text)
            or facts.labels_a_figure(text)
            or _NOT_A_NAME.search(text)
            or facts.names_a_unit(words, self.vocabulary)
        ):
            return tokens, None
        return tokens[end + 1 :], Token("word", text, words[0].start, words[-1].end)

    def _take(self, token: Token, ahead: list[Token]) -> None:
        last = self.phrases[-1] if self.phrases else self.next
        if token.kind == "term":
            for term in self._separate_options(token) or [token]:
                self._name(term)
        elif token.kind in ("number", "times", "by"):
            self._count(token, ahead)
        elif token.kind == "points":
            last.points = token.number
        elif token.kind == "size":
            (self.next if ahead and ahead[0].kind == "term" else last).size = token.number
        elif token.kind in ("name", "level", "frags", "bonus"):
            is_text = token.kind in ("name", "bonus")
            leads = self.next.joint == "," and ahead and ahead[0].means("unit")
            details = (self.next if leads else last).details
            details[token.kind] = token.text if is_text else str(token.number)
        elif token.kind == "mark":
            self._mark(token.text, last)
        elif token.kind == "group" and ahead and ahead[0].is_mark("of"):
            self.next.groups, self.next.count = self.next.count or 1, None
        else:
            raise NotUnderstood(token)

    def _mark(self, mark: str, last: Phrase) -> None:
        if mark == "each":
            # After a comma, as in "1 medic, all with rifles", the word is about what follows.
            (self.next if self.next.joint in (",", "(", ":", "+") else last).each = True
            return
        if mark == "including" and last.count and last.senses and last.senses[0].kind == "model":
            last.size, last.count = last.count, None
        self.next.joint = "with" if mark == "including" else mark

    def _count(self, token: Token, ahead: list[Token]) -> None:
        """A count belongs to the name just after it, and any other figure to the name before it."""
        last = self.phrases[-1] if self.phrases else None
        is_attached = last is not None and self.next.joint in ("", ":", "(") and last.count is None
        leads = bool(ahead) and (ahead[0].kind in ("term", "group", "size") or last is None)
        if token.kind == "by" and is_attached and not (leads and self.next.joint):
            leads = False
        if leads and ahead[0].is_mark("+", "with"):
            raise NotUnderstood(token)
        if leads:
            is_unit = ahead[0].means("unit") and not ahead[0].means("option")
            either_way = is_attached and is_unit and not self.next.joint and token.kind == "number"
            if self.next.count is not None or either_way:
                raise NotUnderstood(token)
            self.next.count = token.number
        elif last is None or (last.role == "unit" and self.next.joint == "+"):
            raise NotUnderstood(token)
        elif token.kind == "number" and self.next.joint == "of":
            last.size = token.number
        elif token.kind == "number":
            last.numbers.append(token.number)
        elif last.count is None:
            last.count = token.number
        else:
            raise NotUnderstood(token)

    def _separate_options(self, term: Token) -> list[Token]:
        """Split a name such as "Sword & Shield" for a unit that buys the two apart."""
        words = re.split(r"(?i)[&+]|\band\b", term.text)
        if len(words) < 2 or self.owner is None or not term.means("option"):
            return []
        terms = [token for each in words for token in tokens_of(each, self.vocabulary)]
        for sense in self.owner.senses:
            entry = self.vocabulary.catalogue.entries[sense.id]
            named = [each.means("option") for each in terms]
            if all(
                any(entry.option(s.id) for s in senses if s.distance == senses[0].distance)
                for senses in named
            ):
                return terms
        return []

    def _name(self, term: Token) -> None:
        phrase = self.next
        phrase.term, phrase.role = term, self._role(term, phrase)
        if not phrase.role:
            raise NotUnderstood(term)
        if self.phrases and phrase.role == "unit":
            is_parted = phrase.joint or phrase.count is not None or self.phrases[-1].count
            if not (is_parted or self.phrases[-1].points) or phrase.joint == "of":
                raise NotUnderstood(term)
            # "Hero (Sidekick)" is more likely one unit with a name than two units.
            if phrase.joint in ("(", ":") and phrase.count is None:
                raise NotUnderstood(term)
        if phrase.role == "unit":
            self.owner = phrase
        self.phrases.append(phrase)
        self.next = Phrase(self.line)

    def _role(self, term: Token, phrase: Phrase) -> str:
        units, options, owner = term.means("unit", "model"), term.means("option"), self.owner
        if owner is None:
            return "unit" if units else "option" if options else ""
        entries = [self.vocabulary.catalogue.entries[sense.id] for sense in owner.senses]
        if owner.line is self.line or owner.line.depth < self.line.depth or phrase.joint == "+":
            is_own = {sense.id for sense in term.means("model")} & {entry.id for entry in entries}
            is_counted = owner.senses[0].kind == "model" and (owner.count or owner.numbers)
            if is_own and not is_counted and phrase.groups is None:
                # After a comma, enough models for a squad may as well be the next squad.
                least = min(self.vocabulary.squads[id].size for id in is_own)
                return "models" if phrase.joint != "," or 0 < (phrase.count or 0) < least else ""
        offered = [sense for sense in options if any(entry.option(sense.id) for entry in entries)]
        if units and not (offered and offered[0].distance < units[0].distance):
            return "unit"
        return "option" if options else ""


def _is_a_slot(tokens: list[Token], place: int) -> bool:
    token, before = tokens[place], tokens[place - 1] if place else None
    if not facts.is_heading(token) or token.means("model", "option"):
        return False
    if token.means("unit"):
        return before is not None and before.is_mark("(")
    return len(tokens) > 1 and (before is None or before.kind == "mark")
