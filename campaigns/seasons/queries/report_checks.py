"""Turning what someone says of a game into a checked battle. Previews and reports both use it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.core.exceptions import PermissionDenied
from django.utils import timezone

from campaigns.base.errors import Conflict, Refused
from campaigns.seasons.facts import Battle, Mission
from campaigns.seasons.models import Match, Report
from campaigns.seasons.queries import schedule, stakes
from campaigns.seasons.queries.casualties import Loss, casualties_of
from campaigns.seasons.queries.dates import at_levels_of
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.roles import Actor, may_settle
from campaigns.seasons.state import SeasonState
from engine.core.roster import Roster

CLOCK_SLACK = timedelta(days=1)
"""How far ahead a date may be and still mean "now", in whatever time zone it was typed."""
LONGEST_AGO = timedelta(days=3653)


@dataclass(frozen=True)
class ReportRequest:
    """What someone says of a game.

    A `match`, or the report that this `replaces`, supplies the scenario and the entrants.
    """

    scenario: str = ""
    entrants: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    absent: tuple[int, ...] = ()
    by_objective: bool = False
    losses: tuple[Loss, ...] = ()
    played_at: datetime | None = None
    match: int | None = None
    replaces: int | None = None
    reason: str = ""
    reprice: bool = field(default=False, repr=False)
    """Whether a correction takes the levels of its day again. A new `played_at` always does."""
    sector: str | None = None
    """What was staked, or "" for nothing. By default it is the match's sector, or a proposal."""


@dataclass(frozen=True)
class CheckedReport:
    battle: Battle
    match: Match | None
    replaces: Report | None
    """The result that this report corrects."""
    overrules: Report | None = None
    """The open report that an organiser settles by giving this one instead."""
    any_sector: bool = False
    """Whether Theseus filled the sector in, so that it agrees with any in another report."""


def check_report(state: SeasonState, actor: Actor, asked: ReportRequest) -> CheckedReport:
    """Check a request against the season, and build its battle."""
    actor.must_belong(state)
    original = _original(state, actor, asked)
    match = match_for(state, asked, original)
    if not (match or original or state.season.is_campaign or state.season.is_open_play):
        # In a paired league, only an organiser adds a game that no pairing names.
        actor.must_organise(state)
    entrants = _entrants(state, asked, match, original)
    mission = _mission(state, asked, match, original)
    scenario = state.season.rules.scenarios[mission.scenario]
    if len(entrants) < scenario.fewest_seats:
        raise Refused(f"{mission.name} needs at least {scenario.fewest_seats} forces.", "forces")
    if len(entrants) > scenario.most_seats:
        raise Refused(f"{mission.name} seats at most {scenario.most_seats}.", "forces")
    actor.must_speak_for(state, *entrants)
    absent = _absent(state, asked, entrants, match, original)
    present = [id for id in entrants if id not in absent]
    for id in asked.winners:
        if id not in present:
            name = state.entrants[id].name if id in state.entrants else f"Entrant {id}"
            raise Refused(f"{name} did not play, and so cannot have won.", "winners")
    horde = state.season.horde(mission.scenario, len(entrants))
    played = len(present) > (0 if horde else 1)
    if asked.losses and not played:
        raise Refused("A game that was not played has no casualties.", "casualties")
    played_at = original.battle.played_at if original and not asked.played_at else _played_at(asked)
    fielded = fielded_by(state, present, played_at, original)
    if original and (asked.reprice or played_at != original.battle.played_at):
        fielded = at_levels_of(state, played_at, original, fielded)
    winners = tuple(id for id in present if id in asked.winners or not played)
    known = original.battle.factions if original else {}
    battle = Battle(
        mission.scenario,
        mission.name,
        played_at,
        entrants,
        winners,
        absent,
        asked.by_objective and bool(winners) and played,
        casualties_of(state.season.experience, fielded, asked.losses, horde),
        {id: known.get(id, state.entrants[id].faction) for id in entrants},
        fielded,
        original.battle.game if original else None,
        allied=horde is not None,
        beaten=horde is not None and not winners,
        upgrades=original.battle.upgrades if original else {},
        typed_dice=bool(original and original.battle.typed_dice),
        stood_in=original.battle.stood_in if original else (),
        sector=_sector(state, asked, entrants, mission, match, original),
    )
    _check_stake_of_forfeit(state, actor, battle, match)
    if original and original.is_open:
        return CheckedReport(battle, match, original.replaces, overrules=original)
    return CheckedReport(battle, match, original, any_sector=asked.sector is None and not original)


def fielded_by(
    state: SeasonState, ids: list[int], at: datetime, original: Report | None = None
) -> dict[int, Roster]:
    """The campaign forces as they took the field. A correction keeps those of its original."""
    if not state.season.is_campaign:
        return {}
    rosters = {id: force.roster for id, force in forces_of(state, at).items()}
    rosters |= original.battle.fielded if original else {}
    return {id: rosters[id] for id in ids if id in rosters}


def _original(state: SeasonState, actor: Actor, asked: ReportRequest) -> Report | None:
    if asked.replaces is None:
        return None
    if not actor.organises(state):
        raise PermissionDenied("Only an organiser can correct a result.")
    original = Report.objects.filter(season=state.season, pk=asked.replaces).first()
    if original is None or asked.match not in (None, original.match_id):
        raise Refused(f"There is no such report to correct: {asked.replaces}.", "replaces")
    if original.is_open and not may_settle(state, actor, original):
        raise PermissionDenied("You played in this game, so it is for someone else to settle.")
    if not original.is_open and original.status != Report.Status.CONFIRMED:
        status = original.get_status_display().lower()
        raise Conflict(f"Only a result that stands can be corrected. This one is {status}.")
    return original


def match_for(
    state: SeasonState, asked: ReportRequest, original: Report | None = None
) -> Match | None:
    """The match that a report would be the result of."""
    if original:
        return state.match(original.match_id) if original.match_id else None
    if asked.match is not None:
        match = state.match(asked.match)
        if match.is_bye:
            raise Refused("A bye has no result to report.")
        return match
    for match in state.open_matches:
        same_mission = asked.scenario in ("", match.mission.scenario)
        if (same_mission or state.season.is_open_play) and _fits(state, match, asked):
            return match
    return None


def _fits(state: SeasonState, match: Match, asked: ReportRequest) -> bool:
    staying = {id for id in match.entrants if not state.entrants[id].withdrawn}
    return staying <= set(asked.entrants) <= set(match.entrants)


def _entrants(
    state: SeasonState, asked: ReportRequest, match: Match | None, original: Report | None
) -> tuple[int, ...]:
    for id in asked.entrants:
        if id not in state.entrants:
            raise Refused(f"Force {id} is not in this {state.season.kind}.", "forces")
    if len(set(asked.entrants)) < len(asked.entrants):
        raise Refused("A force is named twice.", "forces")
    if match:
        if asked.entrants and not original and not _fits(state, match, asked):
            raise Refused(f"This match is between {state.names(match.entrants)}.", "forces")
        if not (original and asked.entrants) or set(asked.entrants) == set(match.entrants):
            return tuple(match.entrants)
        if len(match.round.matches.all()) > 1:
            names = state.names(match.entrants)
            raise Refused(f"Published pairings stand: this match is between {names}.", "forces")
    entrants = asked.entrants or (original.battle.entrants if original else ())
    gone = [id for id in entrants if state.entrants[id].withdrawn]
    if gone and not original:
        raise Refused(f"{state.names(gone)} left this {state.season.kind}.", "forces")
    return entrants


def _mission(
    state: SeasonState, asked: ReportRequest, match: Match | None, original: Report | None
) -> Mission:
    known = match.mission if match else None
    if not (known or asked.scenario):
        war_map = state.season.war_map if state.season.is_open_play else None
        sector = war_map.by_id.get(asked.sector or "") if war_map else None
        known = stakes.suggested_mission(state.season, sector) or schedule.next_mission(state)
    if original:
        known = Mission(original.battle.scenario, original.battle.mission)
    if known and asked.scenario in ("", known.scenario):
        return known
    scenarios = state.season.rules.scenarios
    if asked.scenario not in scenarios:
        listed = ", ".join(scenarios)
        raise Refused(f"There is no scenario {asked.scenario!r}. Use: {listed}.", "scenario")
    scenario = scenarios[asked.scenario]
    first = 0 if state.season.is_open_play else len(state.rounds)
    ahead = (m for m in state.season.missions[first:] if m.scenario == scenario.id)
    return next(ahead, Mission(scenario.id, scenario.name))


def _sector(
    state: SeasonState,
    asked: ReportRequest,
    entrants: tuple[int, ...],
    mission: Mission,
    match: Match | None,
    original: Report | None,
) -> str:
    """A correction may name any sector that can fall, since the front of its day may be gone."""
    if original:
        usual = original.battle.sector
    elif match:
        usual = stakes.sector_id_at(state, match)
    else:
        usual = stakes.proposals(state, [entrants], mission.scenario)[0]
    if asked.sector is None or asked.sector == usual:
        return usual
    if not asked.sector:
        return ""
    if original:
        return stakes.sector_that_can_fall(state, asked.sector).id
    return stakes.sector_within_reach(
        state, asked.sector, entrants, mission.scenario, asked.played_at
    ).id


def _check_stake_of_forfeit(
    state: SeasonState, actor: Actor, battle: Battle, match: Match | None
) -> None:
    """A player's own forfeit counts at once, so it must not let them keep the sector."""
    moved = match and battle.absent and battle.sector != stakes.sector_id_at(state, match)
    if moved and not actor.organises(state):
        raise Refused("With a forfeit, only an organiser can change the sector.", "sector")


def _absent(
    state: SeasonState,
    asked: ReportRequest,
    entrants: tuple[int, ...],
    match: Match | None,
    original: Report | None,
) -> tuple[int, ...]:
    """The entrants who were named as absent, or left out of a list of the match's forces.

    If the request lists no forces, an entrant who had withdrawn from a table of three was absent.
    """
    for id in asked.absent:
        if id not in entrants:
            raise Refused(f"Entrant {id} is not in this match, so cannot forfeit it.", "absent")
    named = asked.entrants if match and asked.entrants and not original else entrants
    if not asked.entrants and not (original and asked.absent):
        withdrawn = [id for id in entrants if state.entrants[id].withdrawn]
        gone = original.battle.absent if original else withdrawn
        stayed = tuple(id for id in entrants if id not in gone or id in asked.winners)
        named = stayed if len(stayed) > 1 else entrants
    return tuple(id for id in entrants if id in asked.absent or id not in named)


def _played_at(asked: ReportRequest) -> datetime:
    now = timezone.now()
    if asked.played_at and asked.played_at > now + CLOCK_SLACK:
        raise Refused("That date is in the future.", "played_at")
    if asked.played_at and asked.played_at < now - LONGEST_AGO:
        raise Refused("That date is more than ten years ago.", "played_at")
    return min(asked.played_at or now, now)
