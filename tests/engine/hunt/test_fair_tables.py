"""Deployments for two, and the measured balance of the missions."""

from itertools import combinations

import pytest
from msgspec import structs

from benchmarks import fair_tables as command
from engine.core.errors import BadData
from engine.core.fairness import PairRecord
from engine.core.setup import GameRequest, SeatRequest
from engine.hunt.missions.fair_tables import layout_digest, read_measurements
from engine.hunt.missions.loading import MISSION_IDS, built_in_mission, read_mission
from engine.hunt.system import HUNT

MISSION = """
name = "Long Hall"
map = 'B-o-o-o-x-x-x-P'
deployment = {marines = ["A1"], aliens = ["E1", "F1"], predators = ["H1"]}
"""
FOR_TWO = '[[deployment_for_two]]\npredators = ["bridge"]\naliens = ["G1", "H1"]\n'


def request(*seats):
    return GameRequest(
        "custom", tuple(map(SeatRequest, seats)), files={"mission": MISSION + FOR_TWO}
    )


@pytest.mark.parametrize(
    ("seats", "aliens"),
    [
        (("aliens", "predators"), ("G1", "H1")),
        (("predators", "aliens"), ("G1", "H1")),
        (("aliens", "marines"), ("E1", "F1")),
        (("aliens", "predators", "marines"), ("E1", "F1")),
        (("aliens", "predators", "predators-2"), ("E1", "F1")),
    ],
)
def test_a_deployment_for_two_holds_only_when_just_those_two_play(seats, aliens):
    assert HUNT.setup(request(*seats)).sides["aliens"].deployment == aliens


def test_a_briefing_and_its_map_show_the_deployment_for_two():
    briefing = HUNT.briefing(request("aliens", "predators"))

    assert [side.deployment for side in briefing.sides] == [
        "In G1 or the Predator Pod (H1).",
        "In the Bridge (A1).",
    ]
    starts = [shape.starts for shape in briefing.plans[0].shapes if shape.starts]
    assert starts == [("predators",), ("aliens",), ("aliens",)]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (FOR_TWO + 'marines = ["B1"]', "two 1: it must name two factions, and names 3"),
        (FOR_TWO.replace('["bridge"]', "[]"), "the Predators have no deployment tile"),
        (FOR_TWO.replace("bridge", "G1"), "two factions deploy on G1"),
        (FOR_TWO.replace("bridge", "Z9"), "the map has no tile 'Z9'"),
        (FOR_TWO * 2, "two 2: the Predators and Aliens have one already.*line 8"),
    ],
)
def test_a_faulty_deployment_for_two_is_refused(text, fault):
    with pytest.raises(BadData, match=fault):
        read_mission("hall.toml", MISSION + text)


@pytest.mark.parametrize("id", MISSION_IDS)
def test_every_pair_is_measured_on_the_mission_as_it_is_now(id):
    measured = [(tuple(record.wins), record.bot) for record in HUNT.pair_records(id)]

    assert measured == [(pair, HUNT.usual_bot) for pair in combinations(HUNT.factions, 2)], (
        f"Run: python -m benchmarks.fair_tables --write --missions {id}"
    )


def test_the_digest_follows_the_layout_and_not_the_words():
    def digest(text):
        return layout_digest(read_mission("hall.toml", text))

    assert digest(MISSION) == digest(MISSION.replace("Long", "Short"))
    changed = MISSION + FOR_TWO, MISSION.replace("B-o", "B#o"), MISSION.replace('"A1"', '"B1"')
    assert len({digest(text) for text in (MISSION, *changed)}) == 4


def test_nine_wins_in_ten_are_not_yet_lopsided():
    record = PairRecord("tactical", {"marines": 1, "aliens": 18}, draws=1)

    assert (record.leader, record.share, record.lopsided) == ("aliens", 0.9, False)
    assert structs.replace(record, draws=0).lopsided


def test_the_command_repeats_itself_and_keeps_the_other_missions(tmp_path, monkeypatch):
    file, before = tmp_path / "counts.toml", command.DATA_FILE.read_text()
    file.write_text(before)
    monkeypatch.setattr(command, "DATA_FILE", file)

    command.main("--games 1 --jobs 1 --missions mission-2 --bot tactical --write".split())  # noqa: SIM905

    old, new = read_measurements(before), read_measurements(file.read_text())
    written = new.pop("mission-2").pairs
    assert new == {id: each for id, each in old.items() if id != "mission-2"}
    trial = command.Trial("mission-2", ("marines", "aliens"), "tactical")
    assert written[0] == command.record_of(trial, [command.winner(trial, 0)])


def test_suggested_deployments_are_ones_that_a_file_may_hold():
    for mission in map(built_in_mission, MISSION_IDS):
        ideas = command.candidates(mission, "aliens", "predators").values()

        assert len(ideas) >= 3
        for starts in ideas:
            tiles = starts["aliens"] + starts["predators"]
            assert len(set(tiles)) == len(tiles)
            assert all(mission.board.tiles[tile].kind != "vent" for tile in tiles)
