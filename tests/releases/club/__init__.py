"""A small club's history, made through the API of a real server.

Each function fills a part of the site, and gives the routes whose replies show what it holds. None
of those replies may depend on the day on which it is read.
"""

from tests.releases.club import belongings, games, leagues, war


def history(ripley, hicks, chat):
    """The routes are to be read as `ripley`. `chat` stands in for Discord."""
    return [
        "me/",
        *games.in_play(ripley, hicks),
        *games.with_a_clock_and_standing_orders(ripley, hicks),
        *games.with_typed_dice(ripley),
        *games.reviewed(ripley),
        *war.short_campaign(ripley),
        *war.for_the_ship(ripley, hicks),
        *leagues.swiss(ripley),
        *leagues.open_play(ripley, hicks, chat),
        *belongings.workshop_files(ripley),
        *belongings.tested_list(ripley),
    ]
