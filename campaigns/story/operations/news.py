"""An organiser publishes, edits, pins and removes news."""

from django.utils import timezone

from campaigns.base.errors import Refused
from campaigns.rosters.names import one_line
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import SeasonState
from campaigns.story.markup import checked_text
from campaigns.story.models import LONGEST_TITLE, News
from campaigns.story.operations.lock import story_locked
from campaigns.story.queries.news import MOST_PINNED, news_item
from campaigns.story.signals import news_published

MOST_NEWS = 500


def publish_news(
    state: SeasonState,
    actor: Actor,
    title: str,
    text: str = "",
    pinned: bool = False,
    key: str = "",
) -> News:
    """A repeat returns the first news. It is known by its `key`, or by being the very same."""
    actor.must_organise(state)
    season = state.season
    news = News(season=season, author=actor.name(state), pinned=pinned)
    news.title, news.text = checked_title(title), checked_text(text, "text")
    news.key = actor.request_key("news", key or (news.title, news.text))
    with story_locked(season):
        if earlier := season.news.filter(key=news.key).first():
            return earlier
        if season.news.count() >= MOST_NEWS:
            raise Refused(f"A {season.kind} keeps {MOST_NEWS} items of news. Remove some first.")
        _check_pins(news)
        news.save()
        news_published.send(News, news=news)
    return news


def edit_news(
    state: SeasonState,
    actor: Actor,
    id: int,
    title: str | None = None,
    text: str | None = None,
    pinned: bool | None = None,
) -> News:
    """Whatever is None stays as it is."""
    actor.must_organise(state)
    with story_locked(state.season):
        news = news_item(state.season, id)
        before = news.title, news.text
        news.title = news.title if title is None else checked_title(title)
        news.text = news.text if text is None else checked_text(text, "text")
        news.pinned = news.pinned if pinned is None else pinned
        if (news.title, news.text) != before:
            news.edited_at = timezone.now()
        _check_pins(news)
        news.save()
    return news


def remove_news(state: SeasonState, actor: Actor, id: int) -> None:
    actor.must_organise(state)
    state.season.news.filter(pk=id).delete()


def checked_title(text: str) -> str:
    title = one_line(text)
    if not 0 < len(title) <= LONGEST_TITLE:
        raise Refused(f"A title has from 1 to {LONGEST_TITLE} characters.", "title")
    return title


def _check_pins(news: News) -> None:
    others = news.season.news.filter(pinned=True).exclude(pk=news.pk or 0)
    if news.pinned and others.count() >= MOST_PINNED:
        raise Refused(f"At most {MOST_PINNED} items can be pinned. Unpin one first.", "pinned")
