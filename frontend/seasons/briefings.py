"""The page that players read or print before a game. The game itself says what is on it."""

from django.http import HttpResponse

from campaigns.seasons.costs import queue_as_costly
from campaigns.seasons.queries.briefings import match_brief, next_brief
from frontend.seasons.page import Page, season_view
from frontend.seasons.plans import draw_plan


@season_view
def briefing(page: Page, match_id: int | None = None) -> HttpResponse:
    queue_as_costly(page.request)
    brief = next_brief(page.state) if match_id is None else match_brief(page.state, match_id)
    rules = page.season.rules
    return page.render(
        "seasons/briefing.html",
        "rounds/",
        brief=brief,
        briefing=brief.briefing,
        plans=[draw_plan(plan, rules.looks) for plan in brief.briefing.plans],
        deploying={side.faction: rules.factions[side.faction] for side in brief.sides},
    )
