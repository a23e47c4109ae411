"""What the Workshop gets from the game: pasted files, faults' lines, and the editor's choices."""

from typing import get_args

import pytest

from engine.core.errors import BadData, BadSetup
from engine.core.setup import GameRequest, SeatRequest
from engine.hunt.cards.loading import card_fault, house_deck
from engine.hunt.cards.shapes import Card, Effect, EffectKind
from engine.hunt.cards.vocabulary import vocabulary
from engine.hunt.profiles import data_text
from engine.hunt.system import HUNT

DECK = """name = "Ours"

[[card]]
id = "steady"
name = "Steady"
copies = 5
effects = [{ effect = "modify", stat = "rs", amount = -4 }]

[[card]]
id = "flare"
name = "Flare"
copies = 5
when = "kill"
words = "Don't look."
"""


def read(text, key="deck:marines"):
    return HUNT.library.read(key, "File", text)


@pytest.mark.parametrize(
    "pasted",
    [
        f"```toml\n{DECK}```",
        f"```\n{DECK}```\n".replace("\n", "\r\n"),
        f"Here's our deck:\n~~~TOML\n{DECK}~~~\nHave fun!",
        f"```{DECK.strip()}```",
        f"```toml\n{DECK}",
        DECK.replace(" = ", "\u00a0=\u202f").replace("\n", "\n\u00a0\u200b"),
        DECK.replace('= "', "= “").replace('"', "”").replace("-4", "−4"),
    ],
)
def test_a_pasted_deck_reads_as_the_clean_one(pasted):
    assert read(pasted) == read(DECK)


def test_a_pasted_map_may_have_no_break_spaces():
    mission = data_text("missions/mission-1.toml")
    assert read(mission.replace("  ", "\u00a0 "), "mission") == read(mission, "mission")


def test_a_cards_own_text_is_left_as_it_was_written():
    words = "```\u00a0“−1” ```"
    assert read(DECK.replace("Don't look.", words)).items[1].text.endswith(words)


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ('"kill"', "kill", 13),
        ('"kill"', '"murder"', 13),
        ("words", "wrods", 14),
        ("-4", "-40", 7),
        ('stat = "rs", ', "", 3),
        ('id = "flare"\n', "", 9),
        ('"Ours"', '"Ours"\nsize = 11', 2),
        ('"Don\'t look."', "[", 14),
    ],
)
@pytest.mark.parametrize("before", ["", "Try this\n```toml\n"])
def test_a_fault_names_its_line(old, new, line, before):
    text = before + DECK.replace(old, new) + "```" * bool(before)
    with pytest.raises(BadData, match=rf"line {line + 2 * bool(before)}\b"):
        read(text)


def test_a_draft_shows_each_card_with_its_own_fault():
    draft = DECK.replace("copies = 5", "").replace('stat = "rs", ', "")
    first, second = HUNT.library.read_draft("deck:marines", "File", draft).items

    assert "needs a stat" in first.fault
    assert (second.text, second.fault) == (
        "When your model kills an enemy. By hand: Don't look.",
        "",
    )


@pytest.mark.parametrize("deck", [*HUNT.factions, "environment"])
def test_the_editor_can_say_every_house_card_and_offers_nothing_unsound(deck):
    terms = {term.id: term for term in vocabulary(deck).effects}
    for card in house_deck(deck).card:
        assert all(card.target in terms[e.effect].targets[card.when] for e in card.effects)
    for term in terms.values():
        chosen = {term.choice.name: term.choice.terms[-1].id} if term.choice else {}
        effect = Effect(term.id, term.amount.least if term.amount else 0, **chosen)
        for when, targets in term.targets.items():
            assert not any(card_fault(Card("a", "A", (effect,), when, t), deck) for t in targets)


def test_only_the_aliens_are_offered_every_effect():
    offered = {deck: {term.id for term in vocabulary(deck).effects} for deck in HUNT.factions}
    assert offered["aliens"] == set(get_args(EffectKind)) == offered["marines"] | {"spawn"}


def test_a_map_that_is_too_small_says_what_a_new_game_would():
    text = 'name = "Cupboard"\nmap = "o-o-o"\n[deployment]\n'
    text += 'marines = ["A1"]\naliens = ["B1"]\npredators = ["C1"]'
    seats = SeatRequest("marines"), SeatRequest("aliens")

    # Two dead ends and a corridor hold 4 + 8 + 4. Five Marines and 14 Aliens have small bases.
    assert "Marines and Aliens: they need 19 occupation points, and it has 16" in (
        read(text, "mission").caution
    )
    with pytest.raises(BadSetup, match="need 19"):
        HUNT.setup(GameRequest("custom", seats, files={"mission": text}))
    assert not read(data_text("missions/mission-1.toml"), "mission").caution
