"""After any corrections, the map is a plain fold of the results that stand."""

from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from django.utils import timezone

from tests.campaigns.seasons.club import Club

FACTIONS = ("marines", "aliens", "predators")


class Diary:
    """Plays through the API, and keeps its own notes of what it said: never the server's."""

    def __init__(self, club, rng):
        self.club, self.rng, self.teams, self.games = club, rng, {}, {}
        self.minutes = iter(rng.sample(range(1, 9000), 200))
        self.homes = {}
        for faction in (*FACTIONS, "marines"):
            self.join(faction)

    def join(self, faction="aliens", team=None):
        who = {"guest": f"Guest {len(self.teams)}", "list_to_follow": True, "team": team}
        self.teams[self.club.post("forces/", faction=faction, **who)["id"]] = team or faction

    def join_late(self):
        self.join(team=self.rng.choice([None, "Red", "Gold"]))

    def moment(self):
        return datetime.combine(timezone.now(), datetime.min.time(), UTC) - timedelta(
            minutes=next(self.minutes)
        )

    def send(self, forces, sector, at, **more):
        winners = self.rng.sample(forces, self.rng.choice([0, 1, 1, 1, 2]))
        body = {"forces": forces, "winners": winners, "sector": sector, "played_at": at}
        key = {"Idempotency-Key": str(self.rng.random())}
        report = self.club.post("reports/", headers=key, **body, **more)
        self.games[report["id"]] = at, forces, winners, sector

    def play(self):
        forces = self.rng.sample(list(self.teams), self.rng.choice([2, 2, 3]))
        path = f"/api/v1{self.club.page}map/stakes/?forces={','.join(map(str, forces))}"
        stakes = self.club.api(self.club.organiser).get(path).json()["sectors"]
        assert bool(stakes) == (len({self.teams[id] for id in forces}) > 1)
        self.send(forces, self.rng.choice(stakes or [""]), self.moment())

    def correct(self):
        """Change the winners, and perhaps the day or the sector, to one that was fought over."""
        at, forces, _, sector = self.games.pop(id := self.rng.choice(list(self.games)))
        sector = self.rng.choice([sector, sector, *(game[3] for game in self.games.values())])
        self.send(forces, sector, self.rng.choice([at, self.moment()]), replaces=id, reason="No")

    def take_back(self):
        self.games.pop(id := self.rng.choice(list(self.games)))
        self.club.post(f"reports/{id}/reverse/", reason="No")

    def check(self):
        sectors = self.club.get("map/")["sectors"]
        homes = {each["id"]: each["holder"] for each in sectors if each["home"]}
        assert self.homes.items() <= homes.items(), "A home has moved."
        assert sorted(homes.values()) == sorted(set(self.teams.values()))
        self.homes, holders = homes, dict(homes)
        for _, forces, winners, sector in sorted(self.games.values()):
            if sector and len(winners) == 1 and len({self.teams[id] for id in forces}) > 1:
                holders[sector] = self.teams[winners[0]]
        assert {each["id"]: each["holder"] for each in sectors if each["holder"]} == holders
        return len(holders) - len(homes)


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 10))]
)
def test_the_map_is_a_plain_fold_of_the_results_that_stand(api, bishop, seed):
    diary = Diary(Club(api, bishop, "campaigns", map="theseus", format="open"), Random(seed))
    deeds, taken = [diary.play, diary.correct, diary.take_back, diary.join_late], []
    for _ in range(30):
        (diary.rng.choices(deeds, [5, 4, 1, 1])[0] if diary.games else diary.play)()
        taken.append(diary.check())
    assert max(taken) > 1
