"""Pairing a round: draft, adjust by hand, publish."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.errors import Conflict, Refused
from campaigns.seasons.facts import DeadlineSet, Mission, RoundPublished, pack
from campaigns.seasons.models import Match, Round, Season
from campaigns.seasons.operations.ledger import (
    check_room,
    locked,
    planned,
    record,
    record_by,
)
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.queries.pairings import next_tables, stage_to_pair
from campaigns.seasons.queries.stakes import proposals
from campaigns.seasons.roles import Actor, may_rearrange
from campaigns.seasons.state import SeasonState
from engine.league.history import Table


def draft_round(season: Season, actor: Actor, knockout: bool = False) -> Round:
    """Pair the next round, in place of any draft. `knockout` ends the regular rounds early."""
    with planned(season, lambda state: _pair(state, actor, knockout)) as (state, pairing):
        return store_round(state, *pairing)


def draft_and_publish(season: Season, actor: Actor, knockout: bool = False) -> Round:
    """Pair the next round and publish it, as one step that no other writer can come between."""
    with planned(season, lambda state: _pair(state, actor, knockout)) as (state, pairing):
        round = store_round(state, *pairing)
        publish(state, round, actor.name(state), actor.user)
        return round


def _pair(state: SeasonState, actor: Actor, knockout: bool) -> tuple[list[Table], bool]:
    actor.must_organise(state)
    stage = stage_to_pair(state, knockout)
    if knockout and not state.season.knockout:
        raise Refused(f"This {state.season.kind} has no knockout. Add one in its settings.")
    knockout = knockout or stage == "knockout"
    return next_tables(state, knockout), knockout


def store_round(
    state: SeasonState,
    tables: Sequence[Table],
    knockout: bool = False,
    mission: Mission | None = None,
) -> Round:
    if state.draft:
        state.draft.delete()
    round = Round.objects.create(
        season=state.season,
        number=state.next_number,
        knockout=knockout,
        mission_text=pack(mission or schedule.next_mission(state)),
        limit=limits.planned_limit(state.season, state.next_number),
    )
    _seat(state, round, tables)
    return round


def _seat(state: SeasonState, round: Round, tables: Sequence[Sequence[int]]) -> None:
    """A table that stays as it was keeps its sector, and its sector's mission."""
    before = {frozenset(m.entrants): m for m in Match.objects.filter(round=round) if m.sector}
    Match.objects.filter(round=round).delete()
    ordered = sorted(tables, key=lambda table: len(table) == 1)
    proposed = proposals(state, ordered, round.mission.scenario)
    matches = []
    for number, (table, sector) in enumerate(zip(ordered, proposed, strict=True), 1):
        match = Match(round=round, table=number, entrants=list(table), sector=sector)
        match.is_bye = len(table) == 1 < len(tables)
        if same := before.get(frozenset(table)):
            match.sector, match.mission_text = same.sector, same.mission_text
        matches.append(match)
    Match.objects.bulk_create(matches)


def adjust_draft(season: Season, actor: Actor, tables: Sequence[Sequence[int]]) -> Round:
    """Seat the draft by hand. A table of one is a bye, and anyone left out misses the round."""
    with locked(season) as state:
        actor.must_organise(state)
        draft = _draft(state)
        seated = [id for table in tables for id in table]
        allowed = {entrant.pk for entrant in state.active}
        for id in seated:
            if id not in allowed:
                raise Refused(f"Entrant {id} is not playing in this {season.kind}.", "tables")
            if seated.count(id) > 1:
                raise Refused(f"{state.entrants[id]} is seated twice.", "tables")
        most = state.season.table_size
        if not all(1 <= len(table) <= most for table in tables):
            raise Refused(f"A table seats at most {most}, and none may be empty.", "tables")
        if all(len(table) == 1 for table in tables):
            raise Refused("A round needs at least one game.", "tables")
        _seat(state, draft, tables)
        return draft


def unseat(state: SeasonState, entrant_id: int) -> None:
    """Take someone out of a locked season's draft. The other tables stay as they were set."""
    if (draft := state.draft) is None:
        return
    before = [match.entrants for match in draft.matches.all()]
    after = [rest for table in before if (rest := [id for id in table if id != entrant_id])]
    if after == before:
        return
    # Two who are left alone play each other, in place of a bye each.
    alone = [table[0] for table in after if len(table) == 1]
    after = [t for t in after if len(t) > 1] + [alone[n : n + 2] for n in range(0, len(alone), 2)]
    if draft.knockout or all(len(table) == 1 for table in after):
        draft.delete()
    else:
        _seat(state, draft, after)


def seat_latecomers(state: SeasonState) -> None:
    """At one table everyone plays each mission, so one that has not begun seats all who are in."""
    if not schedule.at_one_table(state):
        return
    for match in schedule.holding_up(state):
        number, alone = match.round.number, len(match.round.matches.all()) == 1
        if alone and not (match.round.knockout or match.game or match.pk in state.open_report_of):
            here = [e.pk for e in state.active if number not in state.away.get(e.pk, ())]
            if set(here) - set(match.entrants):
                Match.objects.filter(pk=match.pk).update(entrants=here)


def discard_draft(season: Season, actor: Actor) -> None:
    with locked(season) as state:
        actor.must_organise(state)
        if state.draft:
            state.draft.delete()


def publish(state: SeasonState, round: Round, author: str, organiser: User | None = None) -> None:
    """Make `round`, the draft of a locked season, final.

    If an `organiser` publishes it, its matches between bots are marked to be begun for them.
    """
    check_room(state)
    round.published = True
    Season.objects.filter(pk=state.season.pk).update(held_open=False)
    if state.season.round_days:
        # Days are added in local time, so that a change of the clocks does not move the hour.
        round.deadline = timezone.localtime() + timedelta(days=state.season.round_days)
    round.save()
    matches = list(round.matches.all())
    bots = {id for id, entrant in state.entrants.items() if entrant.bot}
    between_bots = [m.pk for m in matches if not m.is_bye and bots.issuperset(m.entrants)]
    Match.objects.filter(pk__in=between_bots).update(begin_for=organiser)
    if not schedule.at_one_table(state):
        fact = RoundPublished(round.number, round.mission.name, len(matches), round.knockout)
        record(state.season, fact, author)


def publish_draft(season: Season, actor: Actor) -> Round:
    with locked(season) as state:
        actor.must_organise(state)
        draft = _draft(state)
        stage_to_pair(state, draft.knockout)
        publish(state, draft, actor.name(state), actor.user)
        return draft


def next_match(state: SeasonState) -> Match:
    """Publish the next mission of a locked campaign that sits at one table."""
    knockout = stage_to_pair(state) == "knockout"
    round = store_round(state, next_tables(state, knockout), knockout)
    publish(state, round, "")
    return round.matches.all()[0]


def set_deadline(season: Season, actor: Actor, number: int, deadline: datetime | None) -> None:
    with locked(season) as state:
        round = next((round for round in state.rounds if round.number == number), None)
        if round is None or not may_rearrange(state, actor, round):
            actor.must_organise(state)
            raise Refused(f"Round {number} has not been published.")
        if round.deadline != deadline:
            round.deadline = deadline
            round.save()
            record_by(actor, state, DeadlineSet(number, deadline))


def _draft(state: SeasonState) -> Round:
    if state.draft is None:
        raise Conflict("There is no draft round: it has been published or discarded.")
    return state.draft
