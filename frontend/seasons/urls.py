from django.urls import URLPattern, URLResolver, include, path

from frontend.seasons import (
    appointments,
    attendance,
    briefings,
    challenges,
    consents,
    counters,
    entrants,
    guest_links,
    importing,
    next_season,
    night,
    organising,
    overview,
    people,
    profiles,
    ratings,
    refits,
    reports,
    rounds,
    solo,
    war,
)
from frontend.seasons.dead_links import explaining


def _season_urls(kind: str, entrants_word: str) -> list[URLPattern | URLResolver]:
    """The routes under `campaigns/` or `leagues/`."""
    entrant = f"{entrants_word}/<int:entrant_id>/"
    report = "reports/<int:report_id>/"
    within: list[URLPattern] = [
        path("", overview.overview),
        path("standings/", overview.standings),
        path("counters/", counters.counters_page),
        path("map/", war.map_page),
        path("map/team/", war.change_team),
        path("sector/", war.pick_sector),
        path("matches/<int:match_id>/sector/", war.pick_sector),
        path("statistics/", overview.statistics),
        path("ledger/", overview.ledger),
        path("export/<slug:sheet>/<slug:file_kind>/", overview.export),
        path("settings/", organising.settings),
        path("organisers/add/", organising.change_organisers, {"add": True}),
        path("organisers/remove/", organising.change_organisers, {"add": False}),
        path("close/", organising.end_or_reopen, {"closed": True}),
        path("reopen/", organising.end_or_reopen, {"closed": False}),
        path("delete/", organising.delete),
        path("restore/", organising.restore),
        path(f"{entrant}away/", attendance.away),
        path(f"{entrant}remove/", attendance.remove),
        path(f"{entrant}challenge/", challenges.new_challenge),
        path("challenges/<int:challenge_id>/accept/", challenges.answer, {"accept": True}),
        path("challenges/<int:challenge_id>/decline/", challenges.answer, {"accept": False}),
        path("rounds/<int:number>/take-back/", rounds.take_back),
        path("matches/<int:match_id>/postpone/", rounds.set_postponed, {"postponed": True}),
        path("matches/<int:match_id>/resume/", rounds.set_postponed, {"postponed": False}),
        path("matches/<int:match_id>/time/", appointments.match_time),
        path("people/", people.people),
        path("guests/", guest_links.guest_links),
        path("import/", importing.upload),
        path("import/reverse/", importing.take_back),
        path("night/", night.night),
        path("next/", next_season.next_season),
        path("invitation/", people.replace_invitation),
        path(entrant, entrants.entrant_page),
        path(f"{entrant}upgrade/", entrants.upgrade),
        path(f"{entrant}refit/", refits.builder),
        path(f"{entrant}refit/save/", refits.save),
        path(f"{entrant}copy/", entrants.copy),
        path(f"{entrant}export/<slug:file_kind>/", entrants.export),
        *(path(f"{entrant}{b}/", entrants.press, {"button": b}) for b in entrants.BUTTONS),
        path("rounds/", rounds.round_list),
        path("rounds/<int:number>/", rounds.round_page),
        path("rounds/<int:number>/deadline/", rounds.set_deadline),
        path("rounds/<int:number>/report/", reports.report_mission),
        path("draft/", rounds.pair),
        path("draft/publish/", rounds.publish),
        path("draft/discard/", rounds.discard),
        path("briefing/", briefings.briefing),
        path("matches/<int:match_id>/briefing/", briefings.briefing),
        path("play/", rounds.play),
        path("matches/<int:match_id>/play/", rounds.play),
        path("matches/<int:match_id>/report/", reports.report_match),
        path("reports/new/", reports.report_game),
        path(report, reports.report_page),
        path(f"{report}correct/", reports.correct),
        path(f"{report}confirm/", reports.confirm),
        path(f"{report}keep/", reports.keep),
        path("rounds/<int:number>/again/", reports.pair_knockout_again),
        path(f"{entrant}accept/", consents.accept),
        path(f"{entrant}decline/", consents.decline),
        path("rated/", consents.rate),
        *(path(f"{report}{r}/", reports.rule, {"ruling": r}) for r in reports.RULINGS),
    ]
    return [
        path(f"{kind}s/", organising.season_list, {"kind": kind}, name="list"),
        path(f"{kind}s/new/", organising.new_season, {"kind": kind}, name="new"),
        path(f"{kind}s/<int:id>/", include(within), {"kind": kind}),
    ]


_links = [
    path("join/<slug:token>/", explaining(people.join, "invitation"), name="join"),
    path("guest/<slug:token>/", explaining(people.guest, "guest"), name="guest"),
    path("guest/<slug:token>/claim/", explaining(people.claim, "guest"), name="claim"),
    path("members/<str:username>/", profiles.profile, name="member"),
]
_campaigns = [path("campaigns/solo/", solo.solo, name="solo"), *_season_urls("campaign", "forces")]
_leagues = [
    path("leagues/ratings/", ratings.ratings, name="ratings"),
    *_season_urls("league", "entrants"),
]
urlpatterns = [
    path("", include((_links, "seasons"))),
    path("", include((_campaigns, "campaigns"))),
    path("", include((_leagues, "leagues"))),
]
