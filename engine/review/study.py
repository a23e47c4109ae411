"""A review in the making. It goes on in short stretches, and can be stored between them."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from statistics import fmean
from typing import Any, Self

import msgspec
from msgspec import Struct, field

from engine.core.agenda import Question
from engine.core.analysis import Analyst
from engine.core.errors import EngineError
from engine.core.logbook import Logbook
from engine.core.shapes import Viewer
from engine.core.storing import for_storage
from engine.core.system import System
from engine.review.findings import Findings, StoredAction
from engine.review.inquiry import Inquiry
from engine.review.survey import Texts, survey
from engine.review.turning_points import turning_points

PositionAt = Callable[[int], Logbook[Any]]
"""Loads the position after an entry."""

LARGEST_POSITION = 80_000
"""In bytes. An ordinary one has 25,000, and one rollout from a larger one can take minutes."""
_SURVEYS_SHARE = 0.05
"""Of the progress bar."""


class Study(Struct):
    """The same log always gives the same findings, however the work is divided."""

    findings: Findings = field(default_factory=Findings)
    inquiries: list[Inquiry] | None = None
    """There is one for each seat once the log has been surveyed, and none when all is done."""

    @classmethod
    def read(cls, text: str) -> Self:
        return msgspec.json.decode(text, type=cls)

    def text(self) -> str:
        return msgspec.json.encode(for_storage(self)).decode()

    @property
    def done(self) -> bool:
        return self.inquiries == []

    @property
    def progress(self) -> float:
        if not self.inquiries:
            return float(self.done)
        return _SURVEYS_SHARE + (1 - _SURVEYS_SHARE) * fmean(i.progress for i in self.inquiries)

    def go_on(
        self,
        system: System[Any],
        texts: Texts,
        position_at: PositionAt,
        should_pause: Callable[[], bool] = lambda: False,
        tick: Callable[[], None] = lambda: None,
    ) -> None:
        """Do at least one step, and go on until all is done or `should_pause` says so.

        The survey is one step. `tick` is called all through it, and may raise to abandon it.
        """
        analyst = system.analyst()
        if analyst is None:
            raise EngineError(f"{system.name} has no review.")
        seen_at = cache(partial(_seen_before, position_at))

        def rollout(seq: int, action: StoredAction, seed: int) -> float:
            return analyst.rollout(*seen_at(seq), system.codec.action(action), seed)

        def reason(seq: int, action: StoredAction) -> str:
            return system.reason(*seen_at(seq), system.codec.action(action))

        while not self.done:
            if self.inquiries is None:
                self._survey(system, analyst, texts, position_at, tick)
            elif going := [each for each in self.inquiries if each.doubts]:
                # The seats take turns, so that a study which is stopped has served them alike.
                min(going, key=lambda each: each.spent).step(rollout, reason)
            else:
                self.stop()
            if should_pause():
                return

    def stop(self) -> None:
        """Keep the mistakes that are proved so far, and drop the working notes."""
        for inquiry in self.inquiries or ():
            self.findings.moments += inquiry.costliest()
        self.inquiries = []

    def _survey(
        self,
        system: System[Any],
        analyst: Analyst[Any],
        texts: Texts,
        position_at: PositionAt,
        tick: Callable[[], None],
    ) -> None:
        found = survey(system, analyst, texts, tick)
        playable = [move for move in found.moves if move.size <= LARGEST_POSITION]
        too_large = len(playable) < len(found.moves)
        self.findings = Findings(found.chances, judged_from=found.judged_from, too_large=too_large)
        self.findings.turning_points = turning_points(found.moves, analyst, position_at, tick)
        seats = dict.fromkeys(move.seat for move in playable)
        self.inquiries = [Inquiry.of(seat, playable) for seat in seats]


def _seen_before(position_at: PositionAt, seq: int) -> tuple[Any, Question[Any]]:
    """This is all that the judging of a choice is given: the seat's view, and its question."""
    book = position_at(seq - 1)
    question = book.question()
    assert question is not None, "the survey found a question here"
    return book.system.view(book.state, Viewer(question.seat)), question


def review(system: System[Any], texts: Sequence[str]) -> Findings:
    """Study a whole log at once."""
    study = Study()
    study.go_on(system, lambda: texts, lambda seq: Logbook.replay(system, texts[:seq]))
    return study.findings
