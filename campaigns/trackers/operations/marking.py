"""Adding marks to a tracker."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Max
from django.utils import timezone
from msgspec import Struct

from campaigns.base.errors import REFUSALS, Conflict, Refused
from campaigns.seasons.facts import pack
from campaigns.trackers.models import Mark, Tracker
from campaigns.trackers.operations.locking import locked
from campaigns.trackers.queries.marks import marks_of
from campaigns.trackers.roles import Visitor
from engine.tracking.checks import asks_for_one_more, check_mark, check_one_more
from engine.tracking.layout import Layout
from engine.tracking.marks import LONGEST_KEY, Kill, Marked, read_mark
from engine.tracking.tally import tally

MOST_MARKS = 5_000
MOST_AT_ONCE = 100
_A_DAY = 24 * 60 * 60 * 1000


class SentMark(Struct, frozen=True):
    key: str
    mark: Any
    clock: int | None = None
    """When a phone made it, in milliseconds since 1970. Without this it is made as it arrives."""


class RefusedMark(Struct, frozen=True):
    key: str
    reason: str


def now_in_milliseconds() -> int:
    return int(timezone.now().timestamp() * 1000)


def add_mark(tracker: Tracker, visitor: Visitor, sent: SentMark) -> None:
    """Store a mark, or raise the reason why not. A key that is known adds nothing."""
    visitor.must_be_at(tracker)
    if tracker.marks.filter(key=_checked_key(sent.key)).exists():
        return
    layout = Layout(tracker.sheet)
    marked = _checked(tracker, layout, sent)
    if isinstance(marked.mark, Kill) and asks_for_one_more(layout, marked.mark):
        others = (each for each in marks_of(tracker) if each.key != marked.key)
        check_one_more(layout, tally(tracker.sheet, others), marked.mark.of)
    for refused in _append(tracker, [marked], visitor.name_at(tracker)):
        raise Refused(refused.reason)


def add_marks(tracker: Tracker, visitor: Visitor, sent: Sequence[SentMark]) -> list[RefusedMark]:
    """Store what a phone has saved up. One that is refused does not hold up the others."""
    visitor.must_be_at(tracker)
    if len(sent) > MOST_AT_ONCE:
        raise Refused(f"Send at most {MOST_AT_ONCE} marks at a time.")
    layout, sound, refused = Layout(tracker.sheet), [], []
    for each in sent:
        try:
            sound.append(_checked(tracker, layout, each))
        except REFUSALS as refusal:
            refused.append(RefusedMark(each.key, str(refusal)))
    return refused + _append(tracker, sound, visitor.name_at(tracker))


def _checked_key(key: str) -> str:
    if not (0 < len(key) <= LONGEST_KEY and key.isprintable()):
        raise Refused(f"A key is from 1 to {LONGEST_KEY} printable characters.", "key")
    return key


def _checked(tracker: Tracker, layout: Layout, sent: SentMark) -> Marked:
    """A closed tracker takes a dated mark, since its phone may have been offline all along."""
    mark = read_mark(sent.mark)
    check_mark(layout, _checked_key(sent.key), mark)
    now = now_in_milliseconds()
    if sent.clock is not None:
        return Marked(sent.key, mark, min(max(sent.clock, 0), now + _A_DAY))
    if not tracker.is_open:
        raise Conflict(f"This game is {tracker.status}. Reopen its tracker to mark it.")
    latest = tracker.marks.aggregate(clock=Max("clock"))["clock"] or 0
    return Marked(sent.key, mark, max(now, latest + 1))


def _append(tracker: Tracker, marks: Sequence[Marked], author: str) -> list[RefusedMark]:
    """Store the marks whose keys are new, and list those for which there is no room."""
    with locked(tracker):
        known = set(tracker.marks.filter(key__in=[m.key for m in marks]).values_list("key"))
        # Of two with one key the first holds, as it would if they came one by one.
        first = {each.key: each for each in reversed(marks)}
        new = [first.pop(m.key) for m in marks if m.key in first and (m.key,) not in known]
        last = tracker.marks.aggregate(seq=Max("seq"))["seq"] or 0
        room = MOST_MARKS - last
        Mark.objects.bulk_create(
            Mark(
                tracker=tracker,
                seq=seq,
                key=each.key,
                text=pack(each.mark),
                clock=each.clock,
                author=author,
            )
            for seq, each in enumerate(new[:room], start=last + 1)
        )
    full = f"This sheet is full, at {MOST_MARKS:,} marks. The game can still be finished."
    return [RefusedMark(each.key, full) for each in new[room:]]
