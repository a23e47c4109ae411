"""One campaign's pages on a site of 10 seasons and of 100: `python -m benchmarks.history`.

The other seasons are the dearest kind for it. The same twelve members played in them all, and each
has its result dated after the campaign's own. Both sites are kept, and their pages are timed in
turn, so that a change in the machine's speed falls on both alike.
"""

import shutil
import statistics
import time
from random import Random

from benchmarks.scratch_site import FOLDER  # isort: skip

from django.conf import settings
from django.db import connection
from django.test import Client

from campaigns.accounts.models import User
from campaigns.seasons.models import Season
from campaigns.seasons.operations.acceptance import accept_place
from campaigns.seasons.operations.entrants import Applicant, enter
from campaigns.seasons.operations.online import pair_round
from campaigns.seasons.operations.reports import report_result
from campaigns.seasons.operations.settings import create_season
from campaigns.seasons.queries.report_checks import ReportRequest
from campaigns.seasons.roles import Actor
from campaigns.seasons.tasks import refresh_caches

SIZES = (10, 100)
FORCES = 12
ROUNDS = 5
REPEATS = 21
TARGET = 1.3


def add_season(kind: str, organiser: User, players: list[User], rng: Random) -> Season:
    """A campaign is left half way through its missions, and a league is played to its end."""
    actor = Actor(organiser)
    season = create_season(kind, "hunt", organiser, {"name": kind, "round_count": ROUNDS})
    for place, player in enumerate(players):
        faction = list(season.rules.factions)[place % 3]
        entrant = enter(season, actor, Applicant(player=player.username, faction=faction))
        accept_place(season, Actor(player), entrant.pk)
    for _ in range(ROUNDS):
        for match in pair_round(season, actor).matches.all():
            asked = ReportRequest(match=match.pk, winners=(rng.choice(match.entrants),))
            report_result(season, actor, asked)
    return season


def pages_of(campaign: Season) -> list[str]:
    base, force, report = (
        campaign.get_absolute_url(),
        *(rows.all()[0].pk for rows in (campaign.entrants, campaign.reports)),
    )
    tabs = "", "standings/", "rounds/", "people/", "statistics/", "ledger/", "settings/"
    within = *tabs, f"forces/{force}/", f"reports/{report}/"
    api = (f"/api/v1{base}{route}" for route in ("", "forces/", "standings/"))
    return ["/", "/campaigns/", "/api/v1/duties/", *(base + page for page in within), *api]


def use_site(size: int) -> None:
    connection.close()
    connection.settings_dict["NAME"] = FOLDER / f"{size}.sqlite3"


def keep_site(size: int) -> None:
    refresh_caches()
    connection.close()
    shutil.copy(settings.DATABASES["default"]["NAME"], FOLDER / f"{size}.sqlite3")


def main() -> int:
    rng, organiser = Random(0), User.objects.create_user("organiser")
    players = [User.objects.create_user(f"player-{n}") for n in range(FORCES)]
    client = Client(SERVER_NAME="localhost")
    client.force_login(organiser)
    pages = pages_of(add_season("campaign", organiser, players, rng))
    for size in SIZES:
        while Season.objects.count() < size:
            add_season("league", organiser, players, rng)
        keep_site(size)

    times: dict[tuple[str, int], list[float]] = {(p, size): [] for p in pages for size in SIZES}
    for _ in range(REPEATS):
        for size in SIZES:
            use_site(size)
            assert Season.objects.count() == size
            for page in pages:
                started = time.process_time()
                reply = client.get(page)
                times[page, size].append(1000 * (time.process_time() - started))
                assert reply.status_code == 200, (page, reply.status_code)

    print(f"{'median processor time, ms':36} {SIZES[0]:>7} {SIZES[1]:>7} {'ratio':>6}")
    worst = 0.0
    for page in pages:
        small, large = (statistics.median(times[page, size]) for size in SIZES)
        worst = max(worst, large / small)
        print(f"{page:36} {small:7.1f} {large:7.1f} {large / small:6.2f}")
    print(f"The worst ratio is {worst:.2f}; the target is {TARGET}.")
    return int(worst > TARGET)


if __name__ == "__main__":
    raise SystemExit(main())
