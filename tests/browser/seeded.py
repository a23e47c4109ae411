"""A game of Mission 1 with seeded dice, and what the `tactical` bot would do in every seat."""

import json
from functools import partial
from random import Random
from unittest.mock import patch

import msgspec

from campaigns.accounts.models import User
from campaigns.games.operations.new_games import Controller, create_game
from campaigns.games.queries.log import load
from engine.core.setup import GameRequest, SeatRequest
from engine.core.shapes import Viewer
from engine.systems import SYSTEMS
from tests.fixtures.server import run_theseus


def planned_game(marines, others, seed, turns):
    """The game's id, and the answers of its first turns. `others` holds all the other seats."""
    call = f"write_plan({marines.name!r}, {others.name!r}, {seed}, {turns})"
    script = f"from tests.browser.seeded import write_plan; {call}"
    done = run_theseus(marines.server.data_dir, "shell", "-c", script)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


def write_plan(marines, others, seed, turns):
    """This runs on the served site's database. It stores the game, and none of the answers."""
    hunt, rng = SYSTEMS["hunt"], Random(seed)
    mission = next(iter(hunt.scenarios.values()))
    request = GameRequest(mission.id, tuple(map(SeatRequest, mission.default_seats)))
    names = dict.fromkeys(mission.default_seats, others) | {"marines": marines}
    players = {seat: Controller(User.objects.get(username=name)) for seat, name in names.items()}
    with patch("secrets.token_hex", return_value=rng.randbytes(32).hex()):
        game = create_game("hunt", request, players, created_by=players["marines"].player)

    book, plan = load(game), []
    bots = {seat: hunt.bot("tactical")(rng) for seat in names}
    while (question := book.question()) and book.state.turn <= turns:
        seat = question.seat
        action = bots[seat].decide(question, partial(hunt.view, book.state, Viewer(seat)))
        # Bots set up one model at a time, and people with one button.
        at_once = [each for each in question.options if type(each).__name__ == "DeployTheRest"]
        action = next(iter(at_once), action)
        move = {"seq": book.seq, "seat": seat, "action": msgspec.to_builtins(action)}
        plan.append({"move": move, "label": action.label(book.state)})
        book.act(seat, action, game.key)
    print(json.dumps([game.pk, plan]))
