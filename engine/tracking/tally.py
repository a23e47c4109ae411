"""The fold of a sheet's marks.

A phone with no signal must fold them too, so frontend/trackers has the same rules in `tally.js`.
A test holds the two to one result.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from engine.core.score_sheet import ScoreSheet, SheetUnit
from engine.tracking.layout import Layout, model_of, most_models
from engine.tracking.marks import Acted, Count, Kill, Marked, Spawn, Turn, Undo, Wound

_Kills = list[tuple[str, Kill]]
"""Kills, each with the key of its mark."""


class Death(Struct, frozen=True):
    by: str | None
    by_side: str | None
    """The seat of `by`, or the one that is credited as a whole."""
    keys: tuple[str, ...]
    """The marks that tell of this death. The first one decides who is credited."""


class ModelTally(Struct, frozen=True):
    of: str
    model: int
    lost: int
    acted: bool
    death: Death | None


class Tally(Struct, frozen=True):
    turn: int
    step: int
    models: tuple[ModelTally, ...]
    counters: dict[str, int]
    scores: dict[str, int]
    """Each seat's score from kills."""

    def deaths(self) -> Iterator[tuple[str, Death]]:
        """Each death, with the unit that suffered it."""
        return ((each.of, each.death) for each in self.models if each.death)

    def casualties(self) -> Counter[tuple[str | None, str]]:
        """The number of deaths, by the unit that killed and the unit that died."""
        return Counter((death.by, of) for of, death in self.deaths())


def standing(marks: Iterable[Marked]) -> list[Marked]:
    """The marks that no standing undo cancels, from the earliest. Undos are left out."""
    distinct = {each.key: each for each in marks}.values()
    undos: defaultdict[str, list[str]] = defaultdict(list)
    for each in distinct:
        if isinstance(each.mark, Undo):
            undos[each.mark.key].append(each.key)
    facts = [each for each in distinct if not isinstance(each.mark, Undo)]
    # Every undo comes after its target in this list. Undos that name only each other never join.
    keys = [each.key for each in facts]
    for key in keys:
        keys.extend(undos[key])
    stands: set[str] = set()
    for key in reversed(keys):
        if stands.isdisjoint(undos[key]):
            stands.add(key)
    return sorted((each for each in facts if each.key in stands), key=lambda m: (m.clock, m.key))


def tally(sheet: ScoreSheet, marks: Iterable[Marked]) -> Tally:
    """Fold marks that have each passed `check_mark`."""
    layout, facts = Layout(sheet), standing(marks)
    said = [each.mark for each in facts]
    turn, step = max(((m.turn, m.step) for m in said if isinstance(m, Turn)), default=(1, 0))
    lost = {(m.of, m.model): m.lost for m in said if isinstance(m, Wound)}
    acted = {(m.of, m.model): m.acted for m in said if isinstance(m, Acted) and m.turn == turn}
    spawned: defaultdict[str, set[int]] = defaultdict(set)
    kills: defaultdict[str, _Kills] = defaultdict(list)
    for each in facts:
        if isinstance(each.mark, Spawn):
            spawned[each.mark.of].add(each.mark.model)
        elif isinstance(each.mark, Kill):
            kills[each.mark.of].append((each.key, each.mark))
    models = []
    for id, unit in layout.units.items():
        present = spawned[id] if unit.spawned else set(range(1, len(unit.models) + 1))
        dead = _dead(unit, present, kills[id])
        for number in sorted({*present, *dead}):
            wounds = lost.get((id, number), model_of(unit, number).lost)
            death = _death(layout, dead[number]) if number in dead else None
            models.append(ModelTally(id, number, wounds, acted.get((id, number), False), death))
    counters = {id: counter.start for id, counter in layout.counters.items()}
    counters |= {m.counter: m.value for m in said if isinstance(m, Count)}
    scores, bounties = _scores(layout, models)
    for side in sheet.sides:
        for counter in side.counters:
            if counter.counts_kills:
                counters[counter.id] = min(bounties[side.seat], counter.most)
    return Tally(turn, step, tuple(models), counters, scores)


def _dead(unit: SheetUnit, present: set[int], kills: _Kills) -> dict[int, _Kills]:
    """Match a unit's kills to its models.

    Kills that name one model are one death. Each kill that names none then takes the last model
    that is left, so that a leader falls last, and counts for nothing if there is none.
    """
    # The mark that says most about the killer comes first. Keys settle ties, and not clocks, since
    # the server dates a mark that has no clock by its arrival.
    kills = sorted(kills, key=lambda k: (k[1].by is None, k[1].by_side is None, k[0]))
    alone = 1 if most_models(unit) == 1 else None
    dead: dict[int, _Kills] = {}
    unnamed = []
    for key, kill in kills:
        if number := kill.model or alone:
            dead.setdefault(number, []).append((key, kill))
        else:
            unnamed.append((key, kill))
    unseen = (number for number in range(1, most_models(unit) + 1) if number not in present)
    left = (number for number in (*sorted(present, reverse=True), *unseen) if number not in dead)
    return dead | {number: [kill] for kill, number in zip(unnamed, left, strict=False)}


def _death(layout: Layout, kills: _Kills) -> Death:
    first = kills[0][1]
    side = layout.seat_of[first.by] if first.by else first.by_side
    return Death(first.by, side, tuple(key for key, _ in kills))


def _scores(layout: Layout, models: Sequence[ModelTally]) -> tuple[dict[str, int], dict[str, int]]:
    """Each seat's score, and its bounties."""
    scores, bounties = dict.fromkeys(layout.sides, 0), dict.fromkeys(layout.sides, 0)
    for each in models:
        model = model_of(layout.units[each.of], each.model)
        for seat in scorers(layout, each.of, each.death) if each.death else ():
            scores[seat] += model.worth
            bounties[seat] += model.bounty
    return scores, bounties


def scorers(layout: Layout, of: str, death: Death) -> list[str]:
    """The seats that gain by a death in the unit `of`. Killing a friend earns nothing."""
    team = layout.sides[layout.seat_of[of]].team
    enemies = (seat for seat, side in layout.sides.items() if side.team != team)
    return [seat for seat in enemies if layout.sheet.any_death_scores or seat == death.by_side]
