"""Battles as pages and the yearbook show them: told, pictured, and with what people have added."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.http import Http404

from campaigns.games.models import Game
from campaigns.games.queries.log import load
from campaigns.seasons.models import Entrant, Report
from campaigns.seasons.queries.history import headline
from campaigns.seasons.queries.schedule import round_title
from campaigns.seasons.queries.seasons import seasons_open_to
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import war_of
from campaigns.story.boards import Theme, draw_board
from campaigns.story.queries.additions import Additions, additions_to
from campaigns.story.queries.episodes import Episode
from campaigns.story.queries.prose import told
from campaigns.trackers.queries.trackers import trackers_by_report
from engine.core.errors import BrokenLog
from engine.war.picture import Scene


@dataclass(frozen=True)
class Side:
    entrant: Entrant
    faction: str
    verdict: str
    kills: int
    losses: int


@dataclass(frozen=True)
class Tale:
    episode: Episode
    round: str
    headline: str
    text: str
    sides: list[Side]
    additions: Additions
    url: str
    replay: str
    board: str
    """These two are paths, and are empty if the battle has no replay or no picture."""
    scene: Scene | None
    """The map just after the battle, if it staked a sector."""


def tales_of(state: SeasonState, episodes: Sequence[Episode]) -> list[Tale]:
    additions = additions_to(state, (each.played.report for each in episodes))
    tracked = {id: each.replay_path for id, each in trackers_by_report(state).items()}
    by_report, war = {each.played.report: each for each in episodes}, war_of(state)
    scenes = war.scenes_after(by_report) if war else {}
    return [
        _tale(state, each, additions[report], tracked.get(report, ""), scenes.get(report))
        for report, each in by_report.items()
    ]


def _tale(
    state: SeasonState, episode: Episode, additions: Additions, tracked: str, scene: Scene | None
) -> Tale:
    battle, report, toll = episode.battle, episode.played.report, episode.toll
    match = state.matches.get(episode.played.match or 0)
    has_round = match and (match.round.knockout or not state.season.is_open_play)
    sides = [
        Side(
            state.entrants[id],
            battle.factions.get(id) or state.entrants[id].faction,
            battle.result.verdict(id),
            toll.kills[id],
            toll.losses[id],
        )
        for id in battle.entrants
    ]
    return Tale(
        episode,
        round_title(match.round) if match and has_round else "",
        headline(state, battle),
        told(state, episode),
        sides,
        additions,
        f"{state.season.get_absolute_url()}reports/{report}/",
        f"/games/{battle.game}/replay/" if battle.game else tracked,
        f"/boards/{report}.svg" if battle.game else "",
        scene,
    )


def final_board(game_id: int, theme: Theme) -> str:
    """The last position as SVG. It is an empty deck if the game draws none, or cannot be read."""
    game = Game.objects.get(pk=game_id)
    try:
        book = load(game)
    except BrokenLog:
        return draw_board((), {}, theme)
    return draw_board(book.system.tableau(book.state), book.system.looks, theme)


def board_seen_by(actor: Actor, report_id: int) -> str:
    """The picture is as private as its season. This does not load the season."""
    report = Report.objects.filter(pk=report_id, season__in=seasons_open_to(actor)).first()
    if report is None or report.battle.game is None:
        raise Http404("There is no such board.")
    return final_board(report.battle.game, "dark")
