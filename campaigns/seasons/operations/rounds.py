"""Pairing a round: draft, adjust by hand, publish."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.utils import timezone

from campaigns.accounts.models import User
from campaigns.base.errors import Conflict, Refused
from campaigns.seasons.facts import DeadlineSet, RoundPublished, pack
from campaigns.seasons.models import Match, Round, Season
from campaigns.seasons.operations.ledger import (
    check_room,
    locked,
    planned,
    record,
    record_by,
)
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.pairings import next_tables, stage_to_pair
from campaigns.seasons.roles import Actor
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
    stage = stage_to_pair(state)
    if knockout and not state.season.knockout:
        raise Refused(f"This {state.season.kind} has no knockout. Add one in its settings.")
    knockout = knockout or stage == "knockout"
    return next_tables(state, knockout), knockout


def store_round(state: SeasonState, tables: Sequence[Table], knockout: bool = False) -> Round:
    if state.draft:
        state.draft.delete()
    round = Round.objects.create(
        season=state.season,
        number=len(state.rounds) + 1,
        knockout=knockout,
        mission_text=pack(schedule.next_mission(state)),
    )
    _seat(round, tables)
    return round


def _seat(round: Round, tables: Sequence[Sequence[int]]) -> None:
    Match.objects.filter(round=round).delete()
    ordered = sorted(tables, key=lambda table: len(table) == 1)
    Match.objects.bulk_create(
        Match(round=round, table=number, entrants=list(table), is_bye=len(table) == 1 < len(tables))
        for number, table in enumerate(ordered, 1)
    )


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
        _seat(draft, tables)
        return draft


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
    if state.season.round_days:
        round.deadline = timezone.now() + timedelta(days=state.season.round_days)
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
        stage_to_pair(state)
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
        actor.must_organise(state)
        if not 1 <= number <= len(state.rounds):
            raise Refused(f"Round {number} has not been published.")
        round = state.rounds[number - 1]
        if round.deadline != deadline:
            round.deadline = deadline
            round.save()
            record_by(actor, state, DeadlineSet(number, deadline))


def _draft(state: SeasonState) -> Round:
    if state.draft is None:
        raise Conflict("There is no draft round: it has been published or discarded.")
    return state.draft
