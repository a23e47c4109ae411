"""Beginning matches that are played in Theseus. `outcomes` hears how they end."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from celery import current_app

from campaigns.accounts.models import User
from campaigns.base.errors import REFUSALS, Conflict, Refused
from campaigns.base.jobs import queue_after_commit
from campaigns.base.write_lock import BULK, writing_as
from campaigns.games.models import Game
from campaigns.games.operations.new_games import Controller, set_up_game
from campaigns.games.queries.opponents import MOST_GAMES_WAITING_ON_BOTS
from campaigns.seasons.facts import Lineup, MatchNotBegun, Played, Refitted, pack
from campaigns.seasons.models import Entrant, LedgerEntry, Match, Report, Round, Season
from campaigns.seasons.operations.acceptance import accept_by_taking_part
from campaigns.seasons.operations.ledger import (
    planned,
    record,
    row_locked,
)
from campaigns.seasons.operations.refits import Growth, grown_bots, reinforced
from campaigns.seasons.operations.rounds import draft_and_publish, next_match, publish_draft
from campaigns.seasons.queries import limits, schedule
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.seasons import match_of
from campaigns.seasons.queries.sides import factions_at
from campaigns.seasons.queries.solo import fights_alone
from campaigns.seasons.queries.stakes import sector_id_at
from campaigns.seasons.roles import Actor, guests_among, is_open_for_play
from campaigns.seasons.settings import game_clock, game_options
from campaigns.seasons.state import SeasonState, load
from engine.core.setup import GameRequest, SeatRequest, seat_names

BEGUN_AT_ONCE = 8
"""A club's few bot matches begin in the request that publishes them. Workers begin the rest."""
BEGUN_BY_A_TASK = 64
BEGIN_TASK = "campaigns.seasons.tasks.begin_matches"


def play_match(
    season: Season, actor: Actor, match_id: int | None = None, dice: str = Game.Dice.THESEUS
) -> Game:
    """Begin a match online, or return the game that it has. With no `match_id`, the match is the
    next mission of a campaign that sits at one table, or of one whose other forces are all bots."""
    if match_id is None and season.map_text:
        match_id = _own_match_among_bots(season, actor)

    def still_holds(state: SeasonState) -> bool:
        return match_id is not None and _still_holds_for(state, state.match(match_id))

    with planned(season, lambda s: _plan_play(s, actor, match_id, dice), still_holds) as (
        state,
        begin,
    ):
        game = begin()
        if match := match_of(game):
            accept_by_taking_part(state, actor, match.entrants)
        return game


def _own_match_among_bots(season: Season, actor: Actor) -> int | None:
    """The next match of someone who fights a war alone. Its round is paired if it must be."""
    state = load(season)
    if not fights_alone(state, actor):
        return None
    (own,) = actor.held(state)
    matches = [match for match in state.open_matches if own in match.entrants]
    for match in matches or pair_round(season, actor).matches.all():
        if own in match.entrants and not match.is_bye:
            return match.pk
    raise Conflict("You sit this round out, while the bots play theirs.")


def _plan_play(
    state: SeasonState, actor: Actor, match_id: int | None, dice: str
) -> Callable[[], Game]:
    def plan(match: Match, grown: Sequence[Growth] | None = None) -> Callable[[], Game]:
        actor.must_speak_for(state, *match.entrants)
        game = match.game
        return (lambda: game) if game else _set_up(state, match, actor.user, grown, dice)

    actor.must_belong(state)
    if match_id is not None:
        return plan(state.match(match_id))
    if not schedule.at_one_table(state):
        raise Refused(f"This {state.season.kind} plays in rounds. Choose a match of the round.")
    if waiting := schedule.due_at_one_table(state):
        return plan(waiting[-1])
    # The next mission has no match until one is written, so its game is set up under the lock.
    forces_of(state)
    grown = grown_bots(state, schedule.present(state), limits.limit_for(state, None))
    return lambda: plan(next_match(state), grown)()


def publish_round(season: Season, actor: Actor) -> Round:
    """Publish the draft, and begin the matches at which only bots sit."""
    round = publish_draft(season, actor)
    begin_bot_matches(season, BEGUN_AT_ONCE)
    return round


def pair_round(season: Season, actor: Actor, knockout: bool = False) -> Round:
    """Pair and publish the next round, and begin the matches at which only bots sit."""
    round = draft_and_publish(season, actor, knockout)
    begin_bot_matches(season, BEGUN_AT_ONCE)
    return round


@writing_as(BULK)
def begin_bot_matches(season: Season, most: int = BEGUN_BY_A_TASK) -> None:
    """Begin some of the matches between bots that wait, and queue a task for the rest.

    The season is loaded once, and each match has a short transaction of its own.
    """
    waiting = Match.objects.filter(round__season=season, begin_for__isnull=False)
    batch = list(waiting.select_related("begin_for")[:most])
    if not batch or _has_other_games_waiting(batch[0].begin_for, season):
        return
    state = load(season)
    forces_of(state)
    for each in batch:
        match, begin = state.matches[each.pk], None
        # The organiser is named afterwards, so that their allowance does not refuse the game.
        with suppress(*REFUSALS):
            begin = _set_up(state, match, None)
        with row_locked(season):
            if not _still_holds_for(state, match):
                break
            if not waiting.filter(pk=each.pk).update(begin_for=None):
                continue
            if begin:
                Game.objects.filter(pk=begin().pk).update(created_by=each.begin_for)
            elif is_open_for_play(state, match):
                record(state.season, MatchNotBegun(match.round.number, match.table))
    if waiting.exists():
        queue_after_commit(current_app.tasks[BEGIN_TASK], season.pk)


def _has_other_games_waiting(organiser: User | None, season: Season) -> bool:
    """A round may pass its organiser's allowance of bot games, but waits while others fill it."""
    games = Game.objects.filter(created_by=organiser, bot_due_at__isnull=False)
    others = games.exclude(part_of_url=season.get_absolute_url())
    return others.count() >= MOST_GAMES_WAITING_ON_BOTS


def _still_holds_for(state: SeasonState, match: Match) -> bool:
    """Whether all that has happened since `state` was loaded is play at other tables."""
    return _ledger_passed_by(state, match) and _rows_are_unchanged(state, match)


def _rows_are_unchanged(state: SeasonState, match: Match) -> bool:
    """A game, an open report and a change of hands may each leave no entry in the ledger."""
    sides = Entrant.objects.filter(pk__in=match.entrants).values_list("pk", "player", "bot")
    organisers = state.season.organisers.values_list("pk", flat=True)
    reported = match.reports.filter(status__in=Report.OPEN).exists()
    return (
        Match.objects.filter(pk=match.pk, game=match.game_id, round__published=True).exists()
        and reported == (match.pk in state.open_report_of)
        and all(
            (state.entrants[id].player_id, state.entrants[id].bot) == (player, bot)
            for id, player, bot in sides
        )
        and set(organisers) == set(state.organisers)
    )


def _ledger_passed_by(state: SeasonState, match: Match) -> bool:
    since = LedgerEntry.objects.filter(season=state.season, seq__gt=len(state.entries))
    return all(
        isinstance(fact := entry.fact, MatchNotBegun)
        or (isinstance(fact, Refitted) and fact.entrant not in match.entrants)
        or (isinstance(fact, Played) and set(fact.battle.entrants).isdisjoint(match.entrants))
        for entry in since
    )


def _set_up(
    state: SeasonState,
    match: Match,
    by: User | None,
    grown: Sequence[Growth] | None = None,
    dice: str = Game.Dice.THESEUS,
) -> Callable[[], Game]:
    """Set the match's game up, which may be slow, and return the step that stores it."""
    season, mission = state.season, match.mission
    if not is_open_for_play(state, match):
        raise Conflict("This match is not open for play.")
    sides = [state.entrants[id] for id in match.entrants if not state.entrants[id].withdrawn]
    forces = forces_of(state)
    for side in guests_among(state, match.entrants):
        raise Refused(f"{side.guest} is a guest, and needs an account to play online.")
    limit = limits.limit_in(state, match)
    growths = grown_bots(state, sides, limit) if grown is None else grown
    larger = {growth.refit.entrant: growth.roster for growth in growths}
    boons = {side.pk: limits.boon_at(state, side.pk, limit) for side in sides}
    for side in sides:
        if side.pk not in larger:
            _check_ready(state, side, limit + boons[side.pk])
    seats = dict(zip(seat_names(list(factions_at(state, match).values())), sides, strict=True))
    rosters = {side.pk: forces[side.pk].roster for side in sides if side.pk in forces} | larger
    for bot in (side for side in sides if side.bot and boons[side.pk] and side.pk in rosters):
        rosters[bot.pk] = reinforced(season, bot, rosters[bot.pk], limit + boons[bot.pk])
    request = GameRequest(
        mission.scenario,
        tuple(SeatRequest(seat, rosters.get(s.pk), boons[s.pk]) for seat, s in seats.items()),
        game_options(season, limit),
        season.files | mission.files,
    )
    people = [side.player_id for side in sides if side.player_id]
    store_game = set_up_game(
        season.system,
        request,
        {seat: Controller(player=side.player, bot=side.bot) for seat, side in seats.items()},
        created_by=by,
        name=mission.name,
        rated=len(set(people)) > 1 and season.rules.experience.horde(mission.scenario) is None,
        season_unrated=not season.rated,
        public=season.public,
        managed=True,
        dice=dice,
        clock=None if dice == Game.Dice.TABLE else game_clock(season),
        part_of=season.name,
        part_of_url=season.get_absolute_url(),
    )
    ids = {seat: side.pk for seat, side in seats.items()}
    lineup = pack(Lineup(ids, rosters if season.is_campaign else {}))
    # A match that has only now been paired is not in `state`, and has its proposal already.
    sector = sector_id_at(state, match) if match.pk in state.matches else match.sector

    def begin() -> Game:
        for growth in growths:
            record(season, growth.refit)
        match.game, match.lineup_text, match.begin_for = store_game(), lineup, None
        match.sector = sector
        match.save()
        return match.game

    return begin


def _check_ready(state: SeasonState, side: Entrant, limit: int) -> None:
    force = forces_of(state).get(side.pk)
    if force is None:
        if state.season.is_campaign and state.season.rules.forces:
            raise Refused(f"The list of {side} is still to follow. It is needed to play online.")
    elif force.open_choices:
        raise Refused(f"{side} must choose an upgrade before the next mission.")
    elif why := limits.misfit(state, side.pk, force.roster, limit):
        raise Refused(f"{side} must refit before playing. {why}")
