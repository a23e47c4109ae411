"""Who is told what, once, and only while it is true."""

import re
import zipfile
from datetime import timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.games.models import Game, Seat
from campaigns.notices.due import post_reminders
from campaigns.notices.models import Notice
from campaigns.notices.tasks import send_reminders
from campaigns.seasons.models import Reminder, Report
from tests.campaigns.seasons.club import Club
from tests.frontend.test_accounts import follow_reset_link, link_in, sign_up


def ago(**time):
    return timezone.now() - timedelta(**time)


def ask_for_reset(address):
    return Client().post("/accounts/password/reset/", {"email": address}, follow=True)


@pytest.fixture
def game(api, highcard, owner, ripley, hicks):
    """A league's game that has waited an hour for someone."""
    league = Club(api, owner, "leagues", system="highcard")
    for user in ripley, hicks:
        league.join(user)
    league.post(f"matches/{league.pair()['matches'][0]['id']}/play/", by=ripley)
    Game.objects.update(moved_at=ago(hours=1))
    return Game.objects.get()


def test_the_loser_is_mailed_once_and_only_on_request(duel, hicks, mailoutbox):
    User.objects.update(wants_mail=False)
    send_reminders()
    assert mailoutbox == []
    User.objects.update(wants_mail=True)
    for _ in "12":
        send_reminders()
    (letter,) = mailoutbox
    assert letter.to == [hicks.email]
    assert f"https://club.example{duel.page}reports/{duel.report}/" in letter.body


def test_your_turn_is_mailed_once_the_game_has_waited(game, mailoutbox):
    Game.objects.update(moved_at=ago(minutes=4))
    send_reminders()
    assert mailoutbox == []
    Game.objects.update(moved_at=ago(minutes=6))
    for _ in "12":
        send_reminders()
    assert [letter.subject for letter in mailoutbox] == ["[Theseus] Your turn in One deal (Winter)"]


def test_a_name_with_a_line_break_cannot_add_a_header(game, mailoutbox):
    Game.objects.update(name="Żar\r\nBcc: burke@company.test", part_of="")
    send_reminders()
    assert mailoutbox[0].subject == "[Theseus] Your turn in Żar Bcc: burke@company.test"


def test_what_the_first_release_sent_is_not_sent_again(duel, game, hicks, mailoutbox):
    waited_on = game.seats.get(name=game.waiting_on).player
    Reminder.objects.create(user=hicks, topic=f"report {duel.report}")
    Reminder.objects.create(user=waited_on, topic=f"game {game.pk} at {game.seq}")
    send_reminders()
    assert mailoutbox == []
    Reminder.objects.all().delete()
    send_reminders()
    assert len(mailoutbox) == 2


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (Game, {"seq": 99}),
        (Game, {"status": "void"}),
        (Seat, {"bot": "random"}),
        (User, {"wants_mail": False}),
        (User, {"is_active": False}),
    ],
)
def test_a_turn_that_has_passed_is_not_mailed(game, mailoutbox, model, change):
    post_reminders()
    assert Notice.objects.count() == 1
    Game.objects.update(moved_at=timezone.now())
    model.objects.update(**change)
    send_reminders()
    assert (mailoutbox, Notice.objects.count()) == ([], 0)


@pytest.mark.parametrize("answer", ["confirm", "dispute", "silence"])
def test_a_result_that_is_answered_during_an_outage_is_not_mailed(
    duel, hicks, smtp, sweep_later, answer
):
    smtp.replies["RCPT"] = "451 Not now"
    send_reminders()
    assert Notice.objects.get().status == "waiting"
    if answer == "silence":
        Report.objects.update(due_at=timezone.now())
    else:
        duel.post(f"reports/{duel.report}/{answer}/", by=hicks, reason="A draw")
    smtp.replies.clear()
    sweep_later()
    assert smtp.letters == []


def test_old_notices_are_forgotten_and_not_sent_again(game, mailoutbox):
    send_reminders()
    Game.objects.update(moved_at=ago(days=61))
    Notice.objects.update(created_at=ago(days=61))
    send_reminders()
    assert (len(mailoutbox), Notice.objects.count()) == (1, 0)


def test_an_idle_sweep_writes_nothing_and_scans_no_table(duel, game):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL rightly scans tables this small")
    send_reminders()
    with CaptureQueriesContext(connection) as queries:
        send_reminders()

    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    assert not any("ledgerentry" in query["sql"] for query in queries)
    with connection.cursor() as cursor:
        plans = [cursor.execute(f"EXPLAIN QUERY PLAN {q['sql']}").fetchall() for q in list(queries)]
    assert [step for plan in plans for *_, step in plan if step.startswith("SCAN")] == []


def test_a_reset_link_goes_to_the_current_address_and_names_the_account(client, owner, mailoutbox):
    client.force_login(sign_up("ripley", email="old@nostromo.example"))
    client.post("/accounts/", {"email": "new@sulaco.example"})

    for address in ("old@nostromo.example", "NEW@sulaco.example"):
        ask_for_reset(address)
    send_reminders()

    (mail,) = mailoutbox
    assert mail.to == ["new@sulaco.example"]
    assert "the account ripley" in mail.body
    assert "https://club.example/accounts/password/reset/key/" in mail.body
    follow_reset_link(link_in(mail.body), "a whole new phrase")
    assert Client().login(username="ripley", password="a whole new phrase")


def test_asking_for_a_reset_waits_on_no_server_and_claims_nothing(ripley, smtp, run_tasks):
    with run_tasks():
        pages = [ask_for_reset(address).text for address in (ripley.email, "no@one.test")]
        assert smtp.connections == 0

    known, unknown = (re.search(r"(?s)<main.*</main>", page)[0] for page in pages)
    assert known == unknown
    assert "will now try" in known
    assert len(smtp.letters) == 1


def test_asking_twice_during_an_outage_sends_one_letter_at_once(ripley, smtp):
    smtp.replies["RCPT"] = "451 Not now"
    ask_for_reset(ripley.email)
    send_reminders()
    smtp.replies.clear()
    ask_for_reset(ripley.email)
    send_reminders()
    assert (len(smtp.letters), Notice.objects.count()) == (1, 1)


@pytest.mark.parametrize(
    ("model", "change"),
    [
        (User, {"password": "another"}),
        (User, {"email": "other@club.test"}),
        (Notice, {"created_at": ago(days=4)}),
    ],
)
def test_a_reset_that_has_been_overtaken_is_not_mailed(ripley, mailoutbox, model, change):
    ask_for_reset(ripley.email)
    assert model.objects.update(**change) == 1
    send_reminders()
    assert mailoutbox == []


def test_no_reset_link_reaches_a_backup_or_the_log(
    transactional_db, ripley, smtp, tmp_path, caplog
):
    smtp.replies["DATA"] = "554 Spam: {text}"
    ask_for_reset(ripley.email)
    send_reminders()
    ask_for_reset(ripley.email)

    call_command("backup", tmp_path / "site.zip")

    with zipfile.ZipFile(tmp_path / "site.zip") as archive:
        stored = archive.read("tables/notices_notice.jsonl").decode()
    assert len(stored.splitlines()) == 2
    assert "/reset/key/" in caplog.text
    assert not re.search(r"[0-9a-z]+-[0-9a-f]{32}", stored + caplog.text)


def test_signing_up_sends_nothing_even_with_a_members_address(owner, mailoutbox, caplog):
    sign_up("newt", email="newt@club.test")
    sign_up("burke", email=owner.email)
    send_reminders()
    assert (mailoutbox, caplog.records) == ([], [])
