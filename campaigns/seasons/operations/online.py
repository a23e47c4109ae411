"""Matches played in Theseus, which report themselves."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from msgspec import structs

from campaigns.accounts.models import User
from campaigns.base.errors import REFUSALS, Conflict, Refused
from campaigns.games.models import Game
from campaigns.games.operations.new_games import Controller, create_game
from campaigns.seasons.facts import Battle, Lineup, Noted, pack, unpack
from campaigns.seasons.models import Entrant, Match, Report, Round, Season
from campaigns.seasons.operations.confirmations import count_result, take_back
from campaigns.seasons.operations.ledger import locked, record
from campaigns.seasons.operations.rounds import next_match, publish_draft
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.seasons import match_of
from campaigns.seasons.roles import Actor
from campaigns.seasons.settings import game_options
from campaigns.seasons.state import SeasonState, load
from engine.core.outcome import Outcome
from engine.core.setup import GameRequest, SeatRequest, faction_of, seat_names


def play_match(season: Season, actor: Actor, match_id: int | None = None) -> Game:
    """Begin a match online, or return the game that it has. With no `match_id`, the match is the
    next mission of a campaign that sits at one table."""
    with locked(season) as state:
        actor.must_belong(state)
        if match_id is not None:
            match = state.match(match_id)
        elif not schedule.at_one_table(state):
            raise Refused(f"This {season.kind} plays in rounds. Choose a match of the round.")
        elif state.open_matches:
            match = state.open_matches[-1]
        else:
            match = next_match(state)
        actor.must_speak_for(state, *match.entrants)
        return match.game or _begin(state, match, actor.user)


def publish_round(season: Season, actor: Actor) -> Round:
    """Publish the draft, and begin the matches at which only bots sit."""
    with transaction.atomic():
        round = publish_draft(season, actor)
        state = load(season)
        for match in state.open_matches:
            if match.round == round and all(state.entrants[id].bot for id in match.entrants):
                try:
                    with transaction.atomic():
                        _begin(state, match, actor.user)
                except REFUSALS as refusal:
                    record(season, Noted(f"{match} could not begin: {refusal}"))
        return round


def _begin(state: SeasonState, match: Match, by: User | None) -> Game:
    season, mission = state.season, match.round.mission
    if (
        season.closed
        or match.is_bye
        or match.pk in state.results
        or match.pk in state.open_report_of
    ):
        raise Conflict("This match is not open for play.")
    sides = [state.entrants[id] for id in match.entrants if not state.entrants[id].withdrawn]
    forces = forces_of(state)
    for side in sides:
        if side.guest:
            raise Refused(f"{side.guest} is a guest, and needs an account to play online.")
        if side.pk in forces and forces[side.pk].open_choices:
            raise Refused(f"{side} must choose an upgrade before the next mission.")
    seats = dict(zip(seat_names(_factions(season, mission.scenario, sides)), sides, strict=True))
    rosters = {side.pk: forces[side.pk].roster for side in sides if side.pk in forces}
    request = GameRequest(
        mission.scenario,
        tuple(SeatRequest(seat, rosters.get(side.pk)) for seat, side in seats.items()),
        game_options(season),
        season.files | mission.files,
    )
    people = [side.player_id for side in sides if side.player_id]
    match.game = create_game(
        season.system,
        request,
        {seat: Controller(player=side.player, bot=side.bot) for seat, side in seats.items()},
        created_by=by,
        name=mission.name,
        rated=len(set(people)) > 1 and season.rules.experience.horde(mission.scenario) is None,
        public=season.public,
        managed=True,
        part_of=season.name,
        part_of_url=season.get_absolute_url(),
    )
    ids = {seat: side.pk for seat, side in seats.items()}
    match.lineup_text = pack(Lineup(ids, rosters if season.is_campaign else {}))
    match.save()
    return match.game


def _factions(season: Season, scenario: str, sides: Sequence[Entrant]) -> list[str]:
    """An entrant who has named no faction takes one that is not at the table."""
    usual = [faction_of(seat) for seat in season.rules.scenarios[scenario].default_seats]
    taken = {side.faction for side in sides}
    spare = iter([faction for faction in usual if faction not in taken] + usual * len(sides))
    return [side.faction or next(spare) for side in sides]


def report_game(game: Game, outcome: Outcome, **signal: Any) -> None:
    match = match_of(game)
    if match is None:
        return
    with locked(match.round.season) as state:
        if match.pk in state.results:
            return
        lineup: Lineup = unpack(match.lineup_text, Lineup)
        ids, mission = lineup.entrants, match.round.mission
        # A seat that the scenario added by itself is nobody's entrant, and keeps its name.
        sides = {seat: str(id) for seat, id in ids.items()}
        horde = state.season.horde(mission.scenario, len(ids))
        battle = Battle(
            mission.scenario,
            mission.name,
            timezone.now(),
            tuple(match.entrants),
            tuple(ids[seat] for seat in outcome.winners if seat in ids),
            tuple(id for id in match.entrants if id not in ids.values()),
            outcome.by_objective,
            tuple(
                structs.replace(
                    dead,
                    seat=sides.get(dead.seat, dead.seat),
                    by_seat=sides.get(dead.by_seat or "", dead.by_seat),
                )
                for dead in outcome.casualties
            ),
            {id: faction_of(seat) for seat, id in ids.items()},
            lineup.fielded,
            game.pk,
            allied=outcome.allied or horde is not None,
            beaten=bool(outcome.winners) and ids.keys().isdisjoint(outcome.winners),
            upgrades={ids[seat]: made for seat, made in outcome.upgrades.items() if seat in ids},
        )
        count_result(Report(season=state.season, match=match, battle_text=pack(battle)))


def forget_game(game: Game, reason: str, by: User | None, **signal: Any) -> None:
    """A void game leaves its match open, to be played again, reported or forfeited."""
    match = match_of(game)
    if match is None:
        return
    with locked(match.round.season) as state:
        author, played = by.username if by else "", state.results.get(match.pk)
        if played and played.battle.game == game.pk:
            take_back(state, state.report(played.report), author, reason)
        elif not played:
            record(state.season, Noted(f"The online game of {match} was voided."), author, reason)
        Match.objects.filter(pk=match.pk).update(game=None, lineup_text="")
