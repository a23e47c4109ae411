from itertools import count

import pytest

from tests.campaigns.seasons.club import HIVE, MARINES, Club


class Table:
    """Ripley's Marines and Hicks's hive at one tracker, in a campaign that Bishop organises."""

    def __init__(self, api, bishop, ripley, hicks):
        self.api, self.ripley, self._keys = api, ripley, count()
        self.club = club = Club(api, bishop, "campaigns", limit=250)
        self.marines, self.hive = club.join(ripley, MARINES), club.join(hicks, HIVE)
        self.game = {"scenario": "mission-1", "forces": [self.marines, self.hive]}
        self.id = club.post("trackers/", by=ripley, **self.game)["id"]
        self.page = f"/trackers/{self.id}/"
        units = [unit for side in self.get()["sheet"]["sides"] for unit in side["units"]]
        self.units = {unit["name"]: unit["id"] for unit in units}

    def get(self, route=""):
        return self.api(self.ripley).get(f"/api/v1{self.page}{route}").json()

    def post(self, route, status, by=None, **body):
        reply = self.api(by or self.ripley).post(f"/api/v1{self.page}{route}", body)
        assert reply.status_code == status, reply.content
        return reply.json()

    def a_kill(self, by, of, **more):
        return {"type": "kill", "by": self.units.get(by), "of": self.units[of], **more}

    def mark(self, mark, status=201, key=None, **more):
        return self.post("marks/", status, key=key or f"k{next(self._keys)}", mark=mark, **more)

    def kill(self, by, of, times=1):
        for _ in range(times):
            self.mark(self.a_kill(by, of))

    def finish(self, status=201, by=None, winners=None):
        return self.post("finish/", status, by, winners=winners or [self.marines])

    def reports(self):
        return [(r["status"], len(r["casualties"])) for r in self.club.get("reports/")["results"]]


@pytest.fixture
def bishop(make_user):
    return make_user("bishop")


@pytest.fixture
def table(api, bishop, ripley, hicks):
    return Table(api, bishop, ripley, hicks)
