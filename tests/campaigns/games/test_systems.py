"""Each real game, through the same storage and API as the toy one."""

from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from campaigns.games.operations.bot_turns import play_out
from campaigns.rosters.operations import create_roster
from engine.core.roster import Roster
from engine.systems import SYSTEMS
from tests.campaigns.games.conftest import Table


@pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS.keys())
def test_a_game_is_played_undone_finished_imported_and_forked(api, ripley, system):
    scenario = next(iter(system.scenarios.values()))
    mine, *others = scenario.default_seats
    seats = [{"seat": mine, "player": "ripley"}, *({"seat": s, "bot": "random"} for s in others)]
    body = {"system": system.id, "scenario": scenario.id, "seats": seats}
    shown = api(ripley).post("/api/v1/games/", body | {"options": {"turn_limit": 2}}).json()
    table = Table(api, shown["id"])
    play_out(table.game)
    before = table.see(ripley)
    table.play(ripley)
    assert table.post(ripley, "undo/", {"seq": table.game.seq}).json()["view"] == before["view"]
    table.post(ripley, f"seats/{mine}/", {"bot": "random"})
    play_out(table.game)

    file = SimpleUploadedFile("game.json", table.get(ripley, "export/").content)
    imported = api(ripley).post("/api/v1/games/import/", {"file": file}, format="multipart")
    copy = Table(api, imported.json()["id"])
    fork = copy.post(ripley, "fork/", {"at": before["seq"]}).json()

    assert (
        copy.get(ripley, "timeline/").json()
        == table.get(ripley, "timeline/", seat="spectator").json()
    )
    assert (fork["view"], fork["actions"]) == (before["view"], before["actions"])
    call_command("verify")


def test_a_seat_fields_only_a_legal_roster_of_the_callers_own(api, client, ripley, hicks):
    legal = SYSTEMS["hunt"].forces.fill(Roster("hunt", name="Hive"), "aliens", 300, Random(1))
    hive, too_dear = create_roster(ripley, legal, 300), create_roster(ripley, legal, 100)

    def begin(user, roster, seat="aliens"):
        seats = [{"seat": seat, "bot": "random", "roster": roster.pk}]
        seats.append({"seat": "predators", "bot": "random"})
        body = {"system": "hunt", "scenario": "mission-1", "seats": seats}
        return api(user).post("/api/v1/games/", body)

    assert begin(ripley, hive).status_code == 201
    assert "cannot be fielded" in begin(ripley, too_dear).json()["detail"]
    assert "needs a force of" in begin(ripley, hive, "marines").json()["detail"]
    assert "no roster" in begin(hicks, hive).json()["detail"]
    client.force_login(ripley)
    form = client.get(f"/games/new/?system=hunt&roster={hive.pk}").context["form"]
    assert [seat.faction for seat in form.seats] == ["aliens", "marines", "predators"]
    assert form["force_0"].value() == f"roster:{hive.pk}"
