"""A season's history in sentences: its results, and every line of its ledger."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime

from campaigns.seasons.facts import Battle, Played, Reversed
from campaigns.seasons.queries.forces import forces_of
from campaigns.seasons.queries.wording import cause_of, sentence_for
from campaigns.seasons.state import SeasonState
from campaigns.seasons.war import Fight, War


@dataclass(frozen=True)
class Line:
    seq: int
    at: datetime
    text: str
    author: str
    reason: str
    report: int | None
    stands: bool
    """False for a result that has since been corrected or taken back."""


@dataclass(frozen=True)
class Chapter:
    """One game that stands."""

    played: Played
    headline: str
    promotions: list[str]


def headline(state: SeasonState, battle: Battle) -> str:
    present, names = battle.result.present, state.names
    losers = [id for id in present if id not in battle.winners]
    forfeit = f" {names(battle.absent)} forfeited." if battle.absent else ""
    if not present:
        return f"{names(battle.entrants)} did not play."
    if battle.beaten:
        return f"{names(present)} lost.{forfeit}"
    if battle.allied and battle.winners:
        return f"{names(battle.winners)} won{' together' * (len(battle.winners) > 1)}.{forfeit}"
    if not battle.result.played:
        return f"{names(present)} won by forfeit against {names(battle.absent)}."
    if not battle.winners or not losers:
        return f"{names(present)} {'shared the win' if battle.winners else 'drew'}.{forfeit}"
    verb = "beat" if len(battle.winners) == 1 else "shared the win over"
    how = ", by objective" if battle.by_objective else ""
    return f"{names(battle.winners)} {verb} {names(losers)}{how}.{forfeit}"


def fight_headline(war: War, fight: Fight) -> str:
    """What a result did to the map."""
    place, before, after = fight.sector.name, fight.before, fight.after
    if after is None:
        return f"{place} stays empty."
    if not fight.captured:
        return f"{place} is held by {war.teams[after].name}."
    if before is None:
        return f"{place} falls to {war.teams[after].name}."
    return f"{place} is taken from {war.teams[before].name} by {war.teams[after].name}."


def casualty_list(state: SeasonState, battle: Battle) -> list[tuple[str, str, int, str, int]]:
    """Each row holds a force, a unit, its level, its killer and the number lost."""
    rules = state.season.experience
    sides = {str(id): state.entrants[id].name for id in battle.entrants}
    targets = {str(id): rules.targets(roster) for id, roster in battle.fielded.items()}
    if horde := rules.horde(battle.scenario):
        sides[horde.seat], targets[horde.seat] = horde.name, horde.targets
    units = {(seat, t.ref or t.model): t.name for seat, each in targets.items() for t in each}
    rows: Counter[tuple[str, str, int, str]] = Counter()
    for dead in battle.casualties:
        unit = units.get((dead.seat, dead.ref)) or units.get((dead.seat, dead.model))
        by = dead.by_seat or ""
        killer = ", ".join(filter(None, [units.get((by, dead.by_ref or "")), sides.get(by)]))
        if unit:
            rows[sides[dead.seat], unit, dead.level, killer] += 1
    return [(*row, count) for row, count in sorted(rows.items())]


def chapters(state: SeasonState) -> list[Chapter]:
    promotions: defaultdict[int, list[str]] = defaultdict(list)
    for id, force in forces_of(state).items():
        for step in force.steps:
            if step.played and step.award.level_after > step.award.level_before:
                text = f"Level {step.award.level_after}: {step.award.name} ({state.entrants[id]})"
                promotions[step.played.report].append(text)
    return [Chapter(p, headline(state, p.battle), promotions[p.report]) for p in state.played]


def ledger_lines(state: SeasonState) -> list[Line]:
    standing = {played.report for played in state.played}
    battles = {e.fact.report: e.fact.battle for e in state.entries if isinstance(e.fact, Played)}
    lines = []
    for entry in state.entries:
        fact, report = entry.fact, None
        if isinstance(fact, Played | Reversed):
            text, report = _of_a_result(state, fact, battles[fact.report]), fact.report
        else:
            text = sentence_for(state, fact)
        reason = f"{entry.reason} {cause_of(fact)}".strip()
        stands = not isinstance(fact, Played) or fact.report in standing
        lines.append(Line(entry.seq, entry.created_at, text, entry.author, reason, report, stands))
    return lines


def _of_a_result(state: SeasonState, fact: Played | Reversed, battle: Battle) -> str:
    if isinstance(fact, Reversed):
        return f"The result of {battle.mission} for {state.names(battle.entrants)} was taken back."
    kind = "Correction of " if fact.replaces else ""
    return f"{kind}{battle.mission}. {headline(state, battle)}"
