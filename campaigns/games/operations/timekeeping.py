"""Starting and stopping the seats' time. The caller holds the game's lock, and saves its row."""

from datetime import timedelta

from django.utils import timezone
from msgspec import structs

from campaigns.games.clocks import Bank, Clock, warning_before
from campaigns.games.models import Game
from campaigns.games.queries.clocks import bank_of, outage_not_yet_allowed_for, seat_to_time


def keep_time(game: Game) -> None:
    """Run the time of the seat that is asked, and of no other. A repeat changes nothing."""
    clock = game.clock_terms
    if clock is None or (seat := seat_to_time(game, clock)) == game.timed_seat:
        return
    _stop(game, clock)
    if seat:
        seconds = bank_of(game, clock, seat).seconds
        game.timed_seat, game.timed_from = seat, timezone.now()
        game.deadline = game.timed_from + timedelta(seconds=seconds)
        game.remind_at = game.deadline - warning_before(seconds)


def time_entry(game: Game, kind: str, waited_on: str) -> None:
    """Bring the banks up to date after a new entry. Only an answer wins a seat any time."""
    clock = game.clock_terms
    if clock is None:
        return
    if kind == "act":
        _stop(game, clock)
        set_bank(game, waited_on, bank_of(game, clock, waited_on).after_a_move(clock))
    if asked := game.waiting_on:
        if asked != waited_on:
            set_bank(game, asked, bank_of(game, clock, asked).handed_the_game(clock))
        elif kind == "restore":
            set_bank(game, asked, bank_of(game, clock, asked).after_an_undo())
    keep_time(game)


def set_bank(game: Game, seat: str, bank: Bank) -> None:
    game.banks = {**game.banks, seat: structs.asdict(bank)}


def _stop(game: Game, clock: Clock) -> None:
    if game.deadline:
        left = game.deadline + outage_not_yet_allowed_for(game) - timezone.now()
        bank = bank_of(game, clock, game.timed_seat)
        seconds = max(0, round(left.total_seconds(), 3))
        set_bank(game, game.timed_seat, structs.replace(bank, seconds=seconds))
    game.timed_seat = ""
    game.timed_from = game.deadline = game.remind_at = None
