"""Typed dice, corrections and orders, in whole games of every system."""

from functools import cache
from itertools import chain, count, islice
from random import Random

import msgspec
import pytest
from msgspec import structs

from engine.core import logbook
from engine.core.audit import audit
from engine.core.awaiting import AwaitDice, Rollers
from engine.core.dice import KeyedDice
from engine.core.errors import BrokenLog, IllegalAction
from engine.core.logbook import Logbook
from engine.core.referee import Correct
from engine.core.shapes import SPECTATOR, Concede, Viewer
from engine.core.showing import show_entries, show_orders, show_position
from engine.systems import SYSTEMS
from tests.engine.secrecy import SECRET, copy_of
from tests.engine.test_whole_games import secrets_of

every_system = pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)


def seeds(quick, slow):
    marked = [pytest.param(seed, marks=pytest.mark.slow) for seed in range(quick, quick + slow)]
    return pytest.mark.parametrize("seed", [*range(quick), *marked])


class Game:
    """A random game at a real table, where people play every seat unless told otherwise."""

    def __init__(self, system, seed, options=None, people=None, for_bots=True):
        self.rng, self.system = Random(seed), system
        request = system.random_request(self.rng)
        self.request = structs.replace(request, options=request.options | (options or {}))
        self.seats = tuple(system.seats(system.setup(self.request)))
        self.book = Logbook(system, Rollers(self.seats[:people], for_bots))
        self.bot = list(system.bots.values())[:2][-1](self.rng)
        self.texts = []

    def log(self, entry):
        self.texts.append(entry.text())
        return entry

    def begin(self):
        self.log(self.book.begin(self.request, SECRET))
        return self

    @property
    def wait(self):
        question = self.book.question()
        return question.choice if question and isinstance(question.choice, AwaitDice) else None

    def choose(self):
        question, state = self.book.question(), self.book.state
        look = lambda: self.system.view(state, Viewer(question.seat))  # noqa: E731
        return question.seat, self.bot.decide(question, look)

    def any_faces(self):
        return [self.rng.randint(1, self.wait.sides) for _ in range(self.wait.count)]

    def step(self):
        if self.wait:
            return self.log(self.book.roll(self.wait.seat, self.any_faces(), SECRET))
        return self.log(self.book.act(*self.choose(), SECRET))

    def play(self, entries):
        while self.book.question() and self.book.seq < entries:
            yield
            if self.book.question():
                self.step()

    def to_a_roll(self):
        while not self.wait:
            self.step()
        return self


@cache
def lively_seed(system, start=0):
    """Some random games pass with hardly a die, so this finds one in which several seats roll."""
    for seed in count(100 * start):
        game = Game(system, seed).begin()
        rolls = [game.wait.whose for _ in game.play(120) if game.wait]
        if len(rolls) > 8 and len(set(rolls) - {""}) > 1:
            return seed
    raise AssertionError


@pytest.fixture
def thrown(monkeypatch):
    """The sides and faces of each handful that keyed dice have given in the open."""
    handfuls = []

    class Watched(KeyedDice):
        def throw(self, sides, why):
            return self.handful(1, sides, why)[0]

        def handful(self, count, sides, why):
            faces = super().handful(count, sides, why)
            handfuls.extend([(sides, faces)] * bool(faces))
            return faces

    monkeypatch.setattr(logbook, "KeyedDice", Watched)
    return handfuls


@every_system
@seeds(1, 5)
def test_typing_the_faces_that_keyed_dice_gave_yields_the_same_events(system, seed, thrown):
    """Each action is played both ways from one position. At every wait for dice, the events so
    far begin those of the keyed action, so nothing is shown that keyed dice show later."""
    game, typed_dice = Game(system, lively_seed(system, seed)), 0
    keyed = Logbook(system)
    expected = keyed.begin(game.request, SECRET).events
    events = game.log(game.book.begin(game.request, SECRET)).events
    while True:
        for sides, faces in thrown:
            assert events == expected[: len(events)]
            assert (game.wait.sides, game.wait.count) == (sides, len(faces))
            # A restart may come at any die.
            game.book = copy_of(game.book)
            events += game.log(game.book.roll(game.wait.seat, faces, SECRET)).events
            typed_dice += len(faces)
        assert not game.wait
        assert events == expected
        assert game.book.state == keyed.state
        assert game.book.question() == keyed.question()
        if not game.book.question() or typed_dice > 60:
            break
        thrown.clear()
        # The twin takes the same `seq`, which keys its dice.
        keyed.seq, (seat, action) = game.book.seq, game.choose()
        expected = keyed.act(seat, action, SECRET).events
        events = game.log(game.book.act(seat, action, SECRET)).events
    assert typed_dice
    assert audit(system, SECRET, game.texts).state == game.book.state


def shown_to(book, viewer, write):
    """All that `viewer` gets of one entry, and of the position after it."""
    reader, ordered = copy_of(book), copy_of(book)
    text = write(book).text()
    entry = next(show_entries(reader, [text], viewer))
    position = show_position(book, viewer)
    return entry, position.roll, msgspec.to_builtins(position.view), show_orders(ordered, text)


def rolls_compared(game, secrets):
    """Play the game and a twin with other secrets alike, until the rules disclose one."""
    viewer, system = Viewer(game.seats[0]), game.system
    one, other = copy_of(game.book), copy_of(game.book)
    other.state = system.sample(system.view(one.state, viewer), game.rng)
    rolls = 0
    for _ in range(12):
        question = one.question()
        if question is None or one.state == other.state:
            break
        if isinstance(wait := question.choice, AwaitDice):
            faces, rolls = [game.rng.randint(1, wait.sides)] * wait.count, rolls + 1
            write = lambda book, faces=faces, seat=wait.seat: book.roll(seat, faces, SECRET)  # noqa: E731
        else:
            look = lambda seat=question.seat: system.view(one.state, Viewer(seat))  # noqa: E731
            action = game.bot.decide(question, look)
            if action not in other.question().options:
                break
            write = lambda book, a=action, seat=question.seat: book.act(seat, a, SECRET)  # noqa: E731
        seen = [shown_to(book, viewer, write) for book in (one, other)]
        told = (each.event for entry, *_ in seen for each in entry.events)
        if any(isinstance(event, secrets.disclosures) for event in told):
            break
        assert seen[0] == seen[1]
        # Who is asked next, apart from dice, is for the secrecy test of keyed games to judge.
        if (one.question() or [None])[0] != (other.question() or [None])[0]:
            break
        for kind in system.referee.kinds.values():
            assert kind.targets(one.state) == kind.targets(other.state)
    return rolls


def rolls_compared_in(system, seed):
    secrets, due = secrets_of(system), 0
    game = Game(system, seed, secrets.options, people=1).begin()
    for _ in game.play(300):
        question = game.book.question()
        if game.book.seq > due and not game.wait and secrets.can_sample(game.book.state, question):
            yield from range(rolls_compared(game, secrets))
            due = game.book.seq + 30


@every_system
@pytest.mark.parametrize("rolls", [2, pytest.param(25, marks=pytest.mark.slow)])
def test_no_roll_order_or_correction_on_offer_tells_a_secret(system, rolls):
    games = (rolls_compared_in(system, lively_seed(system, start)) for start in range(30))

    assert len(list(islice(chain.from_iterable(games), rolls))) == rolls


def any_correction(game):
    state, rng = game.book.state, game.rng
    id, kind = rng.choice(list(game.system.referee.kinds.items()))
    target = rng.choice(list(kind.targets(state)) or ["nothing"])
    return Correct(id, target, rng.choice(list(kind.places(state)) or [""]) if kind.places else "")


@every_system
@seeds(1, 7)
def test_any_corrections_leave_a_sound_game_that_audits(system, seed):
    game, made = Game(system, seed).begin(), set()
    for _ in game.play(220):
        if game.rng.random() < 0.5:
            correct, before = any_correction(game), game.book.snapshot()
            try:
                entry = game.log(game.book.correct(game.rng.choice(game.seats), correct, SECRET))
            except IllegalAction:
                assert game.book.snapshot() == before
            else:
                assert type(entry.events[0]).__name__ == "Corrected"
                made.add(correct.kind)
        if not game.wait:
            assert not system.faults(game.book.state)
            assert not (question := game.book.question()) or question.options
    assert len(made) > 3
    assert audit(system, SECRET, game.texts).state == game.book.state
    assert len(list(show_entries(Logbook(system), game.texts, SPECTATOR))) == len(game.texts)
    reader = Logbook(system)
    assert sum(len(show_orders(reader, text)) for text in game.texts)


@every_system
def test_rolling_for_me_gives_what_keyed_dice_would(system):
    game = Game(system, lively_seed(system)).begin()
    while game.wait:
        game.step()
    while not game.wait:
        keyed, (seat, action) = copy_of(game.book), game.choose()
        events = game.book.act(seat, action, SECRET).events
    while game.wait:
        events += game.book.roll(game.wait.seat, None, SECRET).events
    keyed.rollers = None

    assert events == keyed.act(seat, action, SECRET).events


@every_system
def test_people_can_leave_the_bots_dice_to_theseus(system):
    def whose(for_bots):
        game = Game(system, lively_seed(system), people=1, for_bots=for_bots).begin()
        found = set()
        for _ in game.play(120):
            if game.wait:
                assert game.wait.seat == game.seats[0]
                found.add(game.wait.whose)
        return found - {"", game.seats[0]}

    assert whose(for_bots=True)
    assert not whose(for_bots=False)


@every_system
def test_while_dice_are_awaited_only_they_or_a_concession_are_taken(system):
    game = Game(system, lively_seed(system)).begin().to_a_roll()
    book, wait, before = game.book, game.wait, game.book.snapshot()
    good = game.any_faces()

    for faces, reason in [
        ([wait.sides + 1, *good[1:]], f"A D{wait.sides} has no face {wait.sides + 1}"),
        ([0, *good[1:]], "has no face 0"),
        ([*good, 1], f"and not {wait.count + 1}"),
        ([], "and not 0"),
    ]:
        with pytest.raises(IllegalAction, match=reason):
            book.roll(wait.seat, faces, SECRET)
    with pytest.raises(IllegalAction, match="waits for dice"):
        book.correct(wait.seat, any_correction(game), SECRET)
    assert book.snapshot() == before
    assert not show_position(book, Viewer(wait.seat)).asides

    game.log(book.interject(wait.seat, Concede(), SECRET))
    list(game.play(book.seq + 20))
    assert audit(system, SECRET, game.texts).state == game.book.state


def test_the_audit_catches_a_changed_face():
    system = SYSTEMS["hunt"]
    game = Game(system, lively_seed(system)).begin()
    while not (game.wait and "hit on" in game.wait.label):
        game.step()
    game.log(game.book.roll(game.wait.seat, [19], SECRET))
    game.texts[-1] = game.texts[-1].replace('"faces":[19]', '"faces":[2]')

    with pytest.raises(BrokenLog, match="another result"):
        audit(system, SECRET, game.texts)
