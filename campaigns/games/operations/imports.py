"""Storing an exported game as a replay."""

from collections.abc import Iterator
from typing import Any

from django.core.files import File
from django.db import transaction
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.write_lock import BULK, writing_as
from campaigns.games.gamefile import MOST_BYTES, GameFile, check_file, read_file
from campaigns.games.models import SNAPSHOT_EVERY, Entry, Game, Seat
from campaigns.games.operations.batches import batches
from campaigns.games.operations.caches import write_snapshots
from campaigns.games.queries.repeats import Once
from campaigns.games.queries.verification import dice_of, proof_to_keep
from engine.core.logbook import Logbook
from engine.systems import system_named

MOST_SNAPSHOT_BYTES = 100_000_000


@writing_as(BULK)
def import_game(upload: "File[Any]", user: User, once: Once | None = None) -> Game:
    """Store a file's game as an unrated replay, if all of it checks out.

    A long log takes many transactions. Until the last one the game is void and belongs to no one,
    so an import that is cut off leaves nothing that a member can see.
    """
    if once and (earlier := once.earlier_game()):
        return earlier
    file = read_file(upload.read(MOST_BYTES + 1))
    checked, outcome = check_file(file)
    about = file.game
    game = Game(
        system=about.system,
        scenario=about.scenario,
        name=about.name,
        secret=file.secret,
        dice=dice_of(checked),
        origin=Game.Origin.IMPORT,
        status=Game.Status.VOID,
    )
    rows = (Entry(game=game, seq=seq, text=row[0], link=row[1]) for seq, row in enumerate(file, 1))
    for batch in batches(rows):
        with transaction.atomic():
            game.seq = batch[-1].seq
            game.save()
            Entry.objects.bulk_create(batch)
    write_snapshots(game, _snapshots(file))
    with transaction.atomic():
        game.created_by, game.status = user, Game.Status.FINISHED
        game.request_key, game.created_at = once.digest if once else "", timezone.now()
        game.winners, game.proof = list(outcome.winners), proof_to_keep(game, checked)
        game.save()
        # Names in a file are never matched to accounts here: anyone can write a file.
        Seat.objects.bulk_create(
            Seat(game=game, name=seat.seat, guest=seat.player, bot=seat.bot) for seat in about.seats
        )
    return game


def _snapshots(file: GameFile) -> Iterator[tuple[int, str]]:
    """Very large positions are kept less often, so that one import cannot fill the disk."""
    book, stored = Logbook(system_named(file.game.system)), 0
    for text, _ in file:
        book.advance(text)
        allowed = MOST_SNAPSHOT_BYTES * book.seq / len(file.entries)
        if book.seq % SNAPSHOT_EVERY == 0 and stored < allowed:
            snapshot = book.snapshot()
            stored += len(snapshot)
            yield book.seq, snapshot
