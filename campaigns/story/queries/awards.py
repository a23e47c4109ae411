"""A season's awards: those that follow from its results, and the organiser's own."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import TypeVar

from campaigns.seasons.facts import AwardGiven, AwardTakenBack
from campaigns.seasons.models import Entrant
from campaigns.seasons.queries.schedule import champions
from campaigns.seasons.queries.standings import standings_of
from campaigns.seasons.queries.teams import team_standings
from campaigns.seasons.state import SeasonState
from campaigns.story.queries.episodes import Episode, episodes_of, team_name
from campaigns.story.queries.prose import spelt
from campaigns.story.queries.units import Unit, keeps_records, unit_names

K = TypeVar("K", bound=Hashable)

MOST_SHARING = 3
"""An award for which more than this many tie is not made."""


@dataclass(frozen=True)
class Laureate:
    entrant: Entrant
    unit: str = ""
    """The name of the entrant's unit, if the award is for one."""


@dataclass(frozen=True)
class SeasonAward:
    code: str
    """It is `own` for an award that an organiser gave."""
    title: str
    citation: str
    laureates: list[Laureate]
    id: int | None = None
    """An organiser's award has the number of its entry in the ledger."""


@dataclass(frozen=True)
class _Measure:
    """An award for the entrant with the highest figure, if that is at least `least`."""

    code: str
    title: str
    least: int
    figure: Callable[[Episode, int], int]
    """An entrant's figure in one battle."""
    noun: str
    citation: str
    adds_up: bool = True
    """Otherwise the best single battle counts."""


def _won(episode: Episode, id: int) -> bool:
    return episode.battle.result.verdict(id) == "win"


def _took_a_sector(episode: Episode, id: int) -> bool:
    stake = episode.stake
    return _won(episode, id) and stake is not None and stake.before != stake.after


def _upset(episode: Episode, id: int) -> int:
    return episode.upset[1] if episode.upset and episode.winner == id else 0


def _streak(episode: Episode, id: int) -> int:
    return episode.form[id].after(_won(episode, id)).streak


def _promotions(episode: Episode, id: int) -> int:
    return sum(a.level_after - a.level_before for force, a in episode.promotions if force == id)


def _won_by_objective(episode: Episode, id: int) -> bool:
    return _won(episode, id) and episode.battle.by_objective


def _lost(episode: Episode, id: int) -> bool:
    return id in episode.losers


_MEASURES = (
    _Measure("conqueror", "Conqueror", 1, _took_a_sector, "sector", "Took {}."),
    _Measure("reaper", "The reaper", 1, lambda e, id: e.toll.kills[id], "kill", "Made {} in all."),
    _Measure("streak", "Unstoppable", 2, _streak, "battle", "Won {} in a row.", adds_up=False),
    _Measure(
        "upset", "Giant-killer", 1, _upset, "win", "Beat a rival who was {} ahead.", adds_up=False
    ),
    _Measure("objectives", "Mission first", 1, _won_by_objective, "battle", "Won {} by objective."),
    _Measure("promotions", "Most decorated", 1, _promotions, "level", "Gained {} in battle."),
    _Measure("grit", "Never say die", 2, _lost, "defeat", "Fought on through {}."),
)


def awards_of(state: SeasonState) -> list[SeasonAward]:
    """Before the end there is no champion, and the other computed awards may still change."""
    battles = [each for each in episodes_of(state) if each.battle.result.played]
    return [
        *_champion(state),
        *_masters(state),
        *_for_units(state, battles),
        *(award for measure in _MEASURES for award in _measured(state, battles, measure)),
        *_rivalry(state, battles),
        *(own_award(state, id, fact) for id, fact in given_awards(state).items()),
    ]


def own_award(state: SeasonState, id: int, fact: AwardGiven) -> SeasonAward:
    return SeasonAward(
        "own", fact.title, fact.citation, [Laureate(state.entrants[fact.entrant])], id
    )


def given_awards(state: SeasonState) -> dict[int, AwardGiven]:
    """The organisers' awards that stand, by id."""
    given = {}
    for entry in state.entries:
        if isinstance(entry.fact, AwardGiven) and entry.fact.entrant in state.entrants:
            given[entry.seq] = entry.fact
        elif isinstance(entry.fact, AwardTakenBack):
            given.pop(entry.fact.award, None)
    return given


def _best(figures: Counter[K], least: int) -> tuple[list[K], int]:
    top = max(figures.values(), default=0)
    best = [key for key, figure in figures.items() if figure == top]
    return best if top >= least and len(best) <= MOST_SHARING else [], top


def _champion(state: SeasonState) -> Iterator[SeasonAward]:
    if won := champions(state):
        points = next(row.points for row in standings_of(state) if row.entrant == won[0].pk)
        citation = f"Finished first, with {spelt(points, 'point')}."
        if any(round.knockout for round in state.rounds):
            citation = "Went furthest in the knockout."
        yield SeasonAward("champion", "Champion", citation, list(map(Laureate, won)))


def _masters(state: SeasonState) -> Iterator[SeasonAward]:
    """This goes to every force of the one team that leads the war."""
    first = [row for row in team_standings(state) if row.rank == 1 and row.wins]
    if len(first) == 1 and (team := first[0].team).forces:
        citation = f"Held {spelt(first[0].sectors, 'sector')} for {team_name(state, team)}."
        laureates = [Laureate(state.entrants[id]) for id in team.forces]
        yield SeasonAward("masters", "Masters of the ship", citation, laureates)


def _measured(
    state: SeasonState, battles: list[Episode], measure: _Measure
) -> Iterator[SeasonAward]:
    figures: Counter[int] = Counter()
    for episode in battles:
        for id in episode.form:
            figure = measure.figure(episode, id)
            figures[id] = figures[id] + figure if measure.adds_up else max(figures[id], figure)
    best, top = _best(figures, measure.least)
    if best:
        citation = measure.citation.format(spelt(top, measure.noun))
        laureates = [Laureate(state.entrants[id]) for id in best]
        yield SeasonAward(measure.code, measure.title, citation, laureates)


def _for_units(state: SeasonState, battles: list[Episode]) -> Iterator[SeasonAward]:
    if not keeps_records(state.season):
        return
    kills: Counter[Unit] = Counter()
    unhurt: Counter[Unit] = Counter()
    rosters = {}
    for episode in battles:
        kills.update(episode.toll.unit_kills)
        for id, roster in episode.battle.fielded.items():
            units = [(id, row.ref) for row in roster.units]
            rosters.update(dict.fromkeys(units, roster))
            # A report with no casualties does not say who came through.
            if episode.battle.casualties:
                unhurt.update(unit for unit in units if not episode.toll.unit_losses[unit])
    # A decoy, or a unit that only hid, has not earned it.
    unhurt = Counter({unit: count for unit, count in unhurt.items() if kills[unit]})
    for code, title, figures, least, noun, words in (
        ("deadliest", "Deadliest unit", kills, 1, "kill", "Made {}."),
        ("survivor", "Hardest to kill", unhurt, 2, "battle", "Came through {} without a loss."),
    ):
        best, top = _best(Counter({u: n for u, n in figures.items() if u in rosters}), least)
        laureates = [
            Laureate(state.entrants[id], unit_names(state.season, rosters[id, ref])[ref])
            for id, ref in best
        ]
        if laureates:
            yield SeasonAward(code, title, words.format(spelt(top, noun)), laureates)


def _rivalry(state: SeasonState, battles: list[Episode]) -> Iterator[SeasonAward]:
    """Only one pair can have it."""
    meetings = Counter(tuple(sorted(each.form)) for each in battles if each.rivalry)
    best, top = _best(meetings, 2)
    if len(best) == 1 and len(meetings) > 1:
        laureates = [Laureate(state.entrants[id]) for id in best[0]]
        yield SeasonAward(
            "rivalry", "Fiercest rivalry", f"Met in {spelt(top, 'battle')}.", laureates
        )
