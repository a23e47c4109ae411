"""The dearest request to each route outside seasons. Each function first stores what it needs."""

from collections.abc import Iterator
from typing import Any

import msgspec

from benchmarks.stalls import largest
from benchmarks.stalls.measuring import Probe
from campaigns.accounts.models import User
from campaigns.base.api.formats import MOST_VALUES
from campaigns.games.gamefile import MOST_BYTES
from campaigns.games.models import Game
from campaigns.games.queries.exports import export_game
from campaigns.games.queries.log import load
from campaigns.rosters.files.json_file import units_of
from campaigns.rosters.files.writing import write_roster
from campaigns.rosters.operations import create_roster
from engine.core.datafiles import MOST_CHARACTERS, MOST_NESTING
from engine.core.problems import MOST_POINTS, MOST_ROWS
from frontend.reference.links import cards_url

GAME = "/api/v1/games/{id}/"
ROSTER = "/api/v1/rosters/{id}/"


def long_game(member: User) -> Iterator[Probe]:
    game = largest.longest_game(member)
    ids, anyone = {"id": game.pk}, {"at_once": 20, "signed_in": False}
    yield Probe(f"GET {GAME}log/?views=true&limit=1000&seat=all", ids, **anyone)
    yield Probe(f"GET {GAME}chat/?limit=500", ids, **anyone)
    yield Probe(f"GET {GAME}stream/", ids, **anyone)
    yield Probe(f"GET {GAME}changes/?seat=all", ids, **anyone)
    yield Probe("GET /games/{id}/preview.png", ids, **anyone)
    yield Probe(f"GET {GAME}proof/", ids, **anyone)
    yield Probe(f"GET {GAME}timeline/", ids, at_once=2, signed_in=False)
    yield Probe(f"POST {GAME}review/", ids, {}, at_once=3)
    yield Probe(f"GET {GAME}review/", ids, **anyone)
    yield Probe(f"GET {GAME}export/", ids, signed_in=False)
    # The page and the API share one import, so the page is sent a file that fails only late.
    file = export_game(game)
    yield Probe("POST /api/v1/games/import/", body={"file": file}, at_once=1)
    cut_short = file.decode()[: MOST_BYTES // 2 - 1].encode("utf-16")
    yield Probe("POST /games/import/", body={"file": cut_short}, expected=[200])


def standing_orders(game: Game) -> Iterator[Probe]:
    """A refusal for want of anything to activate comes only after the game is loaded."""
    route, ids = f"{GAME}standing-orders/", {"id": game.pk}

    def plan() -> dict[str, Any]:
        seq = Game.objects.get(pk=game.pk).seq
        return {"seq": seq, "actions": [{"type": "activate", "figure": "1"}]}

    yield Probe(f"GET {route}", ids, at_once=20)
    yield Probe(f"POST {route}", ids, {"kind": "hold-sentries", "on": False})
    yield Probe(f"POST {route}rehearsal/", ids, {}, at_once=20, expected=[200, 400])
    yield Probe(f"POST {route}queue/", ids, plan, expected=[200, 400])
    yield Probe(f"POST {route}cancel/", ids, {})


def large_game(member: User) -> Iterator[Probe]:
    game = largest.horde_game(member)
    ids = {"id": game.pk}

    def next_move() -> dict[str, Any]:
        book = load(Game.objects.get(pk=game.pk))
        return {"seq": book.seq, "action": msgspec.to_builtins(book.question().options[-1])}

    seats = [{"seat": seat, "player": member.username} for seat in largest.HIVES]
    new = {"system": "hunt", "scenario": "custom", "seats": seats, "options": largest.HORDE_OPTIONS}
    yield Probe("POST /api/v1/games/", body=new, at_once=3)
    for _ in range(3):
        yield Probe(f"POST {GAME}actions/", ids, next_move)
    yield Probe(f"GET {GAME}", ids, at_once=20)
    yield Probe(f"GET {GAME}changes/", ids, at_once=20)
    yield Probe(f"POST {GAME}hint/", ids, {}, at_once=3)
    yield from standing_orders(game)
    yield Probe(f"POST {GAME}undo/", ids, lambda: {"seq": next_move()["seq"], "to": 1})
    yield Probe(f"POST {GAME}concede/", ids, {"seat": "aliens"})
    yield Probe(f"POST {GAME}void/", ids, {"reason": "x" * 300})
    yield Probe(f"POST {GAME}fork/", ids, {"at": 3, "seats": seats})
    yield Probe("GET /api/v1/games/?limit=500")


def rosters_and_files(member: User) -> Iterator[Probe]:
    widest = largest.widest_roster(member)
    file = largest.fill_shelves(member, widest)
    ids, shared = {"id": widest.pk}, {"token": widest.share_token}
    units = {"system": "hunt", "units": units_of(widest.force)}
    upload = {"system": "hunt", "file": write_roster(widest.force, "rosz")}
    yield Probe("GET /api/v1/rosters/?limit=500", at_once=3)
    yield Probe("POST /api/v1/rosters/", body=units, at_once=3)
    yield Probe(f"GET {ROSTER}", ids)
    yield Probe(f"PATCH {ROSTER}", ids, units, at_once=3)
    yield Probe("POST /api/v1/rosters/import/", body=upload, at_once=3)
    yield Probe("POST /api/v1/rosters/preview/", body=upload, at_once=3)
    yield Probe("POST /rosters/import/", body=upload, at_once=3)
    yield Probe(f"GET {ROSTER}export/{{kind}}/", ids | {"kind": "rosz"})
    yield Probe("GET /rosters/{id}/export/{kind}/", ids | {"kind": "xlsx"})
    printed = shared | {"kind": "pdf"}
    yield Probe("GET /rosters/shared/{token}/export/{kind}/", printed, at_once=2, signed_in=False)
    yield Probe("GET /rosters/shared/{token}/", shared, at_once=3, signed_in=False)
    yield Probe("GET /rosters/{id}/", ids, at_once=2)
    yield Probe("GET /rosters/", at_once=3)
    for roster, status in ((widest.force.roster, 400), (largest.most_varied_force(), 200)):
        lists = cards_url("hunt", [("Largest", roster)] * 3).partition("?")[2]
        route = f"GET /rules/{{system_id}}/cards/?{lists}"
        yield Probe(route, {"system_id": "hunt"}, at_once=2, signed_in=False, expected=[status])
    yield Probe("GET /games/new/")
    yield Probe("GET /campaigns/solo/", at_once=2)

    hive = {"id": create_roster(member, largest.long_hive(MOST_ROWS - 10), MOST_POINTS).pk}
    trial = {"roster": hive["id"], "scenarios": ["custom"], "factions": ["aliens", "marines"]}
    yield Probe("GET /rosters/{id}/test/", hive)
    yield Probe(f"POST {ROSTER}fill/", hive, {}, at_once=3)
    yield Probe("POST /api/v1/trials/", body=trial | {"games_each": 1}, at_once=3)
    yield Probe("GET /api/v1/trials/?limit=500")

    # Every line opens as many tables as the limit on nesting allows.
    lines = (f"k{n}" + ".a" * (MOST_NESTING - 1) + "=1\n" for n in range(MOST_CHARACTERS // 38))
    nested = {"system": "hunt", "key": "mission", "text": "".join(lines)}
    longest = nested | {"text": largest.LONGEST_MISSION}
    uploaded = {"kind": "hunt/mission", "file": nested["text"].encode()}
    yield Probe("POST /api/v1/library/check/", body=nested)
    yield Probe("POST /api/v1/library/", body=longest)
    yield Probe("PUT /api/v1/library/{id}/", {"id": file.pk}, longest)
    yield Probe("GET /api/v1/library/?limit=500", at_once=20)
    yield Probe("POST /workshop/", body=uploaded, expected=[200])
    yield Probe("GET /workshop/{id}/", {"id": file.pk})


def front_door(member: User) -> Iterator[Probe]:
    guess = {"login": member.username, "password": "x" * 100_000}
    yield Probe("POST /accounts/login/", body=guess, at_once=20, signed_in=False, expected=[200])
    yield Probe("GET /api/v1/schema/?format=yaml", at_once=3, signed_in=False)
    yield Probe("GET /api/v1/systems/", at_once=20, signed_in=False)
    yield Probe("GET /api/v1/rosters/catalogues/{system}/", {"system": "cardgame"}, at_once=20)
    yield Probe("GET /healthz", at_once=20, signed_in=False)
    yield Probe("POST /api/v1/tokens/", body={"name": [{}] * 600_000}, at_once=20, expected=[400])
    faulty = {"seats": [{}] * (MOST_VALUES - 1)}
    yield Probe("POST /api/v1/games/", body=faulty, at_once=3, expected=[400])
