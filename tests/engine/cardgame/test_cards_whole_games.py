"""Games whose hands and pools are kept full, so that rare cards meet each other."""

from collections import Counter
from functools import partial
from random import Random

import pytest

from engine.cardgame.cards.loading import library
from engine.cardgame.events.cards import CardUsed
from engine.cardgame.rules.hiding import can_hide, hide
from engine.cardgame.rules.items import equip
from engine.cardgame.state import discards, hand
from engine.cardgame.system import CARDGAME
from engine.core.agenda import Table
from engine.core.dice import SeededDice
from engine.core.logbook import Logbook
from engine.core.shapes import Viewer
from tests.engine.cardgame.scene import request
from tests.engine.cardgame.secrets import SECRETS
from tests.engine.secrecy import SECRET, compare_twins

SEATS = ("marines", "predators", "aliens")


def fitting(state, seat, *kinds):
    position = ("", state.faction(seat))
    cards = (id for id, card in library().items() if card.kind in kinds and card.in_decks)
    return [id for id in cards if library()[id].position in position]


def crowd(table, rng):
    """Arm everyone, stand them at the first seat's locations, and hide some."""
    state = table.state
    state.cards = dict(library())
    rooms = state.strings[state.order[0]]
    for seat in state.players():
        items = fitting(state, seat, "item")
        for figure in state.of(seat):
            if state.card(figure).speed and figure.role != "token":
                figure.place = rng.choice(rooms)
            for item in rng.sample(items, min(3, len(items))):
                if not library()[item].copies:
                    equip(table, figure, item, discards(seat))
            if rng.random() < 0.25 and can_hide(state, figure):
                hide(table, figure, 2)


def restock(state, rng):
    for seat in state.players():
        state.piles[hand(seat)] = sorted(
            rng.sample(fitting(state, seat, "event", "supporting"), 12)
        )
        state.sides[seat].pool = 8


def crowded_game(bot, seed, scenario="prey", seats=SEATS, questions=150):
    """Play one, checking each position and its wording. Returns how often each card was used."""
    rng = Random(seed)
    table = Table(CARDGAME.setup(request(scenario, *seats)), [], SeededDice(rng))
    CARDGAME.start(table)
    state, player, stocked = table.state, CARDGAME.bots[bot](rng), 0
    for _ in range(questions):
        if (question := table.question) is None:
            break
        if state.turn > stocked and getattr(question.choice, "round", "") == "move":
            if not stocked:
                crowd(table, rng)
            restock(state, rng)
            stocked = state.turn
            table.settle()
            continue
        action = player.decide(question, partial(CARDGAME.view, state, Viewer(question.seat)))
        assert question.choice.prompt(state)
        assert action.label(state)
        table.act(question.seat, action)
        assert not CARDGAME.faults(state)
    return Counter(event.card for event in table.events if isinstance(event, CardUsed))


@pytest.mark.parametrize("bot", CARDGAME.bots)
def test_each_bot_plays_on_with_any_cards_in_hand(bot):
    assert len(crowded_game(bot, seed=1, questions=80)) >= 5


def test_no_secret_shows_while_any_cards_are_played():
    book, rng, compared = Logbook(CARDGAME), Random(2), 0
    book.begin(request("prey", *SEATS, prompts="every"), SECRET)
    while book.state.round != "move":
        book.act(book.question().seat, book.question().options[0], SECRET)
    crowd(Table(book.state, [], SeededDice(rng)), rng)
    restock(book.state, rng)
    book = Logbook.replay(CARDGAME, [], book.snapshot())
    while (question := book.question()) and compared < 40:
        if SECRETS.can_sample(book.state, question):
            compared += compare_twins(book, SECRETS, rng.choice(SEATS), rng, steps=3)
        book.act(question.seat, rng.choice(question.options), SECRET)
    assert compared >= 40
