"""The service's settings, cut off from the developer's own data, broker and mail."""

import atexit
import os
import shutil
import tempfile

os.environ["THESEUS_DATA_DIR"] = tempfile.mkdtemp(prefix="theseus-tests-")
atexit.register(shutil.rmtree, os.environ["THESEUS_DATA_DIR"], ignore_errors=True)
for variable in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "THESEUS_URL"):
    os.environ.pop(variable, None)

if os.environ.get("THESEUS_TEST_DATABASE") == "postgres":
    # tests/fixtures/stores.py starts the server, and fills in its port.
    os.environ["DATABASE_URL"] = "postgres://postgres@127.0.0.1:1/theseus"

from campaigns.service.settings import *  # noqa: E402, F403

os.environ.pop("DATABASE_URL", None)
CELERY_BROKER_URL = "memory://"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Each test client would otherwise index every static file.
MIDDLEWARE.remove("servestatic.middleware.ServeStaticMiddleware")  # noqa: F405
