"""What each game's corrections do to its board, and how its orders read."""

import pytest

from engine.core.awaiting import Rollers
from engine.core.errors import IllegalAction
from engine.core.logbook import Logbook
from engine.core.referee import Correct
from engine.core.setup import GameRequest, SeatRequest
from engine.core.showing import show_orders
from engine.hunt.events.figures import Moved
from engine.hunt.rules.objectives import progress
from engine.systems import SYSTEMS
from tests.engine.secrecy import SECRET, copy_of


class Board:
    """A game with its default forces, at the first moment when it can be corrected."""

    def __init__(self, system, scenario, *seats):
        self.seat, self.system = seats[0], SYSTEMS[system]
        self.book = book = Logbook(self.system, Rollers(seats))
        book.begin(GameRequest(scenario, tuple(map(SeatRequest, seats))), SECRET)
        while self.system.referee.obstacle(book.state, book.question().choice, self.seat):
            question = book.question()
            if question.options:
                book.act(question.seat, question.options[0], SECRET)
            else:
                book.roll(question.seat, None, SECRET)

    @property
    def state(self):
        return self.book.state

    def first(self, kind):
        return next(iter(self.system.referee.kinds[kind].targets(self.state)))

    def correct(self, *fields):
        return self.book.correct(self.seat, Correct(*fields), SECRET)


@pytest.fixture
def stand():
    return Board("hunt", "last-stand", "marines")


def test_a_tile_takes_eight_small_models_and_no_more(stand):
    state = stand.state
    tile = next(id for id, room in state.board.capacity.items() if room == 8 and not state.on(id))
    for _ in range(8):
        stand.correct("add", "aliens:infant-warrior", tile)

    with pytest.raises(IllegalAction, match=f"{tile} has 0 free"):
        stand.correct("add", "aliens:infant-warrior", tile)
    assert len(stand.state.on(tile)) == 8


def test_a_breach_is_barricaded_by_hand_and_opened_again(stand):
    breach = stand.first("advance")

    stand.correct("advance", breach)
    assert progress(stand.state, stand.state.sides["marines"], 0)[0] == 1
    with pytest.raises(IllegalAction, match="No objective has work left"):
        stand.correct("advance", breach)

    stand.correct("set-back", breach)
    assert stand.state.sides["marines"].progress[0] == {}


def test_an_order_calls_a_token_a_token_until_it_is_revealed(stand):
    alien = stand.state.of("aliens")[0]
    place, model = stand.state.board.name(alien.tile), stand.state.kits[alien.kit].name
    to = next(t.id for t in stand.state.board.tiles.values() if t.kind == "corridor")

    order = stand.system.referee.order(stand.state, Moved(alien.id, (to,)))
    assert order.text == f"Move token #{alien.id} from {place} to {to}."

    reader = copy_of(stand.book)
    orders = show_orders(reader, stand.correct("reveal", alien.id).text())
    assert orders == [f"Swap token #{alien.id} on {place} for its model: {model}."]


def test_a_skirmish_character_is_broken_healed_killed_and_brought_back():
    board = Board("skirmish", "last-survivors", "humans", "xenomorphs")
    human = next(c for c in board.state.of("humans") if board.state.kit(c).kind == "human")
    kit = board.state.kit(human)

    for _ in range(kit.health):
        board.correct("wound", human.id)
    assert board.state.characters[human.id].broken
    with pytest.raises(IllegalAction, match="has Health left"):
        board.correct("wound", human.id)
    board.correct("heal", human.id)
    assert board.state.health(board.state.characters[human.id]) == 1

    board.correct("remove", human.id)
    assert (len(board.state.casualties), board.state.sides["xenomorphs"].score) == (1, kit.cost)
    board.correct("return", human.id, human.zone)
    assert (board.state.casualties, board.state.sides["xenomorphs"].score) == ((), 0)

    door = board.first("seal-door")
    board.correct("seal-door", door)
    assert board.state.sealed(door)


def test_a_character_of_the_card_game_is_hurt_healed_removed_and_added():
    board = Board("cardgame", "pest-control", "marines")
    marine = next(f for f in board.state.of("marines") if board.state.card(f).power > 1)
    id, card, place = marine.id, marine.card, marine.place

    board.correct("wound", id)
    assert board.state.figures[id].damage == 1
    board.correct("heal", id)
    assert board.state.figures[id].damage == 0
    with pytest.raises(IllegalAction, match="in play already"):
        board.correct("add", f"marines:{card}", place)

    board.correct("remove", id)
    assert id not in board.state.figures
    board.correct("add", f"marines:{card}", place)
    assert card in [figure.card for figure in board.state.at(place)]
