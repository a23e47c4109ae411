"""A post as each service's JSON. All its text is shown as it was typed, and pings nobody."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, TypeVar

T = TypeVar("T")

DISCORD_CONTENT = 2000
SLACK_HEADER, SLACK_SECTION = 150, 3000
"""These three are the services' own limits, in characters."""
ROOM_FOR_LINES = 1300
"""What the lines of one post may take, which leaves room for its title, footing and link."""

_LONGEST_TITLE = 300
_SUPPRESS_EMBEDS = 1 << 2
_NO_WIDTH = "\u200b"
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_MARKDOWN = re.compile(r"[\\*_~|`\[\]<>#]|^[-+]|:(?=[\w+-]+:)")
_NUMBERED = re.compile(r"^(\d+)\.")
# No backslash stops a mention or a link, so these get an invisible break.
_MENTION_OR_LINK = re.compile(r"@|:(?=//)|\.(?=[a-z]+/)", re.IGNORECASE)


@dataclass(frozen=True)
class Post:
    """Its title and lines are plain text. Only `link` is Theseus's own."""

    title: str
    lines: Sequence[str]
    link: str


def for_discord(post: Post) -> dict[str, Any]:
    title = f"**{_clipped(_one_line(post.title), _LONGEST_TITLE, _without_markdown)}**"
    link = f"<{post.link}>"
    room = DISCORD_CONTENT - _length(title + link) - 2
    body = _clipped("\n".join(map(_one_line, post.lines)), room, _without_markdown)
    return {
        "content": "\n".join(filter(None, [title, body, link])),
        "allowed_mentions": {"parse": []},
        "flags": _SUPPRESS_EMBEDS,
    }


def for_slack(post: Post) -> dict[str, Any]:
    """Slack reads no formatting in `plain_text`. The outer `text` is what a phone's alert shows."""
    title = _clipped(_one_line(post.title), SLACK_HEADER, _without_entities)
    body = _clipped("\n".join(map(_one_line, post.lines)), SLACK_SECTION, _without_entities)
    link = {"type": "mrkdwn", "text": f"<{escape(post.link)}|Open in Theseus>", "verbatim": True}
    texts = [
        {"type": kind, "text": {"type": "plain_text", "text": text, "emoji": False}}
        for kind, text in (("header", title), ("section", body))
        if text
    ]
    return {
        "text": title,
        "mrkdwn": False,
        "unfurl_links": False,
        "blocks": [*texts, {"type": "context", "elements": [link]}],
    }


def in_parts(lines: Iterable[tuple[T, str]]) -> Iterator[list[T]]:
    """Group the keys of `lines` so that each group's lines fit in one post, on either service."""
    part: list[T] = []
    used = 0
    for key, line in lines:
        size = max(_length(_without_markdown(line)), _length(_without_entities(line))) + 1
        if part and used + size > ROOM_FOR_LINES:
            yield part
            part, used = [], 0
        part.append(key)
        used += size
    if part:
        yield part


def _one_line(text: str) -> str:
    return " ".join(_CONTROLS.sub(" ", text).split())


def _without_markdown(text: str) -> str:
    def line(text: str) -> str:
        escaped = _NUMBERED.sub(r"\1\\.", _MARKDOWN.sub(r"\\\g<0>", _one_line(text)))
        return _MENTION_OR_LINK.sub(rf"\g<0>{_NO_WIDTH}", escaped)

    return "\n".join(map(line, text.split("\n")))


def _without_entities(text: str) -> str:
    lines = "\n".join(map(_one_line, text.split("\n")))
    return escape(lines, quote=False).replace("@", f"@{_NO_WIDTH}")


def _length(text: str) -> int:
    """An emoji may count as two characters, so this counts it so."""
    return len(text.encode("utf-16-le")) // 2


def _clipped(text: str, room: int, escaped: Callable[[str], str]) -> str:
    """The text is cut before it is escaped, so that no escape is cut in two."""
    shown, kept = escaped(text), len(text)
    while kept and (over := _length(shown) - room) > 0:
        kept = max(min(kept - 1 - over // 6, room), 0)
        shown = escaped(text[:kept] + "…")
    return shown
