"""Finding a unit or an option by any ordinary spelling of its name."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from engine.core.catalogue import CatalogueEntry, Option


def spelling(name: str) -> str:
    """What is left without case, accents, punctuation, spaces and plurals."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    words = re.findall(r"[^\W_]+", plain.casefold())
    return "".join(word.removesuffix("s") for word in words if word != "and")


class Lookup:
    def __init__(self, things: Iterable[CatalogueEntry | Option]) -> None:
        self.things = list(things)
        self._by_spelling = {
            spelling(name): thing
            for thing in self.things
            for name in (thing.id, thing.name, *thing.aliases)
        }

    def find(self, name: str) -> str | None:
        thing = self._by_spelling.get(spelling(name))
        return thing.id if thing else None

    def nearest(self, name: str, likeness: float = 0) -> str | None:
        close = difflib.get_close_matches(spelling(name)[:60], self._by_spelling, 1, likeness)
        return self._by_spelling[close[0]].name if close else None
