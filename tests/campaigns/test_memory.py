"""What a large request leaves behind is freed when it ends."""

import gc
import weakref

import pytest
from asgiref.sync import async_to_sync

from campaigns.service import asgi, memory


class Reply:
    def __init__(self):
        self.cycle = self


@pytest.fixture
def serve(monkeypatch):
    """`serve(size)` answers a request that leaves the process at that size. It tells whether the
    request's garbage was freed."""
    sizes, left = [0], []

    async def app(scope, receive, send):
        left.append(weakref.ref(Reply()))

    def request(size):
        sizes.append(size)
        async_to_sync(tidy)({}, None, None)
        return left[-1]() is None

    monkeypatch.setattr(memory, "_resident_bytes", lambda: sizes[-1])
    monkeypatch.setattr(memory, "MOST_GROWTH", 10)
    tidy = memory.TidyMemory(app)
    gc.disable()
    yield request
    gc.enable()


def test_garbage_is_freed_only_once_the_process_has_grown(serve):
    assert [serve(size) for size in (6, 12)] == [False, True]


def test_growth_counts_from_the_least_size_since_the_last_tidying(serve):
    assert [serve(size) for size in (50, 55, 20, 35)] == [True, False, False, True]


def test_the_site_is_served_through_it():
    assert isinstance(asgi.application, memory.TidyMemory)
