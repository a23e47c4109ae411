import pytest
from django.utils import timezone

from campaigns.notices.models import Notice
from campaigns.notices.tasks import send_reminders
from tests.campaigns.seasons.club import Club
from tests.fixtures.mail import MailServer


@pytest.fixture(autouse=True)
def mail_is_set_up(settings):
    settings.MAIL_ENABLED, settings.PUBLIC_URL = True, "https://club.example"


@pytest.fixture
def smtp(settings):
    """A real mail server, to which the site signs in."""
    with MailServer().running() as server:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
        settings.EMAIL_HOST_USER, settings.EMAIL_HOST_PASSWORD = "club", "secret"
        yield server


@pytest.fixture
def make_user(make_user):
    """Everyone here has an address, and has asked for mail."""
    return lambda name, **more: make_user(name, email=f"{name}@club.test", wants_mail=True, **more)


@pytest.fixture
def duel(api, owner, ripley, hicks):
    """A league whose one match Ripley claims to have won."""
    league = Club(api, owner, "leagues")
    winner, _ = league.join(ripley), league.join(hicks)
    match = league.pair()["matches"][0]["id"]
    league.report = league.post(f"matches/{match}/result/", by=ripley, winners=[winner])["id"]
    return league


@pytest.fixture
def sweep_later():
    """A sweep after every pause and lease has run out."""

    def sweep():
        Notice.objects.update(due_at=timezone.now())
        send_reminders()

    return sweep
