"""The card library and the game's other data files, validated as they are read."""

import re
from collections.abc import Mapping
from functools import cache

from msgspec import Struct

from engine.cardgame.cards.shapes import Card
from engine.core.datafiles import built_in_text, read_toml
from engine.core.errors import BadData

_FILES = ("characters", "items", "locations", "events")


class _CardFile(Struct, forbid_unknown_fields=True):
    card: list[Card]


def data_text(name: str) -> str:
    return built_in_text("engine.cardgame", name)


def card_id(name: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", name.lower().replace("'", "")))


def read_cards(name: str, text: str) -> dict[str, Card]:
    cards: dict[str, Card] = {}
    for card in read_toml(name, text, _CardFile).card:
        if card_id(card.name) in cards:
            raise BadData(f"{name}: {card.name} is listed twice")
        if card.kind == "event" and bool(card.manual) == bool(card.abilities):
            raise BadData(f"{name}: {card.name} needs either abilities or a manual text")
        cards[card_id(card.name)] = card
    return cards


@cache
def library() -> Mapping[str, Card]:
    names = (f"cards/{name}.toml" for name in _FILES)
    return {id: card for name in names for id, card in read_cards(name, data_text(name)).items()}
