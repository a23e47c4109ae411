"""What only a real server shows: streams, and writers that race."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def game(server):
    north, south = server.add_user(), server.add_user()
    seats = [{"seat": "north", "player": north.name}, {"seat": "south", "player": south.name}]
    shown = north.api("games/", {"system": "highcard", "scenario": "deal", "seats": seats})
    return (
        north,
        south,
        f"games/{shown['id']}/",
        {"seq": 1, "action": shown["actions"][0]["action"]},
    )


def changes(stream):
    return (json.loads(line[5:]) for line in stream if line.startswith(b"data:"))


def test_the_stream_tells_of_moves_and_chat_and_of_nothing_secret(game):
    north, south, route, move = game

    with south.open(route + "stream/", headers={"Accept": "text/event-stream"}) as stream:
        heard = changes(stream)
        opening = next(heard)
        north.api(route + "actions/", move)
        moved = next(heard)
        north.api(route + "chat/", {"text": "your turn"})
        spoken = next(heard)

    assert [change["seq"] for change in (opening, moved, spoken)] == [1, 2, 2]
    assert set(spoken) == {"id", "seq", "status", "revision"}


@pytest.mark.parametrize(
    ("headers", "statuses"), [({}, [201] + [409] * 7), ({"Idempotency-Key": "same"}, [201] * 8)]
)
def test_of_eight_posts_at_one_seq_one_is_stored(game, headers, statuses):
    north, _, route, move = game

    def post(_):
        with north.open(route + "actions/", move, headers) as reply:
            return reply.status

    with ThreadPoolExecutor(8) as clients:
        assert sorted(clients.map(post, range(8))) == statuses
    assert north.api(route)["seq"] == 2
