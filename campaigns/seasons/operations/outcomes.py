"""What a season does when one of its online games ends or is voided.

These receive the games' signals, so they run inside the game's own transaction and must be quick.
"""

from typing import Any

from django.utils import timezone
from msgspec import json, structs

from campaigns.accounts.models import User
from campaigns.games.models import Game
from campaigns.seasons.facts import Battle, GameVoided, Lineup, pack, unpack
from campaigns.seasons.models import Match, Report, Season
from campaigns.seasons.operations.acceptance import mark_accepted
from campaigns.seasons.operations.caches import note_rating_change
from campaigns.seasons.operations.confirmations import (
    await_confirmation,
    count_result,
    reject,
    reverse,
)
from campaigns.seasons.operations.ledger import record, row_locked
from campaigns.seasons.operations.rounds import seat_latecomers
from campaigns.seasons.queries.seasons import match_of
from campaigns.seasons.state import load
from engine.core.outcome import Outcome
from engine.core.phrases import Phrasebook, Said
from engine.core.setup import faction_of

FEW_ENTRANTS = 16
"""A campaign with more entrants does not sit at one table, so a void need not load it."""
VOID_REASONS = Phrasebook(
    "campaigns.seasons",
    {"forfeited": "The match was forfeited or called off.", "withdrew": "{0} withdrew."},
)
"""Why a season voids a game. Games store these codes, so none is renamed or removed."""


def report_game(game: Game, outcome: Outcome, **signal: Any) -> None:
    """A finished game is its match's result. It needs confirming only if its dice were typed."""
    match = match_of(game)
    if match is None:
        return
    with row_locked(match.round.season) as season:
        _accept_those_who_moved(season, match, game)
        if _result_of(match) is None and _open_report_of(match) is None:
            battle = _battle(match, game, outcome)
            report = Report(season=season, match=match, battle_text=pack(battle))
            confirmers = _confirmers(season, battle) if game.has_typed_dice else None
            if confirmers is None:
                count_result(report)
            else:
                await_confirmation(report, confirmers)


def forget_game(game: Game, reason: str, by: User | None, **signal: Any) -> None:
    """A void game leaves its match open, to be played again, reported or forfeited."""
    match = match_of(game)
    if match is None:
        return
    # The ledger stores only what a person typed, and never Theseus's own sentences.
    reason = "" if isinstance(reason, Said) else reason
    with row_locked(match.round.season) as season:
        author, result = by.username if by else "", _result_of(match)
        if (waiting := _open_report_of(match)) and waiting.battle.game == game.pk and not result:
            reject(waiting, author, reason)
        if result is None:
            record(season, GameVoided(match.round.number, match.table, game.pk), author, reason)
        elif result.battle.game == game.pk:
            reverse(result, author, reason)
        Match.objects.filter(pk=match.pk).update(game=None, lineup_text="")
        if season.is_campaign and season.entrants.count() <= FEW_ENTRANTS:
            seat_latecomers(load(season))


def rate_single_game(game: Game, **signal: Any) -> None:
    """A rated game outside any season changes the ratings too, when it ends or is voided."""
    if game.rated and not game.managed:
        note_rating_change(game.system, game.moved_at)


def _accept_those_who_moved(season: Season, match: Match, game: Game) -> None:
    """Having a seat is not playing, since someone else may have begun the game."""
    for entrant in season.entrants.filter(pk__in=match.entrants, accepted=False):
        if game.entries.filter(
            text__contains=f'"actor":{json.encode(entrant.holder).decode()}'
        ).exists():
            mark_accepted(season, entrant)


def _result_of(match: Match) -> Report | None:
    return match.reports.filter(status=Report.Status.CONFIRMED).first()


def _open_report_of(match: Match) -> Report | None:
    return match.reports.filter(status__in=Report.OPEN).first()


def _confirmers(season: Season, battle: Battle) -> list[int] | None:
    """Who may confirm a game with typed dice, as for a table report. None means nobody need.

    The people who lost are asked, or all of them if none did. Someone who played bots alone waits
    for an organiser or for silence, unless they are an organiser.
    """
    people = season.entrants.filter(pk__in=battle.result.present, bot="")
    players = dict(people.values_list("pk", "player"))
    if len(set(players.values())) > 1:
        return [id for id in players if id not in battle.winners] or list(players)
    trusted = not players or season.organisers.filter(pk__in=players.values()).exists()
    return None if trusted else []


def _battle(match: Match, game: Game, outcome: Outcome) -> Battle:
    lineup: Lineup = unpack(match.lineup_text, Lineup)
    ids, mission = lineup.entrants, match.mission
    # A seat that the scenario added by itself is nobody's entrant, and keeps its name.
    sides = {seat: str(id) for seat, id in ids.items()}
    horde = match.round.season.horde(mission.scenario, len(ids))
    return Battle(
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
        typed_dice=game.has_typed_dice,
        sector=match.sector,
        stood_in=tuple(ids[s.name] for s in game.seats.all() if s.stood_in and s.name in ids),
    )
