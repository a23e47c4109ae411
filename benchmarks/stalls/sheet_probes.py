"""The dearest requests of an organiser's work in bulk, in a campaign that they fill themselves."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from benchmarks.stalls.measuring import Probe
from benchmarks.stalls.season_probes import API, PAGE
from campaigns.accounts.models import User
from campaigns.seasons.operations.entrants import MOST_ENTRANTS
from campaigns.seasons.operations.nights import MOST_IN_A_NIGHT
from campaigns.seasons.operations.settings import create_season
from campaigns.seasons.sheets.reading import MOST_RESULTS


def largest_sheets(member: User) -> Iterator[Probe]:
    season = create_season("campaign", "hunt", member, {"name": "Sheets", "format": "open"})
    probe = partial(Probe, ids={"id": season.pk}, at_once=1)
    names = [f"{'Guest of the club ' * 5}{number}" for number in range(MOST_ENTRANTS)]

    def sheet(ending: str = "") -> dict[str, bytes]:
        pairs = ((names[n % len(names)], names[(n + 1) % len(names)]) for n in range(MOST_RESULTS))
        rows = (f"{one}{ending},{other},Draw" for one, other in pairs)
        return {"file": "\n".join(["Player 1,Player 2,Winner", *rows]).encode()}

    def night() -> dict[str, Any]:
        game = {"entrants": list(season.entrants.values_list("pk", flat=True)[:2]), "winners": []}
        return {"results": [game] * MOST_IN_A_NIGHT}

    def last_import() -> dict[str, int]:
        return {"id": season.entries.filter(text__contains="SheetImported").latest("seq").seq}

    yield probe(f"POST {API}guests/", body={"names": names})
    yield probe(f"GET {API}guests/?limit=500")
    yield probe(f"GET {PAGE}guests/")
    # Every row names someone unknown, whose nearest name is then sought.
    yield probe(f"POST {API}import/preview/", body=sheet("x"), expected=[400])
    yield probe(f"POST {PAGE}import/", body=sheet())
    yield probe(f"POST {API}import/", body=sheet())
    yield probe(f"GET {PAGE}night/")
    yield probe(f"POST {API}night/", body=night)
    yield probe(f"POST {API}import/reverse/", body=last_import)
    yield probe(f"POST {PAGE}import/reverse/", body=last_import)
    yield probe(f"POST {API}copy/", body={"name": "Next", "veterans": True})
    yield probe(f"POST {PAGE}next/", body={"name": "Next"})
