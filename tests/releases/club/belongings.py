"""What one member keeps: rosters, tests of them, and Workshop files."""

from importlib.resources import files

from engine.systems import SYSTEMS
from tests.fixtures.server import wait_for


def roster(user, system):
    faction = next(iter(SYSTEMS[system].factions))
    body = {"system": system, "faction": faction, "name": "Zażółć <b> =1+1"}
    route = f"rosters/{user.api('rosters/', body)['id']}/"
    user.api(route + "fill/", {})
    return route


def tested_list(user):
    saved = user.api("rosters/", {"system": "hunt", "faction": "aliens", "name": "On trial"})
    user.api(f"rosters/{saved['id']}/fill/", {})
    plan = {"scenarios": ["mission-1"], "factions": ["marines"], "games_each": 2}
    route = f"trials/{user.api('trials/', {'roster': saved['id'], **plan})['id']}/"
    wait_for(lambda: user.api(route)["played"] == 2, "the test of a list")
    return [route]


def workshop_files(user):
    """Keep one file of every kind."""
    texts = {
        (system.id, template.key): template.text
        for system in SYSTEMS.values()
        if system.library
        for template in system.library.templates()
    }
    texts["war", "map"] = (files("engine.war") / "data" / "theseus.toml").read_text("utf-8")
    bodies = [{"system": system, "key": key, "text": text} for (system, key), text in texts.items()]
    return [f"library/{user.api('library/', body)['id']}/" for body in bodies]
