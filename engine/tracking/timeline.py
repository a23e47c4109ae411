"""A sheet's marks as a story: what happened in each turn, and the figures at its end."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from engine.core.score_sheet import ScoreSheet, SheetCounter
from engine.tracking.layout import Layout, model_of
from engine.tracking.marks import Count, Marked, Spawn, Turn
from engine.tracking.tally import Death, ModelTally, scorers, standing, tally

Measures = dict[str, dict[str, int]]
"""Figures by seat, under the names that the charts show."""


class Moment(Struct, frozen=True):
    kind: Literal["kill", "spawn", "objective"]
    seat: str
    """The side that lost the model, gained it, or worked at the objective."""
    of: str
    """The id of the unit, or of the objective's counter."""
    number: int
    """The model's number in its unit, or the counter's new value."""
    death: Death | None = None


class TurnTold(Struct, frozen=True):
    turn: int
    moments: tuple[Moment, ...]
    measures: Measures


class Timeline(Struct, frozen=True):
    start: Measures
    turns: tuple[TurnTold, ...]


def timeline(sheet: ScoreSheet, marks: Iterable[Marked]) -> Timeline:
    """A mark belongs to the turn that had begun by its clock. What was undone never happened."""
    marks = list(marks)
    dead = {key: m for m in tally(sheet, marks).models if m.death for key in m.death.keys}
    story = _Story(Layout(sheet))
    start = story.measures()
    for each in standing(marks):
        match each.mark:
            case Turn(turn=turn):
                story.reach(turn)
            case Spawn(of=of, model=number):
                story.enter(of, number)
            case Count(counter=id, value=value):
                story.count(id, value)
            case _ if each.key in dead:
                story.kill(dead[each.key])
    story.reach(len(story.turns) + 2)
    return Timeline(start, tuple(story.turns))


class _Story:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.turns: list[TurnTold] = []
        self.moments: list[Moment] = []
        sides = layout.sheet.sides
        self.entered: set[tuple[str, int]] = set()
        self.dead: set[tuple[str, int]] = set()
        self.alive = {s.seat: sum(len(u.models) for u in s.units if not u.spawned) for s in sides}
        self.scores = dict.fromkeys(layout.sides, 0)
        self.seat_of = {counter.id: side.seat for side in sides for counter in side.counters}
        self.values = {id: layout.counters[id].start for id in self.seat_of}

    def reach(self, turn: int) -> None:
        """Close every turn before `turn`."""
        for ended in range(len(self.turns) + 1, turn):
            self.turns.append(TurnTold(ended, tuple(self.moments), self.measures()))
            self.moments = []

    def enter(self, of: str, number: int) -> None:
        if self.layout.units[of].spawned and (of, number) not in self.entered:
            self.entered.add((of, number))
            self.alive[self.layout.seat_of[of]] += 1
            self.moments.append(Moment("spawn", self.layout.seat_of[of], of, number))

    def kill(self, fallen: ModelTally) -> None:
        of, number, seat = fallen.of, fallen.model, self.layout.seat_of[fallen.of]
        if fallen.death is None or (of, number) in self.dead:
            return
        self.enter(of, number)
        self.dead.add((of, number))
        self.alive[seat] -= 1
        self.moments.append(Moment("kill", seat, of, number, fallen.death))
        model = model_of(self.layout.units[of], number)
        for scorer in scorers(self.layout, of, fallen.death):
            self.scores[scorer] += model.worth
            for counter in self.layout.sides[scorer].counters:
                if counter.counts_kills:
                    value = min(self.values[counter.id] + model.bounty, counter.most)
                    self.count(counter.id, value, told=value == counter.goal)

    def count(self, id: str, value: int, told: bool = True) -> None:
        """A model's own counters, such as its stress, are no part of the story."""
        if self.values.get(id, value) == value:
            return
        self.values[id] = value
        if told and self.layout.counters[id].goal:
            self.moments.append(Moment("objective", self.seat_of[id], id, value))

    def measures(self) -> Measures:
        return {seat: self._measures_of(seat) for seat in self.layout.sides}

    def _measures_of(self, seat: str) -> dict[str, int]:
        counters, word = self.layout.sides[seat].counters, self.layout.sheet.score_word
        figures = {"Models": self.alive[seat], word: self.scores[seat]} if word else {}
        figures |= {each.label: self.values[each.id] for each in counters if not each.goal}
        if goals := [each for each in counters if each.goal and not each.optional]:
            figures["Objectives done (%)"] = round(100 * sum(map(self._share, goals)) / len(goals))
        return figures

    def _share(self, objective: SheetCounter) -> float:
        return self.values[objective.id] / objective.goal
