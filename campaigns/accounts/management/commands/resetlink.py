from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from campaigns.accounts.profiles import password_reset_path, user_named
from campaigns.base.commands import TheseusCommand


class Command(TheseusCommand):
    help = "Print a one-time link that sets an account's password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(settings.SITE_URL + password_reset_path(user_named(options["name"])))
