"""The pages of a season's news."""

from functools import partial

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaigns.story.operations.news import edit_news, publish_news, remove_news
from campaigns.story.queries.news import news_item
from frontend.seasons.page import Page, posted, season_view
from frontend.story.editing import TAB, form_page, saved
from frontend.story.forms import NewsForm

NEWS_A_PAGE = 10


@season_view
def news_list(page: Page) -> HttpResponse:
    shown = Paginator(page.season.news.all(), NEWS_A_PAGE).get_page(page.request.GET.get("page"))
    return page.render("story/news.html", TAB, section="news/", items=shown, page=shown)


@season_view
def one(page: Page, news_id: int) -> HttpResponse:
    news = news_item(page.season, news_id)
    return page.render("story/news.html", TAB, section="news/", items=[news], alone=news)


@season_view
def publish(page: Page) -> HttpResponse:
    page.actor.must_organise(page.state)
    form = NewsForm(posted(page.request))
    if saved(page, form, partial(publish_news, page.state, page.actor), "It is published."):
        return page.go("news/")
    return form_page(page, form, "Write news", "news/", button="Publish")


@season_view
def edit(page: Page, news_id: int) -> HttpResponse:
    page.actor.must_organise(page.state)
    form = NewsForm(posted(page.request), initial=vars(news_item(page.season, news_id)))
    if saved(page, form, partial(edit_news, page.state, page.actor, news_id), "It is saved."):
        return page.go("news/")
    return form_page(page, form, "Edit the news", "news/", removable="news")


@require_POST
@season_view
def pin(page: Page, news_id: int, pinned: bool) -> HttpResponse:
    with page.telling("It is pinned to the front page." if pinned else "It is no longer pinned."):
        edit_news(page.state, page.actor, news_id, pinned=pinned)
    return page.go("news/")


@require_POST
@season_view
def remove(page: Page, news_id: int) -> HttpResponse:
    with page.telling("The news is removed."):
        remove_news(page.state, page.actor, news_id)
    return page.go("news/")
