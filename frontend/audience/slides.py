"""A season as the slides that a TV shows in turn. A long list is spread over several."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any

from django.utils import timezone
from django.utils.formats import date_format

from campaigns.seasons.facts import Battle
from campaigns.seasons.queries import schedule
from campaigns.seasons.queries.appointments import is_agreed_game
from campaigns.seasons.queries.history import fight_headline, headline
from campaigns.seasons.queries.stakes import sector_at, staked_sectors
from campaigns.seasons.queries.teams import team_standings
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import war_of
from campaigns.story.markup import as_plain_text
from campaigns.story.queries.news import front_page_news
from engine.war.picture import Scene
from frontend.seasons.showing import ShownRound, show_round, show_standings

MATCHES_A_SLIDE, ROWS_A_SLIDE, LATEST_RESULTS = 7, 10, 5
"""Everything on a slide is sized by the screen, so the same number fit on any."""


@dataclass(frozen=True)
class Slide:
    kind: str
    """It names the template that draws the slide."""
    section: str
    title: str
    rows: Sequence[Any]
    note: str = ""
    part: int = 1
    parts: int = 1

    @property
    def key(self) -> str:
        """The page stays on the slide with this key when new slides arrive."""
        return f"{self.section}/{self.title}/{self.part}"

    @property
    def template(self) -> str:
        return f"audience/slides/{self.kind}.html"


def slides_of(state: SeasonState) -> list[Slide]:
    """They hold only what every reader of the season sees, whoever opened the page."""
    slides: list[Slide] = []
    if champions := schedule.champions(state):
        title = "Champions" if len(champions) > 1 else "Champion"
        slides += _spread("champions", title, title, champions, 3)
    if war := war_of(state):
        note = "Dashed sectors are at stake" if staked_sectors(state) else ""
        slides.append(Slide("map", "Map", war.map.name, (), note))
        slides += _spread("teams", "Teams", "Teams", team_standings(state), ROWS_A_SLIDE)
    if not schedule.is_over(state):
        slides += _pairings(state)
    slides += _spread("standings", "Standings", "Standings", show_standings(state), ROWS_A_SLIDE)
    slides += _spread("results", "Results", "Latest results", _results(state), LATEST_RESULTS)
    for news in front_page_news(state.season):
        slides.append(Slide("news", "News", news.title, [as_plain_text(news.text)]))
    return slides


def _spread(
    kind: str, section: str, title: str, rows: Sequence[Any], most: int, note: str = ""
) -> Iterator[Slide]:
    """The parts are of much the same length, so that the last is never a lone row."""
    parts = ceil(len(rows) / most)
    for part in range(parts):
        own = rows[ceil(len(rows) * part / parts) : ceil(len(rows) * (part + 1) / parts)]
        yield Slide(kind, section, title, own, note, part + 1, parts)


def _results(state: SeasonState) -> list[tuple[Battle, str, str, Scene | None]]:
    """Newest first, each with its headline, and with what it did to the map and where."""
    latest, war = state.played[-LATEST_RESULTS:], war_of(state)
    scenes = war.scenes_after({played.report for played in latest}) if war else {}
    news = {id: fight_headline(war, war.fight_of[id]) for id in scenes} if war else {}
    return [
        (p.battle, headline(state, p.battle), news.get(p.report, ""), scenes.get(p.report))
        for p in reversed(latest)
    ]


def _pairings(state: SeasonState) -> Iterator[Slide]:
    """The latest round, and then every other match that is still to be played."""
    unplayed = {match.round.number: match.round for match in state.open_matches}
    if state.rounds and not is_agreed_game(state, latest := state.rounds[-1]):
        unplayed.pop(latest.number, None)
        shown = show_round(state, Actor(), latest)
        rows = [(shown, each, sector_at(state, each.match)) for each in shown.matches]
        missions = {each.match.mission.name for each in shown.matches if not each.match.is_bye}
        title = f"{shown.title} · {missions.pop()}" if len(missions) == 1 else shown.title
        due = _deadline(shown)
        yield from _spread("pairings", "Pairings", title, rows, MATCHES_A_SLIDE, due)
    others = [
        (shown, each, sector_at(state, each.match))
        for shown in (show_round(state, Actor(), round) for round in unplayed.values())
        for each in shown.matches
        if not (each.played or each.match.is_bye)
    ]
    yield from _spread("pairings", "To play", "Still to be played", others, MATCHES_A_SLIDE)


def _deadline(shown: ShownRound) -> str:
    if shown.finished or shown.round.deadline is None:
        return ""
    return f"Play by {date_format(timezone.localtime(shown.round.deadline), 'D j M, H:i')}"
