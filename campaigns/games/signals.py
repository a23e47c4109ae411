"""What other packages may learn of games.

Each is sent inside the transaction that makes it true, with the game's row locked, so a receiver's
writes commit with it or not at all. A receiver that raises undoes the action that caused it.
"""

from django.dispatch import Signal

game_finished = Signal()
"""Once for a game played here, with `game` and its `outcome`. A finished game is never undone."""

game_voided = Signal()
"""At most once, with `game`, `reason` and `by`. It may follow `game_finished`."""

turn_passed = Signal()
"""With `game` and `user`: the game now waits on this person, after someone else's move.

Theseus itself does not listen to it, and it costs nothing unless a program does."""

time_is_short = Signal()
"""With `game` and `user`, once for each deadline: this person's time will soon run out."""
