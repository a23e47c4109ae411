import pytest

from campaigns.story.developing import Developed
from campaigns.story.operations import photos
from tests.campaigns.seasons.club import HIVE, MARINES, Club
from tests.campaigns.seasons.conftest import bishop, campaign, new_league  # noqa: F401
from tests.campaigns.story.pictures import upload


@pytest.fixture
def undeveloped(monkeypatch):
    """A photo is stored as it came, which saves starting a process for each."""
    monkeypatch.setattr(photos, "develop", lambda sent: Developed(sent, sent, 64, 48))


@pytest.fixture
def club(api, bishop, ripley, hicks):  # noqa: F811
    """A private campaign, in whose first battle Ripley's force beat Hicks's."""
    club = Club(api, bishop, "campaigns", limit=250, format="open")
    club.ids = [club.join(ripley, MARINES, name="Bravo"), club.join(hicks, HIVE, name="Brood")]
    club.result = club.report(1, club.ids, club.ids[:1])["id"]
    club.battle = f"reports/{club.result}/"

    def send_photo(by, content=None, route=None, **fields):
        path = f"/api/v1{club.page}{route or club.battle + 'photos/'}"
        return upload(api(by), path, content, **fields)

    club.send_photo = send_photo
    return club
