"""A season's news. Pinned news comes first, and then the latest."""

from django.http import Http404

from campaigns.seasons.models import Season
from campaigns.story.models import News

MOST_PINNED = 3


def news_item(season: Season, id: int) -> News:
    news = season.news.filter(pk=id).first()
    if news is None:
        raise Http404(f"This {season.kind} has no such news.")
    return news


def front_page_news(season: Season) -> list[News]:
    """All that is pinned, and the latest of the rest."""
    first = list(season.news.all()[: MOST_PINNED + 1])
    return first[: sum(news.pinned for news in first) + 1]
