"""The items with which each kind of side may start, and who gets them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.cardgame.cards.shapes import Card
from engine.cardgame.scenarios import Terms
from engine.cardgame.state import Party

PACK_ITEM_HONOUR = 8
"""No pack may bring an item worth this much."""
KIT, KIT_PIECES = "hunting-kit", ("melee-claws", "mask", "ceremonial-armor")
SOLO_WAR_ITEMS, SOLO_ITEMS, SOLO_HONOUR = 2, 8, 32
PACK_ITEMS, PACK_HONOUR = 6, 24

ALLOWANCES = {
    ("solo", "prey"): "any Claws or any Mask",
    ("solo", "war"): "any Mask and two more items",
    ("solo", "total-war"): f"{SOLO_ITEMS} items worth {SOLO_HONOUR} honour in all",
    ("blooded", "prey"): "no items",
    ("blooded", "war"): "any Claws or any Mask for each Predator",
    ("blooded", "total-war"): f"a Hunting Kit each, and {PACK_ITEMS} more items, each under "
    f"{PACK_ITEM_HONOUR} honour and {PACK_HONOUR} in all",
    ("unblooded", "prey"): "a Hunting Kit or one ranged weapon under 8 honour for the Leader",
    ("unblooded", "war"): "a Hunting Kit and one ranged weapon under 8 honour for the Leader",
    ("unblooded", "total-war"): "a Hunting Kit and one ranged weapon under 8 honour for the "
    "Leader, and a Hunting Kit or Darts for each Student",
}


def is_barred_to_students(card: Card) -> bool:
    return card.honour >= PACK_ITEM_HONOUR or ("Ranged" in card.tags and card.name != "Darts")


@dataclass
class Allotment:
    cards: Mapping[str, Card]
    spare: list[str]
    """What the scenario does not allow."""
    fixed: list[tuple[int, str]] = field(default_factory=list)
    """Items that go to one character, by its place in the cast."""
    free: list[str] = field(default_factory=list)
    """Items that the player shares out."""

    def give(self, bearer: int, suits: Callable[[Card], object]) -> bool:
        found = next((id for id in self.spare if suits(self.cards[id])), None)
        if found:
            self.spare.remove(found)
            self.fixed.append((bearer, found))
        return bool(found)

    def give_card(self, bearer: int, id: str) -> bool:
        return self.give(bearer, lambda card: card is self.cards.get(id))

    def give_kit(self, bearer: int) -> bool:
        """A Hunting Kit, or the three items that it bundles."""
        return (
            self.give_card(bearer, KIT) or sum(self.give_card(bearer, id) for id in KIT_PIECES) > 0
        )

    def share(self, count: int, honour: int = 0, below: int = 0) -> list[str]:
        """Take up to `count` items, worth `honour` in all and each `below`, where those are set."""
        taken: list[str] = []
        for id in list(self.spare):
            worth = self.cards[id].honour
            total = worth + sum(self.cards[each].honour for each in taken)
            if (
                len(taken) < count
                and (not honour or total <= honour)
                and (not below or worth < below)
            ):
                taken.append(id)
                self.spare.remove(id)
        return taken


def _claws_or_mask(card: Card) -> bool:
    return "claws" in card.traits or "mask" in card.traits


def _solo(lot: Allotment, outfit: str, size: int) -> None:
    if outfit == "prey":
        lot.give(0, _claws_or_mask)
    elif outfit == "war":
        lot.give(0, lambda card: "mask" in card.traits)
        lot.fixed += [(0, id) for id in lot.share(SOLO_WAR_ITEMS)]
    else:
        lot.fixed += [(0, id) for id in lot.share(SOLO_ITEMS, SOLO_HONOUR)]


def _blooded(lot: Allotment, outfit: str, size: int) -> None:
    for bearer in range(size):
        if outfit == "war":
            lot.give(bearer, _claws_or_mask)
        elif outfit == "total-war":
            lot.give_kit(bearer)
    if outfit == "total-war":
        lot.free = lot.share(PACK_ITEMS, PACK_HONOUR, PACK_ITEM_HONOUR)


def _unblooded(lot: Allotment, outfit: str, size: int) -> None:
    def is_gun(card: Card) -> bool:
        return "Ranged" in card.tags and card.honour < PACK_ITEM_HONOUR

    armed = lot.give(0, lambda card: is_gun(card) and card.name != "Darts") or lot.give(0, is_gun)
    if outfit != "prey" or not armed:
        lot.give_kit(0)
    for student in range(1, size) if outfit == "total-war" else ():
        if not lot.give_kit(student):
            lot.give_card(student, "darts")


def allot(
    terms: Terms, cards: Mapping[str, Card], party: Party, size: int, gear: Sequence[str]
) -> Allotment:
    lot = Allotment(cards, list(gear))
    if party:
        {"solo": _solo, "blooded": _blooded, "unblooded": _unblooded}[party](
            lot, terms.outfit, size
        )
    else:
        lot.free = lot.share(terms.marine_items)
    return lot
