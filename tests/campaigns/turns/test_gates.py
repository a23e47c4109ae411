import threading

import pytest

from campaigns.base.errors import TooBusy
from campaigns.base.turns import gates
from campaigns.base.turns.gates import Gate


class Waiter(threading.Thread):
    """A request that is in the gate's queue by the time that this is made."""

    def __init__(self, gate, caller, served):
        super().__init__(daemon=True)
        self.gate, self.caller, self.served = gate, caller, served
        self.queued = threading.Event()
        self.start()
        assert self.queued.wait(10)

    def run(self):
        self.gate.enter(self.caller, self.queued.set)
        self.served.append(self.caller)
        self.gate.leave(self.caller)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(gates, "LONGEST_WAIT_SECONDS", 0)


def test_one_caller_cannot_take_every_place(impatient):
    gate = Gate(each=1, places=2)
    gate.enter("burke")

    with pytest.raises(TooBusy, match="busy"):
        gate.enter("burke")
    gate.enter("ripley")
    with pytest.raises(TooBusy, match="Try again in 5 seconds"):
        gate.enter("hicks")


def test_a_request_that_gave_up_keeps_no_place(impatient):
    gate = Gate(each=1, places=1)
    gate.enter("burke")
    with pytest.raises(TooBusy):
        gate.enter("ripley")
    with pytest.raises(ZeroDivisionError):
        gate.enter("ripley", lambda: (gate.leave("burke"), 1 / 0))

    gate.enter("hicks")
    with pytest.raises(TooBusy):
        gate.enter("ripley")


def test_a_newcomer_goes_before_the_backlog_of_whoever_just_had_a_turn():
    gate, served = Gate(each=1, places=1), []
    gate.enter("burke")
    waiters = [Waiter(gate, caller, served) for caller in ("burke", "burke", "burke", "ripley")]

    gate.leave("burke")
    for waiter in waiters:
        waiter.join(10)

    assert served == ["ripley", "burke", "burke", "burke"]


def test_a_caller_with_a_full_queue_is_refused_at_once_and_others_still_queue(monkeypatch):
    monkeypatch.setattr(gates, "MOST_WAITING", 2)
    gate, served = Gate(each=1, places=1), []
    gate.enter("burke")
    waiters = [Waiter(gate, "burke", served) for _ in range(2)]

    with pytest.raises(TooBusy, match="You have 2 requests waiting"):
        gate.enter("burke")
    waiters.append(Waiter(gate, "ripley", served))

    gate.leave("burke")
    for waiter in waiters:
        waiter.join(10)
    assert sorted(served) == ["burke", "burke", "ripley"]
