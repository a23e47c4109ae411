"""The Celery app. Tasks live in each package's `tasks` module."""

import os
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.utils.module_loading import autodiscover_modules
from kombu import Queue

from campaigns.base.jobs import FOREGROUND, PERIODIC, ROUTES
from campaigns.service.pool import THREADS_BY_QUEUE

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaigns.service.settings")
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("theseus")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()


def configure() -> None:
    """Called once Django's apps are loaded."""
    if settings.CELERY_BROKER_URL.startswith("filesystem://"):
        app.conf.broker_transport = "campaigns.service.broker:Transport"
        app.conf.broker_transport_options = {
            "data_folder_in": str(settings.DATA_DIR / "queue"),
            "data_folder_out": str(settings.DATA_DIR / "queue"),
            "polling_interval": 0.05,
        }
    else:
        # Without these, a Redis that hangs would be waited on for ever.
        app.conf.broker_transport_options = {"socket_connect_timeout": 1, "socket_timeout": 3}
    app.conf.task_queues = [Queue(name, routing_key=name) for name in THREADS_BY_QUEUE]
    autodiscover_modules("tasks")
    app.conf.task_default_queue = FOREGROUND
    app.conf.task_routes = ROUTES
    app.conf.beat_schedule = {
        name: {"task": name, "schedule": seconds, "options": {"expires": seconds}}
        for name, seconds in PERIODIC.items()
    }


@signals.worker_ready.connect
def run_periodic_tasks(**kwargs: Any) -> None:
    """The scheduler waits a whole interval first, and work left by a crash should not."""
    for name in PERIODIC:
        app.tasks[name].apply_async()


@signals.setup_logging.connect
def keep_djangos_logging(**kwargs: Any) -> None:
    """Celery leaves logging alone when anything listens to this signal."""
