"""The dearest request to each route of a campaign. A league's routes run the same views.

They run in order, since a later one may act on the round or the report that an earlier one made.
"""

from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks.stalls import largest
from benchmarks.stalls.measuring import Probe
from campaigns.accounts.models import User
from campaigns.rosters.operations import create_roster
from campaigns.seasons.models import Match
from engine.core.problems import MOST_POINTS, MOST_ROWS

API = "/api/v1/campaigns/{id}/"
PAGE = "/campaigns/{id}/"
FORCE, FORCE_PAGE = API + "forces/{entrant}/", PAGE + "forces/{entrant_id}/"
REPORT, REPORT_PAGE = API + "reports/{report}/", PAGE + "reports/{report_id}/"
WHY = {"reason": "x" * 250}


def long_campaign(member: User) -> Iterator[Probe]:
    season = largest.longest_campaign(member)
    first, second = season.entrants.all()[:2]
    report, last = season.reports.earliest("pk").pk, season.rounds.count()
    ids = {"id": season.pk, "number": last, "token": first.guest_token, "system": "hunt"}
    ids |= {"entrant": first.pk, "entrant_id": first.pk, "report": report, "report_id": report}
    ids |= {"sheet": "pairings", "kind": "xlsx", "file_kind": "csv"}
    veteran = User.objects.create(username="veteran")
    last_place = season.entrants.filter(pk=season.entrants.latest("pk").pk)
    last_place.update(player=veteran, guest="", guest_token="")
    ids |= {"username": veteran.username}
    # A caller's requests about a large season run one at a time, so most probes send only one.
    probe = partial(Probe, ids=ids, at_once=1)

    yield probe(f"GET {API}", at_once=3)
    for route in (
        *("/", "/campaigns/", "/leagues/ratings/", "/api/v1/ratings/{system}/?limit=500"),
        *("/members/{username}/", "/api/v1/members/{username}/"),
        "/api/v1/members/{username}/history/?limit=500",
        *("/api/v1/campaigns/", "/api/v1/duties/", "/api/v1/guests/{token}/"),
        *(f"{API}{part}/?limit=500" for part in ("forces", "rounds", "reports", "ledger")),
        *(f"{API}{part}/" for part in ("standings", "win-rates", "export/{sheet}/{kind}")),
        *(PAGE, FORCE_PAGE, REPORT_PAGE, f"{REPORT_PAGE}correct/", f"{REPORT}reverse/"),
        *(f"{PAGE}{part}/" for part in ("standings", "statistics", "ledger", "people", "rounds")),
        *(f"{PAGE}{part}/" for part in ("settings", "export/{sheet}/{file_kind}")),
        *(f"{API}calendar/", f"{PAGE}follow/", f"{PAGE}tv/", f"{PAGE}preview.png"),
    ):
        yield probe(f"GET {route}")

    def match() -> int:
        return Match.objects.get(round__season=season, round__number=last + 1, table=1).pk

    def seating() -> dict[str, Any]:
        seated = list(season.entrants.values_list("pk", flat=True))
        return {"tables": list(zip(seated[::2], seated[1::2], strict=False))}

    extra = {"scenario": "mission-1", "forces": [first.pk, second.pk], "winners": [first.pk]}
    yield probe(f"POST {API}reports/preview/", body=extra)
    yield probe(f"POST {API}reports/", body=extra)
    yield probe(f"POST {FORCE}points/", body=WHY | {"points": 1}, at_once=2)
    yield probe(f"POST {FORCE}withdraw/")
    yield probe(f"POST {FORCE}reinstate/")
    yield probe(f"POST {API}rounds/", body={})
    yield probe(f"PUT {API}draft/", body=seating)
    yield probe(f"GET {PAGE}rounds/{{number}}/", ids=ids | {"number": last + 1})
    yield probe(f"POST {API}draft/publish/")
    drawn = {"winners": []}
    yield probe(f"POST {API}matches/{{match}}/result/", ids=ids | {"match": match}, body=drawn)
    yield probe(f"POST {REPORT}reverse/", body=WHY)
    yield probe(f"PATCH {API}", body={"limit": 600, "public": False, "win_points": 5})


def horde_campaign(member: User) -> Iterator[Probe]:
    season = largest.horde_campaign(member)
    hive = create_roster(member, largest.long_hive(MOST_ROWS), MOST_POINTS).pk
    first, second = season.entrants.values_list("pk", flat=True)[:2]
    probe = partial(Probe, ids={"id": season.pk, "entrant": first, "kind": "pdf"}, at_once=1)
    mission = {"scenario": "custom", "files": {"mission": largest.MISSION.ljust(38_000, "#")}}
    new = {"name": "Sixty maps", "system": "hunt", "missions": [mission] * 60}

    yield probe("POST /api/v1/campaigns/", body=new, at_once=3)
    yield probe("POST /api/v1/campaigns/solo/", body={"system": "hunt", "roster": hive}, at_once=3)
    yield probe(f"GET {API}forces/?limit=500")
    yield probe(f"GET {FORCE}export/{{kind}}/")
    yield probe(f"GET {PAGE}reports/new/?scenario=custom&forces={first}&forces={second}")
    yield probe(f"POST {FORCE}roster/", body=WHY | {"roster": hive})
    swarm = {"units": [{"unit_id": "infant-warrior"}] * MOST_ROWS}
    yield probe(f"PUT {FORCE}refit/", body=swarm)
    yield probe(f"GET {FORCE_PAGE}refit/", ids={"id": season.pk, "entrant_id": first})
    yield probe(f"POST {FORCE}refit/save/", body=WHY, expected=[200, 400])
    yield probe(f"POST {API}forces/", body={"bot": "random", "faction": "aliens"})
    # These come last, because the worker then plays the round's games for the rest of the run.
    yield probe(f"POST {API}rounds/", body={"publish": True})
    matches = Match.objects.filter(round__season=season, is_bye=False)
    last = {"id": season.pk, "match": lambda: matches.latest("table").pk}
    yield probe(f"GET {API}matches/{{match}}/briefing/", ids=last)
    yield probe(f"GET {PAGE}matches/{{match_id}}/briefing/", ids=last | {"match_id": last["match"]})
    yield probe(f"POST {API}matches/{{match}}/play/", ids=last, at_once=2)
