from types import SimpleNamespace

import pytest

from campaigns.base.turns import gates
from campaigns.base.turns.costs import caller_key, count


@pytest.fixture
def occupy(monkeypatch):
    """`occupy(gate, user)` takes a place as a running request would. No one waits for one."""
    monkeypatch.setattr(gates, "LONGEST_WAIT_SECONDS", 0)
    taken = []

    def take(gate, caller):
        key = caller if isinstance(caller, str) else caller_key(SimpleNamespace(user=caller))
        gate.enter(key)
        taken.append((gate, key))

    yield take
    for gate, key in taken:
        gate.leave(key)


@pytest.fixture
def spend():
    """`spend(user, cost, n)` counts `n` requests, without the work of making them."""

    def make(user, cost, requests):
        for _ in range(requests):
            count(SimpleNamespace(user=user), cost)

    return make
