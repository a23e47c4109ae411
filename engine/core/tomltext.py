"""TOML as people hand it in: what a chat or a word processor added, and the line of an entry."""

import re
from collections.abc import Sequence

# A string need not be closed, so that no part of the text is ever read twice.
STRING_OR_COMMENT = (
    r'''"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}|"(?:[^"\\\n]|\\.)*+"?'''
    r"""|'''(?:[^']|'(?!''))*+'{0,5}|'[^'\n]*+'?"""
    r"|#[^\n]*+"
)
"""A pattern for the parts of a file in which no character has a meaning of its own."""

_FENCE = re.compile(rf"(?P<fence>(?:`{{3,}}|~{{3,}})(?i:toml|ini|text)?)|{STRING_OR_COMMENT}", re.S)
_ADDED = re.compile(
    r"(?P<space>[^\S \t\r\n])|(?P<unseen>[\u200b-\u200f\u2060\ufeff])|(?P<minus>[−–])"
    r"""|[“”„](?P<double>[^“”„"\n]*+)[“”"]|[‘’](?P<single>[^‘’'"\n]*+)[‘’']"""
    rf"|{STRING_OR_COMMENT}",
    re.S,
)
_SKIPPED = re.compile(STRING_OR_COMMENT, re.S)
_HEADER = re.compile(r"\s*\[\[?\s*([\w.-]+)\s*\]\]?\s*$")

Path = Sequence[str | int]
"""The keys and the positions in lists that lead to a value, such as `("card", 3, "name")`."""


def as_typed(text: str) -> str:
    """Undo what pasting does to a file. Valid TOML is unchanged, and no line changes its number."""
    if "```" in text or "~~~" in text:
        text = _inside_fences(text)
    return text if text.isascii() else _ADDED.sub(_plain, text)


def _line_breaks(text: str) -> str:
    return "\n" * text.count("\n")


def _inside_fences(text: str) -> str:
    """A chat message has its file between code fences, and perhaps remarks around them."""
    fences = [found.span() for found in _FENCE.finditer(text) if found["fence"]]
    cuts = [0, *(end for fence in fences for end in fence), len(text)]
    parts = [text[start:end] for start, end in zip(cuts[::2], cuts[1::2], strict=True)]
    if len(fences) % 2:
        # A fence was lost in copying, so there is no telling which parts are remarks.
        return "".join(parts)
    return "".join(
        part if place % 2 or not fences else _line_breaks(part) for place, part in enumerate(parts)
    )


def _plain(found: re.Match[str]) -> str:
    kind = found.lastgroup
    if kind in ("double", "single"):
        quote = '"' if kind == "double" else "'"
        return quote + found[kind] + quote
    return {"space": " ", "unseen": "", "minus": "-"}[kind] if kind else found[0]


def on_line(text: str, path: Path) -> str:
    """The words that end a fault's message with its line, or "" if the entry is not written.

    tomllib keeps no positions. A value inside an inline table or list is placed at its key.
    """
    bare = _SKIPPED.sub(lambda found: _line_breaks(found[0]), as_typed(text))
    lines = [(number, line) for number, line in enumerate(bare.split("\n"), start=1) if line]
    headers = [(number, found[1]) for number, line in lines if (found := _HEADER.match(line))]
    table, start, rest = "", 0, list(path)
    while rest:
        key = rest.pop(0)
        place = rest.pop(0) if rest and isinstance(rest[0], int) else 0
        table = f"{table}.{key}".removeprefix(".")
        opened = [number for number, name in headers if name == table and number > start]
        end = next((number for number, _ in headers if number > start), len(bare) + 2)
        assigned = re.compile(rf"\s*{re.escape(str(key))}\s*[=.]")
        written = next((n for n, line in lines if start < n < end and assigned.match(line)), 0)
        if written or len(opened) <= int(place):
            start = written or start
            break
        start = opened[int(place)]
    return f" (line {start} of the file)" if start else ""
