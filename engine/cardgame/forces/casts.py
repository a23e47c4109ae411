"""Which characters may start together, and what they add to a side's goal."""

from collections.abc import Iterator, Mapping, Sequence

from engine.cardgame.cards.shapes import Card
from engine.cardgame.names import MULTIPLES
from engine.cardgame.scenarios import Terms
from engine.cardgame.state import Party
from engine.core.wording import listed

SQUAD_SIZE = 4
BLOODED_HONOUR, STUDENT_HONOUR = 18, 16
BLOODED_SIZES, STUDENT_COUNTS = range(2, 4), range(2, 5)
SHIP_PENALTIES = {"predator-shuttle": 0, "predator-ship": 5, "predator-mothership": 7}

Fault = tuple[str, str, str]
"""The rule, what is wrong, and how to mend it."""


def rescues_needed(terms: Terms, cards: Mapping[str, Card], cast: Sequence[str]) -> int:
    """The basic squad is a Corporal and three Privates. Each step up from it costs a rescue."""
    ranks = [cards[id].name.replace("Marine Private", "Pvt").split()[0] for id in cast]
    corporals = ranks.count("Cpl")
    return terms.rescues + len(cast) - ranks.count("Pvt") - min(corporals, 1)


def _squad_faults(cast: Sequence[Card]) -> Iterator[Fault]:
    if len(cast) != SQUAD_SIZE:
        yield "Marine squad", f"A squad is {SQUAD_SIZE} Marines, not {len(cast)}.", "Correct it."
    leaders = [card.name for card in cast if "Leader" in card.tags]
    if len(leaders) > 1:
        yield "One Leader", f"{listed(leaders)} are Leaders, and a squad may have one.", "Keep one."


def _blooded_faults(cast: Sequence[Card]) -> Iterator[Fault]:
    rule = "Blooded pack"
    if len(cast) not in BLOODED_SIZES:
        yield rule, f"It is two or three Predators, not {len(cast)}.", "Remove some."
    if (honour := sum(card.honour for card in cast)) > BLOODED_HONOUR:
        yield rule, f"Its honour is {honour}, over {BLOODED_HONOUR}.", "Field lesser Predators."


def _unblooded_faults(leader: Card, students: Sequence[Card]) -> Iterator[Fault]:
    rule = "Unblooded pack"
    if not leader.tags & {"Adaptable", "Veteran"}:
        yield rule, f"Its Leader, {leader.name}, is neither Adaptable nor Veteran.", "Pick another."
    if len(students) not in STUDENT_COUNTS:
        yield rule, f"It has two to four Students, not {len(students)}.", "Correct it."
    if (honour := sum(card.honour for card in students)) > STUDENT_HONOUR:
        yield rule, f"The Students' honour is {honour}, over {STUDENT_HONOUR}.", "Remove one."
    for card in students:
        if "Veteran" in card.tags:
            yield rule, f"{card.name} is a Veteran, and cannot be Unblooded.", "Pick another."
        elif card.honour >= leader.honour:
            yield rule, f"{card.name} has no less honour than the Leader.", "Pick another."


def cast_faults(
    cards: Mapping[str, Card], party: Party, ids: Sequence[str], start: Sequence[str]
) -> Iterator[Fault]:
    """No `party` means a Marine squad. An Unblooded pack's Leader comes first."""
    cast = [cards[id] for id in ids]
    for id in dict.fromkeys(ids):
        if ids.count(id) > 1 and id not in MULTIPLES:
            yield "Named characters", f"There is only one {cards[id].name}.", "Keep one."
    if not party:
        yield from _squad_faults(cast)
    elif party == "blooded":
        yield from _blooded_faults(cast)
    elif party == "unblooded":
        yield from _unblooded_faults(cast[0], cast[1:])
    elif not cast:
        yield "Predators", "There is no Predator.", "Add one, or a pack."
    if "outcast" in ids and "predator-mothership" in start:
        yield "Outcast", "The Outcast cannot start in a Mothership.", "Use a Shuttle or a Ship."
