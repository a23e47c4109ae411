"""People's Markdown: checked when it is stored, and shown as HTML, plain text or data for print.

Raw HTML stays text. Pictures and tables are off, since a page may load nothing from another site
and may hold no inline style.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

from django.utils.safestring import SafeString
from django.utils.text import Truncator
from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import Struct

from campaigns.base.errors import Refused

LONGEST_TEXT = 10_000
HEADINGS_ABOVE = 2
"""A page has its own first and second levels of heading, so a text's begin at the third."""

_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_MARKDOWN = (
    MarkdownIt("commonmark", {"html": False, "breaks": True, "maxNesting": 10})
    .enable("strikethrough")
    # People indent a paragraph without meaning it as code.
    .disable(["image", "code"])
)


class Run(Struct, omit_defaults=True):
    """A stretch of text in one style."""

    text: str
    styles: list[str] = []
    """Any of strong, em, s and code."""


class Block(Struct):
    kind: str
    """One of paragraph, heading, fence and hr."""
    runs: list[Run]
    quoted: bool
    depth: int
    """The number of lists that it is inside."""
    marker: str
    """The bullet or the number, if it begins an item."""


def checked_text(text: str, field: str) -> str:
    """`text` as it is stored. A line's end counts as one character, however it was sent."""
    text = _UNPRINTABLE.sub("", "\n".join(text.splitlines())).strip()
    # Text that is pasted from a document has no-break spaces, after which a dash begins no list.
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    if len(text) > LONGEST_TEXT:
        raise Refused(
            f"The text has {len(text):,} characters, and the most is {LONGEST_TEXT:,}.", field
        )
    return text


@lru_cache(maxsize=200)
def as_html(text: str) -> SafeString:
    tokens = _MARKDOWN.parse(text)
    for token in tokens:
        if token.type.startswith("heading_"):
            token.tag = f"h{min(int(token.tag[1]) + HEADINGS_ABOVE, 6)}"
        for child in token.children or ():
            if child.type == "link_open":
                child.attrSet("rel", "nofollow ugc noreferrer")
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def as_plain_text(text: str) -> str:
    """The words alone, with a line for each paragraph. Whoever shows them must escape them."""
    lines = (f"{b.marker} {''.join(run.text for run in b.runs)}".strip() for b in as_blocks(text))
    return "\n".join(filter(None, lines))


def excerpt(text: str, letters: int) -> str:
    """The first words, as plain text. A page of long texts thus parses only a little of each."""
    start = text[: 2 * letters]
    return Truncator(as_plain_text(start) + "…" * (start != text)).chars(letters)


def as_blocks(text: str) -> list[Block]:
    """The text as a flat list, so that no nesting can be too deep for the typesetter."""
    blocks, marker = [], ""
    inside: Counter[str] = Counter()
    numbers: list[int | None] = []
    for token in _MARKDOWN.parse(text):
        inside[token.tag] += token.nesting
        if token.type.endswith("_list_open"):
            numbers.append(int(token.attrGet("start") or 1) if token.tag == "ol" else None)
        elif token.type.endswith("_list_close"):
            numbers.pop()
        elif token.type == "list_item_open":
            number = numbers[-1]
            marker, numbers[-1] = ("•", None) if number is None else (f"{number}.", number + 1)
        elif token.type in ("inline", "fence", "hr"):
            kind: str = token.type
            runs = [Run(token.content.rstrip())]
            if token.type == "inline":
                kind = "heading" if any(inside[f"h{n}"] for n in range(1, 7)) else "paragraph"
                runs = list(_runs(token.children or ()))
            blocks.append(Block(kind, runs, bool(inside["blockquote"]), len(numbers), marker))
            marker = ""
    return blocks


def _runs(tokens: Sequence[Token]) -> Iterator[Run]:
    inside: Counter[str] = Counter()
    for token in tokens:
        inside[token.tag] += token.nesting
        styles = [tag for tag in ("strong", "em", "s") if inside[tag]]
        if token.tag == "br":
            yield Run("\n")
        elif token.content:
            yield Run(token.content, styles + ["code"] * (token.type == "code_inline"))
