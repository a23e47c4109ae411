"""A whole game at a glance: the marks on a replay's timeline, and the figures for its charts."""

from contextlib import suppress
from dataclasses import dataclass, field

from campaigns.games.queries.log import StoredRows
from campaigns.games.roles import Access
from engine.core.errors import BrokenLog
from engine.core.logbook import Logbook
from engine.core.outcome import Outcome
from engine.core.showing import show_entries
from engine.systems import system_named


@dataclass(frozen=True)
class Mark:
    seq: int
    kind: str
    text: str


@dataclass(frozen=True)
class Point:
    seq: int
    label: str
    measures: dict[str, dict[str, float]]


@dataclass
class Timeline:
    last_seq: int = 0
    marks: list[Mark] = field(default_factory=list)
    undone: list[tuple[int, int]] = field(default_factory=list)
    """The first and last entry of each stretch that was taken back."""
    series: list[Point] = field(default_factory=list)
    outcome: Outcome | None = None

    def take_back(self, to: int, undo_seq: int) -> None:
        """Forget what happened after entry `to`."""
        self.undone.append((to + 1, undo_seq - 1))
        self.marks = [mark for mark in self.marks if mark.seq <= to]
        self.series = [point for point in self.series if point.seq <= to]


def timeline_of(access: Access, seat: str | None = None) -> Timeline:
    """The series is empty until the game is over, since measures are taken of the whole state."""
    game = access.game
    viewer = access.viewer(seat, game.waiting_on)
    system = system_named(game.system)
    book, timeline = Logbook(system), Timeline()
    with suppress(BrokenLog):
        for entry in show_entries(book, StoredRows(game).texts(), viewer):
            if entry.kind == "restore" and entry.seq > 1:
                timeline.take_back(entry.restores, entry.seq)
            marks = [Mark(entry.seq, e.highlight, e.text) for e in entry.events if e.highlight]
            timeline.marks += marks
            timeline.last_seq = entry.seq
            turn = next((mark.text for mark in reversed(marks) if mark.kind == "turn"), None)
            label = "End" if entry.seq == game.seq else turn or "Start" * (entry.seq == 1)
            if label and not game.is_active:
                measures = {s: dict(m) for s, m in system.measures(book.state).items()}
                timeline.series.append(Point(entry.seq, label, measures))
        timeline.outcome = system.outcome(book.state) if book.seq else None
    return timeline
