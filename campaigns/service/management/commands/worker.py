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
from campaigns.service.supervisor import stop_with_supervisor

logger = logging.getLogger(__name__)

THREADS = sum(THREADS_BY_QUEUE.values())


def _schedule() -> None:
    """The sweeps that mend every other fault come from here, so it must outlast any itself."""
    while True:
        try:
            beat.Service(app, scheduler_cls=beat.Scheduler).start()
        except Exception:
            logger.exception("The scheduler failed. Restarting it.")
        time.sleep(5)


class Command(TheseusCommand):
    help = "Run only a Celery worker, with its scheduler."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--no-scheduler", action="store_true", help="for each worker after the first"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        stop_with_supervisor()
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
        if not options["no_scheduler"]:
            threading.Thread(target=_schedule, name="scheduler", daemon=True).start()
        worker.start()
        if worker.exitcode:
            raise CommandError("The worker stopped on a fault.")
