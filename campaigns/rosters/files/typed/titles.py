"""Whether words that name a unit may only be a title or a heading, as "Night Hunters" may."""

from collections.abc import Sequence

from campaigns.rosters.files.typed.facts import labelled
from campaigns.rosters.files.typed.phrases import Phrase
from campaigns.rosters.files.typed.settling import Item
from campaigns.rosters.files.typed.versions import Version
from campaigns.rosters.files.typed.vocabulary import LOOSE, Vocabulary


def add_heading_versions(
    items: Sequence[Item], first_line: int | None, vocabulary: Vocabulary
) -> None:
    """`first_line` is the number of the line that would be the title, if the list has none."""
    for place, item in enumerate(items):
        others = items[place + 1 :]
        if item.is_fixed or not others or not _stands_alone(item, items):
            continue
        if place == 0 and _is_a_faction(item, others, vocabulary):
            item.versions = [Version(())]
        elif _may_head(item.phrase, others[0]) or (
            item.phrase.line.number == first_line and _may_be_a_title(item, others, vocabulary)
        ):
            item.versions.append(Version(()))


def stated_figure(phrase: Phrase) -> int | None:
    return phrase.numbers[-1] if phrase.points is None and phrase.numbers else phrase.points


def _stands_alone(item: Item, items: Sequence[Item]) -> bool:
    """Whether the line has only this name, with no count, option or price that marks a unit."""
    phrase = item.phrase
    if phrase.count is not None or phrase.size or phrase.parts:
        return False
    if phrase.details and not phrase.is_labelled:
        return False
    if any(other is not item and other.phrase.line is phrase.line for other in items):
        return False
    figure = stated_figure(phrase)
    return figure is None or _is_a_limit(figure, item.versions)


def _is_a_limit(figure: int, versions: list[Version]) -> bool:
    """Whether a figure is far more than one such unit costs, and round as a limit is."""
    cheapest = min((version.cost for version in versions), default=0)
    return figure >= max(2 * cheapest, 25) and figure % 25 == 0


def _is_a_faction(item: Item, others: Sequence[Item], vocabulary: Vocabulary) -> bool:
    """A faction's name can also be a squad's. It is the faction if other units fill that slot."""
    phrase, entries = item.phrase, vocabulary.catalogue.entries
    if phrase.line.bullet or not vocabulary.faction_named(phrase.term.text if phrase.term else ""):
        return False
    slots = {entries[sense.id].category for sense in phrase.senses}
    return any(entries[s.id].category in slots for each in others for s in each.phrase.senses)


def _may_head(phrase: Phrase, below: Item) -> bool:
    """A plural may head the lines below it, if it is marked so or they name the same unit."""
    is_marked = phrase.line.is_heading or phrase.line.plain.endswith(":")
    is_same = {sense.id for sense in phrase.senses} & {sense.id for sense in below.phrase.senses}
    return phrase.is_plural and not phrase.line.bullet and bool(is_marked or is_same)


def _may_be_a_title(item: Item, others: Sequence[Item], vocabulary: Vocabulary) -> bool:
    phrase, catalogue = item.phrase, vocabulary.catalogue
    sense = phrase.senses[0]
    if phrase.line.bullet or (phrase.is_in_a_slot and not labelled(phrase.line)[0]):
        return False
    most_are_counted = 2 * sum(other.phrase.count is not None for other in others) > len(others)
    if catalogue.of_cards and catalogue.entries[sense.id].most != 1 and most_are_counted:
        return True
    return (
        phrase.is_plural
        or phrase.is_labelled
        or sense.distance >= LOOSE
        or (sense.distance > 0 and catalogue.of_cards and not catalogue.entries[sense.id].faction)
        or stated_figure(phrase) is not None
        or (phrase.line.is_heading and not others[0].phrase.line.is_heading)
    )
