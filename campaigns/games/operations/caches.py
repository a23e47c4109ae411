"""Storing what follows from a game's log: its snapshots, its row and its proof."""

from collections.abc import Iterable
from contextlib import suppress

from django.db import OperationalError

from campaigns.base.write_lock import BULK, writing_as
from campaigns.games.models import Game, Snapshot
from campaigns.games.operations.batches import batches
from campaigns.games.operations.log import damage_refused, locked, summon_bot
from campaigns.games.proof import CheckedLog
from campaigns.games.queries.verification import (
    Proof,
    check_stored_log,
    kept_proof,
    proof_of,
    proof_to_keep,
    summary_from_log,
)


def rebuild_caches(game: Game) -> None:
    """Write the snapshots and the game's row afresh from a sound log. Play may go on meanwhile."""
    forget_proof(game)
    game.refresh_from_db()
    # A log that ends early has lost entries, which no rebuild may hide.
    last = game.seq = max(game.seq, game.entries.count())
    with damage_refused():
        checked = check_stored_log(game)
    store_snapshots(game, checked)
    with locked(game):
        # A move that was made during the check has brought the row up to date by itself.
        if not game.entries.filter(seq__gt=last).exists():
            game.seq = last
            for name, value in summary_from_log(game, checked).items():
                setattr(game, name, value)
        expected = [*checked.snapshots, *range(last + 1, game.seq + 1)]
        game.snapshots.exclude(seq__in=expected).delete()
        summon_bot(game)


def store_snapshots(game: Game, checked: CheckedLog) -> None:
    write_snapshots(game, checked.snapshots.items())


@writing_as(BULK)
def write_snapshots(game: Game, snapshots: Iterable[tuple[int, str]]) -> None:
    """Store each (seq, text), in place of any snapshot that the game has at that entry."""
    for batch in batches(Snapshot(game=game, seq=seq, text=text) for seq, text in snapshots):
        Snapshot.objects.bulk_create(
            batch, update_conflicts=True, unique_fields=["game", "seq"], update_fields=["text"]
        )


def prove(game: Game) -> Proof:
    """The proof of a game that is over. A sound one is worked out once, and then kept."""
    game.refresh_from_db(fields=["proof"])
    if kept := kept_proof(game):
        return kept
    proof = proof_of(game)
    if proof.sound:
        # On a full disk the proof is still worth giving.
        with suppress(OperationalError):
            Game.objects.filter(pk=game.pk).update(proof=proof_to_keep(game, proof))
    return proof


def forget_proof(game: Game) -> None:
    """Have the next reader work the proof out again, as they must once the log is in doubt."""
    Game.objects.filter(pk=game.pk).exclude(proof={}).update(proof={})
