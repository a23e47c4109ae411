"""Whatever a parser is given, it reads it or refuses it with a cause, and never crashes.

Rosters' files have their own such test, and the API's bodies are fuzzed in tests/services.
"""

import json
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import pytest
from django.core.files.base import ContentFile
from hypothesis import given, settings
from hypothesis import strategies as st
from rest_framework.exceptions import ParseError

from campaigns.base.api.formats import JSONParser
from campaigns.base.errors import REFUSALS
from campaigns.games.operations.bot_turns import play_out
from campaigns.games.operations.imports import import_game
from campaigns.games.operations.new_games import create_game
from campaigns.games.queries.exports import export_game
from engine import hunt
from engine.core.entries import link
from engine.core.errors import EngineError
from engine.core.logbook import Logbook
from engine.core.setup import GameRequest, SeatRequest
from engine.systems import SYSTEMS

quickly = settings(max_examples=60, deadline=None, derandomize=True)
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)


def mutate(draw, node):
    """`node` with one of its parts, at any depth, replaced by anything."""
    if not isinstance(node, dict | list) or not node or draw(st.integers(0, 9)) == 9:
        return draw(anything)
    key = draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
    node[key] = mutate(draw, node[key])
    return node


@quickly
@given(st.binary() | anything.map(lambda value: json.dumps(value).encode()))
def test_a_request_body(body):
    with suppress(ParseError):
        assert JSONParser().parse(BytesIO(body)) == json.loads(body)


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS.keys())
@quickly
@given(data=st.data())
def test_an_action(system, data):
    kind = data.draw(st.sampled_from(system.codec.action_types))
    fields = st.fixed_dictionaries({}, optional=dict.fromkeys(kind.__struct_fields__, anything))
    action = {**data.draw(fields), "type": kind.__struct_config__.tag}

    with suppress(EngineError):
        assert isinstance(system.codec.action(action), kind)


def test_a_game_file_even_with_its_chain_made_good(ripley, highcard):
    request = GameRequest("deal", (SeatRequest("north"), SeatRequest("south")))
    game = create_game("highcard", request, {}, created_by=ripley)
    play_out(game)
    content = export_game(game)

    @quickly
    @given(st.data())
    def check(data):
        file = json.loads(content)
        if data.draw(st.booleans()):
            file = mutate(data.draw, file)
        else:
            row, previous = data.draw(st.sampled_from(file["entries"])), ""
            row["text"] = json.dumps(mutate(data.draw, json.loads(row["text"])))
            for row in file["entries"]:
                previous = row["link"] = link(game.key, previous, row["text"])
        with suppress(*REFUSALS):
            assert (
                import_game(ContentFile(json.dumps(file).encode()), ripley).winners == game.winners
            )

    check()


HUNT_DATA = Path(hunt.__file__).parent / "data"
PIECES = ["", "0", "-1", "999999", '"', '""', "[]", "[", "=", "#", "\n", " ", "true", "é", "+", "|"]


@pytest.mark.parametrize(
    ("key", "name"),
    [
        ("mission", "missions/mission-1.toml"),
        ("deck:marines", "decks/marines.toml"),
        ("deck:mission", "decks/mission.toml"),
    ],
)
@quickly
@given(data=st.data())
def test_a_mission_or_a_deck(key, name, data):
    text = (HUNT_DATA / name).read_text()
    start = data.draw(st.randoms(use_true_random=False)).randrange(len(text))
    end = start + data.draw(st.integers(0, 12))
    files = {key: text[:start] + data.draw(st.sampled_from(PIECES)) + text[end:]}
    scenario = "custom" if key == "deck:mission" else "mission-1"
    request = GameRequest(scenario, (SeatRequest("marines"), SeatRequest("aliens")), files=files)

    with suppress(EngineError):
        assert Logbook(SYSTEMS["hunt"]).begin(request, b"secret").seq == 1
