"""Letters against real mail servers that refuse, stall and hang up, and against other workers."""

import ssl
from contextlib import contextmanager
from datetime import timedelta

import pytest
import trustme
from django.db import connection
from django.utils import timezone

from campaigns.notices import mail, outbox
from campaigns.notices.due import post_test
from campaigns.notices.models import MAIL, Notice
from campaigns.notices.tasks import send_reminders
from tests.fixtures.mail import MailServer, silent_server


def outcomes():
    return list(Notice.objects.order_by("id").values_list("status", "fault", "reply_code"))


SENT = ("sent", "", None)


@pytest.mark.parametrize(
    ("command", "reply", "fault"),
    [
        ("AUTH", "535 Wrong password", "sign-in"),
        ("MAIL", "553 Not your address", "sender"),
        ("RCPT", "550 No such user", "recipient"),
        ("DATA", "554 Spam", "refused"),
    ],
)
def test_a_permanent_refusal_is_final(ripley, smtp, sweep_later, command, reply, fault):
    smtp.replies[command] = reply
    post_test(ripley)
    for _ in "123":
        sweep_later()
    assert outcomes() == [("failed", fault, int(reply[:3]))]
    assert smtp.connections == 1


@pytest.mark.parametrize("command", ["AUTH", "MAIL", "RCPT", "DATA"])
def test_a_passing_refusal_is_tried_again_after_a_pause(ripley, smtp, sweep_later, command):
    smtp.replies[command] = "454 Not now"
    post_test(ripley)
    send_reminders()
    smtp.replies.clear()
    send_reminders()
    assert smtp.letters == []
    sweep_later()
    assert (len(smtp.letters), outcomes()) == (1, [SENT])


def test_the_pauses_grow_and_then_it_gives_up(ripley, smtp, sweep_later):
    smtp.replies["RCPT"] = "452 Mailbox full"
    post_test(ripley)
    minutes = []
    for _ in range(6):
        sweep_later()
        minutes.append(round((Notice.objects.get().due_at - timezone.now()) / timedelta(minutes=1)))
    for _ in "12":
        sweep_later()
    assert minutes == [1, 5, 15, 60, 240, 720]
    assert (outcomes(), smtp.connections) == ([("failed", "recipient", 452)], 7)


def test_one_bad_address_holds_up_no_other(ripley, hicks, smtp):
    smtp.replies[ripley.email] = "550 No such user"
    post_test(ripley)
    post_test(hicks)
    send_reminders()
    assert outcomes() == [("failed", "recipient", 550), SENT]


def test_a_wrong_password_is_tried_once_for_all_the_letters(ripley, hicks, smtp):
    smtp.replies["AUTH"] = "535 Wrong password"
    post_test(ripley)
    post_test(hicks)
    send_reminders()
    assert (outcomes(), smtp.connections) == ([("failed", "sign-in", 535)] * 2, 1)


def test_a_silent_server_is_waited_on_once_for_all_the_letters(make_user, smtp, settings):
    for number in range(12):
        post_test(make_user(f"marine{number}"))
    with silent_server() as listener:
        settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = listener.getsockname()[1], 0.2
        send_reminders()
        listener.setblocking(False)
        listener.accept()[0].close()
        with pytest.raises(BlockingIOError):
            listener.accept()
    assert outcomes() == [("waiting", "unreachable", None)] * 12


@pytest.mark.parametrize(
    ("setting", "value", "outcome"),
    [
        ("EMAIL_HOST_PASSWORD", "hasło", ("failed", "not-ascii", None)),
        ("DEFAULT_FROM_EMAIL", "a@b.test, c@d.test", ("failed", "sender", None)),
        ("EMAIL_USE_TLS", True, ("waiting", "insecure", None)),
        ("EMAIL_USE_SSL", True, ("waiting", "insecure", None)),
    ],
)
def test_a_wrong_setting_is_named(ripley, smtp, settings, setting, value, outcome):
    setattr(settings, setting, value)
    post_test(ripley)
    send_reminders()
    assert (outcomes(), smtp.letters) == ([outcome], [])


@pytest.mark.parametrize("trusted", [True, False])
def test_port_465_speaks_tls_from_the_start_and_checks_the_certificate(
    ripley, smtp, settings, monkeypatch, tmp_path, trusted
):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    (authority if trusted else trustme.CA()).cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    post_test(ripley)
    with MailServer().running(tls) as server:
        # This is what smtps:// gives. A test cannot listen on port 465 itself.
        settings.EMAIL_PORT, settings.EMAIL_USE_TLS, settings.EMAIL_TIMEOUT = server.port, True, 5
        monkeypatch.setattr(mail, "TLS_FROM_THE_START", server.port)
        send_reminders()
    assert outcomes() == [SENT if trusted else ("failed", "certificate", None)]


@pytest.mark.parametrize(
    ("command", "outcome"), [("DATA", ("failed", "unconfirmed", None)), ("QUIT", SENT)]
)
def test_a_server_that_hangs_up_gets_no_second_copy(ripley, smtp, sweep_later, command, outcome):
    smtp.replies[command] = smtp.HANG_UP
    post_test(ripley)
    for _ in "12":
        sweep_later()
    assert (outcomes(), len(smtp.letters)) == ([outcome], 1)


def channel(sent, while_connecting=lambda: None, while_sending=lambda: None, word=str):
    def send(message):
        while_sending()
        sent.append(message)

    @contextmanager
    def connect():
        while_connecting()
        yield send

    return outbox.Channel(MAIL, word, connect)


def run_out_the_lease():
    Notice.objects.update(due_at=timezone.now())
    outbox.tidy()


@pytest.mark.parametrize("moment", ["while_connecting", "while_sending"])
@pytest.mark.parametrize("is_slow", [False, True])
def test_two_workers_send_one_copy_however_slow_the_first_is(ripley, moment, is_slow):
    def second_worker():
        if is_slow:
            run_out_the_lease()
        outbox.deliver(channel(sent))

    sent = []
    post_test(ripley)
    outbox.deliver(channel(sent, **{moment: second_worker}))
    assert (len(sent), outcomes()) == (1, [SENT])


@pytest.mark.parametrize(
    ("moment", "outcome"),
    [("while_connecting", SENT), ("while_sending", ("failed", "unconfirmed", None))],
)
def test_a_dead_workers_notice_is_sent_only_if_it_cannot_have_left(ripley, moment, outcome):
    def die():
        raise SystemExit

    post_test(ripley)
    with pytest.raises(SystemExit):
        outbox.deliver(channel([], **{moment: die}))
    run_out_the_lease()
    outbox.deliver(channel([]))
    assert outcomes() == [outcome]


def test_a_notice_that_stops_being_true_while_connecting_is_dropped(ripley):
    sent, truth = [], ["It is your turn"]
    post_test(ripley)
    outbox.deliver(channel(sent, truth.clear, word=lambda notice: next(iter(truth), None)))
    assert (sent, outcomes()) == ([], [])


def test_a_notice_that_cannot_be_worded_holds_up_no_other(ripley, hicks):
    post_test(ripley)
    post_test(hicks)
    outbox.deliver(channel([], word=lambda notice: {hicks: "Hello"}[notice.user]))
    assert outcomes() == [("waiting", "internal", None), SENT]


def test_no_transaction_is_open_while_a_server_is_waited_on(transactional_db, ripley):
    def look():
        in_a_transaction.append(connection.in_atomic_block)

    in_a_transaction = []
    post_test(ripley)
    outbox.deliver(channel([], look, look))
    assert in_a_transaction == [False, False]
