"""A club's own sheets, and names pasted as a list."""

import io
import re
from datetime import date, timedelta

import openpyxl
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from campaigns.base.errors import Refused
from campaigns.seasons.sheets.dates import read_dates
from campaigns.seasons.sheets.pasting import read_pasted
from tests.campaigns.seasons.club import Club

YEAR = timezone.localdate().year - 1
PLAYERS = (
    "Autumn,,\n,,\nName,Army,Paid\nAda,USCM,yes\nLucas,Xenos,\nZoë,predator,\nLuca,Aliens,no\n"
)
HEADER = "Date;Player 1;Player 2;Player 3;Winner;Mission\n"
RESULTS = (
    f"{HEADER}15.03.{YEAR};Ada;Lucas;;Ada;1\n15.03.{YEAR};ZOË;Luca;;Draw;1\n"
    f"05.04.{YEAR};Ada;Zoë;Luca;Luca;Mission 2\n"
)
POINTS = {"Ada": 3, "Lucas": 0, "Zoë": 1, "Luca": 4}


def file_of(content):
    return SimpleUploadedFile("sheet", content.encode() if isinstance(content, str) else content)


def upload(club, content, route="import/", status=201, **more):
    path, body = f"/api/v1{club.page}{route}", {"file": file_of(content), **more}
    reply = club.api(club.organiser).post(path, body, format="multipart")
    assert reply.status_code == status, reply.content
    return reply.json()


def added(reply):
    return reply["entrants"], reply["results"]


def points(club):
    names = dict(club.season.entrants.values_list("pk", "name"))
    return {names[id]: score for id, score in club.points().items()}


@pytest.fixture
def league(new_league):
    league = new_league()
    upload(league, PLAYERS)
    return league


@pytest.mark.parametrize("kind", ["leagues", "campaigns"])
@pytest.mark.parametrize("format", ["swiss", "round-robin", "open"])
def test_two_sheets_give_the_standings_once(api, bishop, kind, format):
    club = Club(api, bishop, kind, format=format)
    assert added(upload(club, PLAYERS, "import/preview/", 200)) == (4, 0)
    assert points(club) == {}
    assert [added(upload(club, sheet)) for sheet in (PLAYERS, RESULTS)] == [(4, 0), (0, 3)]
    entries = club.season.entries.count()
    assert [added(upload(club, sheet)) for sheet in (PLAYERS, RESULTS)] == [(0, 0), (0, 0)]
    assert (points(club), club.season.entries.count()) == (POINTS, entries)
    entrants = club.get("forces/" if kind == "campaigns" else "entrants/")["results"]
    assert [e["faction"] for e in entrants] == ["marines", "aliens", "predators", "aliens"]
    assert [e["units"] for e in entrants] == [[]] * 4
    last = club.get("reports/")["results"][-1]
    assert (last["scenario"], last["played_at"][:10]) == ("mission-2", f"{YEAR}-04-05")
    assert "0 players and 3 results were added" in str(club.get("ledger/"))


def test_one_workbook_holds_both_sheets(new_league):
    book, content = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Date", "Player 1", "Player 2", "Winner", "Mission"])
    book.active.append([date(YEAR, 2, 1), "Ada", "Ben", "Ben", 3])
    players = book.create_sheet("Players")
    for name in "Player", "Ada", "Ben":
        players.append([name])
    book.save(content)
    league = new_league()
    assert added(upload(league, content.getvalue())) == (2, 1)
    assert points(league) == {"Ada": 0, "Ben": 3}
    assert league.get("reports/")["results"][0]["played_at"][:10] == f"{YEAR}-02-01"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (";Adda;Luca;;Luca;", "Row 5: No one here is called “Adda”. The nearest is “Ada”."),
        (";Ada;Luca;;Zoë;", "Row 5: “Zoë” did not play"),
        (";Ada;ada;;Ada;", "Row 5: It names one player twice"),
        (";Ada;;;Ada;", "needs at least 2"),
        (";Ada;Luca;;Ada;Mercey", "The nearest is “Mission 4: Mercy”"),
        ("soon;Ada;Luca;;Ada;", "Row 5: “soon” is not a date"),
        (f"{YEAR + 3}-01-01;Ada;Luca;;Ada;", "is in the future"),
        (";Ada;Luca;;Ada;\n" * 1000, "more than 1,000 results"),
    ],
    ids=range(8),
)
def test_one_bad_row_is_named_and_nothing_is_imported(league, row, cause):
    assert cause in upload(league, RESULTS + row, status=400)["detail"]
    assert league.get("reports/")["results"] == []


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("Player,Army\nAda,Marnies", "Row 2: “Marnies” is not Marines, Aliens or Predators. The n"),
        ("Date,Player,Opponent,Winner\n,Ada,Ben,Ada", "No header was found"),
        ("Player\n" + "\n".join(f"P{n}x" for n in range(513)), "at most 512"),
        ("", "It is empty"),
    ],
    ids=range(4),
)
def test_a_bad_sheet_of_players_adds_no_one(new_league, sheet, cause):
    league = new_league()
    assert cause in upload(league, sheet, status=400)["detail"]
    assert points(league) == {}


def test_a_faction_that_cannot_play_the_missions_is_refused(new_league):
    league = new_league(system="cardgame", missions=["hard-meat"])
    refusal = upload(league, "Player,Army\nAda,Yautja\nBen,Xenos", status=400)["detail"]
    assert refusal.startswith("Row 3: Aliens")


def test_a_sheet_that_has_grown_adds_only_its_new_games(league):
    upload(league, RESULTS)
    first = league.get("reports/")["results"][0]
    ada, lucas = first["forces"]
    league.post("reports/", entrants=[ada, lucas], winners=[lucas], replaces=first["id"])
    league.send("patch", f"entrants/{ada}/", name="Ada L")
    reply = upload(league, RESULTS + f"15.03.{YEAR};Ada;Lucas;;Ada + Lucas;1\n")
    assert added(reply) == (0, 1)
    assert "Row 2 has another winner here" in reply["notes"][0]
    assert points(league) == {"Ada L": 1, "Lucas": 4, "Zoë": 1, "Luca": 4}


def test_a_row_becomes_its_open_match_and_a_reported_match_is_not_added_again(league):
    one, other = league.pair()["matches"]
    league.post(f"matches/{one['id']}/result/", winners=[])
    names = dict(league.season.entrants.values_list("pk", "name"))
    day = timezone.localdate() - timedelta(days=1)
    rows = ("{};{};{};;Draw;1".format(day, *map(names.get, m["entrants"])) for m in (one, other))
    assert added(upload(league, HEADER + "\n".join(rows))) == (0, 1)
    assert [m["winners"] for m in league.get("rounds/1/")["matches"]] == [[], []]


def test_an_organiser_cannot_import_a_win_over_a_member_unconfirmed(league, bishop, ripley):
    league.join(bishop), league.join(ripley)
    sheet = f"{HEADER};bishop;ripley;;bishop;"
    assert [added(upload(league, sheet)) for _ in range(2)] == [(0, 1), (0, 0)]
    assert league.get("reports/")["results"][0]["status"] == "pending"
    assert points(league)["bishop"] == 0


def test_an_ended_season_takes_no_import(league):
    league.post("close/")
    assert "has ended" in upload(league, RESULTS, status=400)["detail"]


def test_an_import_is_taken_back_and_can_be_made_again(new_league):
    league = new_league()
    people, games = (upload(league, sheet)["id"] for sheet in (PLAYERS + "Eve", RESULTS))
    assert added(league.post("import/reverse/", id=people)) == (1, 0)
    assert [added(league.post("import/reverse/", id=games)) for _ in range(2)] == [(0, 3), (0, 0)]
    assert points(league) == dict.fromkeys(POINTS, 0)
    assert league.api(league.organiser).get("/api/v1/ratings/hunt/").json()["results"] == []
    assert added(league.post("import/reverse/", id=people)) == (4, 0)
    assert [added(upload(league, sheet)) for sheet in (PLAYERS, RESULTS)] == [(4, 0), (0, 3)]
    assert points(league) == POINTS


def test_an_organiser_does_not_take_back_their_own_loss_with_its_import(league, ripley):
    league.join(ripley)
    league.post("organisers/", username="ripley")
    id = upload(league, f"{HEADER};Ada;ripley;;Ada;\n;Luca;Zoë;;Luca;")["id"]
    assert added(league.post("import/reverse/", by=ripley, id=id)) == (0, 1)
    assert (points(league)["Ada"], points(league)["Luca"]) == (3, 0)


def test_a_long_import_writes_in_a_few_statements(league, django_assert_max_num_queries):
    with django_assert_max_num_queries(80):
        assert added(upload(league, HEADER + ";Ada;Luca;;Ada;\n" * 1000)) == (0, 1000)


@pytest.mark.parametrize(
    "text",
    [
        *("14.01.2026", "14/1/26", "1/14/2026", "2026-01-14", "2026/1/14", "20260114", "46036"),
        *("14 Jan 2026", "January 14th, 2026", "Wed 14 Jan", "14-Jan-26", "14.01", "14. 1. 2026"),
        *("2026-01-14 19:30:00", "2026-01-14T23:30:00-05:00", "14/01/2026 7:30 PM"),
    ],
)
def test_the_usual_spellings_of_a_date(text):
    assert read_dates({"Row 2": text}, date(2026, 3, 1)) == {"Row 2": date(2026, 1, 14)}


@pytest.mark.parametrize(
    ("other", "month"),
    [("14/01/2026", 2), ("01/14/2026", 1), ("14 Jan 2026", None), ("2026-01-14", None)],
)
def test_another_date_of_the_sheet_settles_the_order(other, month):
    texts, today = {"Row 2": "01/02/2026", "Row 3": other}, date(2026, 3, 1)
    if month:
        assert read_dates(texts, today)["Row 2"].month == month
    else:
        with pytest.raises(Refused, match="1 February 2026 or 2 January 2026"):
            read_dates(texts, today)


def test_an_ambiguous_date_is_asked_about(league, client, bishop):
    sheet = f"{HEADER}01/02/{YEAR};Ada;Luca;;Ada;"
    assert "Row 2" in upload(league, sheet, status=400)["dates"][0]
    client.force_login(bishop)
    asked = client.post(f"{league.page}import/", {"file": file_of(sheet)}).content.decode()
    assert f'value="month-first">2 January {YEAR}' in asked
    body = {"carried": re.search('name="carried" value="(.*?)"', asked)[1], "dates": "month-first"}
    assert f"2 Jan {YEAR}" in client.post(f"{league.page}import/", body).content.decode()
    assert league.get("reports/")["results"] == []
    client.post(f"{league.page}import/", body | {"confirm": ""})
    assert league.get("reports/")["results"][0]["played_at"][:10] == f"{YEAR}-01-02"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("1. Ada\r\n\r\n- Ben (Xenos)", [("Ada", ""), ("Ben", "Xenos")]),
        ("Hicks, Dwayne\nAda, Xenos\nBen\tXenos", [("Hicks, Dwayne", ""), *(
            (name, "Xenos") for name in ("Ada", "Ben")
        )]),
        ("Ada, Ben, Cy", [("Ada", ""), ("Ben", ""), ("Cy", "")]),
    ],
)  # fmt: skip
def test_names_as_people_paste_them(text, rows):
    assert [(row.name, row.faction) for row in read_pasted(text, "Xenos".__eq__)] == rows


def test_the_api_adds_many_guests_and_lists_their_links(league, client):
    reply = league.post("guests/", names=["ada", "Eve, Yautja", "eve"])
    assert (reply["names"], reply["already_in"]) == (["Eve"], ["ada"])
    link = league.get("guests/")["results"][-1]["link"]
    assert "Hello, Eve" in client.get(link).content.decode()


@pytest.mark.parametrize(
    ("body", "new"), [({"names": "Eve\nADA"}, "Eve"), ({"who": "guest", "player": "Ada"}, "Ada 2")]
)
def test_a_name_that_is_already_in_gets_a_warning_first(league, client, bishop, body, new):
    client.force_login(bishop)
    assert "lready in" in client.post(f"{league.page}people/", body).content.decode()
    assert set(points(league)) == set(POINTS)
    client.post(f"{league.page}people/", body | {"warned": ""})
    assert set(points(league)) == {*POINTS, new}


def test_the_invitation_of_an_ended_season_says_that_it_is_over(league, client, ripley):
    league.post("close/")
    client.force_login(ripley)
    assert "Winter is over" in client.get(f"/join/{league.invitation}/").content.decode()
