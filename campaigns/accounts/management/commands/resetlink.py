from argparse import ArgumentParser
from typing import Any

from campaigns.accounts.links import link_to
from campaigns.accounts.profiles import password_reset_path, user_named
from campaigns.base.commands import TheseusCommand


class Command(TheseusCommand):
    help = "Print a one-time link that sets an account's password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")

    def handle(self, *args: Any, **options: Any) -> None:
        link = link_to(password_reset_path(user_named(options["name"])))
        self.stdout.write(link)
        if link.warning:
            # Scripts take all of standard output for the link.
            self.stderr.write(link.warning)
