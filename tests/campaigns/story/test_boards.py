"""The picture of a position, in every game."""

from random import Random
from xml.etree import ElementTree

import pytest

from campaigns.story.boards import draw_board
from engine.core.agenda import Table
from engine.core.briefing import MapShape, Plan
from engine.core.dice import SeededDice
from engine.core.tableau import Level
from engine.systems import SYSTEMS


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
def test_every_model_stands_in_a_place_of_the_map(system):
    rng = Random(1)
    table = Table(system.setup(system.random_request(rng)), [], SeededDice(rng))
    system.start(table)
    for _ in range(80):
        if question := table.question:
            table.act(question.seat, rng.choice(list(question.options)))
    levels = system.tableau(table.state)
    seats = [seat for level in levels for crowd in level.crowds for seat in crowd.seats]
    assert set(seats) & set(system.seats(table.state))
    for level in levels:
        assert {crowd.box for crowd in level.crowds} <= {shape.box for shape in level.plan.shapes}
    picture = ElementTree.fromstring(draw_board(levels, system.looks, "light"))
    assert len(picture.findall(".//{*}path")) == len(seats)


def test_a_places_name_stays_text():
    level = Level(Plan("", (MapShape("room", (0, 0, 20, 9), "<a>&\x00"),)), ())
    picture = ElementTree.fromstring(draw_board([level], {}, "dark"))
    assert picture.find(".//{*}text").text == "<a>&"
