from argparse import ArgumentParser
from typing import Any

from campaigns.accounts.links import link_to
from campaigns.accounts.profiles import first_password_path
from campaigns.accounts.signup import add_user
from campaigns.accounts.tokens import issue_token
from campaigns.base.commands import TheseusCommand


class Command(TheseusCommand):
    help = "Create an account, and print its API token as the last line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--admin", action="store_true", help="make it an owner of the site")

    def handle(self, *args: Any, **options: Any) -> None:
        user = add_user(options["name"], owner=options["admin"])
        _, key = issue_token(user, "adduser")
        self.stdout.write(f"Created {user.username}. To sign in by browser, set a password at")
        link = link_to(first_password_path(user))
        self.stdout.write(link)
        if link.warning:
            self.stderr.write(link.warning)
        self.stdout.write(f"API token:\n{key}")
