"""The pages that Theseus writes itself: the chronicle, service records, awards and the yearbook."""

from functools import partial

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.views.decorators.http import require_POST

from campaigns.base.turns.costs import admit
from campaigns.seasons.queries.schedule import is_over
from campaigns.story.costs import YEARBOOKS
from campaigns.story.operations.awards import give_award, take_back_award
from campaigns.story.queries.awards import Laureate, awards_of
from campaigns.story.queries.chronicle import tales_of
from campaigns.story.queries.episodes import episodes_of
from campaigns.story.queries.units import service_record
from campaigns.story.yearbook.book import download_yearbook
from frontend.seasons.page import Page, posted, season_view
from frontend.story.editing import TAB, saved
from frontend.story.forms import AwardForm

BATTLES_A_PAGE = 10


@season_view
def chronicle(page: Page) -> HttpResponse:
    """A running season opens at its latest battle, and one that is over at its first."""
    asked, episodes = page.request.GET, episodes_of(page.state)
    from_first = asked.get("from", "first" if is_over(page.state) else "") == "first"
    pages = Paginator(episodes if from_first else episodes[::-1], BATTLES_A_PAGE)
    shown = pages.get_page(asked.get("page"))
    return page.render(
        "story/chronicle.html",
        TAB,
        section=TAB,
        page=shown,
        from_first=from_first,
        tales=tales_of(page.state, list(shown)),
    )


@season_view
def unit(page: Page, entrant_id: int, key: str) -> HttpResponse:
    record = service_record(page.state, entrant_id, key)
    faced = (each.played.battle.result.opponents(entrant_id) for each in record.battles)
    opponents = (page.state.names(ids) if ids else "" for ids in faced)
    made = awards_of(page.state) if is_over(page.state) else []
    return page.render(
        "story/unit.html",
        "people/",
        record=record,
        entrant=record.entrant,
        battles=list(zip(record.battles, opponents, strict=True)),
        levels=range(1, page.season.experience.top_level + 1),
        honours=[each for each in made if Laureate(record.entrant, record.name) in each.laureates],
    )


@season_view
def awards(page: Page) -> HttpResponse:
    if page.request.method == "POST":
        page.actor.must_organise(page.state)
    form = AwardForm(page.state, posted(page.request))
    if saved(page, form, partial(give_award, page.season, page.actor), "The award is given."):
        return page.go("awards/")
    shown = awards_of(page.state)
    return page.render("story/awards.html", TAB, section="awards/", awards=shown, form=form)


@require_POST
@season_view
def take_back(page: Page, award_id: int) -> HttpResponse:
    with page.telling("The award is taken back."):
        take_back_award(page.season, page.actor, award_id)
    return page.go("awards/")


@season_view
def yearbook(page: Page) -> HttpResponse:
    admit(page.request, YEARBOOKS)
    with page.telling():
        return download_yearbook(page.state, page.request.GET.get("paper"))
    return page.go("awards/")
