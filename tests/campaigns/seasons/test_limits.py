"""Points limits that rise, or that an organiser changes."""

from tests.campaigns.seasons.club import HIVE, MARINES, Club, saved


def kinds(club, entrant):
    return [d["kind"] for d in club.get("duties/")["results"] if d["entrant"] == entrant]


def test_each_round_has_its_limit_and_players_are_told_to_spend(api, bishop, ripley, hicks):
    campaign = Club(api, bishop, "campaigns", limits=[250, 300])
    ids = [campaign.join(ripley, MARINES), campaign.join(hicks, HIVE)]
    assert (campaign.get()["limit"], campaign.get()["limits"]) == (250, [250, 300])
    assert "spend" not in kinds(campaign, ids[0])

    campaign.report(1, ids, [])

    force = campaign.get(f"forces/{ids[0]}/")
    points = api(ripley).get(f"/api/v1/rosters/{saved(ripley, MARINES)}/").json()["points"]
    assert (force["limit"], force["points_to_spend"]) == (300, 300 - points)
    assert "spend" in kinds(campaign, ids[0])
    campaign.post(f"forces/{ids[0]}/roster/", by=ripley, roster=saved(ripley, MARINES))
    assert "spend" not in kinds(campaign, ids[0])
    campaign.report(2, ids, [])
    campaign.report(3, ids, [])
    assert [round["limit"] for round in campaign.get("rounds/")["results"]] == [250, 300, 300]


def test_a_limit_changes_and_a_force_that_no_longer_fits_refits_before_it_plays(
    api, bishop, ripley
):
    campaign = Club(api, bishop, "campaigns", limit=500)
    own = campaign.post("forces/", player="ripley", faction="marines")["id"]
    other = campaign.add(HIVE, bot="random")

    assert campaign.send("patch", "", limit=250).status_code == 200

    assert [f["must_refit"] for f in campaign.get("forces/")["results"]] == [True, False]
    assert "refit" in kinds(campaign, own)
    assert "must refit" in campaign.refusal("play/", by=ripley)
    campaign.post(f"forces/{own}/roster/", by=ripley, roster=saved(ripley, MARINES))
    assert campaign.post("play/", by=ripley)["game"]
    assert kinds(campaign, other) == []


def test_a_withdrawn_force_comes_back_only_within_the_limit(api, bishop):
    campaign = Club(api, bishop, "campaigns", limit=500)
    force = f"forces/{campaign.post('forces/', guest='Newt', faction='marines')['id']}/"
    campaign.post(force + "withdraw/")
    campaign.send("patch", "", limit=250)

    assert "refit it first" in campaign.refusal(force + "reinstate/")

    campaign.post(force + "roster/", roster=saved(bishop, MARINES))
    assert not campaign.post(force + "reinstate/")["withdrawn"]


def test_a_bad_list_of_limits_is_refused_by_name(campaign):
    assert "limits" in campaign.send("patch", "", limits=[250, -1]).json()


def test_a_rising_limit_does_not_let_a_paired_player_change_faction(new_league, ripley, hicks):
    league = new_league(limits=[250, 300])
    own, _ = league.join(ripley, MARINES), league.join(hicks, HIVE)
    league.play_round()
    refusal = league.refusal(f"entrants/{own}/roster/", by=ripley, roster=saved(ripley, HIVE))
    assert "cannot change the faction" in refusal


def test_a_newcomer_at_one_table_is_drawn_up_for_the_open_mission(api, bishop):
    campaign = Club(api, bishop, "campaigns", limits=[250, 500])
    for rows in MARINES, HIVE:
        campaign.add(rows)
    campaign.pair()
    campaign.post("forces/", bot="random", faction="predators")
    assert campaign.post("play/")["game"]
