"""Turning a tracker into a season's report, and finding what has become of that report."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime

from msgspec import structs

from campaigns.base.errors import Refused
from campaigns.seasons.models import Report
from campaigns.seasons.queries.casualties import Loss
from campaigns.seasons.queries.report_checks import ReportRequest, fielded_by
from campaigns.seasons.queries.rulings import ruling_on
from campaigns.seasons.queries.seasons import correction_of
from campaigns.seasons.state import SeasonState
from campaigns.trackers.models import Mark, Tracker
from campaigns.trackers.queries.trackers import LIVE
from engine.core.roster import Roster
from engine.tracking.layout import Layout
from engine.tracking.tally import Tally, tally

REOPENED = "The tracker was reopened."


@dataclass(frozen=True)
class Verdict:
    """All that a sheet cannot know by itself."""

    winners: tuple[str, ...] = ()
    """The seats that won. There are none in a draw, or if the game's own enemy won."""
    by_objective: bool = False
    sector: str | None = field(default=None, compare=False)
    """What was staked on a campaign's map, as a report names it."""


def verdict_of(
    tracker: Tracker, winners: Sequence[str], by_objective: bool, sector: str | None = None
) -> Verdict:
    """Each winner is named by a seat, or by an entrant's id."""
    seats = {str(player.entrant): player.seat for player in tracker.players if player.entrant}
    seats |= {player.seat: player.seat for player in tracker.players}
    for winner in winners:
        if winner not in seats:
            raise Refused(f"{winner} did not play at this table, so cannot have won.", "winners")
    won = {seats[winner] for winner in winners}
    ordered = tuple(player.seat for player in tracker.players if player.seat in won)
    return Verdict(ordered, by_objective and bool(won), sector)


def likely_verdict(tracker: Tracker, folded: Tally) -> Verdict | None:
    """The result that the sheet points to: one team has met its objectives, or is the last left."""
    layout = Layout(tracker.sheet)
    goals: defaultdict[str, list[bool]] = defaultdict(list)
    for side in tracker.sheet.sides:
        for counter in side.counters:
            if counter.goal and not counter.optional:
                goals[side.team].append(folded.counters[counter.id] >= counter.goal)
    done = {team for team, met in goals.items() if all(met)}
    left = {layout.sides[layout.seat_of[m.of]].team for m in folded.models if not m.death}
    teams = done or left
    winners = tuple(p.seat for p in tracker.players if layout.sides[p.seat].team in teams)
    # An enemy that the scenario runs is never wiped out, however few of it are on the board.
    endless = len(tracker.sheet.sides) > len(tracker.players)
    sure = len(teams) == 1 and winners and (done or not endless)
    return Verdict(winners, bool(done)) if sure else None


def report_request(
    state: SeasonState, tracker: Tracker, marks: Sequence[Mark], verdict: Verdict
) -> ReportRequest:
    """What a player would otherwise have typed into the form of a report."""
    entrants = {player.seat: player.entrant for player in tracker.players if player.entrant}
    ids = list(entrants.values())
    played_at = _played_at(state, tracker, ids, marks)
    fielded = fielded_by(state, ids, played_at)
    keeps_casualties = any(map(state.season.experience.targets, fielded.values()))
    folded = tally(tracker.sheet, (mark.marked for mark in marks))
    return ReportRequest(
        scenario=tracker.scenario,
        entrants=tuple(ids),
        winners=tuple(entrants[seat] for seat in verdict.winners),
        by_objective=verdict.by_objective,
        losses=_losses(tracker, folded) if keeps_casualties else (),
        played_at=played_at,
        sector=verdict.sector,
        match=tracker.match_id or _later_match(state, tracker, ids),
    )


def correcting(asked: ReportRequest, current: Report) -> ReportRequest:
    """The same request as a correction, which keeps the date and the forces of its original."""
    return replace(asked, replaces=current.pk, played_at=None, match=None, reason=REOPENED)


def _played_at(
    state: SeasonState, tracker: Tracker, ids: list[int], marks: Sequence[Mark]
) -> datetime:
    """A game is dated by its last mark, and so takes the levels that its forces had then.

    If a force was refitted after the sheet was drawn up, only the sheet's own date names the units
    that played.
    """
    latest = marks[-1].created_at if marks else tracker.created_at
    fielded = fielded_by(state, ids, latest)

    def rows(force: Roster | None) -> object:
        return force and [(row.ref, row.unit, row.count, row.options) for row in force.units]

    same = (rows(each.roster) == rows(fielded.get(each.entrant or 0)) for each in tracker.players)
    return latest if all(same) or not fielded else tracker.created_at


def _later_match(state: SeasonState, tracker: Tracker, ids: list[int]) -> int | None:
    """The match that the tracker's mission has been given since the sheet was drawn up."""
    for match in state.matches.values():
        mission = match.round.number, match.mission.scenario
        if mission == (tracker.round_number, tracker.scenario) and set(ids) <= set(match.entrants):
            return match.pk
    return None


def _losses(tracker: Tracker, folded: Tally) -> tuple[Loss, ...]:
    """A stand-in force is not the entrant's own, so it neither loses nor earns anything."""
    layout = Layout(tracker.sheet)
    forces = {each.seat: each.entrant for each in tracker.players if each.roster}
    lines: Counter[Loss] = Counter()
    for of, death in folded.deaths():
        unit, seat = layout.units[of], layout.seat_of[of]
        if layout.sides[seat].stand_in:
            continue
        by_force = forces.get(death.by_side or "")
        by = death.by if by_force and death.by and not layout.units[death.by].spawned else None
        if unit.spawned:
            lines[Loss(0, "", by, True, forces.get(seat), unit.kind, by_force)] += 1
        else:
            lines[Loss(0, of, by, by_force=by_force)] += 1
    return tuple(structs.replace(line, count=count) for line, count in lines.items())


def current_report(state: SeasonState, tracker: Tracker) -> Report | None:
    """The report that now tells of the tracker's game, unless all have been taken back."""
    report, seen = Report.objects.filter(pk=tracker.report_id or 0).first(), set()
    while report and report.status not in LIVE:
        if report.pk in seen:
            return None
        seen.add(report.pk)
        report = _successor(state, report)
    return report


def _successor(state: SeasonState, report: Report) -> Report | None:
    if report.status == Report.Status.REPLACED:
        return correction_of(report)
    ruling = ruling_on(state, report)
    if ruling and ruling.instead:
        return state.report(ruling.instead)
    # A correction that is set aside leaves its original standing.
    return report.replaces if report.status == Report.Status.REJECTED else None
