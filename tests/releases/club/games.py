"""Online games, finished and paused."""

from tests.fixtures.server import wait_for
from tests.services.games import first_move

FINISHED = {
    "hunt": ("mission-1", {"marines": "tactical", "aliens": "tactical", "predators": "tactical"}),
    "skirmish": ("last-survivors", {"humans": "tactical", "xenomorphs": "tactical"}),
    "cardgame": ("pest-control", {"marines": "instinct"}),
}


def finished(user, system):
    scenario, bots = FINISHED[system]
    seats = [{"seat": seat, "bot": bot} for seat, bot in bots.items()]
    body = {"system": system, "scenario": scenario, "seats": seats, "options": {"turn_limit": 20}}
    route = f"games/{user.api('games/', body)['id']}/"
    wait_for(lambda: user.api(route)["status"] == "finished", "the bots")
    return route


def _between(marines, aliens, **more):
    seats = [{"seat": "marines", "player": marines.name}, {"seat": "aliens", "player": aliens.name}]
    game = marines.api("games/", {"system": "hunt", "scenario": "mission-2", "seats": seats} | more)
    return f"games/{game['id']}/"


def in_play(ripley, hicks):
    route = _between(ripley, hicks)
    for _ in range(12):
        mover = ripley if ripley.api(route)["actions"] else hicks
        mover.api(route + "actions/", first_move(mover.api(route)))
    mover.api(route + "undo/", {"seq": mover.api(route)["seq"]})
    hicks.api(route + "chat/", {"text": "Stay frosty."})
    return [route, route + "chat/"]


def with_a_clock_and_standing_orders(ripley, hicks):
    clock = {"move_seconds": 86_400, "bank_seconds": 259_200, "then": "bot"}
    route = _between(ripley, hicks, clock=clock)
    orders = route + "standing-orders/"
    hicks.api(route + "accept/", {})
    ripley.api(orders, {"kind": "hold-sentries"})
    while True:
        mover = ripley if ripley.api(route)["actions"] else hicks
        with ripley.open(orders + "rehearsal/", {"actions": []}) as reply:
            if mover is hicks and reply.status == 200:
                break
        mover.api(route + "actions/", first_move(mover.api(route)))
    steps = []
    for _ in range(2):
        steps.append(ripley.api(orders + "rehearsal/", {"actions": steps})["offers"][0]["action"])
    ripley.api(orders + "queue/", {"seq": ripley.api(route)["seq"], "actions": steps})
    return [orders]


def with_typed_dice(user):
    """It has a correction of the board, and waits for a roll."""
    route, corrected = _between(user, user, dice="table"), False
    while not ((shown := user.api(route))["roll"] and corrected):
        seq = {"seq": shown["seq"]}
        if roll := shown["roll"]:
            faces = [1 + shown["seq"] % roll["sides"]] * roll["count"]
            user.api(route + "rolls/", seq | {"faces": faces})
        elif not corrected and user.api(route + "corrections/")["kinds"]:
            user.api(route + "corrections/", seq | {"kind": "reveal", "target": "1"})
            corrected = True
        else:
            user.api(route + "actions/", first_move(shown))
    return [route]


def reviewed(user):
    route = finished(user, "skirmish")
    user.api(route + "review/", {})
    wait_for(lambda: user.api(route + "review/")["status"] == "done", "the review")
    user.api(route + "hide/", {"hidden": True})
    return [route + "review/"]
