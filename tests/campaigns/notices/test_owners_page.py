import pytest

from campaigns.notices.models import Notice
from campaigns.notices.tasks import send_reminders


@pytest.fixture
def refused(duel, smtp, client, owner):
    """The owner is signed in, and a letter to Hicks has failed."""
    smtp.replies["RCPT"] = "550 No such user"
    send_reminders()
    smtp.replies.clear()
    client.force_login(owner)
    return Notice.objects.get()


def test_the_owner_sees_a_failure_and_tries_again(refused, client, smtp, run_tasks):
    for path in ("/accounts/", "/site/"):
        assert "1 letter could not be sent" in client.get(path).text
    assert "address was refused. The reply was 550." in client.get("/site/mail/").text

    for path in (f"/site/mail/{refused.pk}/retry/", "/site/mail/retry/") * 2:
        with run_tasks():
            client.post(path)
        assert len(smtp.letters) == 1

    assert "could not be sent" not in client.get("/site/").text


def test_a_dismissed_failure_stays_unsent_until_it_is_picked(refused, client, smtp):
    client.post("/site/mail/dismiss/")
    client.post("/site/mail/retry/")
    send_reminders()
    assert smtp.letters == []
    assert "could not be sent" not in client.get("/site/").text

    client.post(f"/site/mail/{refused.pk}/retry/")
    send_reminders()
    assert len(smtp.letters) == 1


def test_the_outbox_is_the_owners_alone(refused, client, hicks):
    client.force_login(hicks)
    writes = ["test", "retry", "dismiss", f"{refused.pk}/retry"]
    replies = [client.get("/site/mail/"), *(client.post(f"/site/mail/{w}/") for w in writes)]
    assert {reply.status_code for reply in replies} == {403}
    assert "could not be sent" not in client.get("/accounts/").text


def test_the_owner_sends_a_test_letter_to_their_own_address(client, owner, mailoutbox, run_tasks):
    client.force_login(owner)
    with run_tasks():
        client.post("/site/mail/test/")
    assert [letter.to for letter in mailoutbox] == [[owner.email]]

    client.post("/accounts/", {"email": ""})
    assert "Give your own address" in client.post("/site/mail/test/", follow=True).text
