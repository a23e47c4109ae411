import logging
import threading
import time
import warnings
from argparse import ArgumentParser
from typing import Any

from celery import beat
from django.core.management import CommandError
from django.db import connection

from campaigns.base.commands import TheseusCommand
from campaigns.service.celery import app
from campaigns.service.interpreter import tune_for_serving
from campaigns.service.pool import THREADS_BY_QUEUE, PoolForEachQueue
from campaigns.service.supervisor import SECONDS_BETWEEN_PULSES, pulse, stop_with_supervisor

logger = logging.getLogger(__name__)

THREADS = sum(THREADS_BY_QUEUE.values())


def _schedule() -> None:
    """The scheduler sends the sweeps that mend other faults, so it must survive its own."""
    while True:
        try:
            beat.Service(app, scheduler_cls=beat.Scheduler).start()
        except Exception:
            logger.exception("The scheduler failed. Restarting it.")
        time.sleep(5)


def _keep_pulsing() -> None:
    """It has its own thread, since Celery's loop rightly stands still while the broker is down."""
    while True:
        pulse()
        time.sleep(SECONDS_BETWEEN_PULSES)


class Command(TheseusCommand):
    help = "Run only a Celery worker, with its scheduler."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--no-scheduler", action="store_true", help="for each worker after the first"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        connection.close()
        warnings.filterwarnings("ignore", message="You're running the worker with superuser")
        tune_for_serving()
        worker = app.Worker(
            pool_cls=PoolForEachQueue,
            prefetch_multiplier=0,
            concurrency=THREADS,
            quiet=True,
            redirect_stdouts=False,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        )
        stop_with_supervisor()
        threading.Thread(target=_keep_pulsing, name="pulse", daemon=True).start()
        if not options["no_scheduler"]:
            threading.Thread(target=_schedule, name="scheduler", daemon=True).start()
        worker.start()
        if worker.exitcode:
            raise CommandError("The worker stopped on a fault.")
