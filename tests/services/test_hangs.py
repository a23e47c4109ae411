"""The supervisor replaces a process that has hung, and leaves alone one that is only busy."""

import os
import signal
import time

import pytest

from tests.fixtures.server import wait_for
from tests.services.games import play_a_bot

pytestmark = pytest.mark.slow


@pytest.fixture
def impatient(own_server):
    """A site whose supervisor allows five seconds of silence, with all its processes at work."""
    own_server.variables["DJANGO_SETTINGS_MODULE"] = "tests.fixtures.troubled_settings"
    play_a_bot(own_server.start().add_user())
    return own_server


def test_a_web_process_and_a_worker_that_hang_are_replaced(impatient):
    ripley = impatient.add_user()
    hung = {*impatient.processes("web"), *impatient.processes("worker")}

    os.kill(*impatient.processes("worker"), signal.SIGSTOP)
    with pytest.raises(ConnectionError):
        ripley.api("hang/")

    wait_for(lambda: hung.isdisjoint(impatient.processes()), "both to be killed")
    wait_for(impatient.answers, "a new web process")
    play_a_bot(ripley)
    assert "The web process has stopped answering" in impatient.output
    assert "The worker process has stopped answering" in impatient.output


def test_processes_that_are_busy_or_suspended_together_are_left_alone(impatient):
    ripley = impatient.add_user()
    before = impatient.processes()

    ripley.api("hard-work/")
    os.killpg(impatient.process.pid, signal.SIGSTOP)
    time.sleep(6)
    os.killpg(impatient.process.pid, signal.SIGCONT)
    play_a_bot(ripley)

    assert impatient.processes() == before
