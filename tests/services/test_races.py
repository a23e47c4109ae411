"""Clients that race, against two web processes and two workers."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tests.services.games import deal, first_move

pytestmark = pytest.mark.slow


def race(*requests):
    """The sorted statuses of (account, route, body[, headers]), all sent at one moment."""
    start = Barrier(len(requests))

    def send(request):
        account, *rest = request
        start.wait()
        with account.open(*rest) as reply:
            return reply.status

    with ThreadPoolExecutor(len(requests)) as clients:
        return sorted(clients.map(send, requests))


def one_of_eight_moves_wins(north, south):
    for headers, statuses in (({}, [201] + [409] * 7), ({"Idempotency-Key": "same"}, [201] * 8)):
        route = deal(north, {"player": north.name}, {"player": south.name})
        move = first_move(north.api(route))

        assert race(*[(north, route + "actions/", move, headers)] * 8) == statuses
        assert north.api(route)["seq"] == 2


def one_of_two_takes_a_seat(host, north, south):
    route = deal(host, {"player": host.name}, {"open": True})
    token = {"token": host.api(route)["invitations"]["south"].split("/")[-2]}

    assert race((north, "games/join/", token), (south, "games/join/", token)) == [200, 404]


def a_round_is_paired_once_and_a_result_confirmed_once(organiser, north, south):
    league = {"name": "Race", "system": "hunt", "format": "swiss", "table_size": 2}
    route = f"leagues/{organiser.api('leagues/', league)['id']}/"
    winner, _ = (
        organiser.api(route + "entrants/", {"name": player.name, "player": player.name})["id"]
        for player in (north, south)
    )

    assert race(*[(organiser, route + "rounds/", {"publish": True})] * 2)[0] == 201
    (round,) = organiser.api(route + "rounds/")["results"]
    (match,) = round["matches"]

    report = north.api(route + f"matches/{match['id']}/result/", {"winners": [winner]})
    assert report["status"] == "pending"
    confirm = route + f"reports/{report['id']}/confirm/"
    assert race((south, confirm, {}), (organiser, confirm, {})) == [200, 200]
    ledger = organiser.api(route + "ledger/")["results"]
    assert [line["report"] for line in ledger if line["report"]] == [report["id"]]
    assert [row["points"] for row in organiser.api(route + "standings/")["results"]] == [3, 0]


def test_each_race_has_one_winner(site):
    site.start("--web", "2", "--workers", "2")
    organiser, north, south = (site.add_user() for _ in range(3))

    for _ in range(5):
        one_of_eight_moves_wins(north, south)
        one_of_two_takes_a_seat(organiser, north, south)
        organiser, north, south = north, south, organiser
    for _ in range(3):
        a_round_is_paired_once_and_a_result_confirmed_once(organiser, north, south)
        organiser, north, south = north, south, organiser

    assert "Traceback" not in site.output
