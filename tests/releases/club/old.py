"""A small club's history, made through the API of a real server."""

from engine.systems import SYSTEMS
from tests.fixtures.server import wait_for
from tests.services.games import first_move

FINISHED = {
    "hunt": ("mission-1", {"marines": "tactical", "aliens": "tactical", "predators": "tactical"}),
    "skirmish": ("last-survivors", {"humans": "tactical", "xenomorphs": "tactical"}),
    "cardgame": ("pest-control", {"marines": "instinct"}),
}


def finished_game(user, system):
    scenario, bots = FINISHED[system]
    seats = [{"seat": seat, "bot": bot} for seat, bot in bots.items()]
    body = {"system": system, "scenario": scenario, "seats": seats, "options": {"turn_limit": 20}}
    route = f"games/{user.api('games/', body)['id']}/"
    wait_for(lambda: user.api(route)["status"] == "finished", "the bots")
    return route


def roster(user, system):
    faction = next(iter(SYSTEMS[system].factions))
    body = {"system": system, "faction": faction, "name": "Zażółć <b> =1+1"}
    route = f"rosters/{user.api('rosters/', body)['id']}/"
    user.api(route + "fill/", {})
    return route


def history(ripley, hicks):
    """Fill the site, and give the routes whose replies to `ripley` show what it holds."""
    return [
        "me/",
        *_game_in_play(ripley, hicks),
        *_campaign(ripley),
        *_league(ripley),
        *_own_mission(ripley),
    ]


def _game_in_play(ripley, hicks):
    seats = [{"seat": "marines", "player": ripley.name}, {"seat": "aliens", "player": hicks.name}]
    game = ripley.api("games/", {"system": "hunt", "scenario": "mission-2", "seats": seats})
    route = f"games/{game['id']}/"
    for _ in range(12):
        mover = ripley if ripley.api(route)["actions"] else hicks
        mover.api(route + "actions/", first_move(mover.api(route)))
    mover.api(route + "undo/", {"seq": mover.api(route)["seq"]})
    hicks.api(route + "chat/", {"text": "Stay frosty."})
    return [route, route + "chat/"]


def _campaign(organiser):
    body = {"name": "Aboard", "system": "hunt", "limit": 0}
    route = f"campaigns/{organiser.api('campaigns/', body)['id']}/"
    starters = {starter.faction: starter.id for starter in SYSTEMS["hunt"].starters}
    marines, aliens = (
        organiser.api(route + "forces/", {"name": name, "guest": name, "starter": starters[side]})
        for name, side in (("Apone", "marines"), ("Newt", "aliens"))
    )
    kills = {"by": marines["units"][0]["id"], "of": aliens["units"][1]["id"], "count": 10}
    report = {"forces": [marines["id"], aliens["id"]], "winners": [marines["id"]]}
    slip = organiser.api(route + "reports/", report | {"scenario": "mission-1"})
    correction = {"replaces": slip["id"], "reason": "The dead were left out."}
    for mission, more in (("mission-1", correction), ("mission-2", {})):
        body = report | more | {"scenario": mission, "casualties": [kills]}
        organiser.api(route + "reports/", body)
    parts = [f"forces/{force['id']}/" for force in (marines, aliens)]
    return [route + part for part in (*parts, "ledger/", "standings/")]


def _league(organiser):
    body = {"name": "Winter", "system": "hunt", "format": "swiss", "table_size": 2}
    route = f"leagues/{organiser.api('leagues/', body)['id']}/"
    for name in "ABCDE":
        organiser.api(route + "entrants/", {"name": name})
    for _ in range(2):
        for match in organiser.api(route + "rounds/", {"publish": True})["matches"]:
            result = {"winners": match["entrants"][:1]}
            organiser.api(route + f"matches/{match['id']}/result/", result)
    return [route + "rounds/", route + "standings/"]


def _own_mission(user):
    mission = next(iter(SYSTEMS["hunt"].library.templates()))
    body = {"system": "hunt", "key": mission.key, "text": mission.text}
    return [f"library/{user.api('library/', body)['id']}/"]
