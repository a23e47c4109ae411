"""A game's review, in words.

Only a game that is over has one. Whoever may watch such a game may already see every seat's view
and actions, so a review shows everyone the same.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.db.models import QuerySet
from django.http import Http404
from django.utils import timezone
from msgspec import structs

from campaigns.base.errors import Refused
from campaigns.games.models import Game, Review
from campaigns.games.queries.log import load
from engine.core.errors import EngineError
from engine.review.findings import Chances, Moment, TurningPoint
from engine.review.study import Study
from engine.systems import system_named

_FAULTS: dict[str, str] = {
    Review.Fault.TOO_SLOW: "This game takes too long to study, so its review stopped early.",
    Review.Fault.FAILED: "The review met a fault, and stopped early.",
}
_TOO_LONG = "This game is so long that it was judged only from entry {:,}."
_TOO_LARGE = "Some choices were not judged, because the forces are too large to play ahead."


@dataclass
class ShownReview:
    status: str
    progress: float
    fault: str = ""
    notice: str = ""
    chances: list[Chances] = field(default_factory=list)
    turning_points: list[dict[str, Any]] = field(default_factory=list)
    moments: list[dict[str, Any]] = field(default_factory=list)


def has_analyst(game: Game) -> bool:
    return system_named(game.system).analyst() is not None


def check_reviewable(game: Game) -> None:
    if not has_analyst(game):
        raise Refused(f"Theseus cannot review games of {system_named(game.system).name}.")
    if game.is_active:
        raise Refused("Only a game that is over can be reviewed.")


def is_reviewed(game: Game) -> bool:
    """Whether someone has asked for the review, finished or not."""
    return Review.objects.filter(game=game).exists()


def due_reviews() -> QuerySet[Review]:
    return Review.objects.filter(due_at__lte=timezone.now())


def review_of(game: Game) -> Review:
    check_reviewable(game)
    if review := Review.objects.filter(game=game).first():
        return review
    raise Http404("No one has asked for this game's review yet.")


def show_review(game: Game, review: Review) -> ShownReview:
    """While it runs there is only its progress, which is cheap enough to ask for every second."""
    study = Study.read(review.text)
    if review.running:
        return ShownReview("running", round(study.progress, 2))
    found = study.findings
    notices = [
        _FAULTS.get(review.fault),
        found.too_large and _TOO_LARGE,
        found.judged_from > 1 and _TOO_LONG.format(found.judged_from),
    ]
    notice = " ".join(each for each in notices if each)
    shown = ShownReview("done", 1, review.fault, notice, found.chances)
    # A move is left out if its entry has since been damaged, or the rules have lost its action.
    for point in found.turning_points:
        with suppress(EngineError):
            shown.turning_points.append(_labelled(game, point, "played") | {"cause": point.cause})
    for moment in found.moments:
        with suppress(EngineError):
            shown.moments.append(_labelled(game, moment, "played", "better"))
    return shown


def _labelled(game: Game, finding: TurningPoint | Moment, *names: str) -> dict[str, Any]:
    """Give the finding's fields, with the named actions as they were offered at the time."""
    book, fields = load(game, finding.seq - 1), structs.asdict(finding)
    for name in names:
        action = book.system.codec.action(fields[name])
        fields |= {name: action, f"{name}_label": action.label(book.state)}
    return fields
