"""One process hears what another announces, with Redis and without."""

import subprocess
import sys

import pytest

from tests.fixtures.server import ROOT, environment_for, wait_for

START = "import django, sys; django.setup(); from campaigns.base import announcements as a\n"
LISTEN = START + "a.listen(lambda message: print(message, flush=True)); sys.stdin.read()"
ANNOUNCE = START + "import time\nwhile True: a.announce('7 12'); time.sleep(0.1)"


@pytest.mark.slow
@pytest.mark.parametrize("with_redis", [False, True])
def test_an_announcement_reaches_another_process(request, tmp_path, with_redis):
    url = request.getfixturevalue("redis_server").url if with_redis else ""
    options = {"env": environment_for(tmp_path, REDIS_URL=url, DATABASE_URL=""), "cwd": ROOT}
    heard = tmp_path / "heard"
    with heard.open("w") as output:
        processes = [
            subprocess.Popen(
                [sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=output, **options
            )
            for code in (LISTEN, ANNOUNCE)
        ]
    try:
        assert wait_for(lambda: heard.read_text().splitlines()[:-1])[0] == "7 12"
        assert (tmp_path / "listeners").exists() != with_redis
    finally:
        for process in processes:
            process.kill()
            process.communicate()
