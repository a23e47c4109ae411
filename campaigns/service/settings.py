"""Settings, all from the environment. docs/hosting.md lists the variables."""

import logging
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import django_stubs_ext
import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import SimpleLazyObject

from campaigns.service.invocation import typed_command
from campaigns.service.redis_url import checked_redis_url
from campaigns.service.secret_key import stored_secret_key

django_stubs_ext.monkeypatch()
env: Any = environ.Env()  # type: ignore[no-untyped-call]


def _setting(variable: str) -> str:
    """The value as it is. django-environ would take one that starts with $ for another's name."""
    return os.environ.get(variable, "")


@contextmanager
def _checking(variable: str, wanted: str) -> Iterator[None]:
    """Name the variable that cannot be read, but not its value, which may hold a password."""
    try:
        yield
    except (ValueError, LookupError, OSError, ImproperlyConfigured):
        raise ImproperlyConfigured(f"{variable} must be {wanted}.") from None


_ESCAPED = "with any / ? # or @ in the password percent-encoded"

DATA_DIR = (
    Path(_setting("THESEUS_DATA_DIR") or platformdirs.user_data_dir("theseus", appauthor=False))
    .expanduser()
    .absolute()
)
DEBUG = env.parse_value(_setting("THESEUS_DEBUG"), bool)
THESEUS_COMMAND: str = _setting("THESEUS_COMMAND") or typed_command()
# Lazy, so that a command with no use for the data folder never touches it.
SECRET_KEY = _setting("THESEUS_SECRET_KEY") or SimpleLazyObject(
    partial(stored_secret_key, DATA_DIR)
)

# The address

PUBLIC_URL: str = _setting("THESEUS_URL").rstrip("/")
SITE_URL: str = PUBLIC_URL or "http://127.0.0.1:8000"
with _checking("THESEUS_URL", "an address with no path, such as https://club.example"):
    _site = urlsplit(SITE_URL)
    if _site.scheme not in ("http", "https") or not _site.hostname or _site.path:
        raise ValueError(SITE_URL)
ALLOWED_HOSTS = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    _site.hostname,
    *_setting("THESEUS_ALLOWED_HOSTS").replace(",", " ").split(),
]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if _site.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    # Forcing HTTPS on the other names under a club's domain, or for good, is not ours to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
SESSION_ENGINE = "campaigns.accounts.sessions"
SESSION_COOKIE_AGE = 90 * 24 * 3600

# The application

INSTALLED_APPS = [
    "campaigns.service",
    "frontend",
    "frontend.accounts",
    "frontend.audience",
    "frontend.games",
    "frontend.home",
    "frontend.reference",
    "frontend.rosters",
    "frontend.seasons",
    "frontend.story",
    "frontend.table",
    "frontend.trackers",
    "frontend.trials",
    "frontend.workshop",
    "campaigns.notices",
    "campaigns.story",
    "campaigns.trackers",
    "campaigns.seasons",
    "campaigns.library",
    "campaigns.trials",
    "campaigns.rosters",
    "campaigns.games",
    "campaigns.accounts",
    "campaigns.base",
    "allauth",
    "allauth.account",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "campaigns.service.middleware.CompressJson",
    "campaigns.service.characters.RefuseUnstorable",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "campaigns.service.middleware.AppendSlash",
    "campaigns.base.turns.middleware.TakeTurns",
    "django.middleware.csrf.CsrfViewMiddleware",
    "campaigns.accounts.sessions.Authentication",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "campaigns.service.middleware.content_security_policy",
]
ROOT_URLCONF = "campaigns.service.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["frontend.tags", "django.templatetags.static"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "frontend.forms.Renderer"
STATIC_URL = "/static/"
SERVESTATIC_USE_FINDERS = True
SERVESTATIC_USE_MANIFEST = False
SERVESTATIC_MAX_AGE = 0
with _checking("THESEUS_TIME_ZONE", "the name of a time zone, such as Europe/Warsaw"):
    TIME_ZONE = ZoneInfo(_setting("THESEUS_TIME_ZONE") or "UTC").key
LANGUAGE_CODE = "en-gb"
DATA_UPLOAD_MAX_MEMORY_SIZE = 2_500_000

# Storage

with _checking("DATABASE_URL", f"like postgres://USER:PASSWORD@HOST/NAME, {_ESCAPED}"):
    DATABASES: dict[str, dict[str, Any]] = {
        "default": env.db_url_config(_setting("DATABASE_URL") or "sqlite:///theseus.sqlite3")
    }
if DATABASES["default"].get("ENGINE") == "django.db.backends.sqlite3":
    # The processes that `serve` starts have another working folder.
    DATABASES["default"]["NAME"] = DATA_DIR / DATABASES["default"]["NAME"]
    # On Django's defaults, writers that race fail at once instead of waiting their turn.
    DATABASES["default"]["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # Without fullfsync, macOS leaves a commit in the drive's cache, where a power cut loses it.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON",
    }
elif DATABASES["default"].get("ENGINE") == "django.db.backends.postgresql":
    # Each request has its own thread, so only a pool bounds a process's connections. It gives up
    # reconnecting early because its back-off would otherwise grow to minutes.
    DATABASES["default"]["OPTIONS"] = {
        "connect_timeout": 5,
        "pool": {"min_size": 1, "max_size": 10, "timeout": 10, "reconnect_timeout": 5},
        **DATABASES["default"].get("OPTIONS", {}),
    }
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
    if not all(map(find_spec, ("psycopg", "psycopg_pool"))):
        raise ImproperlyConfigured("PostgreSQL needs Theseus installed with its `postgres` extra.")
else:
    raise ImproperlyConfigured("DATABASE_URL must begin with postgres:// or sqlite://.")
with _checking("THESEUS_PHOTO_MEGABYTES", "a whole number, such as 5000"):
    PHOTO_MEGABYTES = int(_setting("THESEUS_PHOTO_MEGABYTES") or 5000)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# In the database, so that sign-in limits count across processes and outlast a Redis failure.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "cache",
        # Past this, counts that have not expired are dropped too.
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}

# Jobs

REDIS_URL: str = _setting("REDIS_URL")
if REDIS_URL:
    with _checking("REDIS_URL", f"like redis://:PASSWORD@HOST:6379/0 or rediss://…, {_ESCAPED}"):
        REDIS_URL = checked_redis_url(REDIS_URL)
CELERY_BROKER_URL = REDIS_URL or "filesystem://localhost"
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False

# Accounts and mail

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "frontend.accounts.adapter.Adapter"
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_SIGNUP_FIELDS = ["username*", "email", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_SESSION_REMEMBER = True

MAIL_ENABLED = bool(_setting("EMAIL_URL"))
if MAIL_ENABLED and not PUBLIC_URL:
    raise ImproperlyConfigured("EMAIL_URL needs THESEUS_URL, the address for links in mail.")
with _checking("EMAIL_URL", f"like smtp+tls://USER:PASSWORD@HOST:587, {_ESCAPED}"):
    vars().update(env.email_url_config(_setting("EMAIL_URL") or "dummymail://"))
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = _setting("THESEUS_MAIL_FROM") or f"theseus@{_site.hostname}"

WEBHOOK_HOSTS = set(_setting("THESEUS_WEBHOOK_HOSTS").lower().replace(",", " ").split())
if not all(re.fullmatch(r"([\w.-]+|\[[\da-f:]+\]):[1-9]\d{0,4}", host) for host in WEBHOOK_HOSTS):
    raise ImproperlyConfigured("THESEUS_WEBHOOK_HOSTS must be HOST:PORT, separated by commas.")

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "campaigns.accounts.api.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PAGINATION_CLASS": "campaigns.base.api.paging.Paging",
    "DEFAULT_PARSER_CLASSES": ["campaigns.base.api.formats.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["campaigns.base.api.formats.JSONRenderer"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "campaigns.base.api.errors.reply_to_exception",
    "DEFAULT_THROTTLE_CLASSES": ["campaigns.base.turns.middleware.ApiTurn"],
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Theseus",
    "DESCRIPTION": "Games, rosters, campaigns and leagues.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "POSTPROCESSING_HOOKS": ["campaigns.base.api.errors.document_errors"],
}

with _checking("THESEUS_LOG_LEVEL", "debug, info, warning, error or critical"):
    _level = logging.getLevelNamesMapping()[_setting("THESEUS_LOG_LEVEL").upper() or "WARNING"]
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "plain", "filters": ["tokens"]}
    },
    "filters": {"tokens": {"()": "campaigns.service.logs.WithoutTokens"}},
    "root": {"handlers": ["stderr"], "level": _level},
    # Refused requests are routine.
    "loggers": {"django": {"handlers": []}, "django.request": {"level": "ERROR"}},
}
