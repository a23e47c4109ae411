"""Experience Levels (§9.12)."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from msgspec import structs

from engine.core.experience import Award, BadProgress, Experience, Horde, Target, Track
from engine.core.outcome import Casualty, Outcome
from engine.core.roster import Rank, Roster, RosterUnit
from engine.hunt.forces.catalogue import first_model
from engine.hunt.forces.ranks import UNRANKED
from engine.hunt.forces.units import models_of, units
from engine.hunt.options import LAST_STAND
from engine.hunt.profiles import FRAGS, HIVE_RANK, Profile, profiles

TOP_LEVEL = 4
FRAGS_A_LEVEL = 10
SURVIVAL_FRAGS = 2
OBJECTIVE_FRAGS = 15
HIVE_THRESHOLDS = {"small": 7, "medium": 10, "large": 15}
BONUSES = {"CC": "+1 Close Combat", "RS": "+1 Ranged Skill"}
SPAWNED = ("infant-warrior", "alien-warrior", "stalker", "predalien", "facehugger")
"""Those that hatch by the rules, and those that a card can bring."""
MOST_SPAWNED = 200
"""Of one kind in one report. The rules set no limit; this catches a slip of the finger."""


class HuntExperience(Experience):
    """Marines and Predators have a track for each squad, and a hive one for each base size.

    A hive's levels are kept in `Roster.ranks`, and copied to its rows for those who read rows.
    """

    top_level = TOP_LEVEL

    def sequence(self, scenarios: Sequence[str]) -> Sequence[str]:
        return [scenario for scenario in scenarios if scenario.startswith("mission-")]

    def horde(self, scenario: str) -> Horde | None:
        if scenario != LAST_STAND:
            return None
        aliens = (model for model in profiles().values() if model.faction == "aliens")
        targets = tuple(Target("", model.id, model.name, 1, MOST_SPAWNED) for model in aliens)
        return Horde("aliens", "The hive", targets)

    def enlist(self, roster: Roster, refs: Iterator[str]) -> Roster:
        if _is_hive(roster):
            return _with_ranks(super().enlist(roster, refs), _ranks(roster))
        copies = (
            _at(structs.replace(row, count=1, name=_copy_name(row, number)), row.level, row.frags)
            for row in roster.units
            for number in range(1, row.count + 1)
        )
        return super().enlist(structs.replace(roster, units=tuple(copies), ranks={}), refs)

    def tracks(self, force: Roster) -> Sequence[Track]:
        if _is_hive(force):
            fielded = {_size(row) for row in force.units if _gains_levels(row)}
            return [
                _track(size, _size_name(size), rank, 0, "CC" if size in fielded else "")
                for size, rank in _ranks(force).items()
            ]
        names = _names(force)
        return [
            _track(row.ref, names[row.ref], Rank(row.level, row.bonus), row.frags, _better(row))
            for row in force.units
            if _gains_levels(row)
        ]

    def targets(self, force: Roster) -> Sequence[Target]:
        names = _names(force)
        found = [
            Target(row.ref, _leader(row).id, names[row.ref], row.level, _strength(row))
            for row in force.units
        ]
        if _is_hive(force):
            ranks = _ranks(force)
            for model in (profiles()[kind] for kind in SPAWNED):
                level = 1 if model.id in UNRANKED else ranks[HIVE_RANK[model.base]].level
                found.append(Target("", model.id, f"Spawned {model.name}", level, MOST_SPAWNED))
        return found

    def scorers(self, force: Roster) -> Mapping[str, str]:
        if _is_hive(force):
            return {"": "The hive"}
        names = _names(force)
        return {row.ref: names[row.ref] for row in force.units if _leader(row).role != "token"}

    def award(
        self, force: Roster, seat: str, fielded: Roster, outcome: Outcome
    ) -> tuple[Roster, Sequence[Award]]:
        kills = [dead for dead in outcome.casualties if dead.by_seat == seat != dead.seat]
        if _is_hive(force):
            return _award_hive(force, kills, outcome.by_objective and seat in outcome.winners)
        lost = Counter(dead.ref for dead in outcome.casualties if dead.seat == seat)
        strength = {row.ref: _strength(row) for row in fielded.units}
        names = _names(force)
        rows, awards = [], []
        for row in force.units:
            after = row
            if row.ref in strength and _gains_levels(row):
                own = [dead for dead in kills if dead.by_ref == row.ref]
                survived = lost[row.ref] < strength[row.ref]
                after, award = _award_squad(row, names[row.ref], own, survived)
                awards.append(award)
            rows.append(after)
        return structs.replace(force, units=tuple(rows)), awards

    def choose(self, force: Roster, key: str, bonus: str) -> Roster:
        track = self._track(force, key)
        if not track.choices:
            raise BadProgress(f"{track.name} has no upgrade to choose.")
        if bonus not in track.choices:
            raise BadProgress(f"The level 2 upgrade is CC or RS, not {bonus!r}.")
        return _set(force, key, track.level, track.frags, bonus)

    def adjust(self, force: Roster, key: str, level: int, frags: int) -> Roster:
        track = self._track(force, key)
        if not 1 <= level <= TOP_LEVEL:
            raise BadProgress(f"A level is from 1 to {TOP_LEVEL}, not {level}.")
        if not 0 <= frags < FRAGS_A_LEVEL:
            raise BadProgress(f"A squad keeps from 0 to {FRAGS_A_LEVEL - 1} frags, not {frags}.")
        if frags and (level == TOP_LEVEL or _leader(force.units[0]).faction != "predators"):
            raise BadProgress(f"Only Predators below level {TOP_LEVEL} keep frags.")
        return _set(force, key, level, frags, track.bonus)

    def carry_over(self, force: Roster, refitted: Roster) -> Roster:
        if _is_hive(force):
            return _with_ranks(refitted, _ranks(force))
        for row in force.units:
            refitted = _set(refitted, row.ref, row.level, row.frags, row.bonus)
        return refitted

    def _track(self, force: Roster, key: str) -> Track:
        for track in self.tracks(force):
            if track.key == key:
                return track
        raise BadProgress(f"This force has nothing called {key!r} that gains levels.")


def frags_for(dead: Casualty) -> int:
    """One, two or five by base, times the victim's level. A decoy is worth nothing."""
    model = profiles()[dead.model]
    return 0 if model.role == "token" else FRAGS[model.base] * dead.level


def _award_squad(
    row: RosterUnit, name: str, kills: Sequence[Casualty], survived: bool
) -> tuple[RosterUnit, Award]:
    earned = sum(map(frags_for, kills))
    reasons = _kill_reasons(kills)
    if survived and _leader(row).faction == "marines":
        earned += SURVIVAL_FRAGS
        reasons.append(f"survived: {SURVIVAL_FRAGS}")
    if row.frags:
        reasons.append(f"carried over: {row.frags}")
    levels, left = divmod(row.frags + earned, FRAGS_A_LEVEL)
    after = _at(row, row.level + levels, left)
    return after, Award(row.ref, name, earned, row.level, after.level, after.frags, tuple(reasons))


def _award_hive(
    force: Roster, kills: Sequence[Casualty], by_objective: bool
) -> tuple[Roster, list[Award]]:
    earned = sum(map(frags_for, kills))
    reasons = _kill_reasons(kills)
    if by_objective and earned < OBJECTIVE_FRAGS:
        earned = OBJECTIVE_FRAGS
        reasons.append(f"a win by objective counts as {OBJECTIVE_FRAGS}")
    ranks, awards = {}, []
    for size, rank in _ranks(force).items():
        needed = HIVE_THRESHOLDS[size]
        level = min(rank.level + (earned >= needed), TOP_LEVEL)
        ranks[size] = Rank(level, rank.bonus)
        why = (*reasons, f"a level takes {needed}")
        awards.append(Award(size, _size_name(size), earned, rank.level, level, 0, why))
    return _with_ranks(force, ranks), awards


def _kill_reasons(kills: Sequence[Casualty]) -> list[str]:
    alike: dict[tuple[str, int], list[Casualty]] = {}
    for dead in kills:
        alike.setdefault((_victim(dead.model), dead.level), []).append(dead)
    return [
        f"{len(dead)} {victim} (level {level}): {sum(map(frags_for, dead))}"
        for (victim, level), dead in alike.items()
    ]


@cache
def _victim(model: str) -> str:
    """A report from a real table does not say which models of a squad died, so it is named."""
    for unit in units().values():
        if len(unit.models) > 1 and model in {*unit.models, *(o.model for o in unit.options)}:
            return f"of a {unit.name}"
    return f"× {profiles()[model].name}"


def _at(row: RosterUnit, level: int, frags: int) -> RosterUnit:
    """`row` with as much of this level and these frags as the rules let it keep."""
    if not _gains_levels(row):
        level, frags = 1, 0
    level = min(level, TOP_LEVEL)
    keeps = _leader(row).faction == "predators" and level < TOP_LEVEL
    return structs.replace(
        row, level=level, frags=frags if keeps else 0, bonus=row.bonus if level > 1 else ""
    )


def _set(force: Roster, key: str, level: int, frags: int, bonus: str) -> Roster:
    if _is_hive(force):
        return _with_ranks(force, _ranks(force) | {key: Rank(level, bonus if level > 1 else "")})
    rows = (
        _at(structs.replace(row, bonus=bonus), level, frags) if row.ref == key else row
        for row in force.units
    )
    return structs.replace(force, units=tuple(rows))


def _ranks(hive: Roster) -> dict[str, Rank]:
    """Each base size's level: from `ranks`, or else from its best row."""
    ranks = {}
    for size in HIVE_THRESHOLDS:
        rows = [row for row in hive.units if _size(row) == size and _gains_levels(row)]
        best = max(rows, key=lambda row: (row.level, row.bonus), default=RosterUnit(""))
        ranks[size] = hive.ranks.get(size, Rank(best.level, best.bonus if best.level > 1 else ""))
    return ranks


def _with_ranks(hive: Roster, ranks: Mapping[str, Rank]) -> Roster:
    rows = (
        _at(structs.replace(row, bonus=ranks[_size(row)].bonus), ranks[_size(row)].level, 0)
        for row in hive.units
    )
    risen = {size: rank for size, rank in ranks.items() if rank.level > 1}
    return structs.replace(hive, units=tuple(rows), ranks=risen)


def _track(key: str, name: str, rank: Rank, frags: int, advice: str) -> Track:
    """With no `advice` nothing is asked, as of a base size that the hive does not field."""
    choices = BONUSES if advice and rank.level > 1 and not rank.bonus else {}
    return Track(key, name, rank.level, frags, rank.bonus, choices, advice)


def _better(row: RosterUnit) -> str:
    stats = _leader(row).stats
    return "RS" if stats.rs > stats.cc else "CC"


def _names(force: Roster) -> dict[str, str]:
    """A name for each row, numbered where several would read the same."""
    plain = [row.name or units()[row.unit].name for row in force.units]
    return {
        row.ref: f"{name} {plain[: place + 1].count(name)}" if plain.count(name) > 1 else name
        for place, (row, name) in enumerate(zip(force.units, plain, strict=True))
    }


def _copy_name(row: RosterUnit, number: int) -> str:
    return f"{row.name} {number}" if row.name and row.count > 1 else row.name


def _size_name(size: str) -> str:
    return f"{size.capitalize()} Aliens"


def _leader(row: RosterUnit) -> Profile:
    """The models of one row share a faction and a base size, so the first stands for all."""
    return first_model(row.unit)


def _size(row: RosterUnit) -> str:
    return HIVE_RANK[_leader(row).base]


def _strength(row: RosterUnit) -> int:
    return row.count * len(models_of(row))


def _gains_levels(row: RosterUnit) -> bool:
    return row.unit not in UNRANKED


def _is_hive(force: Roster) -> bool:
    return bool(force.units) and _leader(force.units[0]).faction == "aliens"
