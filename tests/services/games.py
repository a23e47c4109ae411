"""Setting up games and campaigns on a real server."""

from tests.fixtures.server import wait_for

RANDOM = {"bot": "random"}


def deal(account, north, south, cards=3):
    """Begin a game of High Card, and give its route."""
    seats = [{"seat": "north", **north}, {"seat": "south", **south}]
    body = {"system": "highcard", "scenario": "deal", "seats": seats}
    return f"games/{account.api('games/', body | {'options': {'hand_size': cards}})['id']}/"


def first_move(shown):
    return {"seq": shown["seq"], "action": shown["actions"][0]["action"]}


def play_a_bot(account):
    """Play a short game of High Card to its end."""
    route = deal(account, {"player": account.name}, RANDOM)

    def is_over():
        shown = account.api(route)
        if shown["actions"]:
            account.api(route + "actions/", first_move(shown))
        return shown["status"] == "finished"

    wait_for(is_over, "the bot")


def bot_campaign(organiser, forces, **settings):
    """A campaign of The Hunt Begins that only bots play, and its route."""
    body = {"name": "Bots", "system": "hunt", "limit": 0, "table_size": 2, **settings}
    route = f"campaigns/{organiser.api('campaigns/', body)['id']}/"
    systems = {system["id"]: system for system in organiser.api("systems/")["results"]}
    starters = systems["hunt"]["starters"]
    for number in range(forces):
        starter = starters[number % len(starters)]["id"]
        organiser.api(
            route + "forces/", {"name": f"Bot {number}", "bot": "tactical", "starter": starter}
        )
    return route
