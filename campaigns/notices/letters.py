"""What each notice to a member says. It is worded as it is sent, and only if it is still true."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.accounts.passwords import credentials_stamp
from campaigns.accounts.profiles import password_reset_path
from campaigns.games.models import Game, Seat
from campaigns.games.queries.lobby import challenges_to
from campaigns.notices.models import MAIL, Kind, Notice
from campaigns.seasons.models import Report
from campaigns.seasons.queries.history import headline
from campaigns.seasons.state import load


@dataclass(frozen=True)
class Letter:
    user: User
    topic: str
    subject: str
    text: str
    path: str
    """The page that the letter links to."""
    closing: str = "You can turn these messages off on your account's page."


def letter_for(notice: Notice) -> Letter | None:
    """The notice in words, or None if it is no longer true or no longer wanted."""
    user = User.objects.filter(pk=notice.user_id or 0, is_active=True).first()
    if user is None or (notice.channel == MAIL and not _takes_mail(user, notice.kind)):
        return None
    return _WORDING[notice.kind](notice, user)


def _takes_mail(user: User, kind: str) -> bool:
    return bool(user.email) and (user.wants_mail or kind in (Kind.RESET, Kind.TEST))


def _result_to_confirm(notice: Notice, user: User) -> Letter | None:
    pending = Report.objects.filter(status=Report.Status.PENDING, due_at__gt=timezone.now())
    report = pending.filter(pk=notice.values["report"], season__deleted_at=None).first()
    if report is None:
        return None
    state = load(report.season)
    if all(state.entrants[id].player != user for id in report.confirmers):
        return None
    author = report.author or "Theseus"
    text = (
        f"{author} reports of {report.battle.mission}: {headline(state, report.battle)}\n"
        f"Unless you dispute it, it counts from {moment(report.due_at)}."
    )
    subject = f"Confirm this result in {state.season}"
    return Letter(user, notice.topic, subject, text, report.get_absolute_url())


def _turn(notice: Notice, user: User) -> Letter | None:
    seats = Seat.objects.select_related("game").filter(
        game=notice.values["game"],
        game__seq=notice.values["seq"],
        game__status=Game.Status.ACTIVE,
        name=F("game__waiting_on"),
        player=user,
        bot="",
    )
    seat = seats.first()
    if seat is None:
        return None
    game = seat.game
    title = f"{game} ({game.part_of})" if game.part_of else game.name
    text = f"{title} is waiting for you."
    return Letter(user, notice.topic, f"Your turn in {title}", text, game.get_absolute_url())


def _challenge(notice: Notice, user: User) -> Letter | None:
    game = challenges_to(user).filter(pk=notice.values["game"]).first()
    if game is None:
        return None
    dice = " with real dice" if game.has_typed_dice else ""
    text = f"{game.created_by} asks you to play {game}{dice}. You can accept or decline."
    subject = f"A challenge from {game.created_by}"
    return Letter(user, notice.topic, subject, text, game.get_absolute_url())


def _time_is_short(notice: Notice, user: User) -> Letter | None:
    seats = Seat.objects.select_related("game").filter(
        game=notice.values["game"], name=F("game__timed_seat"), player=user
    )
    seat = seats.first()
    if seat is None or notice.topic != clock_topic(seat.game):
        return None
    game = seat.game
    then = "a bot takes your seat" if game.clock["then"] == "bot" else "you forfeit the game"
    text = f"{game} is waiting for you. Unless you move by {moment(game.deadline)}, {then}."
    subject = f"Your time is running out in {game}"
    return Letter(user, notice.topic, subject, text, game.get_absolute_url())


def clock_topic(game: Game) -> str:
    """It names one run of a seat's time, which outlasts asides and outages."""
    assert game.timed_from is not None
    return f"clock {game.pk} from {game.timed_from.timestamp():.3f}"


def _password_reset(notice: Notice, user: User) -> Letter | None:
    """The link is made here, so the outbox never holds one."""
    lapses_at = notice.created_at + timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)
    if notice.values["stamp"] != credentials_stamp(user) or lapses_at < timezone.now():
        return None
    text = (
        f"On {moment(notice.created_at)}, someone asked to reset the password of the account "
        f"{user.username}.\nThis link sets a new one. It works once, within three days."
    )
    closing = "If you did not ask for this, do nothing. Your password has not changed."
    return Letter(
        user, notice.topic, "Reset your password", text, password_reset_path(user), closing
    )


def _test(notice: Notice, user: User) -> Letter:
    text = "Your site can send mail. Links in its letters begin with this address:"
    closing = "You asked for this letter on the site's Mail page."
    return Letter(user, notice.topic, "A test letter", text, "/", closing)


def moment(when: datetime | None) -> str:
    return f"{timezone.localtime(when):%d %b %Y, %H:%M %Z}"


_WORDING: dict[str, Callable[[Notice, User], Letter | None]] = {
    Kind.REPORT: _result_to_confirm,
    Kind.TURN: _turn,
    Kind.CHALLENGE: _challenge,
    Kind.CLOCK: _time_is_short,
    Kind.RESET: _password_reset,
    Kind.TEST: _test,
}
