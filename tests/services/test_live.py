"""What only a real server shows: streams, and writers that race."""

import json
import zlib
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.fixtures.changes import after_change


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


def test_a_seats_changes_arrive_compressed_and_one_at_a_time(game):
    north, south, route, move = game
    unpacker = zlib.decompressobj(16 + zlib.MAX_WBITS)

    def next_change(stream):
        text = b""
        while not (b"data:" in text and text.endswith(b"\n\n")):
            text += unpacker.decompress(stream.read1())
        return json.loads(text.partition(b"data:")[2])

    with south.open(route + "changes/", headers={"Accept-Encoding": "gzip"}) as stream:
        shown = after_change(None, next_change(stream))
        north.api(route + "actions/", move)
        shown = after_change(shown, next_change(stream))

    assert (shown["seq"], shown) == (2, south.api(route))


def as_a_page(account, path, method="GET"):
    cookies = "; ".join(f"{name}={value}" for name, value in account.cookies.items())
    headers = {"Cookie": cookies, "X-CSRFToken": account.cookies["csrftoken"]}
    request = Request(account.server.url + path, method=method, headers=headers)
    return build_opener(ProxyHandler({})).open(request, timeout=60)


@pytest.mark.parametrize("way", ["token", "session"])
def test_nothing_is_pushed_once_the_caller_is_signed_out(game, way):
    north, south, route, move = game
    if way == "token":
        stream = south.open(route + "changes/")
        leave = f"/api/v1/tokens/{south.api('tokens/')['results'][0]['id']}/", "DELETE"
    else:
        stream = as_a_page(south, f"/api/v1/{route}changes/")
        leave = "/accounts/logout/", "POST"

    with stream:
        heard = changes(stream)
        assert after_change(None, next(heard))["seat"] == "south"
        as_a_page(south, *leave).close()
        north.api(route + "actions/", move)
        assert list(heard) == []
