"""Reading a map's file, and drawing it."""

from xml.etree.ElementTree import fromstring

import pytest

from engine.core.errors import BadData
from engine.systems import SYSTEMS
from engine.war.banners import banner
from engine.war.maps import MOST_TEAMS, built_in_map, read_map
from engine.war.picture import Scene, Side, draw, draw_locator

SHIP = built_in_map("theseus")


def corridor(names="abcdef", homes="af"):
    """The file of a row of rooms, each with a door to the next."""
    return 'name = "Corridor"\n' + "".join(
        f'[[sector]]\nid = "{id}"\nname = "Room {id}"\nbox = [{120 * n}, 0, 100, 100]\n'
        f"home = {str(id in homes).lower()}\nneighbours = {list(names[n + 1 : n + 2])}\n"
        for n, id in enumerate(names)
    )


def test_a_door_that_is_written_once_opens_both_ways():
    assert read_map("map", corridor()).by_id["c"].neighbours == ("b", "d")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("['d']", "[]", "no doors lead from Room a to Room d, Room e, Room f"),
        ("['d']", "['z']", r"sector 3 \(Room c\): its neighbour z is not another sector"),
        ("['d']", "['c']", "its neighbour c is not another sector"),
        ('"Room c"', '"room B"', "two sectors are called Room b"),
        ('"Room c"', '" "', "its name is blank"),
        ("[240, 0,", "[130, 0,", "Room b and Room c lie on top of each other"),
        ("[240, 0, 100, 100]", "[240, 0, 100, 9]", "at least 40 wide and high"),
        ("box = [240, 0, 100, 100]", "", "either a box, or an outline"),
        ("box = [240", "boon = { limit = -5 }\nbox = [240", "Room c.*limit"),
        ("box = [240", "bon = 1\nbox = [240", "unknown field `bon`"),
    ],
)
def test_a_faulty_map_is_refused_with_its_cause(old, new, cause):
    with pytest.raises(BadData, match=cause):
        read_map("map", corridor().replace(old, new))


def test_the_ship_suggests_a_real_mission_of_every_game_in_every_sector():
    known = {id for system in SYSTEMS.values() for id in system.scenarios}
    for sector in SHIP.sectors:
        assert known.issuperset(sector.missions)
        assert all(set(sector.missions) & set(each.scenarios) for each in SYSTEMS.values())


def test_no_two_teams_share_a_mark_or_a_hatching():
    banners = [banner(place) for place in range(MOST_TEAMS)]
    assert len({each.mark for each in banners}) == len({e.hatch for e in banners}) == MOST_TEAMS


@pytest.mark.parametrize("upright", [False, True])
def test_names_stay_text_in_the_picture(upright):
    war_map = read_map("map", corridor().replace("Room c", "<b>&</b>"))
    scene = Scene(war_map, {"x": Side("<script>", banner(0))}, {"c": "x"}, fought_over="ccccc")
    picture = fromstring(draw(scene, upright=upright, key=True))
    assert {"<b>&</b>", "<script> 1"} <= set(picture.itertext())


def test_a_locator_lights_only_the_staked_sector_in_its_holders_colour():
    side = Side("Red", banner(0))
    scene = Scene(read_map("map", corridor()), {"x": side}, {"b": "x", "c": "x"}, staked=["c"])
    rooms = list(fromstring(draw_locator(scene, "dark")))
    assert len(rooms) == 6
    held = [
        room.get("fill-opacity") for room in rooms if room.get("fill") == side.banner.colour.dark
    ]
    assert held == ["0.3", "1"]
    assert [room for room in rooms if room.get("stroke")] == rooms[-1:]
