"""A private campaign against bots, in one step."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from django.db import transaction

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.seasons.facts import Mission
from campaigns.seasons.models import Season
from campaigns.seasons.operations.entrants import Applicant, draw_up, enter
from campaigns.seasons.operations.settings import create_season
from campaigns.seasons.roles import Actor
from campaigns.seasons.settings import apply_settings, blank_season, game_options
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
        "name": name or _usual_name(user, rules.factions.get(faction, "")),
        "limit": limit,
        "allow_refits": True,
    }
    if scenario:
        settings["missions"] = [Mission(scenario)] * REPEATS
    # The forces are drawn up first, because that is slow and the transaction holds up others.
    draft = blank_season(Season.Kind.CAMPAIGN, system)
    apply_settings(draft, settings)
    own = Applicant(
        faction=faction, roster=roster or (draw_up(draft, faction) if faction else None)
    )
    rivals = [
        Applicant(bot=bot, faction=enemy, roster=draw_up(draft, enemy))
        for enemy in _enemies(draft, scenario, faction, roster, enemies)
    ]
    with transaction.atomic():
        season = create_season(Season.Kind.CAMPAIGN, system, user, settings, key)
        if not season.entrants.exists():
            enter(season, Actor(user), own)
            for place, rival in enumerate(rivals):
                enter(season, Actor(user), rival, key=f"bot {place}")
    return season


def _usual_name(user: User, faction: str) -> str:
    """The name has the faction, and a number if the member has a campaign of that name."""
    name = " ".join(filter(None, [f"{user}'s", faction, "campaign"]))[:90]
    taken = Season.objects.filter(organisers=user, name__startswith=name)
    names = set(taken.values_list("name", flat=True))
    return next(free for n in count(1) if (free := f"{name} {n}" if n > 1 else name) not in names)


def _enemies(
    season: Season, scenario: str, faction: str, roster: Roster | None, chosen: Sequence[str]
) -> Sequence[str]:
    rules, room = season.rules, season.table_size - 1
    if rules.experience.horde(scenario):
        # This refuses a force that the scenario cannot seat now, and not at its first mission.
        rules.setup(GameRequest(scenario, (SeatRequest(faction, roster),), game_options(season)))
        return []
    if len(chosen) > room:
        raise Refused(f"Choose at most {room}.", "enemies")
    seats = rules.scenarios[scenario].default_seats if scenario else rules.factions
    others = [each for each in dict.fromkeys(map(faction_of, seats)) if each != faction]
    return chosen or others[:room] or [faction]
