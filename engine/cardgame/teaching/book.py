"""The reference of the card game. Its cards are worded from the data of play."""

from collections.abc import Sequence

from engine.cardgame.cards.loading import library
from engine.cardgame.cards.shapes import Card, Kind
from engine.cardgame.cards.wording import card_text, printed_text
from engine.core.reference import Article, Chapter, Reference, StatTable

_KINDS: dict[Kind, str] = {
    "main": "Main Character",
    "supporting": "Supporting Character",
    "location": "Location",
    "item": "Item",
    "event": "Event",
}


class CardReference(Reference):
    def __init__(self) -> None:
        super().__init__("engine.cardgame", "the house rules, version 6.1")

    def listed_chapters(self) -> Sequence[Chapter]:
        return [
            Chapter(f"Cards: {title}s", tuple(map(_article, _cards(kind))))
            for kind, title in _KINDS.items()
        ]

    def stat_tables(self, faction: str) -> Sequence[StatTable]:
        own = [card for card in _cards("main") if card.position == faction]
        count = 4 if any(card.honour for card in own) else 3
        rows = ((c.name, str(c.speed), str(c.power), str(c.honour))[:count] for c in own)
        return [StatTable(("Character", "Speed", "Power", "Honour")[:count], tuple(rows))]


def _cards(kind: Kind) -> list[Card]:
    return sorted((c for c in library().values() if c.kind == kind), key=lambda card: card.name)


def _article(card: Card) -> Article:
    text = f"{printed_text(card)} {card_text(card)}".strip() or "It has no text."
    factions = (card.position,) if card.position else ()
    return Article(card.name, f"{_KINDS[card.kind]} card", text, factions)
