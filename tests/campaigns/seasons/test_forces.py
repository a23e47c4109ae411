"""Editing a force in place, lists that follow, and mending what was entered for a force."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from campaigns.seasons.models import Report
from tests.campaigns.seasons.club import HIVE, MARINES, PREDATORS, SQUAD, Club, saved


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


def text_of(client, path):
    reply = client.get(path)
    assert reply.status_code == 200
    return reply.content.decode()


def ledger(club):
    return [line["text"] for line in club.get("ledger/")["results"]]


def duty_kinds(club, entrant):
    return {d["kind"] for d in club.get("duties/")["results"] if d["entrant"] == entrant}


def promote(club, force, name, level=2, **more):
    track = club.unit(force, name)["id"]
    club.post(f"forces/{force}/adjust/", track=track, level=level, reason="Late", **more)
    return track


def days_ago(days):
    return timezone.now() - timedelta(days=days)


@pytest.fixture
def rising(api, bishop):
    """After one mission at 250 points, Newt's Marines have a limit of 400 and a veteran squad."""
    club = Club(api, bishop, "campaigns", limits=[250, 400])
    club.marines, club.hive = club.add(MARINES, guest="Newt"), club.add(HIVE, bot="random")
    kills = club.kills(club.marines, "Squad", club.hive, "Infants", 8)
    club.report(1, [club.marines, club.hive], [club.marines], [kills])
    club.guest, club.force = Client(), f"forces/{club.marines}/"
    club.guest.get(f"/guest/{club.get(club.force)['guest_token']}/")
    club.builder = f"{club.page}{club.force}refit/"
    return club


def test_a_guest_spends_new_points_in_the_builder_as_one_refit(rising):
    guest, before = rising.guest, ledger(rising)
    spend = next(d for d in rising.get("duties/")["results"] if d["kind"] == "spend")
    assert spend["path"] == rising.builder
    squad = rising.unit(rising.marines, "Squad")["id"]
    for command in f"more {squad} sergeant", f"add {SQUAD.unit}", "add power-loader", "undo":
        assert guest.post(rising.builder, {"do": command}).status_code == 302
    assert "/ 400" in text_of(guest, rising.builder)
    assert (ledger(rising), len(rising.get(rising.force)["units"])) == (before, 2)

    for _ in "12":
        guest.post(rising.builder + "save/")
    units = rising.get(rising.force)["units"]
    assert [(u["level"], u["options"]) for u in units[1:]] == [(2, {"sergeant": 1}), (1, {})]
    assert len(ledger(rising)) == len(before) + 1
    assert "spend" not in duty_kinds(rising, rising.marines)


def test_experience_follows_the_unit_and_cannot_be_typed_in_or_copied(rising):
    squad = rising.unit(rising.marines, "Squad")["id"]
    captain = rising.unit(rising.marines, "Captain")["id"]
    rising.guest.post(rising.builder, {"do": f"experience {captain}", "level": 4})
    for command in f"copy {squad}", f"remove {squad}":
        rising.guest.post(rising.builder, {"do": command})
    assert [track["name"] for track in rising.get(rising.force + "refit/")["leaving"]] == ["Squad"]
    assert "lose their experience" in text_of(rising.guest, rising.builder)
    assert [unit["level"] for unit in rising.post(rising.force + "refit/save/")["units"]] == [1, 1]


def test_the_api_takes_back_the_units_that_it_gave(rising):
    route = rising.force + "refit/"
    units = rising.get(route)["units"]
    assert not rising.send("put", route, units=units).json()["changed"]
    for wrong, words in (
        (units[1], "given twice"),
        ({"id": units[1]["id"][::-1], "unit_id": SQUAD.unit}, "of this force"),
        ({"unit_id": "stalker"}, "One faction"),
        ({"unit_id": "tank"}, "not in the catalogue"),
    ):
        assert words in rising.send("put", route, units=[*units, wrong]).content.decode()
    assert rising.send("put", route, units=[{"unit_id": "stalker"}]).status_code == 400
    too_many = [*units, *[{"unit_id": SQUAD.unit}] * 3]
    problems = rising.send("put", route, units=too_many).json()["problems"]
    assert "over the limit of 400" in problems[0]
    assert "at 400 points" in rising.refusal(route + "save/")
    assert rising.send("delete", route).status_code == 204
    assert rising.get(route)["units"] == units


def test_a_force_can_be_kept_as_it_is_unless_it_no_longer_fits(rising):
    before = rising.get(rising.force)["units"]
    for _ in "12":
        rising.guest.post(f"{rising.page}{rising.force}keep/")
    assert rising.get(rising.force)["units"] == before
    assert "spend" not in duty_kinds(rising, rising.marines)
    assert sum("kept as it was" in line for line in ledger(rising)) == 1
    rising.send("patch", "", limits=[250, 150])
    assert "must be refitted" in rising.refusal(rising.force + "keep/")


def test_a_locked_force_has_no_builder(campaign, ripley):
    force = f"forces/{campaign.join(ripley, MARINES)}/"
    assert campaign.send("put", force + "refit/", by=ripley, units=[]).status_code == 403
    assert "refit/" not in text_of(signed_in(ripley), campaign.page + force)


def test_a_bot_spends_its_points_as_its_game_is_set_up(api, bishop):
    club = Club(api, bishop, "campaigns", limits=[250, 400])
    marines, hive = club.add(MARINES), club.add(HIVE, bot="random")
    club.report(1, [marines, hive], [hive], by_objective=True)
    before = club.get(f"forces/{hive}/refit/")
    club.post("play/")
    after = club.get(f"forces/{hive}/refit/")
    assert before["points"] <= 250 < after["points"] <= 400
    assert {unit["id"] for unit in before["units"]} <= {unit["id"] for unit in after["units"]}
    assert club.level(hive, "Infants") == 2


def test_a_faction_on_the_pages_invents_no_army_unless_asked_or_for_a_bot(campaign, bishop):
    for number, (who, choice) in enumerate(
        [("guest", "faction"), ("guest", "random"), ("bot:random", "faction")]
    ):
        sent = {"who": who, "player": f"Guest {number}", "roster": f"{choice}:aliens"}
        signed_in(bishop).post(campaign.page + "people/", sent)
    campaign.post("forces/", guest="Old", faction="aliens")
    campaign.post("forces/", guest="New", faction="aliens", list_to_follow=True)
    forces = campaign.get("forces/")["results"]
    assert [bool(force["units"]) for force in forces] == [False, True, True, True, False]
    assert [force["list_to_follow"] for force in forces] == [True, False, False, False, True]


def test_a_list_that_follows_a_game_counts_for_it_once_it_is_corrected(campaign, bishop):
    marines = campaign.add(MARINES)
    hive = campaign.post("forces/", guest="Newt", faction="aliens", list_to_follow=True)["id"]
    client, force = signed_in(bishop), f"forces/{hive}/"
    assert "still to follow" in text_of(client, campaign.page + "rounds/1/report/")
    report = campaign.report(1, [marines, hive], [hive], played_at=days_ago(2))["id"]
    pages = "", "people/", "standings/", "statistics/", "ledger/", "rounds/1/", "briefing/", force
    for page in *pages, force + "refit/", f"reports/{report}/", f"reports/{report}/correct/":
        text_of(client, campaign.page + page)

    for command in "add predalien", "add infant-warrior 12", "fill":
        client.post(f"{campaign.page}{force}refit/", {"do": command})
    client.post(f"{campaign.page}{force}refit/save/")
    kills = campaign.kills(marines, "Squad", hive, "Infant Warrior", 8)
    campaign.report(1, [marines, hive], [hive], [kills], replaces=report, reason="List is in")
    assert campaign.level(marines, "Squad") == 2


def test_the_levels_of_a_list_that_follows_wait_for_approval(campaign, ripley):
    force = campaign.join(ripley, faction="aliens", list_to_follow=True)
    campaign.send("patch", f"forces/{force}/", by=ripley, faction="marines")
    veterans = (MARINES[0], type(SQUAD)(SQUAD.unit, "Squad", level=3))
    entered = campaign.post(f"forces/{force}/roster/", by=ripley, roster=saved(ripley, veterans))
    assert (entered["name"], entered["awaits_approval"]) == ("ripley's Marines", True)
    assert campaign.level(force, "Squad") == 1
    campaign.post(f"forces/{force}/approve/")
    assert campaign.level(force, "Squad") == 3


def test_a_misspelt_guest_is_renamed_with_the_name_that_was_made_of_theirs(campaign, bishop):
    usual = campaign.post("forces/", guest="Nwet", faction="aliens", list_to_follow=True)["id"]
    own = campaign.add(MARINES, guest="Hikcs", name="Second Squad")
    renamed = campaign.send("patch", f"forces/{usual}/", guest="Newt").json()
    assert (renamed["guest"], renamed["name"]) == ("Newt", "Newt's Aliens")
    sent = {"form": "amend", "name": "Second Squad", "guest": "Hicks"}
    signed_in(bishop).post(f"{campaign.page}forces/{own}/", sent)
    renamed = campaign.get(f"forces/{own}/")
    assert (renamed["guest"], renamed["name"]) == ("Hicks", "Second Squad")
    assert campaign.send("patch", f"forces/{campaign.add(HIVE)}/", guest="X").status_code == 400


@pytest.mark.parametrize("rows", [MARINES, HIVE], ids=["squad", "hive"])
def test_an_upgrade_can_be_changed_until_it_is_played_and_then_by_an_organiser(
    campaign, ripley, rows
):
    force, other = campaign.join(ripley, rows), campaign.add(PREDATORS)
    here = f"forces/{force}/"
    track = "small" if rows is HIVE else campaign.unit(force, "Squad")["id"]
    campaign.post(here + "adjust/", track=track, level=2, reason="Late")
    assert " checked" not in text_of(signed_in(ripley), campaign.page + here)

    def take(bonus, by):
        campaign.send("post", here + "upgrade/", by=by, track=track, bonus=bonus)
        return campaign.get(here)["units"][1]["bonus"]

    assert [take("CC", ripley), take("RS", ripley), take("XX", ripley)] == ["CC", "RS", "RS"]
    assert "Take +1 Close Combat instead" in text_of(signed_in(ripley), campaign.page + here)
    report = campaign.report(1, [force, other], [other])
    campaign.post(f"reports/{report['id']}/confirm/", by=ripley)
    assert "Change the upgrade" not in text_of(signed_in(ripley), campaign.page + here)
    assert [take("CC", ripley), take("CC", campaign.organiser)] == ["RS", "CC"]


def test_adjusting_a_level_starts_from_the_units_values_and_keeps_its_frags(campaign, bishop):
    force = campaign.add(PREDATORS)
    track = promote(campaign, force, "Elder", level=2, frags=3)
    html = text_of(signed_in(bishop), f"{campaign.page}forces/{force}/")
    starts = re.findall(rf'value="(\d)"[^>]* id="adjust_{track}_(level|frags)"', html)
    assert starts == [("2", "level"), ("3", "frags")]
    for level, frags in (3, 3), (4, 0):
        promote(campaign, force, "Elder", level=level)
        assert campaign.unit(force, "Elder")["frags"] == frags


def test_kills_from_a_squad_name_the_squad(campaign):
    marines, predators = campaign.add(MARINES), campaign.add(PREDATORS)
    kills = campaign.kills(predators, "Elder", marines, "Squad", 4)
    campaign.report(1, [marines, predators], [predators], [kills])
    award = campaign.get(f"forces/{predators}/")["history"][0]["award"]
    assert award["reasons"] == ["4 of a Colonial Marines Squad (level 1): 4"]


def test_a_game_dated_before_an_earlier_one_is_warned_of_and_its_date_corrected(campaign, bishop):
    marines, predators = campaign.add(MARINES), campaign.add(PREDATORS)
    forces, client = [marines, predators], signed_in(bishop)
    warriors = [unit["id"] for unit in campaign.get(f"forces/{predators}/")["units"]]
    squad = campaign.unit(marines, "Squad")["id"]
    campaign.report(1, forces, [marines], played_at=days_ago(3))
    promote(campaign, marines, "Squad", level=3)
    kill = f"kill-{predators}-{warriors[0]}-{marines}-{squad}"
    sent = {"winners": predators, kill: 2, "played_at": timezone.localdate(days_ago(5))}
    path = campaign.page + "rounds/2/report/"
    assert "That date is before Mission 1" in client.post(path, sent).content.decode()
    assert Report.objects.count() == 1
    body = {"scenario": "mission-2", "forces": forces, "winners": [], "played_at": days_ago(5)}
    assert "before Mission 1" in campaign.post("reports/preview/", **body)["warnings"][0]

    client.post(path, sent | {"date_is_right": "on"})
    assert campaign.unit(predators, "Elder")["frags"] == 2
    mended = sent | {"played_at": timezone.localdate(), "reason": "Wrong day"}
    client.post(Report.objects.last().get_absolute_url() + "correct/", mended)
    assert campaign.unit(predators, "Elder")["frags"] == 6


def test_a_later_game_is_priced_again_only_on_request(campaign):
    marines, hive = campaign.add(MARINES), campaign.add(HIVE)
    forces, kills = [marines, hive], [campaign.kills(marines, "Captain", hive, "Infants", 4)]
    first = campaign.report(1, forces, [hive], by_objective=True)["id"]
    second = campaign.report(2, forces, [], kills, played_at=days_ago(1))["id"]
    campaign.report(1, forces, [hive], by_objective=True, replaces=first, played_at=days_ago(2))
    assert campaign.level(marines, "Captain") == 1
    campaign.report(2, forces, [], kills, replaces=second, reprice=True)
    assert campaign.level(marines, "Captain") == 2


def test_only_what_can_play_the_missions_is_offered_or_accepted(api, bishop, ripley):
    league = Club(api, bishop, "leagues", system="cardgame", missions=["prey"])
    html = text_of(signed_in(ripley), f"/join/{league.invitation}/")
    offered = re.findall(r'value="starter:([\w-]+)"', html)
    assert [id.split("-")[0] for id in offered] == ["prey"] * 3
    assert "<li>Prey</li>" in html
    war = offered[0].replace("prey", "war")
    assert "cannot play Prey" in league.refusal("entrants/", name="Newt", starter=war)
    newt = league.post("entrants/", name="Newt", starter=offered[0])["id"]
    assert "cannot play Prey" in league.refusal(f"entrants/{newt}/roster/", starter=war)


@pytest.mark.parametrize(("system", "mission"), [("cardgame", "hard-meat"), ("hunt", "last-stand")])
def test_a_faction_with_no_place_in_a_mission_cannot_enter(api, bishop, ripley, system, mission):
    league = Club(api, bishop, "leagues", system=system, missions=[mission])
    assert ":aliens" not in text_of(signed_in(ripley), f"/join/{league.invitation}/")
    assert "Aliens cannot play" in league.refusal("entrants/", name="Newt", faction="aliens")
    newt = league.post("entrants/", name="Newt")["id"]
    assert league.send("patch", f"entrants/{newt}/", faction="aliens").status_code == 400


def test_a_force_that_cannot_play_the_next_mission_is_asked_to_refit(api, bishop):
    settings = {"system": "skirmish", "limit": 50, "options": {"any_team": False}}
    club = Club(api, bishop, "campaigns", missions=["gauntlet", "dog-catchers"], **settings)
    assert "cannot play" in club.refusal("forces/", guest="A", starter="humans-dog-catchers")
    ids = [
        club.post("forces/", guest=side, starter=f"{side}-gauntlet")["id"]
        for side in ("humans", "xenomorphs")
    ]
    club.post("reports/", scenario="gauntlet", forces=ids, winners=[])
    duties = [duty["text"] for duty in club.get("duties/")["results"] if duty["kind"] == "refit"]
    assert len(duties) == 1
    assert "cannot play The Dog Catchers" in duties[0]
