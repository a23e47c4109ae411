"""Sending, seeing, keeping and removing photos."""

from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from PIL import Image

from campaigns.story.costs import PHOTOS
from campaigns.story.models import Photo, PhotoFile
from campaigns.story.operations import photos
from tests.campaigns.seasons.club import PREDATORS
from tests.campaigns.story.pictures import from_a_phone, picture, upload


def refusal(reply):
    assert reply.status_code == 400, reply.content
    return reply.json()["file"][0]


def test_a_phones_photo_is_served_upright_and_another_file_is_refused(club, api, ripley):
    reply = club.send_photo(ripley, from_a_phone((128, 64), "HEIF"), caption="The  airlock")
    assert reply.status_code == 201
    assert (reply.json()["caption"], reply.json()["entrant"]) == ("The airlock", club.ids[0])
    served = api(ripley).get(reply.json()["url"], headers={"Accept": "image/*"})
    assert served["Content-Type"] == "image/jpeg"
    assert Image.open(BytesIO(served.content)).size == (64, 128)
    assert "not a photo" in refusal(club.send_photo(ripley, b"<script>alert(1)</script>"))
    assert "empty" in refusal(club.send_photo(ripley, b""))
    assert PhotoFile.objects.count() == 1


@pytest.mark.usefixtures("undeveloped")
class TestStored:
    def test_a_photo_is_as_private_as_its_season(self, club, api, client, make_user, hicks):
        token = club.post("forces/", guest="Newt", faction="predators")["guest_token"]
        sent, outsider = club.send_photo(hicks).json(), make_user("burke")

        def statuses(visitor, **options):
            return {visitor.get(sent[each], **options).status_code for each in ("url", "small_url")}

        assert statuses(api()) == statuses(api(outsider)) == statuses(client) == {404}
        assert statuses(api(), headers={"Guest-Token": token}) == {200}
        client.get(f"/guest/{token}/")
        assert statuses(client) == {200}
        assert "private" in client.get(sent["url"])["Cache-Control"]
        club.send("patch", "", public=True)
        assert statuses(api()) == {200}
        club.send("delete", "")
        assert statuses(api()) == statuses(api(hicks)) == {404}

    def test_the_same_file_again_is_one_photo_and_a_removal_frees_its_space(self, club, ripley):
        first, second = (club.send_photo(ripley).json() for _ in range(2))
        assert first == second
        assert club.send("delete", f"photos/{first['id']}/", by=ripley).status_code == 204
        assert not PhotoFile.objects.exists()

    def test_a_new_banner_or_portrait_takes_the_place_of_the_old(self, club, bishop, ripley):
        force = f"forces/{club.ids[0]}/"
        for content in b"one", b"two":
            banner = club.send_photo(bishop, content, "banner/").json()
            portrait = club.send_photo(ripley, content, force + "portrait/").json()
        assert club.get("story/")["banner"] == banner
        assert club.get(force + "story/")["portrait"] == portrait
        assert PhotoFile.objects.count() == 2
        assert club.get("photos/")["results"] == []

    def test_a_guest_adds_a_photo_to_their_own_battle(self, club, api):
        newt = club.add(PREDATORS, guest="Newt")
        guest = api()
        guest.credentials(HTTP_GUEST_TOKEN=club.get(f"forces/{newt}/")["guest_token"])
        own = club.report(2, [newt, club.ids[0]], [newt])["id"]
        path = f"/api/v1{club.page}reports/{{}}/photos/"
        assert upload(guest, path.format(own)).json()["entrant"] == newt
        assert upload(guest, path.format(club.result)).status_code == 403

    def test_each_limit_is_named_before_any_decoding(
        self, club, ripley, hicks, monkeypatch, settings, spend
    ):
        for number in range(12):
            assert club.send_photo(ripley, bytes([number])).status_code == 201
        monkeypatch.setattr(photos, "develop", lambda sent: pytest.fail("It was decoded."))
        assert "at most 12 photos" in refusal(club.send_photo(ripley))
        assert "larger than 30 MB" in refusal(club.send_photo(hicks, bytes(30_000_001)))
        assert club.send_photo(hicks, caption="x" * 201).status_code == 400
        PhotoFile.objects.update(size=21_000_000)
        assert "keeps 250 MB of photos" in refusal(club.send_photo(hicks))
        PhotoFile.objects.update(size=1_000_000)
        settings.PHOTO_MEGABYTES = 12
        assert "This site keeps 12 MB" in refusal(club.send_photo(hicks))
        spend(hicks, PHOTOS, 56)
        assert club.send_photo(hicks).status_code == 429

    def test_the_page_keeps_the_good_files_and_names_the_bad(self, club, client, ripley):
        client.force_login(ripley)
        files = [SimpleUploadedFile("blank.jpg", b""), SimpleUploadedFile("good.jpg", picture())]
        page = client.post(f"{club.page}{club.battle}photos/", {"file": files}, follow=True)
        assert "“blank.jpg”: That file is empty." in page.text
        assert Photo.objects.get().small_url in page.text

    def test_the_next_season_keeps_the_looks_and_shares_their_files(self, club, api, bishop):
        club.send("patch", "story/", introduction="Dark.", colour="#d9480f")
        club.send("patch", f"forces/{club.ids[1]}/story/", history="Old.")
        for route in "banner/", f"forces/{club.ids[1]}/portrait/", None:
            club.send_photo(bishop, route=route)
        copy = f"/api/v1/campaigns/{club.post('copy/', name='Spring')['id']}/"
        club.send("delete", f"photos/{club.get('story/')['banner']['id']}/")
        get = api(bishop).get
        cover, brood = get(copy + "story/").json(), get(copy + "forces/").json()["results"][1]
        assert (cover["introduction"], cover["colour"]) == ("Dark.", "#d9480f")
        assert get(cover["banner"]["url"]).content == picture()
        dossier = get(f"{copy}forces/{brood['id']}/story/").json()
        assert (dossier["history"], dossier["portrait"]["entrant"]) == ("Old.", brood["id"])
        assert get(copy + "photos/").json()["results"] == []
        assert PhotoFile.objects.count() == 3

    def test_a_backup_holds_the_photos(self, transactional_db, club, api, ripley, tmp_path):
        url = club.send_photo(ripley).json()["url"]
        call_command("backup", tmp_path / "club.zip")
        call_command("flush", interactive=False)
        call_command("restore", tmp_path / "club.zip")
        assert api(ripley).get(url).content == picture()
