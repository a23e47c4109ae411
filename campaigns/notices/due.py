"""What members should be told, as notices for the outbox."""

import secrets
from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, F, OuterRef, QuerySet
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.accounts.passwords import credentials_stamp
from campaigns.base.errors import Refused
from campaigns.games.models import Game, HiddenGame, Seat
from campaigns.notices import outbox
from campaigns.notices.letters import clock_topic
from campaigns.notices.models import MAIL, Kind, Notice
from campaigns.seasons.models import Entrant, Reminder, Report

QUIET = timedelta(minutes=5)
"""How long a game waits before its player is told, so that live play sends nothing."""
STALE = outbox.KEPT / 2
"""Nothing older is worth a letter. It is well within the time for which sent notices are kept."""


def post_reminders() -> None:
    """Post a notice for each result and each turn that waits on someone who asked for mail."""
    wanted = waiting_on(User.objects.filter(wants_mail=True))
    users, topics = {each.user_id for each in wanted}, {each.topic for each in wanted}
    # The first release recorded what it had sent as `Reminder` rows, under the same topics.
    tables = (Notice.objects.filter(channel=MAIL), Reminder.objects.all())
    told = {
        pair
        for table in tables
        for pair in table.filter(user__in=users, topic__in=topics).values_list("user", "topic")
    }
    outbox.post(each for each in wanted if (each.user_id, each.topic) not in told)


def waiting_on(members: QuerySet[User], quiet: timedelta = QUIET) -> list[Notice]:
    """A letter, not yet posted, for each result, turn and challenge that waits on `members`."""
    wanted = Exists(members.filter(pk=OuterRef("player"), is_active=True))
    return [*_results_to_confirm(wanted), *_turns(wanted, quiet), *_challenges(wanted, quiet)]


def post_time_is_short(game: Game, user: User) -> None:
    if settings.MAIL_ENABLED and user.wants_mail:
        outbox.post([_notice(user.pk, Kind.CLOCK, clock_topic(game), game=game.pk)])


def post_password_reset(user: User) -> None:
    _post_afresh(user, Kind.RESET, stamp=credentials_stamp(user))


def post_test(user: User) -> None:
    if not settings.MAIL_ENABLED:
        raise Refused("This site has no mail server.")
    if not user.email:
        raise Refused("Give your own address on your account's page first.")
    _post_afresh(user, Kind.TEST)


@transaction.atomic
def _post_afresh(user: User, kind: Kind, **values: object) -> None:
    """A second request replaces one that is still waiting, so a mended server sends one letter."""
    outbox.withdraw(Notice.objects.filter(user=user, kind=kind))
    outbox.post([_notice(user.pk, kind, f"{kind} {secrets.token_hex(8)}", **values)])


def _notice(user: int, kind: Kind, topic: str, **values: object) -> Notice:
    return Notice(channel=MAIL, user_id=user, kind=kind, topic=topic, values=values)


def _results_to_confirm(wanted: Exists) -> Iterator[Notice]:
    now = timezone.now()
    pending = Report.objects.filter(
        due_at__gt=now, status=Report.Status.PENDING, created_at__gt=now - STALE
    )
    reports = dict(pending.order_by().values_list("pk", "confirmers"))
    entrants = Entrant.objects.filter(
        wanted, pk__in={id for confirmers in reports.values() for id in confirmers}
    )
    players = dict(entrants.values_list("pk", "player"))
    for report, confirmers in reports.items():
        for player in {players[id] for id in confirmers if id in players}:
            yield _notice(player, Kind.REPORT, f"report {report}", report=report)


def _turns(wanted: Exists, quiet: timedelta) -> Iterator[Notice]:
    now = timezone.now()
    waiting = Game.objects.filter(
        status=Game.Status.ACTIVE, moved_at__range=(now - STALE, now - quiet)
    )
    seats = Seat.objects.filter(wanted, game__in=waiting, name=F("game__waiting_on"), bot="")
    hidden = HiddenGame.objects.filter(game=OuterRef("game"), user=OuterRef("player"))
    seats = seats.exclude(Exists(hidden))
    for player, game, seq in seats.order_by().values_list("player", "game", "game__seq"):
        yield _notice(player, Kind.TURN, f"game {game} at {seq}", game=game, seq=seq)


def _challenges(wanted: Exists, quiet: timedelta) -> Iterator[Notice]:
    """A member whose turn it is already gets that letter instead."""
    now = timezone.now()
    recent = Game.objects.filter(
        status=Game.Status.ACTIVE, created_at__range=(now - STALE, now - quiet)
    )
    seats = Seat.objects.filter(wanted, game__in=recent, accepted=False, conceded=False)
    unasked = seats.exclude(name=F("game__waiting_on"))
    for player, game in unasked.order_by().values_list("player", "game").distinct():
        yield _notice(player, Kind.CHALLENGE, f"challenge {game}", game=game)
