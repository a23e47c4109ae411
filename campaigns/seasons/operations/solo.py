"""A private campaign against bots, in one step."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from django.db import transaction

from campaigns.accounts.models import User
from campaigns.base.errors import Refused
from campaigns.seasons.facts import Mission
from campaigns.seasons.models import Season
from campaigns.seasons.operations.entrants import Applicant, draw_up, enter
from campaigns.seasons.operations.online import begin_bot_matches
from campaigns.seasons.operations.rounds import draft_and_publish
from campaigns.seasons.operations.settings import create_season
from campaigns.seasons.roles import Actor
from campaigns.seasons.settings import apply_settings, blank_season, game_options
from engine.core.roster import Roster
from engine.core.setup import GameRequest, OptionValue, SeatRequest, faction_of
from engine.systems import system_named
from engine.war.maps import WarMap

REPEATS = 5
MOST_RIVAL_TEAMS = 2
STATIONS = ("Forward", "Aft", "Port", "Starboard")
"""They name the rival forces of a war, so that the chronicle can tell a force from its team."""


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
    war_map: WarMap | str = "",
    options: Mapping[str, OptionValue] | None = None,
) -> Season:
    """Each of `enemies`, by default the other factions, gets a force of the same size.

    With `scenario`, every mission is that one. If it has its own enemy, no bot joins.

    On a `war_map` each team has two forces, the player's with a bot as an ally. They meet at tables
    of two, and the first round is paired at once.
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
    if options:
        settings["options"] = dict(options)
    if scenario:
        settings["missions"] = [Mission(scenario)] * REPEATS
    if war_map:
        if rules.experience.horde(scenario):
            raise Refused("A war for the map needs rival teams, so choose factions.", "enemies")
        settings |= {"map": war_map, "table_size": 2, "mixed_tables": True}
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
    if war_map and faction:
        rivals = _armies(draft, bot, faction, rivals)
    with transaction.atomic():
        season = create_season(Season.Kind.CAMPAIGN, system, user, settings, key)
        if not season.entrants.exists():
            enter(season, Actor(user), own)
            for place, rival in enumerate(rivals):
                enter(season, Actor(user), rival, key=f"bot {place}")
            if war_map:
                draft_and_publish(season, Actor(user))
    if war_map:
        begin_bot_matches(season)
    return season


def _armies(season: Season, bot: str, faction: str, rivals: Sequence[Applicant]) -> list[Applicant]:
    """The player's ally, and two forces for each rival. One of the same faction is its own team."""
    name = season.rules.factions[faction]
    rivals = [replace(r, team=f"Rival {name}") if r.faction == faction else r for r in rivals]
    seconds = [Applicant(bot=bot, faction=faction, name=f"Allied {name}"), *rivals]
    forces = [*rivals, *(replace(each, roster=draw_up(season, each.faction)) for each in seconds)]
    stations, factions = iter(STATIONS), season.rules.factions
    return [replace(f, name=f.name or f"{next(stations)} {factions[f.faction]}") for f in forces]


def _usual_name(user: User, faction: str) -> str:
    """The name has the faction, and a number if the member has a campaign of that name."""
    name = " ".join(filter(None, [f"{user}'s", faction, "campaign"]))[:90]
    taken = Season.objects.filter(organisers=user, name__startswith=name)
    names = set(taken.values_list("name", flat=True))
    return next(free for n in count(1) if (free := f"{name} {n}" if n > 1 else name) not in names)


def _enemies(
    season: Season, scenario: str, faction: str, roster: Roster | None, chosen: Sequence[str]
) -> Sequence[str]:
    rules = season.rules
    room = MOST_RIVAL_TEAMS if season.map_text else season.table_size - 1
    if rules.experience.horde(scenario):
        # This refuses a force that the scenario cannot seat now, and not at its first mission.
        rules.setup(GameRequest(scenario, (SeatRequest(faction, roster),), game_options(season)))
        return []
    if len(chosen) > room:
        raise Refused(f"Choose at most {room}.", "enemies")
    seats = rules.scenarios[scenario].default_seats if scenario else rules.factions
    others = [each for each in dict.fromkeys(map(faction_of, seats)) if each != faction]
    return chosen or others[:room] or [faction]
