"""The `theseus` command."""

import io
import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, get_commands, load_command_class

BAD_INPUT = 2


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Windows writes to a pipe or a file in a code page, which lacks most characters.
        sys.stdout.reconfigure(errors="backslashreplace")
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "campaigns.service.settings")
    try:
        django.setup()
    except ImproperlyConfigured as fault:
        print(fault, file=sys.stderr)
        sys.exit(BAD_INPUT)
    arguments = sys.argv[1:]
    if arguments in ([], ["-h"], ["--help"], ["help"]):
        print(_overview())
    elif arguments[0] in (*get_commands(), "help"):
        execute_from_command_line(["theseus", *arguments])
    else:
        print(f"There is no command {arguments[0]!r}.\n\n{_overview()}", file=sys.stderr)
        sys.exit(BAD_INPUT)


def _overview() -> str:
    ours = {
        name: load_command_class(app, name).help
        for name, app in sorted(get_commands().items())
        if app.startswith("campaigns.") and app != "campaigns.base"
    }
    return "\n".join(
        [
            "usage: theseus COMMAND [--help]\n",
            *(f"  {name:<10} {summary.splitlines()[0]}" for name, summary in ours.items()),
            "\nDjango's own commands work too: `theseus help --commands` lists them.",
        ]
    )
