"""Storing an exported game as a replay."""

from typing import Any

from django.core.files import File
from django.db import transaction

from campaigns.accounts.models import User
from campaigns.games.gamefile import MOST_BYTES, check_file, read_file
from campaigns.games.models import Entry, Game, Seat
from campaigns.games.operations.caches import store_snapshots


def import_game(upload: "File[Any]", user: User) -> Game:
    """Store a file's game as an unrated replay, if all of it checks out."""
    file = read_file(upload.read(MOST_BYTES + 1))
    checked, outcome = check_file(file)
    about = file.game
    with transaction.atomic():
        game = Game.objects.create(
            system=about.system,
            scenario=about.scenario,
            name=about.name,
            secret=file.secret,
            created_by=user,
            origin=Game.Origin.IMPORT,
            status=Game.Status.FINISHED,
            seq=checked.book.seq,
            winners=list(outcome.winners),
        )
        # Names in a file are never matched to accounts here: anyone can write a file.
        Seat.objects.bulk_create(
            Seat(game=game, name=seat.seat, guest=seat.player, bot=seat.bot) for seat in about.seats
        )
        Entry.objects.bulk_create(
            Entry(game=game, seq=seq, text=entry.text, link=entry.link)
            for seq, entry in enumerate(file.entries, start=1)
        )
        store_snapshots(game, checked)
    return game
