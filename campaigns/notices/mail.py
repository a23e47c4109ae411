"""The mail channel: handing a letter to the mail server, and understanding its refusals."""

import re
import smtplib
import ssl
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from django.conf import settings
from django.core.mail import EmailMessage, get_connection
from django.core.mail.backends.base import BaseEmailBackend

from campaigns.accounts.links import link_to
from campaigns.notices import outbox
from campaigns.notices.due import post_reminders
from campaigns.notices.letters import Letter, letter_for
from campaigns.notices.models import MAIL, Fault
from campaigns.notices.outbox import Undelivered

TLS_FROM_THE_START = 465
"""A server on this port never greets in plain text, so a client that expects STARTTLS hangs."""

_LIKE_A_TOKEN = re.compile(r"[\w-]{20,}")
_REFUSED_PART = {
    smtplib.SMTPAuthenticationError: Fault.SIGN_IN,
    smtplib.SMTPSenderRefused: Fault.SENDER,
}


def send_due_mail() -> None:
    """Find what members should be told, and send all the mail that is due."""
    outbox.tidy()
    if settings.MAIL_ENABLED:
        post_reminders()
        outbox.deliver(outbox.Channel(MAIL, letter_for, _connect))


@contextmanager
def _connect() -> Iterator[Callable[[Letter], None]]:
    if not f"{settings.EMAIL_HOST_USER}{settings.EMAIL_HOST_PASSWORD}".isascii():
        # smtplib can encode nothing else.
        raise Undelivered(Fault.NOT_ASCII, final=True)
    if settings.EMAIL_PORT == TLS_FROM_THE_START:
        server = get_connection(use_ssl=True, use_tls=False)
    else:
        server = get_connection()
    try:
        try:
            server.open()
        except (OSError, UnicodeError) as fault:
            raise _refusal(fault) or _no_connection(fault) from fault
        yield partial(_send, server)
    finally:
        # A letter that was accepted is sent, however badly the server then says goodbye.
        with suppress(OSError):
            server.close()


def _send(server: BaseEmailBackend, letter: Letter) -> None:
    message = EmailMessage(
        " ".join(f"[Theseus] {letter.subject}".split()),
        f"{letter.text}\n\n{link_to(letter.path)}\n\n{letter.closing}",
        to=[letter.user.email],
        headers={"Auto-Submitted": "auto-generated"},
    )
    try:
        server.send_messages([message])
    except ValueError as fault:
        # Django could not write an address. A member's was checked when it was saved.
        raise Undelivered(Fault.SENDER, str(fault), final=True) from fault
    except OSError as fault:
        raise _refusal(fault) or Undelivered(Fault.UNCONFIRMED, str(fault), final=True) from fault


def _refusal(fault: Exception) -> Undelivered | None:
    """The server's own answer, if it gave one. Only a code from 500 to 599 means "never"."""
    words: bytes | str
    if isinstance(fault, smtplib.SMTPRecipientsRefused):
        part, (code, words) = Fault.RECIPIENT, next(iter(fault.recipients.values()))
    elif isinstance(fault, smtplib.SMTPResponseException) and fault.smtp_code > 0:
        part = _REFUSED_PART.get(type(fault), Fault.REFUSED)
        code, words = fault.smtp_code, fault.smtp_error
    else:
        return None
    # A spam filter may quote the link that it dislikes.
    detail = _LIKE_A_TOKEN.sub("…", f"{code} {words!r}")
    return Undelivered(part, detail, final=500 <= code <= 599, reply_code=code)


def _no_connection(fault: Exception) -> Undelivered:
    if isinstance(fault, ssl.SSLCertVerificationError):
        return Undelivered(Fault.CERTIFICATE, str(fault), final=True)
    if isinstance(fault, ssl.SSLError | smtplib.SMTPNotSupportedError):
        # Many servers offer to take a password only over a secure connection.
        return Undelivered(Fault.INSECURE, str(fault), final=False)
    return Undelivered(Fault.UNREACHABLE, str(fault), final=False)
