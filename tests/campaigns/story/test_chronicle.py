"""What Theseus tells from the ledger, and that corrections carry through."""

from collections import Counter
from string import Formatter
from xml.etree import ElementTree

import pytest

from campaigns.games.models import Game
from campaigns.games.operations.bot_turns import play_out
from campaigns.games.queries.log import load as load_game
from campaigns.seasons.state import load
from campaigns.story.queries.episodes import episodes_of
from campaigns.story.queries.prose import points_of, told
from campaigns.story.queries.sentences import SENTENCES
from engine.core.roster import RosterUnit
from tests.campaigns.seasons.club import CAPTAIN, HIVE, MARINES, PREDATORS, Club, saved
from tests.campaigns.story.test_yearbook import read


def points(club, place=-1):
    state = load(club.season)
    return dict(points_of(state, episodes_of(state)[place]))


def awards(club):
    return {
        each["code"]: ([(w["entrant"], w["unit"]) for w in each["laureates"]], each["citation"])
        for each in club.get("awards/")["results"]
    }


def slaughter(club):
    """The squad kills nine and the captain two, and the squad loses a model."""
    bravo, brood = club.ids
    return [
        club.kills(bravo, "Squad", brood, "Infants", 9),
        club.kills(bravo, "Captain", brood, "Huggers", 2),
        club.kills(brood, "Predalien", bravo, "Squad", 1),
    ]


def test_a_battle_is_told_from_its_facts_and_a_correction_tells_it_again(club):
    bravo, brood = club.ids
    report = club.report(2, club.ids, [bravo], slaughter(club))["id"]
    said = points(club)
    assert list(said) == ["won", "deadliest", "again", "promoted"]
    assert (said["deadliest"]["unit"], said["deadliest"]["kills"]) == ("Squad", "nine kills")
    assert said["again"]["score"] == "2–0 to Bravo"
    assert said["promoted"] == {"force": "Bravo", "units": "Squad", "level": 2}
    text = club.get("chronicle/")["results"][1]["text"]
    assert all(word in text for word in ("Squad", "nine", "2–0 to Bravo", "level 2"))

    club.report(1, club.ids, [brood], replaces=club.result, reason="Swapped")
    assert points(club)["revenge"]["score"] == "1–1"
    club.post(f"reports/{report}/reverse/", reason="Never played")
    (tale,) = club.get("chronicle/")["results"]
    assert tale["headline"] == "Brood beat Bravo."


def test_runs_upsets_and_the_awards_that_follow(club):
    bravo, brood = club.ids
    club.report(2, club.ids, [bravo], slaughter(club))
    club.report(3, club.ids, [bravo], by_objective=True)
    assert points(club)["streak"]["run"] == "three wins"
    last = club.report(4, club.ids, [brood])["id"]
    assert points(club)["upset"]["gap"] == "three wins"
    assert "champion" not in awards(club)
    club.post("close/")
    made = awards(club)
    assert made["champion"] == ([(bravo, "")], "Finished first, with nine points.")
    assert made["reaper"] == ([(bravo, "")], "Made 11 kills in all.")
    assert made["streak"] == ([(bravo, "")], "Won three battles in a row.")
    assert made["upset"] == ([(brood, "")], "Beat a rival who was three wins ahead.")
    assert made["objectives"] == ([(bravo, "")], "Won one battle by objective.")
    assert made["grit"] == ([(brood, "")], "Fought on through three defeats.")
    assert made["deadliest"] == ([(bravo, "Squad")], "Made nine kills.")
    club.report(4, club.ids, [bravo], replaces=last, reason="Swapped")
    assert "upset" not in awards(club)
    assert awards(club)["streak"][1] == "Won four battles in a row."


@pytest.mark.parametrize(
    ("mission", "winners", "more", "keys"),
    [
        ("mission-2", [], {}, ["drew"]),
        ("mission-2", [0, 1], {}, ["shared", "left behind"]),
        ("mission-2", [0], {"absent": [2]}, ["won", "absent"]),
        ("mission-2", [0], {"absent": [1, 2]}, ["walkover"]),
        ("last-stand", [0, 2], {}, ["survived"]),
        ("last-stand", [], {}, ["overrun"]),
    ],
)
def test_each_way_of_ending_has_its_words(api, bishop, mission, winners, more, keys):
    club = Club(api, bishop, "campaigns", format="open", missions=[mission])
    ids = [club.add(rows, guest=f"G{n}") for n, rows in enumerate((MARINES, MARINES, PREDATORS))]
    sides = {"winners": winners, "forces": [0, 2] if mission == "last-stand" else [0, 1, 2], **more}
    club.post("reports/", scenario=mission, **{k: [ids[n] for n in v] for k, v in sides.items()})
    assert list(points(club)) == keys
    assert "G0" in club.get("chronicle/")["results"][0]["text"]


def test_like_battles_are_told_in_other_words_and_names_stay_text(club):
    club.send("patch", f"forces/{club.ids[0]}/", name="{winners} %s")
    state = load(club.season)
    (episode,) = episodes_of(state)
    texts = {told(state, type(episode)(**vars(episode) | {"number": n})) for n in range(7)}
    assert len(texts) == 7
    assert all("{winners} %s" in text for text in texts)


def test_a_sentence_asks_only_for_values_that_its_point_has():
    shared = {"at", "sides", "winners", "losers", "absent", "horde"}
    own = {
        "claimed taken held": "before after",
        "deadliest": "unit force kills enemies",
        "deadliest_force": "force kills enemies",
        "costly": "losses",
        "upset": "favourite their_wins own_wins gap",
        "streak_ended": "favourite run",
        "streak": "run battles",
        "first_win": "battles nth",
        "revenge again rematch": "nth score times",
        "promoted": "force units level",
        "more_promoted": "promotions",
    }
    has = {k.replace("_", " "): set(v.split()) for keys, v in own.items() for k in keys.split()}
    for key, ways in SENTENCES.items():
        asked = {name for way in ways for _, name, _, _ in Formatter().parse(way) if name}
        assert asked <= shared | has.get(key, set()), key


def test_a_service_record_outlasts_a_refit(club, client, bishop):
    bravo = club.ids[0]
    report = club.report(2, club.ids, [bravo], slaughter(club))["id"]
    route = f"forces/{bravo}/units/{club.unit(bravo, 'Squad')['id']}/"
    record = club.get(route)
    assert [record[key] for key in ("kills", "losses", "level", "serving")] == [9, 1, 2, True]
    last = {"report": report, "verdict": "win", "level": 1, "kills": 9, "losses": 1}
    assert record["battles"][1:] == [last]
    club.post(
        f"forces/{bravo}/roster/",
        roster=saved(bishop, (CAPTAIN, RosterUnit("commando-squad"))),
        reason="Losses",
    )
    assert club.get(route) == record | {"serving": False}
    client.force_login(bishop)
    assert "9 kills, and 1 model lost." in client.get(club.page + route).text
    assert "Small Aliens" in client.get(f"{club.page}forces/{club.ids[1]}/units/small/").text
    assert club.send("get", f"forces/{bravo}/units/small/").status_code == 404


def test_an_organisers_award_is_given_once_and_can_be_taken_back(club):
    asked = {"entrant": club.ids[1], "title": "Best painted", "citation": "It glistened."}
    first, second = (club.post("awards/", **asked) for _ in range(2))
    assert first == second
    assert awards(club)["own"] == ([(club.ids[1], "")], "It glistened.")
    assert "no such entrant" in club.refusal("awards/", **asked | {"entrant": 999})
    assert "at most 300" in club.refusal("awards/", **asked | {"citation": "x" * 301})
    for _ in range(2):
        assert club.send("delete", f"awards/{first['id']}/").status_code == 204
    assert "own" not in awards(club)
    assert [line["text"] for line in club.get("ledger/")["results"][-2:]] == [
        "Brood got the award “Best painted”.",
        "The award “Best painted” was taken back from Brood.",
    ]


def test_an_online_battle_has_its_final_board_and_its_replay(api, bishop, ripley):
    club = Club(api, bishop, "campaigns", options={"turn_limit": 2, "prompts": "routine"})
    for rows in MARINES, HIVE:
        club.add(rows, bot="tactical")
    game = Game.objects.get(pk=club.post("play/")["game"])
    play_out(game)
    game.refresh_from_db()
    (tale,) = club.get("chronicle/")["results"]
    assert tale["replay"] == f"/games/{game.pk}/replay/"
    picture = ElementTree.fromstring(api(bishop).get(tale["board"]).content)
    tokens = Counter(each.get("fill") for each in picture.findall(".//{*}path"))
    models = Counter(figure.seat for figure in load_game(game).state.figures.values())
    assert tokens == {"#6db4ff": models["marines"], "#b1e04f": models["aliens"]}
    assert api(ripley).get(tale["board"]).status_code == 404


def test_a_tracked_battle_links_to_its_trackers_replay(club, api, bishop):
    tracker = club.post("trackers/", scenario="mission-2", forces=club.ids)["id"]
    api(bishop).post(f"/api/v1/trackers/{tracker}/finish/", {"winners": club.ids[:1]})
    replays = [tale["replay"] for tale in club.get("chronicle/")["results"]]
    assert replays == [None, f"/trackers/{tracker}/replay/"]


def test_a_sector_is_claimed_taken_and_held_and_a_correction_changes_who_had_it(api, bishop):
    club = Club(api, bishop, "campaigns", format="open", map="theseus")
    ids = bravo, brood = [club.add(MARINES, guest="Bravo"), club.add(HIVE, guest="Brood")]
    first = club.report(1, ids, [bravo], sector="coolant-works")["id"]
    assert points(club)["claimed"]["after"] == "the Marines"
    club.report(2, ids, [brood], sector="coolant-works")
    assert points(club)["taken"] == {
        "sector": "Coolant Works",
        "before": "the Marines",
        "after": "the Aliens",
    }
    assert "in the Coolant Works" in club.get("chronicle/")["results"][1]["text"]
    club.report(1, ids, [brood], sector="coolant-works", replaces=first, reason="Swapped")
    assert points(club)["held"]["before"] == "the Aliens"
    assert awards(club)["conqueror"] == ([(brood, "")], "Took one sector.")
    assert awards(club)["masters"] == ([(brood, "")], "Held two sectors for the Aliens.")
    book, text = read(club.send("get", "export/yearbook/pdf/"))
    assert book.outline[0].title == "The war for the ship"
    assert "Held two sectors" in text
