"""The real processes: how they start, stop, and come back."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection

import pytest
from django.core.management import CommandError, call_command

from campaigns.base.errors import Refused
from campaigns.service.address import Address
from campaigns.service.management.commands import serve, web
from tests.fixtures.server import PATIENCE, ROOT, run_theseus, wait_for
from tests.services.games import deal

CADDYS_IDLE_SECONDS = 120


@pytest.mark.slow
def test_after_kill_9_in_a_bots_turn_nothing_is_lost_and_the_bot_carries_on(own_server):
    server = own_server.start()
    ripley = server.add_user("ripley")
    route = deal(ripley, {"player": "ripley"}, {"bot": "gated"}, cards=2)
    first = ripley.api(route)["actions"][0]["action"]
    ripley.api(route + "actions/", {"seq": 1, "action": first})
    acknowledged = ripley.api(route + "log/")["results"]
    wait_for((server.data_dir / "bot-is-thinking").exists, "the bot's turn")

    server.kill()
    (server.data_dir / "bot-may-answer").touch()
    (server.data_dir / "queue" / "0-torn.celery.msg").touch()
    server.start()

    wait_for(lambda: ripley.api(route)["status"] == "finished", "the bot to carry on")
    log = ripley.api(route + "log/")["results"]
    assert log[:2] == acknowledged
    assert [entry["actor"] for entry in log[2:]] == ["bot:gated"]
    assert server.first_account_link is None
    assert server.run("verify").returncode == 0

    with ripley.open(route + "stream/") as stream:
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        stream.read()
    assert server.processes() == []
    assert "Traceback" not in server.output


@pytest.mark.slow
def test_a_dead_worker_is_replaced_and_ctrl_c_stops_everything(own_server):
    server = own_server.start()
    ripley = server.add_user()
    (worker,) = server.processes("worker")

    os.kill(worker, signal.SIGKILL)
    route = deal(ripley, {"bot": "random"}, {"bot": "random"}, cards=3)
    wait_for(lambda: ripley.api(route)["status"] == "finished", "a new worker")
    os.killpg(server.process.pid, signal.SIGINT)

    assert server.process.wait(PATIENCE) == 0
    assert server.processes() == []
    assert "Traceback" not in server.output


@pytest.mark.slow
def test_the_children_do_not_outlive_a_supervisor_that_is_killed(own_server):
    server = own_server.start()
    assert len(server.processes()) == 3

    server.process.kill()

    wait_for(lambda: server.processes() == [], "the children to stop")


def test_a_child_leaves_standard_input_free_for_the_libraries_that_it_imports():
    # On Windows, numpy's import waits for any read of standard input that is under way.
    child = "import sys; from campaigns.service.supervisor import stop_with_supervisor as s; s()"
    with subprocess.Popen(
        [sys.executable, "-c", f"{child}; assert sys.stdin.read() == ''"],
        stdin=subprocess.PIPE,
        cwd=ROOT,
        env=os.environ | {"THESEUS_SUPERVISED": "1"},
    ) as process:
        assert process.wait(PATIENCE) == 0


@pytest.mark.slow
def test_an_idle_connection_outlasts_a_proxys(server):
    with closing(HTTPConnection(server.url.removeprefix("http://"))) as connection:
        # uvicorn's own limit is five seconds.
        for pause in (0, 7):
            time.sleep(pause)
            connection.request("GET", "/healthz")
            assert connection.getresponse().read()

    assert web.SECONDS_TO_KEEP_ALIVE > CADDYS_IDLE_SECONDS


def test_a_command_survives_output_that_cannot_hold_every_letter(tmp_path):
    added = run_theseus(tmp_path, "adduser", "Łukasz", PYTHONIOENCODING="cp1252")

    assert added.returncode == 0, added.stderr
    assert r"\u0141ukasz" in added.stdout


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CommandError) as failure:
        port = taken.getsockname()[1]
        call_command("serve", port=port)

    assert str(failure.value) == f"Port {port} is already in use. Choose another with --port."
    assert failure.value.returncode == 2


def test_away_from_linux_several_web_processes_get_one_line(monkeypatch, caplog):
    monkeypatch.setattr(sys, "platform", "darwin")
    address = Address("127.0.0.1", 0)

    commands = serve._commands(address, webs=2, workers=1)

    assert commands == [["web", "--host", "127.0.0.1", "--port", "0"], ["worker"]]
    assert caplog.messages == ["Several web processes need Linux, so only one is started."]
    with pytest.raises(Refused, match="needs Linux"):
        address.listen(shared=True)


def test_an_unwritable_data_folder_gets_one_line(tmp_path):
    # No one, root included, can make a folder inside a file.
    (tmp_path / "file").touch()

    failure = run_theseus(tmp_path / "file" / "data", "serve", "--port", 0)

    assert (failure.returncode, failure.stdout) == (2, "")
    (line,) = failure.stderr.splitlines()
    assert f"Cannot write to the data folder {tmp_path}/file/data: Not a directory." in line


@pytest.mark.parametrize(("linux", "cores", "webs"), [(True, 8, 2), (True, 1, 1), (False, 8, 1)])
def test_a_second_web_process_is_the_default_where_it_can_help(monkeypatch, linux, cores, webs):
    monkeypatch.setattr(serve, "can_share_a_port", lambda: linux)
    monkeypatch.setattr(serve.os, "cpu_count", lambda: cores)

    assert serve.Command().create_parser("theseus", "serve").parse_args([]).web == webs
