"""Making a PDF or a PNG with Typst, in a process of its own.

Typst needs some 250 MB for a long document and keeps it as a cache, so a web process never loads
it. This file is also that process's program, and so it imports nothing of Theseus or Django.
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import Literal

MOST_SECONDS = 60


def typeset(
    template: Path, data: bytes, format: Literal["pdf", "png"] = "pdf", folder: str | None = None
) -> bytes:
    """The file of a template that reads `data` as `sys.inputs.data`. Raises TimeoutError.

    A PNG is of a single page, with a pixel for each point. The template finds any pictures in
    `folder`.
    """
    command = [sys.executable, "-P", __file__, str(template), format]
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=MOST_SECONDS, cwd=folder
        )
    except subprocess.TimeoutExpired as fault:
        raise TimeoutError(f"Typst took over {MOST_SECONDS} seconds") from fault
    if done.returncode:
        raise RuntimeError(f"Typst failed: {done.stderr.decode(errors='replace')}")
    return done.stdout


def breakable(text: str) -> str:
    """Let a very long word wrap instead of leaving the page."""
    return re.sub(r"\w{23,}", lambda word: "\u200b".join(word[0]), text)


if __name__ == "__main__":
    import typst

    inputs = {"data": sys.stdin.buffer.read().decode()}
    # Typst's own fonts cover Latin, Greek and Cyrillic. It finds the system's for other scripts.
    source = Path(sys.argv[1]).read_bytes()
    if sys.argv[2] == "png":
        made = typst.compile(source, format="png", ppi=72, sys_inputs=inputs)
    else:
        made = typst.compile(source, sys_inputs=inputs)
    sys.stdout.buffer.write(made if isinstance(made, bytes) else made[0])
