import hypothesis
import pytest
from celery import current_app
from django.conf import settings
from hypothesis.internal.conjecture import providers
from rest_framework.test import APIClient

from campaigns.accounts.models import User
from campaigns.base.turns.costs import COUNTS
from engine.systems import SYSTEMS
from tests.engine.highcard import HIGH_CARD

pytest_plugins = [
    "tests.fixtures.programs",
    "tests.fixtures.server",
    "tests.fixtures.stores",
    "tests.fixtures.browser",
]

# A property test draws the same examples on every run. Hypothesis would otherwise mix in constants
# from whichever of our modules its process has loaded, and it has no setting to stop that.
hypothesis.settings.register_profile("repeatable", derandomize=True, deadline=None)
hypothesis.settings.load_profile("repeatable")
providers.is_local_module_file = lambda path: False


@pytest.hookimpl(specname="pytest_collection_modifyitems")
def pytest_keep_only_database_tests(items):
    """A test that never opens the database would only be repeated on PostgreSQL."""
    if "postgresql" in settings.DATABASES["default"]["ENGINE"]:
        items[:] = [
            item
            for item in items
            if "django_db_setup" in item.fixturenames or item.get_closest_marker("django_db")
        ]


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request, django_db_modify_db_settings_parallel_suffix):
    """With THESEUS_TEST_DATABASE=postgres, the tests' own database is on a server of their own."""
    database = settings.DATABASES["default"]
    if "postgresql" in database["ENGINE"]:
        database["PORT"] = request.getfixturevalue("postgres").port


@pytest.fixture(autouse=True)
def fresh_rates():
    """No test inherits another's count of costly requests."""
    COUNTS.clear()


@pytest.fixture
def make_user(db):
    def make(name, **fields):
        return User.objects.create_user(name, **fields)

    return make


@pytest.fixture
def ripley(make_user):
    return make_user("ripley")


@pytest.fixture
def hicks(make_user):
    return make_user("hicks")


@pytest.fixture
def owner(make_user):
    return make_user("owner", is_superuser=True)


@pytest.fixture
def api(db):
    """`api(user)` is an API client signed in as `user`, and `api()` an anonymous one."""

    def client_for(user=None):
        client = APIClient()
        if user is not None:
            client.force_authenticate(user)
        return client

    return client_for


@pytest.fixture
def highcard(monkeypatch):
    """Offers the toy game beside the real ones."""
    monkeypatch.setitem(SYSTEMS, HIGH_CARD.id, HIGH_CARD)
    return HIGH_CARD


@pytest.fixture
def run_tasks(django_capture_on_commit_callbacks, monkeypatch):
    """At the end of `with run_tasks():`, the Celery tasks queued inside it run in this process."""
    monkeypatch.setitem(current_app.conf, "CELERY_TASK_ALWAYS_EAGER", True)
    monkeypatch.setitem(current_app.conf, "CELERY_TASK_EAGER_PROPAGATES", True)
    return lambda: django_capture_on_commit_callbacks(execute=True)
