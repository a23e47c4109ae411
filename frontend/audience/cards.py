"""What a chat shows for a public link: a title, a description and a picture.

Whoever calls these has checked that the season or the game is public.
"""

from collections.abc import Iterable
from itertools import islice

from django.contrib.humanize.templatetags.humanize import ordinal
from django.utils import timezone
from django.utils.formats import date_format
from msgspec import Struct, structs

from campaigns.games.models import Game
from campaigns.rosters.names import one_line
from campaigns.seasons.models import Entrant, Report
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.history import headline
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.queries.teams import team_standings
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import war_of
from campaigns.story.colours import USUAL_COLOUR, readable
from campaigns.story.queries.covers import cover_of
from engine.core.setup import faction_of
from engine.core.wording import counted
from engine.systems import system_named
from engine.war.picture import Scene
from frontend.looks import faction_looks

MOST_ROWS = 4
_NO_FACTION = "#95a8b6", "M12 4a8 8 0 1 0 0 16 8 8 0 1 0 0-16zm0 3a5 5 0 1 1 0 10 5 5 0 1 1 0-10z"


class Row(Struct, frozen=True):
    name: str
    note: str
    colour: str
    mark: str


class Card(Struct, frozen=True):
    path: str
    """The page that it stands for. Its picture is `preview.png` under that."""
    context: str
    title: str
    description: str
    rows: list[Row]
    colour: str = USUAL_COLOUR
    scene: Scene | None = None
    board: int | None = None
    """A game that is over. Its last position is shown in place of any `scene`."""


def season_card(state: SeasonState) -> Card:
    season = state.season
    leaders = ((state.entrants[row.entrant], row) for row in standings_of(state))
    rows = (_row(e.faction, e.name, counted(row.points, "point")) for e, row in leaders)
    size = counted(len(state.active), "force" if season.is_campaign else "player")
    description = (
        f"{schedule.status_of(state)} · {size} · {counted(len(state.played), 'game')} played"
    )
    context = f"{season.kind} · {season.rules.name}"
    card = _card(state, season.get_absolute_url(), context, season.name, description, rows)
    if (war := war_of(state)) is None:
        return card
    teams = [
        Row(team.name, counted(held, "sector"), team.banner.colour.dark, team.banner.mark)
        for team, held in ((row.team, row.sectors) for row in team_standings(state)[:MOST_ROWS])
    ]
    return structs.replace(card, rows=teams, scene=war.scene())


def report_card(state: SeasonState, report: Report) -> Card:
    """A report that does not count is shown as its season, so that no link spreads a claim."""
    played = next((each for each in state.played if each.report == report.pk), None)
    if played is None:
        return season_card(state)
    battle, words = played.battle, {"win": "Won", "draw": "Drew", "loss": "Lost"}
    sides = (state.entrants[id] for id in battle.entrants)
    rows = (
        _row(
            battle.factions.get(e.pk, e.faction), e.name, words.get(battle.result.verdict(e.pk), "")
        )
        for e in sides
    )
    path = f"{state.season.get_absolute_url()}reports/{report.pk}/"
    description = f"{battle.mission} · {date_format(timezone.localtime(battle.played_at), 'j M Y')}"
    card = _card(state, path, state.season.name, headline(state, battle), description, rows)
    if (war := war_of(state)) and (fight := war.fight_of.get(report.pk)):
        scene = war.scene(war.fights.index(fight) + 1, [fight.sector.id])
        card = structs.replace(
            card, description=f"{fight.sector.name} · {description}", scene=scene
        )
    return structs.replace(card, board=battle.game)


def entrant_card(state: SeasonState, entrant: Entrant) -> Card:
    row = next(each for each in standings_of(state) if each.entrant == entrant.pk)
    won, drawn, lost = (row.verdicts.get(verdict, 0) for verdict in ("win", "draw", "loss"))
    description = (
        f"{ordinal(row.rank)} of {len(state.entrants)} · {won} won, {drawn} drawn, {lost} lost"
    )
    faction = state.season.rules.factions.get(entrant.faction, entrant.holder)
    rows = [_row(entrant.faction, faction, counted(row.points, "point"))]
    path = entrant.get_absolute_url()
    return _card(state, path, state.season.name, entrant.name, description, rows)


def game_card(game: Game) -> Card:
    """It does not name the game's season, which may be private."""
    system, seats = system_named(game.system), game.seats.all()
    names = [
        str(seat.player or seat.guest or (f"{seat.bot} bot" if seat.bot else "Open seat"))
        for seat in seats
    ]
    rows = [
        _row(faction_of(seat.name), name, "Won" * (seat.name in game.winners))
        for seat, name in zip(seats, names, strict=True)
    ]
    stage = {"active": "Being played now", "finished": "Watch the replay"}.get(game.status, "Void")
    description = f"{stage} · {' v '.join(names)}"
    path, title = game.get_absolute_url(), one_line(game.name)
    board = game.pk if game.status == Game.Status.FINISHED else None
    return Card(path, system.name, title, description, rows[:MOST_ROWS], board=board)


def _card(
    state: SeasonState, path: str, context: str, title: str, description: str, rows: Iterable[Row]
) -> Card:
    colour = readable(cover_of(state.season).colour or USUAL_COLOUR).dark
    shown = list(islice(rows, MOST_ROWS))
    return Card(path, one_line(context), one_line(title), one_line(description), shown, colour)


def _row(faction: str, name: str, note: str) -> Row:
    look = faction_looks().get(faction)
    return Row(one_line(name), note, *((look.colour.dark, look.mark) if look else _NO_FACTION))
