import logging
import os
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection
from django.urls import reverse

from campaigns.accounts.links import link_to, note_address
from campaigns.accounts.signup import first_owner_invitation
from campaigns.base.commands import TheseusCommand
from campaigns.base.database import prepare_database
from campaigns.base.errors import Refused
from campaigns.games.operations.bot_turns import release_leases
from campaigns.games.operations.reviews import release_reviews
from campaigns.service.address import Address, add_address_arguments, can_share_a_port
from campaigns.service.supervisor import FailedToStart, Supervisor

logger = logging.getLogger(__name__)

MOST_PROCESSES = 32


class Command(TheseusCommand):
    help = "Run the web server, the worker and its scheduler until stopped."
    # A busy port should be reported before a migration, not after.
    needs_database = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_address_arguments(parser)
        parser.add_argument("--demo", action="store_true", help="add sample leagues and campaigns")
        parser.add_argument(
            "--web", type=int, default=_usual_webs(), metavar="N", help="web processes"
        )
        parser.add_argument("--workers", type=int, default=1, metavar="N", help="Celery workers")

    def handle(self, *args: Any, **options: Any) -> None:
        address = Address.free(options["host"], options["port"])
        commands = _commands(address, options["web"], options["workers"])
        prepare_database()
        if options["demo"]:
            call_command("demo")
        release_leases()
        release_reviews()

        # On a club's own network, phones reach the server by an address that it cannot know.
        any_name = address.is_every_interface and not settings.PUBLIC_URL
        hosts = ["*"] if any_name else [*settings.ALLOWED_HOSTS, address.name]
        note_address(address.host, address.port, hosts)
        greeting = _greeting(settings.PUBLIC_URL or address.url)
        connection.close()

        environment = {
            "THESEUS_DATA_DIR": str(settings.DATA_DIR),
            "THESEUS_ALLOWED_HOSTS": ",".join(hosts),
            "THESEUS_COMMAND": settings.THESEUS_COMMAND,
        }
        supervisor = Supervisor(commands, environment)
        try:
            supervisor.run(address.answers, lambda: print(greeting, flush=True))
        except FailedToStart as fault:
            raise CommandError(str(fault)) from fault


def _usual_webs() -> int:
    """A process uses one core, so a second lets a site hold more live games."""
    return 2 if can_share_a_port() and (os.cpu_count() or 1) > 1 else 1


def _commands(address: Address, webs: int, workers: int) -> list[list[str]]:
    if not (1 <= webs <= MOST_PROCESSES and 1 <= workers <= MOST_PROCESSES):
        raise Refused(f"--web and --workers must each be from 1 to {MOST_PROCESSES}.")
    web = ["web", "--host", address.host, "--port", str(address.port)]
    if webs > 1 and not can_share_a_port():
        logger.warning("Several web processes need Linux, so only one is started.")
        webs = 1
    if webs > 1:
        web.append("--share-port")
    return [*[web] * webs, ["worker"], *[["worker", "--no-scheduler"]] * (workers - 1)]


def _greeting(url: str) -> str:
    lines = [f"Theseus is running at {url}/", f"Its data is in {settings.DATA_DIR}"]
    shared = link_to("/")
    if shared != f"{url}/" and not shared.warning:
        lines.insert(1, f"Other devices on this network reach it at {shared}")
    if invitation := first_owner_invitation():
        link = link_to(reverse("accounts:welcome", args=[invitation.token]))
        lines.append(f"\nOpen this one-time link to create the first account:\n\n    {link}\n")
    return "\n".join([*lines, "Press Ctrl-C to stop."])
