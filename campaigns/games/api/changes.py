"""The stream that pushes each seat its own change. docs/api.md describes its events.

It carries secrets, so every event is made for one follower, whose access is checked each time.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404
from msgspec import Raw

from campaigns.accounts.models import User
from campaigns.base.api.formats import encoded
from campaigns.base.api.patches import fields_of, patch_between
from campaigns.games.api.base import game_data
from campaigns.games.models import Game
from campaigns.games.queries.news import Step, last_message, news_since
from campaigns.games.queries.positions import show_present
from campaigns.games.queries.rows import undo_request
from campaigns.games.roles import Access, access_to
from engine.core.shapes import Viewer


@dataclass(eq=False)
class Follower:
    """One open stream."""

    visitor: Callable[[], User | None]
    """It gives the account afresh, and raises PermissionDenied once the caller is signed out."""
    seat: str
    seq: int = 0
    sent: bytes = b"null"
    """The game as it was last sent."""

    def admit(self, game: Game) -> tuple[Access, Viewer] | None:
        try:
            access = access_to(game, self.visitor())
            return access, access.viewer(self.seat, game.waiting_on)
        except (Http404, PermissionDenied):
            return None

    def event(self, steps: list[Step], game: dict[str, Any], chat: int) -> str:
        """The next event. Each patch in it starts from what the one before has made."""
        had, self.sent, self.seq = self.sent, encoded(game), game["seq"]
        patches = []
        if views := [Raw(encoded(view)) for _, view in steps[:-1]]:
            fields = fields_of(had)
            patches = [patch_between(*pair) for pair in pairwise([fields["view"], *views])]
            had = encoded(fields | {"view": views[-1]})
        change = {
            "entries": [entry for entry, _ in steps],
            "views": patches,
            "game": patch_between(had, self.sent),
            "chat": chat,
        }
        return f"event: change\ndata: {encoded(change).decode()}\n\n"


def tell_changes(game: Game, followers: list[Follower]) -> list[str | None]:
    admitted = {follower: found for follower in followers if (found := follower.admit(game))}
    request, chat = undo_request(game), last_message(game)
    events: dict[Follower, str] = {}
    # Nearly always there is one group, since they were all told of the last change.
    groups: dict[int, dict[Follower, tuple[Access, Viewer]]] = {}
    for follower, found in admitted.items():
        groups.setdefault(follower.seq, {})[follower] = found
    for seq, group in groups.items():
        news = news_since(game, seq, {viewer for _, viewer in group.values()})
        shown: dict[tuple[User | None, Viewer], dict[str, Any]] = {}
        for follower, (access, viewer) in group.items():
            if (key := (access.user, viewer)) not in shown:
                shown[key] = game_data(show_present(access, follower.seat, news.present, request))
            events[follower] = follower.event(news.steps[viewer], shown[key], chat)
    return [events.get(follower) for follower in followers]
