"""Mail for those who asked for it. What is due follows from the database, so none is lost."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from django.conf import settings
from django.core.mail import send_mail
from django.db.models import F
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.games.models import Game, Seat
from campaigns.seasons.models import Reminder, Report, Season
from campaigns.seasons.queries.history import headline
from campaigns.seasons.state import load_all

logger = logging.getLogger(__name__)

QUIET = timedelta(minutes=5)
"""How long a game waits before its player is told, so that live play sends nothing."""


@dataclass(frozen=True)
class Letter:
    user: User
    topic: str
    subject: str
    text: str
    path: str


def send_due_mail() -> None:
    if not settings.MAIL_ENABLED:
        return
    for letter in (*_results_to_confirm(), *_turns()):
        user = letter.user
        if not (user.wants_mail and user.email and user.is_active):
            continue
        reminder, is_new = Reminder.objects.get_or_create(user=user, topic=letter.topic)
        if not is_new:
            continue
        body = (
            f"{letter.text}\n\n{settings.SITE_URL}{letter.path}\n\n"
            "You can turn these messages off on your account's page."
        )
        try:
            send_mail(" ".join(f"[Theseus] {letter.subject}".split()), body, None, [user.email])
        except OSError as fault:
            reminder.delete()
            logger.warning("Mail could not be sent, and will be tried again: %s", fault)


def _results_to_confirm() -> Iterator[Letter]:
    pending = Report.objects.filter(status=Report.Status.PENDING)
    for state in load_all(list(Season.objects.filter(pk__in=pending.values("season")))):
        for report in state.open_reports:
            if report.due_at is None:
                continue
            text = (
                f"{report.author} reports of {report.battle.mission}: "
                f"{headline(state, report.battle)}\nUnless you dispute it, it counts from "
                f"{timezone.localtime(report.due_at):%d %b %Y, %H:%M %Z}."
            )
            subject = f"Confirm this result in {state.season}"
            for id in report.confirmers:
                if player := state.entrants[id].player:
                    path = report.get_absolute_url()
                    yield Letter(player, f"report {report.pk}", subject, text, path)


def _turns() -> Iterator[Letter]:
    waited_on = Seat.objects.select_related("game", "player").filter(
        game__status=Game.Status.ACTIVE,
        game__moved_at__lte=timezone.now() - QUIET,
        name=F("game__waiting_on"),
        bot="",
        player__wants_mail=True,
    )
    for seat in waited_on:
        game = seat.game
        title = f"{game} ({game.part_of})" if game.part_of else game.name
        if seat.player:
            topic, text = f"game {game.pk} at {game.seq}", f"{title} is waiting for you."
            yield Letter(seat.player, topic, f"Your turn in {title}", text, game.get_absolute_url())
