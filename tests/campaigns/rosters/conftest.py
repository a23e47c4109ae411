import pytest

from campaigns.rosters.operations import create_roster
from engine.systems import SYSTEMS
from tests.campaigns.rosters.samples import PATROL


@pytest.fixture
def patrol(ripley):
    return create_roster(ripley, PATROL, 250)


@pytest.fixture
def change_price(monkeypatch):
    """As if a new release had come with another price."""

    def change(unit, points):
        dearer = SYSTEMS["hunt"].forces.at_prices({unit: points}, version="")
        monkeypatch.setattr(SYSTEMS["hunt"], "forces", dearer)

    return change
