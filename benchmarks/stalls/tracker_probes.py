"""The dearest requests about a tracker: one with the most models, turns and marks."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import Any

from benchmarks.stalls.measuring import Probe
from campaigns.accounts.models import User
from campaigns.seasons.roles import Actor
from campaigns.trackers.models import Player
from campaigns.trackers.operations.marking import MOST_AT_ONCE, MOST_MARKS, SentMark, add_marks
from campaigns.trackers.operations.opening import open_lone_tracker
from campaigns.trackers.queries.drafts import MOST_MODELS
from campaigns.trackers.roles import Visitor
from engine.core.roster import Roster, RosterUnit
from engine.tracking.marks import MOST_TURNS

API, PAGE = "/api/v1/trackers/{id}/", "/trackers/{id}/"
_SWARM = MOST_MODELS - 50


def full_tracker(member: User) -> Iterator[Probe]:
    swarm = Roster("hunt", (RosterUnit("infant-warrior", count=_SWARM, ref="swarm"),))
    players = [Player("aliens", "", swarm), Player("marines", "")]
    tracker = open_lone_tracker(member, "hunt", "custom", players)
    numbers = count()

    def next_mark() -> dict[str, Any]:
        n = next(numbers)
        kill = {"type": "kill", "of": "swarm", "model": n % _SWARM + 1, "by_side": "marines"}
        mark = kill if n % 25 else {"type": "turn", "turn": n // 25 % MOST_TURNS + 1}
        return {"key": f"{n:0100}", "mark": mark, "clock": n}

    def batch() -> list[dict[str, Any]]:
        return [next_mark() for _ in range(MOST_AT_ONCE)]

    for _ in range(MOST_MARKS // MOST_AT_ONCE - 2):
        add_marks(tracker, Visitor(Actor(member)), [SentMark(**each) for each in batch()])
    probe = partial(Probe, ids={"id": tracker.pk})
    seats = [{"seat": player.seat} for player in players]
    yield Probe(
        "POST /api/v1/trackers/", body={"system": "hunt", "scenario": "custom", "seats": seats}
    )
    yield probe(f"POST {API}marks/", body=next_mark)
    yield probe(f"GET {API}")
    yield probe(f"GET {API}marks/?limit=500")
    yield probe(f"GET {API}timeline/", at_once=2)
    yield probe(f"GET {PAGE}")
    yield probe(f"GET {PAGE}finish/")
    yield probe(f"GET {PAGE}replay/", at_once=2)
    yield probe(f"POST {API}finish/", body={"winners": []})
