"""The routes that no probe tries, each with its reason, and the check that none is forgotten."""

import re
from collections.abc import Iterable, Iterator

from tests.releases.surface import routes

# In each list, a line is one route. `S` stands for a campaign's own path.
CHEAP = {
    "It reads or writes a few rows of a bounded size, or none.": """
        GET /api/v1/docs/
        GET /api/v1/me/
        GET /api/v1/tokens/
        DELETE /api/v1/tokens/{pk}/
        POST /api/v1/games/{id}/chat/
        GET /api/v1/games/{id}/pulse/
        POST /api/v1/games/{id}/hide/
        GET /api/v1/library/{id}/
        DELETE /api/v1/library/{id}/
        POST /api/v1/library/{id}/share/
        DELETE /api/v1/library/{id}/share/
        DELETE /api/v1/rosters/{id}/
        DELETE /api/v1/rosters/{id}/share/
        GET /api/v1/me/webhooks/
        POST /api/v1/me/webhooks/
        GET /api/v1/me/webhooks/{webhook}/
        DELETE /api/v1/me/webhooks/{webhook}/
        POST /api/v1/me/webhooks/{webhook}/test/
        /accounts/webhooks/
        /accounts/webhooks/{webhook_id}/
        /factions.css
        /trackers/
        /trackers/worker.js
        /trackers/join/{token}/
        /trackers/{id}/link/
        /welcome/{token}/
        /accounts/
        /accounts/tokens/
        /accounts/tokens/{pk}/revoke/
        /accounts/logout/
        /accounts/inactive/
        /accounts/password/reset/
        /accounts/password/reset/sent/
        /accounts/password/reset/key/done/
        /games/
        /games/public/
        /games/open/
        /games/hidden/
        /games/{id}/answer/
        /games/{id}/hide/
        /games/join/{token}/
        /games/{id}/
        /games/{id}/replay/
        /workshop/{id}/download/
        /workshop/{id}/delete/
        /workshop/{id}/share/
        /rosters/{id}/clone/
        /rosters/{id}/delete/
        /rosters/shared/{token}/clone/
    """,
    "It works only on what Theseus itself ships: starter forces and built-in files.": """
        /games/quick/
        /rules/
        /rules/{system_id}/
        /rules/{system_id}/sheets/
        /rosters/new/
        /rosters/new/{system}/{starter}/
        /workshop/new/{system}/{key}/
        /workshop/built-in/{system}/{id}/
        /workshop/built-in/{system}/{id}/download/
    """,
    "Only the site's owner may use it.": """
        /site/
        /site/mail/
        /site/mail/test/
        /site/mail/retry/
        /site/mail/{pk}/retry/
        /site/mail/dismiss/
        /site/signup/
        /site/invitations/
        /site/invitations/{pk}/withdraw/
        /site/members/{pk}/reset/
    """,
    "Its cost is that of hashing a password, which the probe of signing in measures.": """
        /accounts/signup/
        /accounts/password/change/
        /accounts/password/set/
        /accounts/^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$
    """,
    "It writes a row or an undo and replies with the game, as the probes of void and undo do.": """
        POST /api/v1/games/join/
        POST /api/v1/games/{id}/accept/
        POST /api/v1/games/{id}/decline/
        POST /api/v1/games/{id}/withdraw/
        POST /api/v1/games/{id}/listing/
        PATCH /api/v1/games/{id}/
        POST /api/v1/games/{id}/seats/{seat}/
        POST /api/v1/games/{id}/undo/answer/
        POST /api/v1/games/{id}/void/agree/
        POST /api/v1/games/{id}/contest/
        POST /api/v1/games/{id}/orders/done/
        POST /api/v1/games/{id}/bot-dice/
    """,
    "It loads one position and makes or lists moves in it, as the probe of an action does.": """
        POST /api/v1/games/{id}/rolls/
        GET /api/v1/games/{id}/corrections/
        POST /api/v1/games/{id}/corrections/
    """,
    "It does the work of the probe of a fork, or of the probe of one's own list of games.": """
        POST /api/v1/games/{id}/rematch/
        GET /api/v1/games/open/
    """,
    "It writes one row and replies with the roster, as the probe that saves a roster does.": """
        POST /api/v1/rosters/{id}/clone/
        POST /api/v1/rosters/{id}/reprice/
        POST /api/v1/rosters/{id}/share/
    """,
    "It shows or stops one test, of which the probe of the list of tests shows several.": """
        GET /api/v1/trials/{pk}/
        POST /api/v1/trials/{pk}/stop/
        /rosters/trials/{id}/
        /rosters/trials/{id}/stop/
    """,
    "It loads the season and shows a part of what a probed route shows.": """
        GET /api/v1/S/duties/
        GET /api/v1/S/forces/{entrant}/units/{unit}/
        /S/forces/{entrant_id}/units/{key}/
        GET /api/v1/S/counters/
        GET /api/v1/S/map/
        GET /api/v1/S/map/stakes/
        GET /api/v1/S/challenges/
        GET /api/v1/S/forces/{entrant}/opponents/
        GET /api/v1/S/forces/{entrant}/
        GET /api/v1/S/forces/{entrant}/refit/
        GET /api/v1/S/briefing/
        /S/briefing/
        /S/map/
        GET /api/v1/S/reports/{report}/
        GET /api/v1/S/rounds/{number}/
        /guest/{token}/
        /calendar/{token}/season.ics
        /S/season.ics
        /tv/{token}/
        /tv/{token}/slides/
        /S/tv/slides/
        /S/reports/{report_id}/preview.png
        /S/forces/{entrant_id}/preview.png
        GET /api/v1/S/webhooks/
        GET /api/v1/S/webhooks/{webhook}/
    """,
    "It loads the season and writes a few rows, as the probe of extra points does.": """
        POST /api/v1/guests/{token}/claim/
        POST /api/v1/S/invitation/
        POST /api/v1/S/organisers/
        DELETE /api/v1/S/organisers/{username}/
        POST /api/v1/S/close/
        POST /api/v1/S/reopen/
        DELETE /api/v1/S/
        POST /api/v1/S/restore/
        DELETE /api/v1/S/forces/{entrant}/
        POST /api/v1/S/forces/{entrant}/away/
        DELETE /api/v1/S/rounds/{number}/
        POST /api/v1/S/matches/{match}/postpone/
        DELETE /api/v1/S/matches/{match}/postpone/
        POST /api/v1/S/challenges/
        POST /api/v1/S/counters/
        DELETE /api/v1/S/counters/
        POST /api/v1/S/forces/{entrant}/counters/
        POST /api/v1/S/titles/
        PUT /api/v1/S/map/sectors/{sector}/boon/
        PUT /api/v1/S/sector/
        PUT /api/v1/S/matches/{match}/sector/
        POST /api/v1/S/challenges/{challenge}/accept/
        POST /api/v1/S/challenges/{challenge}/decline/
        PATCH /api/v1/S/forces/{entrant}/
        POST /api/v1/S/forces/{entrant}/adjust/
        POST /api/v1/S/forces/{entrant}/approve/
        POST /api/v1/S/forces/{entrant}/guest-link/
        POST /api/v1/S/forces/{entrant}/upgrade/
        DELETE /api/v1/S/forces/{entrant}/refit/
        POST /api/v1/S/forces/{entrant}/keep/
        PATCH /api/v1/S/rounds/{number}/
        DELETE /api/v1/S/draft/
        POST /api/v1/S/reports/{report}/dispute/
        /guest/{token}/claim/
        /S/organisers/add/
        /S/organisers/remove/
        /S/close/
        /S/reopen/
        /S/delete/
        /S/restore/
        /S/forces/{entrant_id}/away/
        /S/forces/{entrant_id}/remove/
        /S/forces/{entrant_id}/challenge/
        /S/challenges/{challenge_id}/accept/
        /S/challenges/{challenge_id}/decline/
        /S/rounds/{number}/take-back/
        /S/matches/{match_id}/postpone/
        /S/matches/{match_id}/resume/
        /S/matches/{match_id}/time/
        PUT /api/v1/S/matches/{match}/time/
        /S/invitation/
        /S/counters/
        /S/map/team/
        /S/sector/
        /S/matches/{match_id}/sector/
        /S/forces/{entrant_id}/approve/
        /S/forces/{entrant_id}/copy/
        /S/forces/{entrant_id}/keep/
        /S/forces/{entrant_id}/refit/discard/
        /S/forces/{entrant_id}/guest-link/
        /S/forces/{entrant_id}/upgrade/
        /S/rounds/{number}/deadline/
        /S/draft/discard/
        /S/reports/{report_id}/dispute/
        /S/reports/{report_id}/reject/
        POST /api/v1/S/reports/{report}/ask/
        DELETE /api/v1/S/reports/{report}/ask/
        POST /api/v1/S/forces/{entrant}/accept/
        POST /api/v1/S/rated/
        /S/reports/{report_id}/ask/
        /S/reports/{report_id}/keep/
        /S/forces/{entrant_id}/accept/
        /S/rated/
        POST /api/v1/S/webhooks/
        PATCH /api/v1/S/webhooks/{webhook}/
        DELETE /api/v1/S/webhooks/{webhook}/
        POST /api/v1/S/webhooks/{webhook}/test/
        POST /api/v1/S/passes/{purpose}/
        DELETE /api/v1/S/passes/{purpose}/
        /S/webhooks/
        /S/webhooks/{webhook_id}/
        /S/passes/calendar/
        /S/passes/tv/
    """,
    "It reads or writes a few rows of a story, as the probe of a write-up does.": """
        GET /api/v1/S/story/
        PATCH /api/v1/S/story/
        GET /api/v1/S/briefings/
        PUT /api/v1/S/briefings/{number}/
        POST /api/v1/S/news/
        GET /api/v1/S/news/{news}/
        PATCH /api/v1/S/news/{news}/
        DELETE /api/v1/S/news/{news}/
        GET /api/v1/S/reports/{report}/write-ups/
        PATCH /api/v1/S/write-ups/{write_up}/
        DELETE /api/v1/S/write-ups/{write_up}/
        GET /api/v1/S/reports/{report}/photos/
        GET /api/v1/S/photos/
        PATCH /api/v1/S/photos/{photo}/
        DELETE /api/v1/S/photos/{photo}/
        GET /api/v1/S/forces/{entrant}/story/
        PATCH /api/v1/S/forces/{entrant}/story/
        POST /api/v1/S/awards/
        DELETE /api/v1/S/awards/{award}/
        /S/awards/{award_id}/remove/
        /S/story/
        /S/briefings/{number}/
        /S/forces/{entrant_id}/story/
        /S/reports/{report_id}/write-ups/
        /S/write-ups/{write_up_id}/edit/
        /S/write-ups/{write_up_id}/remove/
        /S/news/new/
        /S/news/{news_id}/
        /S/news/{news_id}/edit/
        /S/news/{news_id}/pin/
        /S/news/{news_id}/unpin/
        /S/news/{news_id}/remove/
        /S/photos/
        /S/photos/{photo_id}/
        /S/photos/{photo_id}/remove/
        /photos/{name}/large.jpg
        /photos/{name}/small.jpg
        /^colours/(?P<digits>[0-9a-f]{6})\\.css\\Z
    """,
    "It loads one position of a game, as the probe that reads a game does.": """
        /boards/{report_id}.svg
    """,
    "It does a part of the work of a probed route of the fullest tracker, or of a briefing.": """
        GET /api/v1/trackers/
        DELETE /api/v1/trackers/{id}/
        POST /api/v1/trackers/{id}/reopen/
        POST /api/v1/trackers/{id}/link/
        GET /api/v1/S/trackers/
        POST /api/v1/S/trackers/
        /S/trackers/new/
        /trackers/new/
        /trackers/{id}/sync/
        /trackers/{id}/reopen/
        /trackers/{id}/discard/
    """,
    "It counts one result, as the probe of a match's result does.": """
        POST /api/v1/S/reports/{report}/confirm/
        POST /api/v1/S/reports/{report}/settle/
        /S/reports/{report_id}/confirm/
        /S/reports/{report_id}/uphold/
    """,
    "It shows the form of a battle, as the probe of a new report does.": """
        /S/rounds/{number}/report/
        /S/matches/{match_id}/report/
    """,
    "It calls the same operation as a route of the API that is probed.": """
        POST /api/v1/invitations/{token}/
        POST /api/v1/S/play/
        /join/{token}/
        /campaigns/new/
        /S/banner/
        /S/forces/{entrant_id}/portrait/
        /S/reports/{report_id}/photos/
        /S/forces/{entrant_id}/export/{file_kind}/
        /S/forces/{entrant_id}/refit/save/
        /S/forces/{entrant_id}/withdraw/
        /S/forces/{entrant_id}/reinstate/
        /S/draft/
        /S/draft/publish/
        /S/play/
        /S/matches/{match_id}/play/
        /S/reports/{report_id}/reverse/
        POST /api/v1/S/forces/{entrant}/decline/
        /S/forces/{entrant_id}/decline/
        POST /api/v1/S/rounds/{number}/again/
        /S/rounds/{number}/again/
    """,
}


def site_routes() -> Iterator[str]:
    """Each route of the API with each of its methods, and each page by its path alone."""
    for path, about in routes().items():
        path = "/" + re.sub(r"<\w+:(\w+)>", r"{\1}", path)
        if path.startswith("/api/"):
            methods = sorted(set(about["methods"]) - {"head", "options"})
            yield from (f"{method.upper()} {path}" for method in methods)
        else:
            yield path


def unaccounted(probed: Iterable[str]) -> list[str]:
    """A line for each route that is neither probed nor listed, and for each stale listing."""
    tried = {route.partition("?")[0] for route in probed}
    tried |= {route.split()[1] for route in tried}
    lines = "\n".join(CHEAP.values()).replace("/S/", "/campaigns/{id}/").splitlines()
    listed = {line.strip() for line in lines} - {""}
    known, real = tried | listed, list(site_routes())
    return [
        f"{route} is neither probed nor listed as cheap."
        for route in real
        if known.isdisjoint((route, _as_a_campaign(route)))
    ] + [f"{route} is listed as cheap, but is no route." for route in sorted(listed - set(real))]


def _as_a_campaign(route: str) -> str:
    """A league's routes run a campaign's views, with no levels to fold."""
    return route.replace("/leagues/", "/campaigns/").replace("/entrants/", "/forces/")
