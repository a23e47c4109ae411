"""Going through a typed list, and giving every line its part."""

from collections.abc import Mapping
from dataclasses import replace

from campaigns.rosters.files.drafts import (
    AS_TITLE,
    LEAVE_OUT,
    MOST_UNREAD,
    RETYPE,
    Draft,
    Pick,
    ReadLine,
    Unreadable,
)
from campaigns.rosters.files.typed import facts
from campaigns.rosters.files.typed.asides import doubt_in
from campaigns.rosters.files.typed.doubts import explain
from campaigns.rosters.files.typed.layout import Line, lines_of
from campaigns.rosters.files.typed.outcome import Outcome
from campaigns.rosters.files.typed.phrases import NotUnderstood, Phrase, phrases_of
from campaigns.rosters.files.typed.settling import Item
from campaigns.rosters.files.typed.tokens import Token, tokens_of
from campaigns.rosters.files.typed.vocabulary import OPTION_HEADINGS, Vocabulary
from campaigns.rosters.names import one_line, quoted
from engine.core.problems import MOST_ROWS

MOST_TOKENS = 30_000
"""This is above what an export can hold."""


def read_list(
    text: str, vocabulary: Vocabulary, picks: Mapping[int, Pick], is_export: bool = False
) -> Draft:
    """Read `text`, with the player's `picks` by line number. A line in doubt gets a fault."""
    outcome = Outcome(vocabulary, picks, is_export)
    lines = lines_of(text)
    reader = _Reader(outcome, len(lines) == 1)
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        reader.read(line, below)
    return outcome.finished()


class _Reader:
    def __init__(self, outcome: Outcome, is_one_line: bool) -> None:
        self.outcome, self.vocabulary, self.is_one_line = outcome, outcome.vocabulary, is_one_line
        self.owner: Phrase | None = None
        """The unit to which a line of options belongs."""
        self.lost: Line | None = None
        """A line that was not read. What is nested under it belongs to no other unit."""
        self.section: list[Phrase] = []
        """The options that a heading gives to the cards below it."""
        self.aside = ""
        """The heading above, if it sets the units below it apart from the list."""
        self.tokens = self.remarks = 0

    def read(self, line: Line, below: Line | None) -> None:
        shown = ReadLine(line.number, f"Line {line.number}", line.text)
        self.outcome.lines[line.number] = shown
        pick = self.outcome.picks.get(line.number, Pick())
        if text := one_line(pick.text):
            line = replace(line, body=text, is_heading=False, is_comment=False, doubt="")
        if line.follows_a_gap and self.owner:
            self.section = []
        if self.lost and line.depth <= self.lost.depth:
            self.lost = None
        tokens = tokens_of(line.body, self.vocabulary)
        self.tokens += len(tokens)
        if pick.choice == LEAVE_OUT:
            shown.role, self.lost = "left out", self.lost or line
        elif pick.choice == AS_TITLE:
            self.outcome.take_title(line, facts.figures_in_title(tokens))
        elif not (self._fact(line, shown) or self._heading(line, below, tokens, shown)):
            self._units(line, tokens, shown)
        self._check_size()

    def _check_size(self) -> None:
        if len(self.outcome.items) > MOST_ROWS:
            raise Unreadable(f"It has over {MOST_ROWS} rows; a roster has {MOST_ROWS} at most.")
        if self.tokens > MOST_TOKENS:
            raise Unreadable(f"It has more than {MOST_TOKENS:,} words.")
        if self.remarks > MOST_UNREAD:
            game = self.vocabulary.catalogue.game
            raise Unreadable(f"More than {MOST_UNREAD} of its lines name nothing of {game}.")

    def _fact(self, line: Line, shown: ReadLine) -> bool:
        label, value = facts.labelled(line)
        if label in facts.NAME_LABELS and not self._is_a_name(line, label, value):
            return False
        if label:
            self.outcome.take_fact(line, label, value)
        elif figures := facts.figures_in(line):
            self.outcome.take_figures(line, figures)
        elif (facts.is_credit(line) and not self._mentions(line.body)) or not any(
            character.isalnum() for character in line.body
        ):
            shown.role = "heading"
        return shown.role != "unread"

    def _is_a_name(self, line: Line, label: str, value: str) -> bool:
        """ "Army: Night Shift" names the list, and "Army: 3 Grunts, Hero" is the list."""
        if label in ("name", "title") or self.outcome.is_export:
            return True
        if facts.is_only_units(tokens_of(value, self.vocabulary), self.vocabulary):
            return False
        return bool(value) and not self._mentions(value)

    def _mentions(self, text: str) -> bool:
        self.remarks += 1
        return facts.names_a_unit(tokens_of(text, self.vocabulary), self.vocabulary)

    def _heading(
        self, line: Line, below: Line | None, tokens: list[Token], shown: ReadLine
    ) -> bool:
        if not facts.is_known_heading(line, tokens, self.vocabulary):
            return False
        terms = [token for token in tokens if token.kind == "term"]
        faction = next(filter(None, (self.vocabulary.faction_named(t.text) for t in terms)), "")
        if len(terms) == 1 and terms[0].means("unit", "model") and not line.is_heading:
            # The word is also a unit's short name, so it is a heading only if it heads something.
            under = tokens_of(below.body, self.vocabulary) if below else []
            if faction or line.bullet or not any(token.means("unit", "model") for token in under):
                return False
        shown.role = "heading"
        self.outcome.draft.faction = self.outcome.draft.faction or faction
        if faction and not self.outcome.items:
            self.outcome.take_figures(line, facts.figures_in_title(tokens), "heading")
        if terms[0].means("heading")[0].id not in OPTION_HEADINGS:
            self.owner, self.section, self.aside = None, [], ""
        return True

    def _units(self, line: Line, tokens: list[Token], shown: ReadLine) -> None:
        try:
            phrases = phrases_of(line, tokens, None if self.lost else self.owner, self.vocabulary)
        except NotUnderstood as stuck:
            self._other(line, tokens, stuck.token, shown)
            return
        if phrases[0].role == "unit" or (self.owner and not self.lost and not self._heads(line)):
            if not self.outcome.picks.get(line.number, Pick()).text:
                above = [item.phrase for item in self.outcome.items]
                line.doubt = line.doubt or doubt_in(line, tokens, phrases, above)
            self._attach(line, phrases, shown)
        elif self._heads(line) and all(phrase.role == "option" for phrase in phrases):
            shown.role, self.section, self.owner = "heading", phrases, None
        elif self.lost and self.outcome.lines[self.lost.number].fault:
            shown.role, shown.became = "option", f"It belongs to line {self.lost.number}."
        elif not self._remark(line, tokens, shown):
            self._ask(line, shown, f"{quoted(line.plain)} belongs to no unit above it.", {})

    def _heads(self, line: Line) -> bool:
        """In a deck, an option that is not nested under a card is for the cards below it."""
        is_nested = self.owner is not None and self.owner.line.depth < line.depth
        return self.vocabulary.catalogue.of_cards and not is_nested

    def _attach(self, line: Line, phrases: list[Phrase], shown: ReadLine) -> None:
        is_deck = self.vocabulary.catalogue.of_cards
        doubt = line.doubt or self.aside
        if line.is_comment or (line.is_heading and is_deck):
            doubt = "It is marked as a comment."
        if doubt and phrases[0].role != "unit":
            self._ask(line, shown, doubt, {RETYPE + line.body: line.plain})
            return
        for phrase in phrases:
            if phrase.role == "unit":
                self.owner = phrase
                phrase.parts += self.section
                self.outcome.items.append(Item(phrase, is_fixed=bool(doubt)))
                shown.role, shown.fault = "unit", doubt
            elif self.owner:
                self.owner.parts.append(phrase)
        if shown.role == "unread":
            shown.role = "option"

    def _other(self, line: Line, tokens: list[Token], stuck: Token | None, shown: ReadLine) -> None:
        if not self._remark(line, tokens, shown):
            self._ask(line, shown, *explain(line, tokens, stuck, self.vocabulary))
            if self.outcome.wants_a_title(line) and not facts.begins_with_a_count(tokens):
                self.outcome.possible_title = line, facts.figures_in_title(tokens)

    def _remark(self, line: Line, tokens: list[Token], shown: ReadLine) -> bool:
        """Take words that name no unit as the title, or as a heading if they are marked as one."""
        self.remarks += 1
        is_first = self.outcome.wants_a_title(line) and not self.is_one_line
        is_marked = line.is_heading or (line.plain.endswith(":") and not line.bullet)
        if is_first:
            is_aside = facts.names_a_reserve(line.body) and len(tokens) < 4
        else:
            is_aside = facts.sets_aside(line.body) and (is_marked or len(tokens) < 4)
        if not (is_first or is_marked or is_aside) or facts.names_a_unit(tokens, self.vocabulary):
            return False
        if not line.is_heading and facts.is_laid_out_as_a_unit(line, tokens, self.vocabulary):
            return False
        if is_first and not (is_aside or facts.begins_with_a_count(tokens)):
            self.outcome.take_title(line, facts.figures_in_title(tokens))
        else:
            shown.role, self.section = "heading", []
            if self.owner and line.depth <= self.owner.line.depth and not line.is_comment:
                self.owner = None
            self.aside = f"It stands under {quoted(line.plain)}." if is_aside else ""
        return True

    def _ask(self, line: Line, shown: ReadLine, fault: str, choices: dict[str, str]) -> None:
        shown.fault, shown.choices, self.lost = fault, choices, self.lost or line
        if self.outcome.wants_a_title(line):
            shown.choices[AS_TITLE] = "The name of the list"
