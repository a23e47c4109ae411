"""Writing again what follows from a game's log: its snapshots and its row."""

from campaigns.games.models import Game, Snapshot
from campaigns.games.operations.log import locked, summon_bot
from campaigns.games.proof import CheckedLog
from campaigns.games.queries.verification import check_stored_log, summary_from_log


def rebuild_caches(game: Game) -> None:
    """Write the snapshots and the game's row afresh from a sound log."""
    with locked(game):
        # A log that ends early has lost entries, which no rebuild may hide.
        game.seq = max(game.seq, game.entries.count())
        checked = check_stored_log(game)
        for name, value in summary_from_log(game, checked).items():
            setattr(game, name, value)
        game.snapshots.all().delete()
        store_snapshots(game, checked)
        summon_bot(game)


def store_snapshots(game: Game, checked: CheckedLog) -> None:
    Snapshot.objects.bulk_create(
        Snapshot(game=game, seq=seq, text=text) for seq, text in checked.snapshots.items()
    )
