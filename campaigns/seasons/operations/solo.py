"""A private campaign against bots, in one step."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.seasons.facts import Mission
from campaigns.seasons.models import Season
from campaigns.seasons.operations.entrants import Applicant, enter
from campaigns.seasons.operations.settings import create_season
from campaigns.seasons.roles import Actor
from campaigns.seasons.settings import game_options
from engine.core.roster import Roster
from engine.core.setup import GameRequest, SeatRequest, faction_of
from engine.systems import system_named

REPEATS = 5


def start_solo(
    user: User,
    system: str,
    roster: Roster | None,
    bot: str,
    faction: str = "",
    enemies: Sequence[str] = (),
    name: str = "",
    key: str = "",
    scenario: str = "",
) -> Season:
    """Each of `enemies`, by default the other factions, gets a force of the same size.

    With `scenario`, every mission is that one. If it has its own enemy, no bot joins.
    """
    rules = system_named(system)
    limit = 0
    if roster is not None and rules.forces:
        limit = rules.forces.natural_limit(roster)
        faction = rules.forces.faction(roster) or faction
        scenario = scenario or rules.forces.built_for(roster)
    settings: dict[str, Any] = {
        "name": name or f"{user}'s campaign"[:100],
        "limit": limit,
        "allow_refits": True,
    }
    if scenario:
        settings["missions"] = [Mission(scenario)] * REPEATS
    with transaction.atomic():
        season = create_season(Season.Kind.CAMPAIGN, system, user, settings, key)
        if season.entrants.exists():
            return season
        room = season.table_size - 1
        seats = rules.scenarios[scenario].default_seats if scenario else rules.factions
        others = [each for each in dict.fromkeys(map(faction_of, seats)) if each != faction]
        enemies = enemies or others[:room] or [faction]
        if rules.experience.horde(scenario):
            enemies = []
            # Refuses a force that the scenario cannot seat now, and not at its first mission.
            rules.setup(
                GameRequest(scenario, (SeatRequest(faction, roster),), game_options(season))
            )
        if len(enemies) > room:
            raise Refused(f"Choose at most {room}.", "enemies")
        enter(season, Actor(user), Applicant(faction=faction, roster=roster))
        for place, enemy in enumerate(enemies):
            enter(season, Actor(user), Applicant(bot=bot, faction=enemy), key=f"bot {place}")
    return season
