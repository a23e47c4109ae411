"""Ways back: taking back a round, removing an entrant, and deleting or restoring a season.

None of them cuts the ledger. What is removed or deleted is hidden.
"""

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils import timezone

from campaigns.base.errors import Refused
from campaigns.games.models import Game
from campaigns.seasons.facts import Deleted, GameCancelled, Removed, Restored, RoundTakenBack
from campaigns.seasons.models import Match, Report, Round, Season, new_token
from campaigns.seasons.operations.caches import note_rating_change
from campaigns.seasons.operations.confirmations import reverse
from campaigns.seasons.operations.ledger import locked, record, record_by
from campaigns.seasons.operations.rounds import unseat
from campaigns.seasons.queries.obstacles import obstacle_to_removing, obstacle_to_taking_back
from campaigns.seasons.queries.seasons import restorable_by
from campaigns.seasons.roles import Actor, may_rearrange, rivals_in
from campaigns.seasons.state import SeasonState


def take_back_round(season: Season, actor: Actor, number: int) -> None:
    """Remove a round in which nothing has been played. In open play this cancels a game."""
    with locked(season) as state:
        round = next((r for r in (*state.rounds, state.draft) if r and r.number == number), None)
        if round is None or not may_rearrange(state, actor, round):
            actor.must_organise(state)
            raise Http404(f"There is no round {number}.")
        if obstacle := obstacle_to_taking_back(state, round):
            raise Refused(obstacle)
        if round.published:
            _check_forfeits(state, actor, round)
            _drop(state, actor, round)
        else:
            round.delete()


def _check_forfeits(state: SeasonState, actor: Actor, round: Round) -> None:
    """A round's forfeits go with it, so this needs the right to take each of them back."""
    for match in round.matches.all():
        if played := state.results.get(match.pk):
            actor.must_organise(state)
            if rivals := rivals_in(state, actor, state.report(played.report)):
                raise PermissionDenied(
                    f"You forfeited in this round. {state.names(rivals)} or another organiser "
                    "must first agree to take that back."
                )


def _drop(state: SeasonState, actor: Actor, round: Round) -> None:
    matches = list(round.matches.all())
    for match in matches:
        if played := state.results.get(match.pk):
            reverse(state.report(played.report), actor.name(state), "")
    if state.season.is_open_play and not round.knockout:
        record_by(actor, state, GameCancelled(tuple(matches[0].entrants), round.mission.name))
    else:
        record_by(actor, state, RoundTakenBack(round.number))
    Report.objects.filter(match__round=round).update(match=None)
    Round.objects.filter(season=state.season, published=False).delete()
    Round.objects.filter(pk=round.pk).delete()


def remove_entrant(season: Season, actor: Actor, entrant_id: int) -> None:
    """Take out someone who has not played. An opponent who is left alone has a bye."""
    with locked(season) as state:
        actor.must_organise(state)
        entrant = state.entrant(entrant_id)
        if obstacle := obstacle_to_removing(state, entrant_id):
            raise Refused(obstacle)
        # The same request may now enter them again, and their link opens nothing.
        entrant.removed, entrant.key, entrant.guest_token = True, new_token(), ""
        entrant.save()
        record_by(actor, state, Removed(entrant_id))
        unseat(state, entrant_id)
        for match in state.matches.values():
            if entrant_id in match.entrants:
                _vacate(match, entrant_id)
        for challenge in state.challenges:
            if entrant_id in challenge.entrants:
                challenge.delete()


def _vacate(match: Match, entrant_id: int) -> None:
    rest = [id for id in match.entrants if id != entrant_id]
    row = Match.objects.filter(pk=match.pk)
    if rest:
        row.update(entrants=rest, is_bye=len(rest) == 1, begin_for=None)
    else:
        Report.objects.filter(match=match).update(match=None)
        row.delete()


def delete_season(season: Season, actor: Actor) -> None:
    """Hide a season from everyone. Its results leave the ratings."""
    with locked(season) as state:
        actor.must_organise(state)
        if state.season.deleted_at is None:
            # The request that made it may now make another.
            state.season.deleted_at, state.season.key = timezone.now(), new_token()
            _mark(state, actor, Deleted())


def restore_season(kind: str, id: int, actor: Actor) -> Season:
    """Bring back a deleted season. One that is not deleted is returned as it is."""
    season = Season.objects.filter(kind=kind, pk=id).first()
    season = season or restorable_by(actor).filter(kind=kind, pk=id).first()
    if season is None:
        raise Http404(f"There is no such {kind}.")
    with locked(season) as state:
        actor.must_organise(state)
        if state.season.deleted_at is not None:
            state.season.deleted_at = None
            _mark(state, actor, Restored())
        return state.season


def _mark(state: SeasonState, actor: Actor, fact: Deleted | Restored) -> None:
    state.season.save()
    record(state.season, fact, actor.name(state))
    games = Game.objects.filter(managed=True, part_of_url=state.season.get_absolute_url())
    restored = isinstance(fact, Restored)
    games.update(
        public=state.season.public and restored,
        season_unrated=not (state.season.rated and restored),
    )
    if state.played:
        note_rating_change(state.season.system, state.played[0].battle.played_at)
