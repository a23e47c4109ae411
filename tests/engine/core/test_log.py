"""Entries, the chain, the dice and the audit, on the toy game."""

import json
from collections import Counter

import pytest

from engine.core.audit import audit, check_chain
from engine.core.dice import KeyedDice
from engine.core.entries import link
from engine.core.errors import BrokenLog, IllegalAction
from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import ALL_SEEING, SPECTATOR, Viewer
from engine.core.showing import show_entries, show_position
from tests.engine.highcard import HIGH_CARD, ChooseCard, Lay

SECRET = b"secret"


def played(moves):
    book = Logbook(HIGH_CARD)
    request = GameRequest("deal", (SeatRequest("north"), SeatRequest("south")))
    texts = [book.begin(request, SECRET).text()]
    for _ in range(moves):
        question = book.question()
        texts.append(book.act(question.seat, question.options[0], SECRET).text())
    return book, texts


def edited(text, **fields):
    return json.dumps(json.loads(text) | fields)


def test_keyed_dice_are_fair_repeatable_and_new_for_each_entry():
    def rolls(secret, seq, count=20):
        dice = KeyedDice(secret, seq)
        return [dice.roll(20) for _ in range(count)]

    assert rolls(SECRET, 1) == rolls(SECRET, 1) != rolls(SECRET, 2)
    assert rolls(SECRET, 1) != rolls(b"another", 1)
    counts = Counter(rolls(SECRET, 1, 10_000))
    assert sorted(counts) == list(range(1, 21))
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 43.8, "chi-squared, 0.1%"


def test_a_snapshot_and_the_entries_after_it_give_the_same_game():
    book, texts = played(3)
    snapshot = Logbook.replay(HIGH_CARD, texts[:2]).snapshot()
    assert Logbook.replay(HIGH_CARD, texts[2:], snapshot).snapshot() == book.snapshot()


@pytest.mark.parametrize(
    ("seat", "card", "message"), [("south", 4, "not your turn"), ("north", 99, "Which card")]
)
def test_a_refused_action_changes_nothing(seat, card, message):
    book, _ = played(0)
    before = book.snapshot()
    with pytest.raises(IllegalAction, match=message):
        book.act(seat, Lay(card), SECRET)
    assert book.snapshot() == before


@pytest.mark.parametrize("data", [None, [], {}, {"type": "fly"}, {"type": "lay", "card": "ace"}])
def test_a_malformed_action_is_refused(data):
    with pytest.raises(IllegalAction, match="malformed"):
        HIGH_CARD.codec.action(data)


def test_a_rules_change_never_stops_an_old_game_from_loading(monkeypatch):
    book, texts = played(4)
    monkeypatch.setattr(ChooseCard, "options", lambda self, state: [Lay(0), Lay(-1)])
    assert Logbook.replay(HIGH_CARD, texts).state == book.state
    with pytest.raises(BrokenLog):
        audit(HIGH_CARD, SECRET, texts)
    monkeypatch.setattr(HIGH_CARD, "rules_version", 2)
    assert audit(HIGH_CARD, SECRET, texts).state == book.state


def test_the_audit_finds_other_dice():
    with pytest.raises(BrokenLog, match="entry 1: the rules and the dice"):
        audit(HIGH_CARD, b"another", played(1)[1])


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda texts: [texts[0], texts[2]], "entry 2: entry 3 stands in its place"),
        (lambda texts: [texts[0], texts[1][:-9]], "entry 2: it cannot be read"),
        (lambda texts: [edited(texts[0], format=2, kind="new")], "entry 1: it has format 2"),
        (lambda texts: [texts[0], texts[1], edited(texts[1], seq=3)], "entry 3: it does not fit"),
    ],
)
def test_a_damaged_log_names_the_entry(damage, message):
    with pytest.raises(BrokenLog, match=message):
        Logbook.replay(HIGH_CARD, damage(played(2)[1]))


def test_the_chain_finds_a_changed_entry():
    chain, previous = [], ""
    for text in played(2)[1]:
        previous = link(SECRET, previous, text)
        chain.append((text, previous))
    check_chain(SECRET, chain)
    chain[1] = (edited(chain[1][0], actor="someone else"), chain[1][1])
    with pytest.raises(BrokenLog, match="entry 2"):
        check_chain(SECRET, chain)


def test_an_undo_is_a_new_entry_that_holds_the_earlier_position():
    book, texts = played(2)
    earlier = Logbook.replay(HIGH_CARD, texts[:1])
    texts.append(book.restore(earlier).text())
    folded = Logbook.replay(HIGH_CARD, texts)
    assert (folded.seq, folded.state, folded.question()) == (4, earlier.state, earlier.question())


@pytest.mark.parametrize(
    ("viewer", "knows"),
    [(Viewer("north"), True), (ALL_SEEING, True), (Viewer("south"), False), (SPECTATOR, False)],
)
def test_an_action_and_its_secrets_are_shown_only_to_their_seat(viewer, knows):
    book, texts = played(1)
    entry = list(show_entries(Logbook(HIGH_CARD), texts, viewer))[-1]
    assert (entry.action is not None, bool(entry.events[0].event.card)) == (knows, knows)
    assert bool(show_position(book, viewer).actions) == (viewer.seat == "south")
