"""The catch pole beside the signature attacks that strike its holder."""

from tests.engine.skirmish.scene import Scene, commando, drone, facehugger, pool


def attack_on_a_captor(dice, zone="h2", **fields):
    captor, captive = commando(zone, **fields), facehugger(zone, touching=[1], caught_by="1")
    return Scene(captor, captive, drone(zone)).turn(3).do("signature-attack", dice)


def test_a_captor_who_is_made_to_drop_the_pole_loses_the_captive():
    scene = attack_on_a_captor("2" + "1", gear=("catch-pole",))
    assert [item.gear for item in scene.state.items.values()] == [("catch-pole",)]
    assert not scene[2].caught_by


def test_a_captor_who_drops_something_else_holds_on():
    scene = attack_on_a_captor("2" + "1" + "1", gear=("flashlight", "catch-pole"))
    assert (scene[1].gear, scene[2].caught_by) == (("catch-pole",), "1")


def test_deadly_grab_drags_a_captor_and_the_captive_comes_along():
    scene = attack_on_a_captor("3" + pool(8, 1)).do("haul", zone="h3")
    assert [scene[number].zone for number in (1, 2, 3)] == ["h3"] * 3
    assert (scene[2].caught_by, scene[2].touching) == ("1", ("1",))
