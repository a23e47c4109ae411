"""List and standings pages' queries at ten times the data: `python -m benchmarks.queries`."""

import os
import tempfile
from typing import Any

PAGES = (
    "/",
    "/campaigns/",
    "/leagues/",
    "/leagues/ratings/",
    "/api/v1/leagues/",
    "/api/v1/duties/",
    *(
        f"{{{kind}}}{page}"
        for kind in ("league", "campaign")
        for page in ("", "standings/", "rounds/", "people/", "statistics/", "ledger/")
    ),
    *(f"/api/v1{{league}}{route}/" for route in ("standings", "entrants", "rounds", "reports")),
    "/api/v1{campaign}forces/",
)


def add_seasons(organiser: Any, scale: int) -> dict[str, str]:
    """Of each kind, `scale` seasons, the last with `4 * scale` players and two rounds."""
    from campaigns.accounts.models import User
    from campaigns.seasons.operations.acceptance import accept_place
    from campaigns.seasons.operations.entrants import Applicant, enter
    from campaigns.seasons.operations.online import publish_round
    from campaigns.seasons.operations.reports import report_result
    from campaigns.seasons.operations.rounds import draft_round
    from campaigns.seasons.operations.settings import create_season
    from campaigns.seasons.queries.report_checks import ReportRequest
    from campaigns.seasons.roles import Actor

    actor, paths = Actor(organiser), {}
    players = [User.objects.create_user(f"player-{scale}-{n}") for n in range(4 * scale)]
    for kind in "league", "campaign":
        for _ in range(scale):
            season = create_season(kind, "hunt", organiser, {"name": kind, "limit": 0})
        for player in players:
            place = enter(season, actor, Applicant(player=player.username, faction="marines"))
            accept_place(season, Actor(player), place.pk)
        for reported in True, False:
            draft_round(season, actor)
            for match in publish_round(season, actor).matches.all() if reported else ():
                report_result(
                    season, actor, ReportRequest(match=match.pk, winners=(match.entrants[0],))
                )
        paths[kind] = season.get_absolute_url()
    return paths


def count_queries(scales: tuple[int, ...] = (1, 10)) -> dict[str, list[int]]:
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from campaigns.accounts.models import User

    counts: dict[str, list[int]] = {page: [] for page in PAGES}
    for scale in scales:
        organiser, client = (
            User.objects.create_user(f"organiser-{scale}"),
            Client(SERVER_NAME="localhost"),
        )
        client.force_login(organiser)
        paths = add_seasons(organiser, scale)
        for page in PAGES:
            with CaptureQueriesContext(connection) as queries:
                reply = client.get(page.format(**paths))
            assert reply.status_code == 200, (page, reply.status_code)
            counts[page].append(len(queries))
    return counts


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            THESEUS_DATA_DIR=folder, DJANGO_SETTINGS_MODULE="campaigns.service.settings"
        )
        for name in "DATABASE_URL", "REDIS_URL":
            os.environ.pop(name, None)
        import django

        django.setup()
        from campaigns.base.database import prepare_database

        prepare_database()
        counts = count_queries()
    print(f"{'page':40} {'x1':>4} {'x10':>4}")
    for page, (small, large) in counts.items():
        print(f"{page:40} {small:4} {large:4}")
    return int(any(small != large for small, large in counts.values()))


if __name__ == "__main__":
    raise SystemExit(main())
