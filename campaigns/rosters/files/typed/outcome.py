"""What the lines of a typed list add up to: its rows, name, limit and total, and its questions."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby, islice, product

from campaigns.rosters.files.drafts import AS_TITLE, Draft, DraftRow, Pick, ReadLine, Unreadable
from campaigns.rosters.files.typed.facts import NAME_LABELS, Figures, labelled
from campaigns.rosters.files.typed.layout import Line
from campaigns.rosters.files.typed.settling import Item, settle
from campaigns.rosters.files.typed.titles import add_heading_versions, stated_figure
from campaigns.rosters.files.typed.versions import Version, describe, versions_of
from campaigns.rosters.files.typed.vocabulary import LOOSE, Vocabulary
from campaigns.rosters.names import LONGEST_NAME, quoted
from engine.core.roster import RosterUnit
from engine.core.wording import counted

MOST_CHOICES = 8
MOST_VERSIONS_IN_ALL = 2_000


class Outcome:
    def __init__(self, vocabulary: Vocabulary, picks: Mapping[int, Pick], is_export: bool) -> None:
        self.vocabulary, self.picks, self.is_export = vocabulary, picks, is_export
        self.catalogue = vocabulary.catalogue
        self.draft = Draft()
        self.lines: dict[int, ReadLine] = {}
        self.items: list[Item] = []
        self.figures: dict[int, Figures] = {}
        self.possible_title: tuple[Line, Figures] | None = None
        """A first line that names a unit among other words. Only a total can clear it."""
        self._title_line: int | None = None

    def wants_a_title(self, line: Line) -> bool:
        """Whether nothing but headings and figures stands above `line`."""
        above = (each for each in self.lines.values() if each.number < line.number)
        return all(each.role in ("heading", "total", "left out") for each in above)

    def take_title(self, line: Line, figures: Figures) -> None:
        words = labelled(line)[1].strip("*_ ") or line.plain
        name = re.sub(r"(?i)\W*[\d/ ]*\d ?(pts|points)\W*$", "", words).rstrip(":") or words
        self.draft.name = name[:LONGEST_NAME]
        self.draft.notes.append(
            f"Line {line.number}, {quoted(line.plain)}, was taken as the roster's name."
        )
        self.take_figures(line, figures, "title")
        self.lines[line.number].became = quoted(self.draft.name)

    def take_fact(self, line: Line, label: str, value: str) -> None:
        shown = self.lines[line.number]
        shown.role = "heading"
        if label in NAME_LABELS:
            self.draft.name = value if self.is_export else value.strip("*_ ")
            shown.role, shown.became = "title", quoted(value)
        elif label == "game":
            self.draft.game, _, about = value.partition(" (")
            self.draft.version = about.partition("catalogue ")[2].rstrip(")")
            self.draft.faction = self.vocabulary.faction_named(about.partition(",")[0])
        elif label == "ranks":
            self.draft.ranks = shown.became = value

    def take_figures(self, line: Line, figures: Figures, role: str = "total") -> None:
        shown = self.lines[line.number]
        shown.role, shown.fault, shown.choices = role, "", {}
        self.figures[line.number] = figures

    def finished(self) -> Draft:
        for item in self.items:
            item.versions = versions_of(item.phrase, self.vocabulary, self.is_export)
            if sum(len(each.versions) for each in self.items) > MOST_VERSIONS_IN_ALL:
                raise Unreadable("Too much of it is in doubt. Write the units' names in full.")
        if self.items and self.wants_a_title(first := self.items[0].phrase.line):
            self._title_line = first.number
        add_heading_versions(self.items, self._title_line, self.vocabulary)
        by_line = [list(same) for _, same in groupby(self.items, lambda i: i.phrase.line.number)]
        for items in by_line:
            self._take_pick(items)
        self._drop_subtotals()
        unread = sum(line.role == "unread" for line in self.lines.values())
        is_whole = unread == (1 if self.possible_title else 0)
        settle(self.items, self.catalogue, self.draft.faction, self._totals() if is_whole else [])
        for items in by_line:
            self._account_for(items)
        cost = sum(item.chosen.cost for item in self.items if item.chosen)
        if self.possible_title and is_whole and cost and cost in self._totals():
            self.take_title(*self.possible_title)
        self._judge_figures(cost)
        self.draft.lines = list(self.lines.values())
        return self.draft

    def _drop_subtotals(self) -> None:
        """A bare figure among the units is that of one unit or section, and not of the list."""
        first, last = (self.items[at].phrase.line.number if self.items else 0 for at in (0, -1))
        inner = [n for n, each in self.figures.items() if first < n < last and each.limit is None]
        for number, figures in self.figures.items():
            if number in inner or (inner and number > last and figures.either):
                self.figures[number] = Figures()

    def _totals(self) -> list[int]:
        """List the figures that the list may add up to, with the surest first."""
        figures = list(self.figures.values())
        figures += [self.possible_title[1]] if self.possible_title else []
        totals = [each.total for each in reversed(figures)] + [each.either for each in figures]
        if self.items and Version(()) in self.items[0].versions:
            totals.append(stated_figure(self.items[0].phrase))
        return [total for total in totals if total is not None][:3]

    def _label(self, versions: Sequence[Version], number: int) -> str:
        rows = tuple(row for version in versions for row in version.rows)
        if rows:
            return describe(rows, self.catalogue)
        return "The name of the list" if number == self._title_line else "A heading"

    def _choices(self, items: list[Item], of: list[list[Version]]) -> dict[str, Sequence[Version]]:
        ranked = [sorted(each, key=lambda v: (not v.is_usual, v.distance)) for each in of]
        number = items[0].phrase.line.number
        return {self._label(each, number): each for each in islice(product(*ranked), 200)}

    def _take_pick(self, items: list[Item]) -> None:
        if pick := self.picks.get(items[0].phrase.line.number):
            chosen = self._choices(items, [item.versions for item in items]).get(pick.choice, ())
            for item, version in zip(items, chosen, strict=False):
                item.chosen, item.is_fixed = version, True

    def _account_for(self, items: list[Item]) -> None:
        line = items[0].phrase.line
        shown, chosen = self.lines[line.number], [item.chosen for item in items if item.chosen]
        is_open = len(chosen) < len(items)
        offered = [[i.chosen] if is_open and i.chosen else i.likely for i in items]
        if line.number in self.picks and not is_open:
            offered = [item.versions for item in items]
        labels = list(self._choices(items, offered))[:MOST_CHOICES]
        if is_open or len(labels) > 1:
            shown.choices = {label: label for label in labels}
        if is_open:
            self._ask(line, shown, labels)
        elif not chosen[0].rows:
            self._take_heading(items[0])
        else:
            shown.fault, shown.became = "", self._label(chosen, line.number)
            self._add_rows(items, shown)

    def _ask(self, line: Line, shown: ReadLine, labels: list[str]) -> None:
        shown.role = "unread"
        if shown.fault:
            shown.fault = f"{quoted(line.plain)} may be no part of the list. {shown.fault}"
        elif labels:
            could = ", or ".join(label[0].lower() + label[1:] for label in labels[:3])
            shown.fault = f"{quoted(line.plain)} is in doubt. It could be {could}."
        else:
            shown.fault = f"The numbers in {quoted(line.plain)} fit no size that the unit can have."
        if self._title_line == line.number and "The name of the list" not in labels:
            shown.choices[AS_TITLE] = "The name of the list"

    def _take_heading(self, item: Item) -> None:
        line, choices = item.phrase.line, self.lines[item.phrase.line.number].choices
        if line.number == self._title_line:
            self.take_title(line, Figures(either=stated_figure(item.phrase)))
            self.lines[line.number].choices = choices
        else:
            self.lines[line.number].role = "heading"

    def _add_rows(self, items: list[Item], shown: ReadLine) -> None:
        versions = [item.chosen for item in items if item.chosen]
        total = sum(version.cost for version in versions)
        for item, version in zip(items, versions, strict=True):
            row = version.rows[0]
            self.draft.rows += [_draft_row(shown.where, each) for each in version.rows]
            bare = self.catalogue.unit_price(row.unit)
            fair = (version.cost, version.cost // max(row.count, 1), bare, bare * row.count, total)
            if version.stated not in (None, *fair):
                self.draft.notes.append(
                    f"{shown.where}: the file says {counted(version.stated or 0, 'point')}, "
                    f"but the catalogue's {version.cost} count."
                )
            for part in item.phrase.parts:
                if (below := self.lines[part.line.number]).role == "option":
                    below.became = f"Part of the {self.catalogue.unit_name(row.unit)} above"
        is_guess = any(len(item.versions) > 1 and item.phrase.senses[0].distance for item in items)
        is_guess |= any(version.distance >= LOOSE for version in versions)
        if is_guess and shown.number not in self.picks:
            self.draft.notes.append(f"{shown.where} was read as {shown.became}.")

    def _judge_figures(self, cost: int) -> None:
        """A figure that may be either is a limit if it is round, and otherwise a total."""
        is_whole = not any(line.fault for line in self.lines.values())
        has_limit = any(each.limit is not None for each in self.figures.values())
        for number, figures in self.figures.items():
            total, limit, shown = figures.total, figures.limit, self.lines[number]
            if (either := figures.either) is not None:
                is_round = either % (25 if either == cost else 5) == 0
                if is_round and not has_limit and not self.catalogue.of_cards:
                    limit = either
                else:
                    total = either
            said = [] if total is None else [f"A total of {total}"]
            if limit is not None:
                self.draft.limit = str(limit)
                said.append(f"A limit of {limit}" if limit else "No limit")
            shown.became = ". ".join(filter(None, [shown.became, *said]))
            if is_whole and total not in (None, cost):
                self.draft.notes.append(
                    f"{shown.where} gives a total of {total}, but the list comes to {cost}."
                )


def _draft_row(where: str, row: RosterUnit) -> DraftRow:
    options = "+".join(f"{number} {option}" for option, number in row.options.items())
    count, level, frags = map(str, (row.count, row.level, row.frags))
    return DraftRow(where, row.unit, row.name, count, options, level, frags, row.bonus)
