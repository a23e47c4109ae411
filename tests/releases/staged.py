"""Positions set up to wait at the questions that random games hardly ever ask."""

from random import Random

import msgspec

from engine.cardgame.base import Done
from engine.cardgame.rules.manual import PlayManual
from engine.cardgame.rules.search import Search
from engine.core.dice import SeededDice
from engine.core.entries import FORMAT
from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest
from engine.core.storing import for_storage
from engine.hunt.cards.shapes import Card, Effect
from engine.hunt.rules.effects import CardEffect
from engine.hunt.system import HUNT
from tests.engine.cardgame import test_manual
from tests.engine.cardgame.brawl import Deck


def _surplus():
    """No house deck draws past a hand's limit, but a deck from the Workshop may."""
    book = Logbook(HUNT)
    seats = SeatRequest("marines"), SeatRequest("aliens")
    book.begin(GameRequest(next(iter(HUNT.scenarios)), seats), b"")
    while not book.state.turn:
        book.act(book.question().seat, book.question().options[0], b"")
    table = book.table(SeededDice(Random(0)))
    table.state.cards["marines/more"] = Card("more", "More", (Effect("draw", 2),))
    table.then(CardEffect("marines/more", 0, "marines"))
    table.settle()
    return table


def _copied_weapon():
    deck = Deck()
    marine = deck.put("marines", "ripley", deck.line("marines", "machine-shop"))
    deck.hold("marines", "makeshift-weapon")
    deck.start("search", "marines")
    deck.do(Search(marine.id, "makeshift-weapon"))
    return deck.table


def _card_from_the_deck():
    deck = Deck()
    deck.marine("ripley")
    deck.marine("black-marketeer")
    deck.state.piles["marines:deck"] = ["dodge", "kitchen"]
    deck.start("search")
    deck.use("black-marketeer")
    return deck.table


def _exposure():
    deck = Deck()
    room = deck.line("marines", "computer-center")
    deck.put("marines", "ripley", room)
    deck.put("marines", "programmer", room)
    for _ in range(2):
        deck.hide(deck.alien(), deck.hall)
    deck.start("move")
    deck.use("programmer")
    return deck.table


def _manual(*answers):
    """Only a game that began in 0.1.0 holds manual cards."""
    scene = test_manual.table()
    for action in PlayManual(test_manual.CARD), *answers:
        scene.do(action)
    return scene.table


STAGED = {
    "hunt": [_surplus],
    "cardgame": [
        _copied_weapon,
        _card_from_the_deck,
        _exposure,
        _manual,
        lambda: _manual(Done("submit")),
    ],
}


def staged_forks(system):
    """The first entry of a fork from each staged position of `system`."""
    for stage in STAGED.get(system.id, ()):
        table = stage()
        state, agenda = for_storage(table.state), for_storage(table.agenda)
        position = {"format": FORMAT, "seq": 1, "state": state, "agenda": agenda}
        snapshot = msgspec.json.encode(position).decode()
        yield Logbook(system).restore(Logbook.replay(system, (), snapshot)).text()
