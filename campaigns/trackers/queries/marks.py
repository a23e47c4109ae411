"""A tracker's marks: their tally, and what a phone has yet to hear of."""

from msgspec import Struct

from campaigns.trackers.models import Tracker
from engine.tracking.marks import Marked
from engine.tracking.tally import Tally, tally


class SignedMark(Marked, frozen=True):
    author: str = ""


class News(Struct, frozen=True):
    marks: list[SignedMark]
    """In the order of their arrival."""
    whole: bool
    """Whether these are all the marks, since the one that the phone named is not known here."""


def marks_of(tracker: Tracker) -> list[Marked]:
    return [row.marked for row in tracker.marks.all()]


def tally_of(tracker: Tracker) -> Tally:
    return tally(tracker.sheet, marks_of(tracker))


def news_after(tracker: Tracker, key: str = "") -> News:
    """The marks that arrived after the one with `key`.

    A phone names a key and not a number, since a site that is restored from a backup gives its
    numbers out again.
    """
    seq = (
        tracker.marks.filter(key=key).values_list("seq", flat=True).first()
        if key.isprintable()
        else None
    )
    rows = tracker.marks.filter(seq__gt=seq or 0)
    marks = [SignedMark(row.key, row.marked.mark, row.clock, row.author) for row in rows]
    return News(marks, whole=seq is None)


def has_unreported_kills(tracker: Tracker) -> bool:
    """Whether marks that arrived after the report have changed who died, or who killed them."""
    if not (tracker.is_finished and tracker.report_id):
        return False
    if not tracker.marks.filter(seq__gt=tracker.finished_seq).exists():
        return False
    marks = marks_of(tracker)
    then, now = (
        sorted((of, death.by or "", death.by_side or "") for of, death in each.deaths())
        for each in (
            tally(tracker.sheet, marks[: tracker.finished_seq]),
            tally(tracker.sheet, marks),
        )
    )
    return then != now
