"""The names that players give to forces and squads."""

import re
import unicodedata

from campaigns.base.errors import Refused

LONGEST_NAME = 100

# Control characters, and what XML or a database cannot hold.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")


def one_line(text: str) -> str:
    """`text` as every format can carry it: composed, printable, and singly spaced."""
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub(" ", text).split()))


def checked_name(text: str) -> str:
    name = one_line(text)
    if len(name) > LONGEST_NAME:
        raise Refused(f"The name {quoted(name)} is longer than {LONGEST_NAME} characters.", "name")
    return name


def quoted(text: str) -> str:
    """Someone's text inside a message, cut short if it is long."""
    text = one_line(text)
    return f"“{text}”" if len(text) <= 60 else f"“{text[:57]}…”"
