"""What each person in a season must do next."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from campaigns.seasons.models import Report
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.queries.eligibility import next_mission_of, objection_to_force
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.places import unanswered
from campaigns.seasons.queries.rulings import reversal_requests
from campaigns.seasons.roles import Actor, may_refit
from campaigns.seasons.state import SeasonState, once_per_state
from engine.core.wording import counted

Kind = Literal[
    "confirm",
    "upgrade",
    "play",
    "finish",
    "settle",
    "approve",
    "overdue",
    "invite",
    "pair",
    "spend",
    "refit",
    "list",
    "answer",
    "end",
    "accept",
    "agree",
]


@dataclass(frozen=True)
class Duty:
    kind: Kind
    text: str
    entrant: int | None
    """The entrant whose duty it is, or None if it is the organisers'."""
    path: str
    due: datetime | None = None


@once_per_state
def duties(state: SeasonState) -> list[Duty]:
    if state.season.closed:
        return []
    return [
        *_consents(state),
        *_reports(state),
        *_challenges(state),
        *_forces(state),
        *_lists(state),
        *_games(state),
        *_overdue(state),
        *_rounds(state),
    ]


def duties_seen_by(state: SeasonState, actor: Actor) -> list[Duty]:
    """Everyone sees the players' duties. The organisers' own would give away a draft."""
    return [duty for duty in duties(state) if duty.entrant or actor.organises(state)]


def duties_of(state: SeasonState, actor: Actor) -> list[Duty]:
    """The actor's own duties. One who holds several sides of a game gets its duty once."""
    mine = {*actor.held(state), *([None] if actor.organises(state) else [])}
    return list(
        {
            (d.kind, d.path, state.season.is_open_play and d.text): d
            for d in duties(state)
            if d.entrant in mine
        }.values()
    )


def _consents(state: SeasonState) -> Iterator[Duty]:
    path = state.season.get_absolute_url()
    for entrant in [] if schedule.is_over(state) else unanswered(state):
        yield Duty("accept", "Accept or decline the place", entrant.pk, path)
    for report, request in reversal_requests(state).items():
        for id in request.rivals:
            text = f"Agree or refuse to take back {request.mission}"
            yield Duty("agree", text, id, f"{path}reports/{report}/")


def _reports(state: SeasonState) -> Iterator[Duty]:
    for report in state.open_reports:
        path, mission = report.get_absolute_url(), report.battle.mission
        if report.status == Report.Status.DISPUTED:
            yield Duty("settle", f"Settle the disputed result of {mission}", None, path)
            continue
        for id in report.confirmers or [None]:
            yield Duty("confirm", f"Confirm the result of {mission}", id, path, report.due_at)


def _forces(state: SeasonState) -> Iterator[Duty]:
    if schedule.is_over(state):
        return
    for id, force in forces_of(state).items():
        entrant = state.entrants[id]
        if entrant.withdrawn:
            continue
        if force.open_choices:
            yield Duty(
                "upgrade", f"Choose an upgrade for {entrant}", id, entrant.get_absolute_url()
            )
        if force.unapproved:
            text = f"Approve the levels that {entrant} came with"
            yield Duty("approve", text, None, entrant.get_absolute_url())


def _lists(state: SeasonState) -> Iterator[Duty]:
    season, forces = state.season, forces_of(state)
    if season.rules.forces is None or schedule.is_over(state):
        return
    for entrant in state.active:
        id, path, force = entrant.pk, f"{entrant.get_absolute_url()}refit/", forces.get(entrant.pk)
        if force is None:
            if season.is_campaign:
                yield Duty("list", f"Enter the list of {entrant}", id, path)
        elif limits.misfit(state, id, force.roster):
            text = f"Refit {entrant}, which does not fit the limit"
            yield Duty("refit", text, None if entrant.bot else id, path)
        elif objection_to_force(state, force.roster, id):
            holder = Actor(entrant.player, frozenset([entrant.guest_token]))
            text = f"Refit {entrant}, which cannot play {next_mission_of(state, id).name}"
            if not season.is_campaign:
                text = f"Refit {entrant}, which cannot play every mission"
            yield Duty("refit", text, id if may_refit(state, holder, entrant) else None, path)
        elif not entrant.bot and (points := limits.points_to_spend(state, id, force.roster)):
            yield Duty("spend", f"{entrant} has {counted(points, 'point')} to spend", id, path)


def _challenges(state: SeasonState) -> Iterator[Duty]:
    for challenge in state.challenges if schedule.takes_challenges(state) else ():
        text = f"Answer the challenge of {state.entrants[challenge.entrants[0]]}"
        path = f"{state.season.get_absolute_url()}#challenge-{challenge.pk}"
        for id in challenge.waiting_on:
            yield Duty("answer", text, id, path, challenge.when)


def _games(state: SeasonState) -> Iterator[Duty]:
    path = state.season.get_absolute_url()
    people = {entrant.pk for entrant in state.active if not entrant.bot}
    for match in state.open_matches:
        if match.pk in state.open_report_of:
            continue
        allied = state.season.experience.horde(match.mission.scenario)
        for id in people.intersection(match.entrants):
            others = [other for other in match.entrants if other != id]
            company = f", {'with' if allied else 'against'} {state.names(others)}" if others else ""
            kind: Kind = "finish" if match.is_online else "play"
            text = f"{kind.capitalize()} {match.mission.name}{company}"
            where = match.game.get_absolute_url() if match.game else path
            if match.pk in state.postponed:
                text += f", postponed from round {match.round.number}"
                yield Duty(
                    kind, text, id, where if match.game else f"{path}rounds/{match.round.number}/"
                )
            else:
                yield Duty(kind, text, id, where, match.round.deadline)
    ready = schedule.has_enough_entrants(state) and not schedule.due_at_one_table(state)
    if ready and schedule.needs_no_pairing(state):
        for id in people.intersection(entrant.pk for entrant in schedule.present(state)):
            yield Duty("play", f"Play {schedule.next_mission(state).name}", id, path)


def _overdue(state: SeasonState) -> Iterator[Duty]:
    excused = state.postponed | state.open_report_of.keys()
    late = Counter(m.round for m in state.open_matches if m.round.overdue and m.pk not in excused)
    if schedule.takes_challenges(state):
        return
    for round, tables in late.items():
        text = (
            f"{schedule.round_title(round)} is overdue at {counted(tables, 'table')}: "
            "postpone, record a forfeit or move the deadline"
        )
        path = f"{state.season.get_absolute_url()}rounds/{round.number}/"
        yield Duty("overdue", text, None, path)


def _rounds(state: SeasonState) -> Iterator[Duty]:
    path, number = state.season.get_absolute_url(), state.next_number
    stage = schedule.next_stage(state)
    if stage is None and state.season.held_open:
        yield Duty(
            "end", f"End the {state.season.kind} again, or add a round", None, f"{path}settings/"
        )
    if stage is None or (schedule.holding_up(state) and not schedule.takes_challenges(state)):
        return
    if not schedule.has_enough_entrants(state):
        yield Duty("invite", "Invite players, or add guests and bots", None, f"{path}people/")
    elif state.draft:
        yield Duty("pair", f"Publish round {number}", None, f"{path}rounds/{number}/")
    elif not (schedule.needs_no_pairing(state) or schedule.takes_challenges(state)):
        what = f"round {number}" if stage == "regular" else "the knockout"
        yield Duty("pair", f"Pair {what}", None, path)
