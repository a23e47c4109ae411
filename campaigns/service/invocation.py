"""How the site's owner runs `theseus`, which is on the PATH after only some kinds of install."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

_join = subprocess.list2cmdline if os.name == "nt" else shlex.join


def typed_command() -> str:
    """The command that started this process, as it can be typed in the same folder."""
    script = Path(sys.argv[0])
    if script.stem == "theseus":
        return _join([_program(script)])
    python = _program(Path(sys.executable))
    if script.name == "manage.py":
        return _join([python, _relative(script)])
    return _join([python, "-m", "campaigns.service"])


def _program(path: Path) -> str:
    found = shutil.which(path.name)
    # Links are not followed, since a virtual environment's Python is a link to another.
    if found and Path(found).absolute() == path.absolute():
        return path.name
    relative = _relative(path)
    return relative if os.sep in relative else f".{os.sep}{relative}"


def _relative(path: Path) -> str:
    """Visitors see the command, so it shows as little of the machine's folders as it can."""
    try:
        return os.path.relpath(path)
    except (ValueError, OSError):
        # It is on another of Windows's drives, or the working folder has been deleted.
        return str(path)
