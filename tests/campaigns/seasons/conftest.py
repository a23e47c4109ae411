import pytest

from tests.campaigns.seasons.club import Club


@pytest.fixture
def bishop(make_user):
    """The organiser."""
    return make_user("bishop")


@pytest.fixture
def campaign(api, bishop):
    return Club(api, bishop, "campaigns", limit=250)


@pytest.fixture
def new_league(api, bishop):
    def make(entrants=0, **settings):
        league = Club(api, bishop, "leagues", **settings)
        league.ids = [league.post("entrants/", name=f"Guest {n}")["id"] for n in range(entrants)]
        return league

    return make
