"""A season driven through its API, as its organiser unless `by` names someone else."""

from campaigns.rosters.operations import create_roster
from campaigns.seasons.models import Season
from engine.core.roster import Roster, RosterUnit

CAPTAIN = RosterUnit("marine-captain", "Captain", options={"knife": 1, "pulse-rifle": 1})
SQUAD = RosterUnit("colonial-marines-squad", "Squad")
MARINES = (CAPTAIN, SQUAD)
HIVE = (
    RosterUnit("predalien", "Predalien"),
    RosterUnit("infant-warrior", "Infants", count=12),
    RosterUnit("facehugger", "Huggers", count=3),
)
PREDATORS = (
    RosterUnit("warrior-elder", "Elder", options={"combi-stick": 1, "wrist-dart": 1}),
    RosterUnit("predator-warrior", count=2, options={"combi-stick": 1}),
)


def saved(user, rows):
    return create_roster(user, Roster("hunt", rows), 250).pk


class Club:
    def __init__(self, api, organiser, kind, **settings):
        self.api, self.organiser = api, organiser
        made = api(organiser).post(
            f"/api/v1/{kind}/", {"name": "Winter", "system": "hunt", **settings}
        )
        assert made.status_code == 201, made.content
        self.id, self.invitation = made.json()["id"], made.json()["invitation"]
        self.page = f"/{kind}/{self.id}/"

    @property
    def season(self):
        return Season.objects.get(pk=self.id)

    def send(self, method, route, by=None, headers=None, **body):
        client = self.api(by or self.organiser)
        return getattr(client, method)(f"/api/v1{self.page}{route}", body, headers=headers)

    def _succeed(self, method, route, **more):
        reply = self.send(method, route, **more)
        assert reply.status_code < 300, reply.content
        return reply.json()

    def get(self, route="", **more):
        return self._succeed("get", route, **more)

    def post(self, route, **more):
        return self._succeed("post", route, **more)

    def refusal(self, route, status=400, **more):
        reply = self.send("post", route, **more)
        assert reply.status_code == status, reply.content
        return reply.content.decode()

    def add(self, rows, **more):
        return self.post("forces/", roster=saved(self.organiser, rows), **more)["id"]

    def join(self, user, rows=None, **body):
        body |= {"roster": saved(user, rows)} if rows else {}
        reply = self.api(user).post(f"/api/v1/invitations/{self.invitation}/", body)
        assert reply.status_code == 201, reply.content
        return reply.json()["id"]

    def unit(self, force, name):
        return next(unit for unit in self.get(f"forces/{force}/")["units"] if unit["name"] == name)

    def level(self, force, name):
        return self.unit(force, name)["level"]

    def kills(self, force, killer, other, victim, count):
        by, of = self.unit(force, killer)["id"], self.unit(other, victim)["id"]
        return {"by": by, "of": of, "count": count}

    def report(self, mission, forces, winners, casualties=(), **more):
        body = {"forces": forces, "winners": winners, "casualties": casualties}
        return self.post("reports/", scenario=f"mission-{mission}", **body, **more)

    def points(self):
        return {row["entrant"]: row["points"] for row in self.get("standings/")["results"]}

    def pair(self):
        return self.post("rounds/", publish=True)

    def play_round(self):
        """The earliest entrant at each table wins."""
        round = self.pair()
        for match in round["matches"]:
            self.post(f"matches/{match['id']}/result/", winners=[min(match["entrants"])])
        return round
