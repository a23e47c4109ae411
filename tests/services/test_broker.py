"""The embedded broker rests on parts of kombu that are not public. These fail if they change."""

import inspect
from pathlib import Path

import pytest
from kombu import Connection
from kombu.transport import filesystem


@pytest.fixture
def queue(tmp_path):
    folders = {"data_folder_in": str(tmp_path), "data_folder_out": str(tmp_path)}
    transport = "campaigns.service.broker:Transport"
    with Connection(transport=transport, transport_options=folders) as connection:
        yield connection.SimpleQueue("letters")


@pytest.mark.parametrize(
    ("method", "parameters"),
    [
        ("_put", "(self, queue, payload, **kwargs)"),
        ("_get", "(self, queue)"),
        ("_size", "(self, queue)"),
    ],
)
def test_kombu_still_has_the_methods_that_are_overridden(method, parameters):
    assert str(inspect.signature(vars(filesystem.Channel)[method])) == parameters


def test_kombu_sends_counts_and_receives_through_the_overrides(queue, tmp_path):
    # kombu's own methods would fail on this file, or not count it.
    (tmp_path / "0-torn.letters.msg").write_text('{"bo')
    queue.put("first")
    queue.put("second")

    assert queue.qsize() == 3
    assert [queue.get(timeout=5).payload for _ in range(2)] == ["first", "second"]
    assert not list(tmp_path.iterdir())


def test_a_message_that_cannot_be_finished_leaves_nothing_behind(queue, tmp_path, monkeypatch):
    def no_space(*arguments):
        raise OSError("No space left on device")

    monkeypatch.setattr(Path, "replace", no_space)

    with pytest.raises(OSError, match="No space"):
        queue.put("first")

    assert not list(tmp_path.iterdir())
