"""The pushed stream, when an announcement is lost and when the site dies."""

import json

import pytest

from tests.fixtures.changes import after_change

pytestmark = pytest.mark.slow

UNANNOUNCED_MOVE = """
from unittest.mock import patch
from campaigns.games.models import Game
from campaigns.games.operations.moves import act
game = Game.objects.get()
with patch("campaigns.games.operations.log.announce_change"):
    act(game, game.seats.get(name="north").player, 1, {action!r})
"""


def next_change(stream):
    return next(json.loads(line[5:]) for line in stream if line.startswith(b"data:"))


def test_a_seat_ends_up_level_after_a_lost_announcement_and_after_a_crash(site):
    site.start("--web", "2")
    north, south = site.add_user(), site.add_user()
    seats = [{"seat": "north", "player": north.name}, {"seat": "south", "player": south.name}]
    dealt = north.api("games/", {"system": "highcard", "scenario": "deal", "seats": seats})
    route = f"games/{dealt['id']}/"

    with south.open(route + "changes/") as stream:
        shown = after_change(None, next_change(stream))
        moved = site.run(
            "shell", "-c", UNANNOUNCED_MOVE.format(action=dealt["actions"][0]["action"])
        )
        assert moved.returncode == 0, moved.stderr
        change = next_change(stream)
        assert [entry["seq"] for entry in change["entries"]] == [2]
        shown = after_change(shown, change)
        assert shown == south.api(route)
        site.kill()

    # The dead processes have left their files among the listeners.
    site.start("--web", "2")
    with north.open(route + "changes/") as stream:
        again = after_change(None, next_change(stream))
        south.api(route + "actions/", {"seq": 2, "action": shown["actions"][0]["action"]})
        again = after_change(again, next_change(stream))

    assert (again["seq"], again) == (3, north.api(route))
