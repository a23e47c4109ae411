"""Sample seasons. Bots play every game, through the same operations that people use."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from django.contrib.auth.hashers import make_password
from django.db import transaction

from campaigns.accounts.models import User
from campaigns.games.operations.bot_turns import play_out
from campaigns.games.queries.opponents import steady_bot
from campaigns.seasons.facts import Mission
from campaigns.seasons.models import Entrant, Report, Season
from campaigns.seasons.operations.confirmations import dispute_result, settle_result
from campaigns.seasons.operations.entrants import Applicant, enter
from campaigns.seasons.operations.forces import refit, set_extra_points
from campaigns.seasons.operations.online import publish_round
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.operations.rounds import draft_round
from campaigns.seasons.operations.settings import create_season
from campaigns.seasons.operations.withdrawals import withdraw
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.casualties import Loss
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.report_checks import ReportRequest
from campaigns.seasons.roles import Actor
from campaigns.seasons.settings import game_options
from campaigns.seasons.state import SeasonState, load
from engine.core.roster import Rank, Roster
from engine.core.setup import GameRequest, SeatRequest, seat_names
from engine.core.simulation import play_game
from engine.systems import SYSTEMS

ORGANISER = "Theseus demo"
"""Nobody can sign up with this name, since it holds a space."""
NAMES = ("Amber", "Basalt", "Cinder", "Drift", "Ember", "Flint", "Gale", "Halo")
SYSTEM = next(iter(SYSTEMS))
TURN_LIMIT = 20
AS_ON_A_TABLE = "Bots played this game, and it was reported as a table game is."

Play = Callable[[Season, Actor], None]


def add_demo() -> Iterator[Season]:
    """Each season is added whole or not at all, and only once."""
    samples: list[tuple[str, dict[str, Any], Play]] = [
        (
            "league",
            {
                "name": "Demo: Swiss at tables of three",
                "table_size": 3,
                "round_count": 4,
                "round_days": 14,
            },
            _swiss,
        ),
        (
            "league",
            {
                "name": "Demo: round robin and final",
                "format": "round-robin",
                "knockout": 2,
                "limit": 0,
            },
            _round_robin,
        ),
        ("campaign", {"name": "Demo: three forces aboard", "limit": 200}, _campaign),
        (
            "campaign",
            {
                "name": "Demo: a short campaign on two tables",
                "limit": 200,
                "missions": [Mission(id, "") for id in list(SYSTEMS[SYSTEM].scenarios)[:3]],
            },
            _club_campaign,
        ),
    ]
    for kind, settings, play in samples:
        yield from add_sample(kind, settings, play)


def add_sample(kind: str, settings: dict[str, Any], play: Play) -> list[Season]:
    """The new season, or nothing if it is there already. It is known by the name of `play`."""
    user, _ = User.objects.get_or_create(
        username=ORGANISER, is_active=False, defaults={"password": make_password(None)}
    )
    usual = {"public": True, "options": {"turn_limit": TURN_LIMIT}}
    with transaction.atomic():
        season = create_season(kind, SYSTEM, user, usual | settings, key=play.__name__)
        if season.entrants.exists():
            return []
        play(season, Actor(user))
    return [season]


def _campaign(season: Season, actor: Actor) -> None:
    """A mission online, one from a table that is misreported and corrected, a refit, and more."""
    for place in range(3):
        _enter(season, actor, place, bot=steady_bot(season.rules))
    _play_round(season, actor)
    state = load(season)
    ids, scenario = list(state.entrants), schedule.next_mission(state).scenario
    asked = table_game(state, scenario, ids)
    slip = report_result(season, actor, replace(asked, losses=()))
    reason = "The casualties were left out of the first report."
    report_result(season, actor, replace(asked, replaces=slip.pk, reason=reason))
    if roster := drawn_up(season, state.entrants[ids[0]].faction, "refit"):
        refit(season, actor, ids[0], roster, "A new list for the third mission.")
    _play_round(season, actor)


def _club_campaign(season: Season, actor: Actor) -> None:
    """Five guests on real tables, to a champion. One brings a veteran, which is approved."""
    for place in range(5):
        _enter(season, actor, place, guest=True, veteran=place == 0)
    while not schedule.is_over(load(season)):
        _play_round(season, actor)


def _round_robin(season: Season, actor: Actor) -> None:
    """Played online to its champion."""
    for place in range(3):
        _enter(season, actor, place, bot=steady_bot(season.rules))
    while not schedule.is_over(load(season)):
        _play_round(season, actor)


def _swiss(season: Season, actor: Actor) -> None:
    """Guests on real tables, with a dispute, a late entry, a withdrawal and an open report."""
    guests = [_enter(season, actor, place, guest=True) for place in range(7)]
    _play_round(season, actor)
    _play_round(season, actor, leave_open=True)
    report = _report_as_guest(load(season))
    objector = _as_guest(load(season), report.confirmers[0])
    dispute_result(season, objector, report.pk, "I think that we stopped a turn too early.")
    settle_result(season, actor, report.pk, True, "The turns were counted rightly.")
    _play_open_matches(season, actor)
    late = _enter(season, actor, len(guests), guest=True)
    set_extra_points(season, actor, late.pk, 2, "A point for each round missed.")
    _play_round(season, actor, leave_open=True)
    pair = next(match for match in load(season).open_matches if len(match.entrants) == 2)
    withdraw(season, actor, pair.entrants[-1])
    _report_as_guest(load(season))


def _as_guest(state: SeasonState, entrant: int) -> Actor:
    return Actor(guest_tokens=frozenset([state.entrants[entrant].guest_token]))


def _report_as_guest(state: SeasonState) -> Report:
    match = state.open_matches[0]
    asked = table_game(state, match.mission.scenario, match.entrants)
    guest = _as_guest(state, match.entrants[0])
    return report_result(state.season, guest, replace(asked, match=match.pk))


def _enter(
    season: Season,
    actor: Actor,
    place: int,
    bot: str = "",
    guest: bool = False,
    veteran: bool = False,
) -> Entrant:
    rules = season.rules
    faction = list(rules.factions)[place % len(rules.factions)]
    name = f"{NAMES[place]} {rules.factions[faction]}"
    roster = drawn_up(season, faction, name)
    if veteran and roster and rules.forces:
        roster = rules.forces.with_rank(roster, 0, Rank(2, rules.forces.catalogue.bonuses[0]))
    applicant = Applicant(name, guest=name * guest, bot=bot, faction=faction, roster=roster)
    return enter(season, actor, applicant)


def drawn_up(season: Season, faction: str, seed: str) -> Roster | None:
    forces = season.rules.forces
    return (
        forces.fill(Roster(season.system), faction, season.limit, Random(seed)) if forces else None
    )


def _play_round(season: Season, actor: Actor, leave_open: bool = False) -> None:
    draft_round(season, actor)
    publish_round(season, actor)
    if not leave_open:
        _play_open_matches(season, actor)


def _play_open_matches(season: Season, actor: Actor) -> None:
    state = load(season)
    for match in state.open_matches:
        if match.game:
            play_out(match.game)
        else:
            asked = table_game(state, match.mission.scenario, match.entrants)
            report_result(season, actor, replace(asked, match=match.pk))


def table_game(state: SeasonState, scenario: str, ids: Sequence[int]) -> ReportRequest:
    """Play a game that leaves no log, and tell it as a player would."""
    season, forces = state.season, forces_of(state)
    sides = dict(zip(seat_names([state.entrants[id].faction for id in ids]), ids, strict=True))
    seats = (SeatRequest(s, forces[id].roster if id in forces else None) for s, id in sides.items())
    request = GameRequest(scenario, tuple(seats), game_options(season))
    bots = dict.fromkeys(sides, steady_bot(season.rules))
    outcome = play_game(season.rules, request, bots, f"{season.name}:{scenario}").outcome
    losses = (
        Loss(
            n,
            d.ref,
            d.by_ref or None,
            not d.ref,
            sides[d.seat],
            d.model,
            sides.get(d.by_seat or ""),
        )
        for d, n in Counter(outcome.casualties if season.is_campaign else ()).items()
    )
    return ReportRequest(
        scenario,
        tuple(ids),
        tuple(sides[seat] for seat in outcome.winners),
        by_objective=outcome.by_objective,
        losses=tuple(losses),
        reason=AS_ON_A_TABLE,
    )
