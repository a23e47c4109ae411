import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaigns.rosters.models import SavedRoster
from tests.campaigns.rosters.samples import PATROL, PATROL_POINTS, SHEET, read

ROSTERS = "/api/v1/rosters/"


def upload(client, content=SHEET, route="import/", **fields):
    body = {"file": SimpleUploadedFile("patrol.csv", content.encode()), "system": "hunt"} | fields
    return client.post(ROSTERS + route, body, format="multipart")


@pytest.mark.parametrize(("limit", "legal"), [(250, True), (200, False)])
def test_an_import_is_saved_legal_or_not(api, ripley, limit, legal):
    reply = upload(api(ripley), limit=limit)

    body = reply.json()
    assert (reply.status_code, body["points"], body["legal"]) == (201, PATROL_POINTS, legal)
    assert len(body["problems"]) == (0 if legal else 1)
    assert SavedRoster.objects.get(pk=body["id"], owner=ripley).name == "patrol"


def test_a_preview_saves_nothing(api, ripley):
    body = upload(api(ripley), SHEET + "Total,,3,", "preview/").json()

    assert (body["points"], len(body["notes"])) == (PATROL_POINTS, 1)
    assert not SavedRoster.objects.exists()


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"content": "unit\nDuch"}, "Dutch"),
        ({"content": ""}, "empty"),
        ({"system": "chess"}, "no game"),
        ({"system": "highcard"}, "no force lists"),
        ({"limit": "lots"}, "integer"),
    ],
)
def test_a_bad_import_is_a_400_that_saves_nothing(api, ripley, highcard, fields, cause):
    reply = upload(api(ripley), **fields)

    assert reply.status_code == 400
    assert cause in reply.text
    assert not SavedRoster.objects.exists()


@pytest.mark.parametrize("kind", ["csv", "xlsx", "txt", "json", "rosz"])
def test_an_export_is_a_download_of_the_same_roster(api, ripley, patrol, kind):
    reply = api(ripley).get(f"{ROSTERS}{patrol.pk}/export/{kind}/")

    assert reply["Content-Disposition"] == f'attachment; filename="marines.{kind}"'
    assert read(reply.content).force.roster == patrol.roster


def test_the_pdf_comes_on_either_paper_and_there_is_no_other_kind(api, ripley, patrol):
    def get(rest):
        return api(ripley).get(f"{ROSTERS}{patrol.pk}/export/{rest}", HTTP_ACCEPT="application/pdf")

    assert get("pdf/?paper=letter").content.startswith(b"%PDF")
    assert get("pdf/?paper=a0").status_code == 400
    assert get("docx/").status_code == 404


def test_a_roster_is_built_filled_cloned_and_archived(api, ripley):
    client = api(ripley)
    wanted = {"system": "hunt", "limit": 300, "units": [{"unit": "Alien Queen"}]}
    made = client.post(ROSTERS, wanted).json()
    address = f"{ROSTERS}{made['id']}/"

    filled = client.post(address + "fill/", {"seed": 1}).json()
    clone = client.post(address + "clone/").json()
    client.patch(address, {"name": "Old hive", "archived": True})

    assert (made["faction"], made["legal"], filled["legal"]) == ("aliens", False, True)
    assert clone["units"] == filled["units"]
    assert [each["id"] for each in client.get(ROSTERS).json()["results"]] == [clone["id"]]
    assert client.get(ROSTERS + "?archived=true").json()["results"][0]["name"] == "Old hive"


def test_a_starter_force_is_listed_in_the_catalogue_and_legal_as_it_is(api, ripley):
    starter = api(ripley).get(ROSTERS + "catalogues/hunt/").json()["starters"][0]["id"]

    body = api(ripley).post(ROSTERS, {"system": "hunt", "starter": starter}).json()

    assert (body["points"], body["limit"], body["legal"]) == (113, 0, True)


def test_units_that_were_read_can_be_written_back_unless_the_roster_has_changed(
    api, ripley, patrol
):
    client, address = api(ripley), f"{ROSTERS}{patrol.pk}/"
    seen = client.get(address).json()
    change = {"units": seen["units"][:2], "revision": seen["revision"]}

    assert client.patch(address, change).status_code == 200
    assert client.patch(address, change).status_code == 409
    assert SavedRoster.objects.get().roster.units == PATROL.units[:2]


def test_a_link_is_given_and_revoked(api, client, ripley, patrol):
    address = f"{ROSTERS}{patrol.pk}/share/"
    link = api(ripley).post(address).json()["share_path"]
    assert client.get(link).status_code == 200

    api(ripley).delete(address)

    assert client.get(link).status_code == 404
    assert api(ripley).post(address).json()["share_path"] != link


def test_repricing_is_shown_and_chosen(api, ripley, patrol, change_price):
    change_price("sentry-gun-squad", 10)
    address = f"{ROSTERS}{patrol.pk}/"

    before, after = api(ripley).get(address).json(), api(ripley).post(address + "reprice/").json()

    assert before["price_changes"] == [{"name": "Sentry Gun Squad", "old": 18, "new": 19}]
    assert (before["points"], after["points"]) == (PATROL_POINTS, PATROL_POINTS + 1)


@pytest.mark.parametrize(
    ("method", "route"),
    [("get", ""), ("patch", ""), ("get", "export/csv/"), ("delete", "share/")]
    + [("post", f"{action}/") for action in ("fill", "clone", "reprice", "share")],
)
def test_only_its_owner_reaches_a_roster(api, hicks, patrol, method, route):
    address = f"{ROSTERS}{patrol.pk}/{route}"

    assert getattr(api(hicks), method)(address).status_code == 404
    assert getattr(api(), method)(address).status_code == 403
