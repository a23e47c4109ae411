"""A battle told in a paragraph. The ways of saying each thing take turns from battle to battle."""

import re
from collections.abc import Iterator
from typing import Any
from zlib import crc32

from django.contrib.humanize.templatetags.humanize import apnumber, ordinal

from campaigns.seasons.state import SeasonState
from campaigns.story.queries.episodes import Episode
from campaigns.story.queries.sentences import SENTENCES
from campaigns.story.queries.units import unit_names
from engine.core.wording import listed

LONG_STREAK = 3
FEWEST_KILLS_TOLD = 2
MOST_PROMOTIONS_TOLD = 2
_ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")

Point = tuple[str, dict[str, Any]]
"""A key of `SENTENCES`, and its values."""


def told(state: SeasonState, episode: Episode) -> str:
    """The paragraph, as plain text."""
    battle, names = episode.battle, state.names
    horde = state.season.horde(battle.scenario, len(battle.entrants))
    shared = {
        "at": _in_sector(episode.stake.sector) if episode.stake else f"in “{battle.mission}”",
        "sides": names(episode.form),
        "winners": names(battle.winners),
        "losers": names(episode.losers),
        "absent": names(battle.absent),
        "horde": horde.name[0].lower() + horde.name[1:] if horde else "the game",
    }
    sentences = []
    for place, (key, values) in enumerate(points_of(state, episode)):
        ways = SENTENCES[key]
        # Two promotions in one battle take turns as well.
        turn = episode.number + crc32(key.encode()) + place * (key == "promoted")
        sentence = ways[turn % len(ways)].format_map(shared | values)
        sentences.append(re.sub("^the ", "The ", sentence))
    return " ".join(sentences)


def points_of(state: SeasonState, episode: Episode) -> Iterator[Point]:
    yield from ((key, {}) for key in _ending(episode))
    if (stake := episode.stake) and episode.form:
        kept = "held" if stake.before else "unclaimed"
        changed = "taken" if stake.before else "claimed"
        yield kept if stake.before == stake.after else changed, vars(stake)
    if episode.battle.result.played:
        yield from _deadliest(state, episode)
        yield from _price(episode)
        yield from _form(state, episode)
        yield from _rivalry(state, episode)
        yield from _promotions(state, episode)


def spelt(number: int, one: str, many: str = "") -> str:
    """Such as "one kill", "nine kills" and "12 kills"."""
    return f"{apnumber(number) if number else 'no'} {one if number == 1 else many or one + 's'}"


def _nth(number: int) -> str:
    return _ORDINALS[number - 2] if 2 <= number <= 9 else str(ordinal(number))


def _in_sector(name: str) -> str:
    place = name.removeprefix("The ").removeprefix("the ")
    return f"{'on' if place.lower().endswith(('bridge', 'deck')) else 'in'} the {place}"


def _ending(episode: Episode) -> Iterator[str]:
    battle = episode.battle
    if not battle.result.played:
        yield "walkover" if episode.form else "called off"
        return
    if battle.beaten:
        yield "overrun"
    elif not battle.winners:
        yield "drew"
    elif battle.allied:
        yield "survived"
    elif episode.winner:
        yield "won by objective" if battle.by_objective else "won"
    else:
        yield from ("shared", "left behind") if episode.losers else ("shared",)
    if battle.absent:
        yield "absent"


def _deadliest(state: SeasonState, episode: Episode) -> Iterator[Point]:
    """A unit is named only if no force's uncredited kills could hide a deadlier one."""
    toll, uncredited = episode.toll, episode.toll.kills.copy()
    for (id, _), kills in toll.unit_kills.items():
        uncredited[id] -= kills
    for (id, ref), kills in toll.unit_kills.most_common(1):
        roster = episode.battle.fielded.get(id)
        name = unit_names(state.season, roster).get(ref) if roster else None
        if name and kills >= max(FEWEST_KILLS_TOLD, *uncredited.values()):
            yield "deadliest", {"unit": name, "force": state.entrants[id].name, **_dead(kills)}
            return
    for id, kills in toll.kills.most_common(1):
        if kills >= FEWEST_KILLS_TOLD:
            yield "deadliest force", {"force": state.entrants[id].name, **_dead(kills)}


def _dead(kills: int) -> dict[str, str]:
    return {"kills": spelt(kills, "kill"), "enemies": spelt(kills, "enemy", "enemies")}


def _price(episode: Episode) -> Iterator[Point]:
    winner, losses = episode.winner, episode.toll.losses
    if winner is None or losses.total() < FEWEST_KILLS_TOLD:
        return
    if not losses[winner]:
        yield "unscathed", {}
    elif losses[winner] >= losses.total() - losses[winner] + FEWEST_KILLS_TOLD:
        yield "costly", {"losses": spelt(losses[winner], "model")}


def _form(state: SeasonState, episode: Episode) -> Iterator[Point]:
    """At most one point is made, and an upset comes first."""
    if episode.winner is None or not episode.losers:
        return
    own = episode.form[episode.winner]
    stopped = max(episode.losers, key=lambda id: episode.form[id].streak)
    if episode.upset:
        favourite, gap = episode.upset
        values = {
            "favourite": state.entrants[favourite].name,
            "their_wins": spelt(own.wins + gap, "win"),
            "own_wins": f"only {apnumber(own.wins)}" if own.wins else "none",
            "gap": spelt(gap, "win"),
        }
        yield "upset", values
    elif (run := episode.form[stopped].streak) >= LONG_STREAK:
        yield "streak ended", {"favourite": state.entrants[stopped].name, "run": spelt(run, "win")}
    elif (run := own.streak + 1) >= LONG_STREAK:
        yield "streak", {"run": spelt(run, "win"), "battles": spelt(run, "battle")}
    elif own.battles > 1 and not own.wins:
        yield "first win", {"battles": spelt(own.battles, "battle"), "nth": _nth(own.battles + 1)}


def _rivalry(state: SeasonState, episode: Episode) -> Iterator[Point]:
    rivalry = episode.rivalry
    if rivalry is None or rivalry.meetings < 2:
        return
    leader, other = sorted(episode.form, key=lambda id: -rivalry.wins[id])
    more, fewer = rivalry.wins[leader], rivalry.wins[other]
    score = f"{more}–{fewer}" + f" to {state.entrants[leader].name}" * (more > fewer)
    key = "rematch"
    if rivalry.winner and rivalry.winner_before:
        key = "again" if rivalry.winner == rivalry.winner_before else "revenge"
    times = "twice" if rivalry.meetings == 2 else spelt(rivalry.meetings, "time")
    yield key, {"nth": _nth(rivalry.meetings), "score": score, "times": times}


def _promotions(state: SeasonState, episode: Episode) -> Iterator[Point]:
    groups: dict[tuple[int, int], list[str]] = {}
    for id, award in sorted(episode.promotions, key=lambda each: -each[1].level_after):
        groups.setdefault((id, award.level_after), []).append(award.name)
    left = len(episode.promotions)
    for (id, level), units in list(groups.items())[:MOST_PROMOTIONS_TOLD]:
        left -= len(units[:3])
        yield (
            "promoted",
            {"force": state.entrants[id].name, "units": listed(units[:3]), "level": level},
        )
    if left:
        yield "more promoted", {"promotions": spelt(left, "more promotion").capitalize()}
