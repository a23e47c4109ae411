"""Importing this sets Django up on an empty SQLite database, which goes when the process ends."""

import atexit
import os
import shutil
import tempfile
from pathlib import Path

import django

FOLDER = Path(tempfile.mkdtemp(prefix="theseus-benchmark-"))
atexit.register(shutil.rmtree, FOLDER, ignore_errors=True)
os.environ.update(THESEUS_DATA_DIR=str(FOLDER), DATABASE_URL="", REDIS_URL="", THESEUS_URL="")
os.environ["DJANGO_SETTINGS_MODULE"] = "campaigns.service.settings"
django.setup()

from campaigns.base.database import prepare_database  # noqa: E402 (it needs the models)

prepare_database()
