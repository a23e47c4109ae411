"""Play Deck Construction and the starting hands, scenario by scenario."""

from collections import Counter
from collections.abc import Iterator

from engine.cardgame.cards.loading import library
from engine.cardgame.forces.casts import Fault, cast_faults
from engine.cardgame.forces.muster import LIFTS, Muster
from engine.cardgame.forces.outfits import (
    ALLOWANCES,
    PACK_ITEM_HONOUR,
    allot,
    is_barred_to_students,
)
from engine.core.wording import counted, listed

MOST_COPIES = 3
SUPPORTING, SUPPORTING_KINDS = 4, 3
LOCATIONS, LOCATION_KINDS = 6, 4
MODULE_SIZE, SECONDARY_SIZE, MODULE_HIVES = 6, 5, 2


def _names(ids: list[str]) -> str:
    return listed(library()[id].name for id in ids)


def most_copies(force: Muster, id: str) -> int | None:
    card = library()[id]
    usual = 1 if card.unique else None if card.kind == "item" else MOST_COPIES
    return force.terms.copies.get(id, usual)


def _size_and_copies(force: Muster) -> Iterator[Fault]:
    least, size = force.terms.deck_size, len(force.deck)
    if size < least:
        fault = f"{force.terms.name} needs {least} cards in the deck, and this has {size}."
        yield "Deck size", fault, f"Add {least - size}."
    for id, count in Counter(force.deck).items():
        most = most_copies(force, id)
        if most is not None and count > most:
            fault = f"A deck may hold {most} {library()[id].name}, and this holds {count}."
            yield "Unique cards" if most == 1 else "Copies", fault, f"Remove {count - most}."


def _required(force: Muster, id: str, why: str) -> Iterator[Fault]:
    if id not in force.deck:
        yield "Required cards", f"{why} needs {library()[id].name}.", "Add it."


def _variety(force: Muster, kind: str, noun: str, least: int, kinds: int) -> Iterator[Fault]:
    cards = [id for id in force.deck if library()[id].kind == kind]
    if len(cards) < least or len(set(cards)) < kinds:
        fault = (
            f"A deck needs {least}, of {kinds} different kinds. "
            f"This has {len(cards)}, of {counted(len(set(cards)), 'kind')}."
        )
        yield noun, fault, "Add more."


def _prey(force: Muster) -> Iterator[Fault]:
    yield from _required(force, "operations", "Every deck for Prey")
    if force.faction == "marines":
        yield from _required(force, "docking-bay", "A Marine deck for Prey")
    yield from _variety(force, "supporting", "Supporting Characters", SUPPORTING, SUPPORTING_KINDS)
    yield from _variety(force, "location", "Locations", LOCATIONS, LOCATION_KINDS)
    if force.marked_module:
        yield "Module deck", "Prey has no module decks.", "Unmark those locations."


def _modules(force: Muster) -> Iterator[Fault]:
    terms, module = force.terms, force.module
    banned = {"operations", "docking-bay", *["ambush-point"] * terms.automatic}
    if barred := [id for id in force.locations if id in banned or "Ship" in library()[id].tags]:
        yield "Barred locations", f"No deck for {terms.name} may hold {_names(barred)}.", "Remove."
    lifts = [id for id in force.deck if id in LIFTS]
    entry = terms.id == "pest-control" and sorted(lifts) == sorted(LIFTS)
    if len(lifts) != 1 and not entry:
        both = ", or one of each for the Entry Module" * (terms.id == "pest-control")
        yield "Lift", f"A deck holds one Stairwell or one Elevator{both}.", "Correct it."
    elif not set(lifts) <= set(module):
        yield "Module deck", f"It must include {_names(lifts)}.", "Mark it."
    if len(set(module)) < MODULE_SIZE:
        fault = f"It needs {MODULE_SIZE} different locations, and has {len(set(module))}."
        yield "Module deck", fault, "Add or mark more."
    elif terms.id == "pest-control" and not entry and len(module) != SECONDARY_SIZE + 1:
        fault = f"A Secondary Module is one lift and exactly {SECONDARY_SIZE} other locations."
        yield "Module deck", fault, "Remove some."
    hives = sum("Hive" in library()[id].tags for id in module)
    if terms.automatic and hives < MODULE_HIVES:
        fault = f"It needs {MODULE_HIVES} Hive locations, and has {hives}."
        yield "Module deck", fault, "Add or mark more."


def _pack_items(force: Muster) -> Iterator[Fault]:
    items = [id for id in dict.fromkeys(force.deck) if library()[id].kind == "item"]
    if dear := [id for id in items if library()[id].honour >= PACK_ITEM_HONOUR]:
        fault = f"A pack's deck holds no item of {PACK_ITEM_HONOUR} honour or more: {_names(dear)}."
        yield "Hunting pack", fault, "Remove it."
    guns = [id for id in items if id not in dear and is_barred_to_students(library()[id])]
    if guns and force.party == "unblooded":
        fault = f"Its deck holds no ranged weapon but Darts: {_names(guns)}."
        yield "Unblooded pack", fault, "Remove it."


def _starting(force: Muster) -> Iterator[Fault]:
    terms = force.terms
    if force.students and len(force.blooded) != 1:
        fault = f"It has one Blooded Leader, not {len(force.blooded)}."
        yield "Unblooded pack", fault, "Mark all but one Predator as Unblooded."
    elif force.faction != "aliens":
        yield from cast_faults(library(), force.party, force.cast, force.start)
    if spare := allot(terms, library(), force.party, len(force.cast), force.gear).spare:
        allowed = ALLOWANCES.get((force.party, terms.outfit), counted(terms.marine_items, "item"))
        fault = f"In {terms.name} this side starts with {allowed}, which leaves {_names(spare)}."
        yield "Starting items", fault, "Move it to the deck."
    if odd := list((Counter(force.places) - Counter((*force.start, force.nest))).elements()):
        fault = f"This side starts at {_names(list(force.start))}, and so not at {_names(odd)}."
        yield "Starting locations", fault, "Move it to the deck."


def faults(force: Muster, rivals: bool = False) -> Iterator[Fault]:
    """`rivals` is whether another Marine player is in the game."""
    terms = force.terms
    if force.faction not in terms.factions:
        sides = listed(faction.title() for faction in terms.factions)
        yield "Position", f"{terms.name} is played by {sides}.", "Choose another scenario."
        return
    yield from _starting(force)
    yield from _size_and_copies(force)
    yield from _modules(force) if terms.modules else _prey(force)
    if force.party in ("blooded", "unblooded"):
        yield from _pack_items(force)
    if rivals and force.faction == "marines" and not terms.automatic:
        for id in ("company-official", "corporate-office"):
            yield from _required(force, id, "With several Marine players, each deck")
