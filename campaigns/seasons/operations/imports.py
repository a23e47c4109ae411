"""Adding the players and past results of a club's sheet, and taking them back.

An import is whole or nothing. All of its checks run before the lock is taken.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import timedelta

from django.utils import timezone
from msgspec import structs

from campaigns.base.errors import Refused
from campaigns.seasons.facts import (
    Battle,
    Fact,
    Joined,
    Played,
    Removed,
    Reversed,
    SheetImported,
    pack,
)
from campaigns.seasons.models import Entrant, Report, Season, new_token
from campaigns.seasons.operations.batches import check_room_for, record_all, store_entrants
from campaigns.seasons.operations.caches import note_rating_change
from campaigns.seasons.operations.confirmations import set_aside
from campaigns.seasons.operations.entrants import MOST_ENTRANTS
from campaigns.seasons.operations.ledger import planned
from campaigns.seasons.operations.reports import confirmers_of
from campaigns.seasons.operations.rounds import seat_latecomers
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.queries.imports import ImportPlan, PastResult, plan_import
from campaigns.seasons.queries.past_imports import PastImport, past_imports
from campaigns.seasons.roles import Actor
from campaigns.seasons.sheets.reading import ClubSheet
from campaigns.seasons.signals import report_opened
from campaigns.seasons.state import SeasonState, load


@dataclass(frozen=True)
class Imported:
    plan: ImportPlan
    id: int | None = None
    """The import's place in the ledger, if it added anything."""


def preview_import(
    state: SeasonState, actor: Actor, sheet: ClubSheet, dates: str = ""
) -> ImportPlan:
    """Run every check of an import, and give what it would add."""
    actor.must_organise(state)
    plan = plan_import(state, sheet, dates)
    if plan.entrants or plan.results:
        _check_room(state, plan)
    everyone = replace(state, entrants=state.entrants | plan.entrants)
    for result in plan.results:
        result.confirmers = confirmers_of(everyone, actor, result.battle)
    if waiting := sum(result.confirmers is not None for result in plan.results):
        plan.notes.append(f"Games of your own wait for a member to confirm them: {waiting}.")
    return plan


def _check_room(state: SeasonState, plan: ImportPlan) -> None:
    schedule.check_running(state)
    if any(round.knockout for round in state.rounds):
        raise Refused("The knockout has begun, so it is too late to add players or past results.")
    if len(state.entrants) + len(plan.entrants) > MOST_ENTRANTS:
        raise Refused(f"A {state.season.kind} holds at most {MOST_ENTRANTS} entrants.")
    check_room_for(state, len(plan.entrants) + len(plan.results) + 1)


def import_sheet(season: Season, actor: Actor, sheet: ClubSheet, dates: str = "") -> Imported:
    """Add what the season does not have yet. New players are guests whose lists are to follow."""
    with planned(season, lambda s: preview_import(s, actor, sheet, dates)) as (state, plan):
        if not (plan.entrants or plan.results):
            return Imported(plan)
        ids = store_entrants(season, plan.entrants)
        reports = Report.objects.bulk_create(
            _report(state, actor, result, ids) for result in plan.results
        )
        limit = limits.limit_for(state, None)
        facts: list[Fact] = [Joined(id, None, limit) for id in ids.values()]
        facts += [Played(r.pk, r.battle, r.match_id) for r in reports if not r.is_open]
        facts.append(SheetImported(tuple(ids.values()), tuple(report.pk for report in reports)))
        seq = record_all(season, facts, actor.name(state))
        if reports:
            note_rating_change(season.system, min(r.battle.played_at for r in reports))
        if ids and schedule.at_one_table(state) and state.open_matches:
            seat_latecomers(load(season))
    for report in reports:
        if report.is_open:
            report_opened.send(Report, report=report)
    return Imported(plan, seq)


def _report(state: SeasonState, actor: Actor, result: PastResult, ids: Mapping[int, int]) -> Report:
    battle = _with_ids(result.battle, ids)
    report = Report(
        season=state.season,
        match=result.match,
        battle_text=pack(battle),
        played_at=battle.played_at,
        status=Report.Status.CONFIRMED,
        author=actor.name(state),
        reporter=actor.user,
    )
    report.battle = battle
    if result.confirmers is not None:
        report.status = Report.Status.PENDING
        report.confirmers = [ids.get(id, id) for id in result.confirmers]
        report.due_at = timezone.now() + timedelta(hours=state.season.confirm_hours)
    return report


def _with_ids(battle: Battle, ids: Mapping[int, int]) -> Battle:
    """Name the sheet's new players by the ids that they were saved with."""
    return structs.replace(
        battle,
        entrants=tuple(ids.get(id, id) for id in battle.entrants),
        winners=tuple(ids.get(id, id) for id in battle.winners),
        factions={ids.get(id, id): faction for id, faction in battle.factions.items()},
    )


def take_back_import(season: Season, actor: Actor, id: int) -> PastImport:
    """Take back what is still as an import left it, and give what that was."""

    def check(state: SeasonState) -> PastImport:
        actor.must_organise(state)
        found = next((each for each in past_imports(state, actor) if each.id == id), None)
        if found is None:
            raise Refused(f"There is no import {id}.", "id")
        if found.entrants or found.results:
            schedule.check_running(state)
        return found

    with planned(season, check) as (state, found):
        for report in found.unconfirmed:
            set_aside(state, report, actor.name(state), "")
        taken = Report.objects.filter(pk__in=[played.report for played in found.results])
        taken.update(status=Report.Status.REVERSED)
        gone = [
            Entrant(pk=id, removed=True, key=new_token(), guest_token="") for id in found.entrants
        ]
        Entrant.objects.bulk_update(gone, ["removed", "key", "guest_token"])
        facts: list[Fact] = [Reversed(played.report) for played in found.results]
        record_all(season, [*facts, *map(Removed, found.entrants)], actor.name(state))
        if found.results:
            note_rating_change(season.system, min(p.battle.played_at for p in found.results))
        return found
