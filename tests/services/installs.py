"""The ways to install Theseus, each into an environment that has none of the dev tools."""

import os
import subprocess
import sys

from uv import find_uv_bin

from tests.fixtures.server import ROOT

# These would let the checkout, the tests' settings or the outer `make` into an install.
_OURS = ("PYTHONPATH", "DJANGO_SETTINGS_MODULE", "VIRTUAL_ENV", "MAKEFLAGS", "ARGS")
INSTALLERS_ENVIRONMENT = {name: value for name, value in os.environ.items() if name not in _OURS}
# Older versions of pip refuse a named requirement whose URL has no host.
GIT_URL = f"git+{ROOT.as_uri()}".replace("file://", "file://localhost")


def run(*command, **options):
    subprocess.run(command, check=True, **{"env": INSTALLERS_ENVIRONMENT, **options})


def clone(folder):
    run("git", "clone", "--quiet", ROOT, folder / "clone")
    return folder / "clone"


def build_wheel(folder):
    """The wheel is built from the source archive, so a file that either leaves out is missed."""
    run(find_uv_bin(), "build", "--quiet", "--python", sys.executable, "--out-dir", folder, ROOT)
    (wheel,) = folder.glob("*.whl")
    return wheel


def conda_python(micromamba, folder):
    """The newest Python that conda-forge has."""
    channel = ["--override-channels", "--channel", "conda-forge"]
    run(micromamba, "create", "--quiet", "--yes", "--prefix", folder, *channel, "python")
    return folder / "bin" / "python"


class Pip:
    """An environment that pip fills, as the docs say."""

    def __init__(self, folder):
        run(sys.executable, "-m", "venv", folder / "venv")
        self.programs = folder / "venv" / "bin"

    def install(self, *arguments):
        run(self.programs / "pip", "install", "--quiet", "--no-compile", *arguments)


class Uv:
    """An environment that uv fills, which is quicker and can choose the lowest versions."""

    def __init__(self, folder, python=sys.executable):
        run(find_uv_bin(), "venv", "--quiet", "--python", python, folder / "venv")
        self.programs = folder / "venv" / "bin"

    def install(self, *arguments):
        python = self.programs / "python"
        run(find_uv_bin(), "pip", "install", "--quiet", "--python", python, *arguments)
