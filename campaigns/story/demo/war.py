"""A war of six bots' forces in mid-course, told through the operations that people use.

The early rounds are reported as table games, a week apart. The latest is played online, and
so has replays. Dice decide the results, and the texts are chosen to fit them.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from io import BytesIO
from pathlib import Path

from django.utils import timezone

from campaigns.base.typesetting import typeset
from campaigns.games.operations.bot_turns import play_out
from campaigns.games.queries.opponents import steady_bot
from campaigns.seasons.demo import add_sample, drawn_up, table_game
from campaigns.seasons.facts import CounterSet
from campaigns.seasons.models import Season
from campaigns.seasons.operations.counters import give_title, set_counter
from campaigns.seasons.operations.entrants import Applicant, enter
from campaigns.seasons.operations.ledger import locked
from campaigns.seasons.operations.online import pair_round
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.operations.rounds import draft_round, publish
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.queries.teams import team_standings
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState, load
from campaigns.seasons.war import war_of
from campaigns.story.demo import texts
from campaigns.story.operations.news import publish_news
from campaigns.story.operations.photos import set_banner
from campaigns.story.operations.texts import set_cover, write_briefing, write_history, write_up

TABLE_ROUNDS, ONLINE_ROUNDS = 5, 1
BANNER = Path(__file__).with_name("banner.typ")
SETTINGS = {
    "name": "Demo: the last days of the Theseus",
    "map": "theseus",
    "limit": 200,
    "table_size": 2,
    "round_days": 7,
}


def add_war() -> Iterator[Season]:
    yield from add_sample("campaign", SETTINGS, _war)


def _war(season: Season, actor: Actor) -> None:
    forces, factions = {}, list(season.rules.factions)
    for place, force in enumerate(texts.FORCES):
        faction = factions[place % len(factions)]
        roster = drawn_up(season, faction, force.name)
        bot = Applicant(force.name, bot=steady_bot(season.rules), faction=faction, roster=roster)
        forces[enter(season, actor, bot).pk] = force
    set_counter(season, actor, CounterSet("Salvage", win=2, draw=1, capture=1))
    for weeks_ago in range(TABLE_ROUNDS, 0, -1):
        _publish_unplayed(season, actor)
        _report_round(load(season), actor, weeks_ago)
    for _ in range(ONLINE_ROUNDS):
        pair_round(season, actor)
        for match in load(season).open_matches:
            if match.game:
                play_out(match.game)
    _publish_unplayed(season, actor)
    give_title(season, actor, "Acting captain", standings_of(load(season))[0].entrant)

    state = load(season)
    set_cover(state, actor, texts.INTRODUCTION, texts.COLOUR)
    set_banner(state, actor, BytesIO(typeset(BANNER, b"", "png")))
    for number, briefing in enumerate(texts.BRIEFINGS, 1):
        write_briefing(state, actor, number, briefing)
    for id, force in forces.items():
        write_history(state, actor, id, force.history)
    _write_up_battles(state, actor, forces)
    _publish_news(state, actor)


def _publish_unplayed(season: Season, actor: Actor) -> None:
    """Publish the next round without beginning its bots' games, so that its matches stay open."""
    draft = draft_round(season, actor)
    with locked(season) as state:
        publish(state, draft, actor.name(state))


def _report_round(state: SeasonState, actor: Actor, weeks_ago: int) -> None:
    for match in state.open_matches:
        asked = table_game(state, match.mission.scenario, match.entrants)
        when = timezone.now() - timedelta(weeks=weeks_ago)
        report_result(state.season, actor, replace(asked, match=match.pk, played_at=when))


def _write_up_battles(state: SeasonState, actor: Actor, forces: dict[int, texts.Force]) -> None:
    """Each force uses each of its texts once, on its latest battles."""
    war, used = war_of(state), Counter[tuple[int, str]]()
    for fight in reversed(war.fights if war else ()):
        battle = fight.played.battle
        for id, enemy in battle.entrants, reversed(battle.entrants):
            verdict = battle.result.verdict(id)
            for text in forces[id].write_ups[verdict][used[id, verdict] :][:1]:
                used[id, verdict] += 1
                sector = fight.sector.name.removeprefix("The ")
                text = text.format(sector=sector, enemy=forces[enemy].name)
                write_up(state, actor, fight.played.report, text, id)


def _publish_news(state: SeasonState, actor: Actor) -> None:
    rows = team_standings(state)
    standing = "\n".join(f"- **{row.team.name}**: {row.sectors}" for row in rows)
    for title, text, pinned in texts.NEWS:
        publish_news(state, actor, title, text.format(standing=standing), pinned)
