"""A reference is what players look up at a real table: the rules in brief, and exact odds."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from msgspec import Struct

from engine.core.datafiles import Shape, built_in_text, read_toml
from engine.core.roster import Roster

Situation = Mapping[str, int]
"""The position of each switch, by its id. A switch that is left out is at 0."""


class Article(Shape, frozen=True):
    """One rule, action, skill, weapon, model or ruling, in our own words."""

    title: str
    section: str
    """Where the book has it."""
    text: str
    factions: tuple[str, ...] = ()
    """The factions that need it. An article with none is for all of them."""
    covers: tuple[str, ...] = ()
    """Other names under which a player may look for it."""
    on_sheet: bool = False
    """Whether a faction's printed sheet has it."""
    words: tuple[str, ...] = ()
    """The words of the online table that it explains, each in every form that is used."""

    def is_for(self, faction: str) -> bool:
        return not self.factions or faction in self.factions


class Chapter(Shape, frozen=True):
    title: str
    article: tuple[Article, ...]


class Term(Struct, frozen=True):
    """An article as the online table shows it, wherever one of `words` is used."""

    title: str
    text: str
    words: tuple[str, ...]


class StatTable(Struct, frozen=True):
    """Figures for a printed sheet. Each row starts with a name."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Switch(Struct, frozen=True):
    """Something about an attack that can change its odds."""

    id: str
    label: str
    positions: Mapping[int, str] = {}
    """The name of each position. A switch with none is off at 0 and on at 1."""

    @property
    def values(self) -> Sequence[int]:
        return tuple(self.positions) or (0, 1)


class AttackOdds(Struct, frozen=True):
    attacker: str
    attack: str
    chance: float
    working: str
    """The dice and the modifiers behind the chance."""

    @property
    def percent(self) -> float:
        return round(100 * self.chance, 6)


class _File(Shape, frozen=True):
    chapter: tuple[Chapter, ...]


class Reference:
    """This much reads `reference.toml` and `rulings.md` from a game's data folder."""

    measure = ""
    """What the odds are the chance of. A game with no odds has none."""
    switches: Sequence[Switch] = ()

    def __init__(self, package: str, book: str) -> None:
        self.package = package
        self.book = book

    @cached_property
    def chapters(self) -> tuple[Chapter, ...]:
        name = "reference.toml"
        written = read_toml(name, built_in_text(self.package, name), _File).chapter
        rulings = read_rulings(built_in_text(self.package, "rulings.md"))
        return (*written, *self.listed_chapters(), *rulings)

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        articles = (each for chapter in self.chapters for each in chapter.article)
        return tuple(Term(each.title, each.text, each.words) for each in articles if each.words)

    def listed_chapters(self) -> Sequence[Chapter]:
        """Make chapters from the data that play uses, such as the skills and weapons."""
        return ()

    def stat_tables(self, faction: str) -> Sequence[StatTable]:
        return ()

    def targets(self, force: Roster) -> Sequence[str]:
        """Name each kind of model in a well-formed force."""
        return ()

    def odds(
        self, attackers: Roster, defenders: Roster, target: int, situation: Situation
    ) -> list[AttackOdds]:
        """Give each attack that one force can make on the other's `targets()[target]`."""
        return []

    def switches_for(
        self, attackers: Roster, defenders: Roster, target: int, situation: Situation
    ) -> Iterator[Switch]:
        """List the switches that would change these odds."""
        now = self.odds(attackers, defenders, target, situation)
        for switch in self.switches:
            others = (each for each in switch.values if each != situation.get(switch.id, 0))
            tried = ({**situation, switch.id: value} for value in others)
            if any(self.odds(attackers, defenders, target, each) != now for each in tried):
                yield switch


def read_rulings(markdown: str) -> Iterator[Chapter]:
    """Make a chapter of each table. Its columns are the section, the topic and the ruling."""
    heading = ""
    for block in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        if block.type == "heading":
            heading = _words(block)
        elif block.type == "table":
            head, *rows = (
                [_words(cell) for cell in row.children] for row in block.walk() if row.type == "tr"
            )
            yield Chapter(f"Rulings: {heading}", tuple(_ruling(head, row) for row in rows))


def _ruling(headings: list[str], cells: list[str]) -> Article:
    """Any further column follows the ruling, under its heading."""
    section, topic, text, *others = cells
    notes = (f" ({name}: {cell})" for name, cell in zip(headings[3:], others, strict=True) if cell)
    return Article(topic, "§" * section[:1].isdigit() + section, text + "".join(notes))


def _words(node: SyntaxTreeNode) -> str:
    return "".join(each.content for each in node.walk() if each.type in ("text", "code_inline"))
