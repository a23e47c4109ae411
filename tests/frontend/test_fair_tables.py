"""The pages say how bots have fared at a table of two, wherever missions are picked."""

import pytest

from engine.core.fairness import PairRecord
from engine.systems import SYSTEMS

pytestmark = pytest.mark.django_db

# Wilson's interval for 19 of 20 is 76.4% to 99.1%.
SENTENCE = (
    "<strong>Lopsided.</strong> Between Regular bots with starter forces, Aliens beat Marines "
    "here in 95% of 20 games (95% interval: 76% to 99%)."
)


@pytest.fixture(autouse=True)
def measured(monkeypatch, client, ripley):
    records = {"mission-1": [PairRecord("tactical", {"marines": 1, "aliens": 19}, 0)]}
    monkeypatch.setattr(SYSTEMS["hunt"], "pair_records", lambda id: records.get(id, ()))
    client.force_login(ripley)


def test_a_new_game_gives_the_figure_for_just_the_two_sides_that_are_chosen(client):
    assert SENTENCE in client.get("/games/new/?system=hunt&listed=1").text
    three = client.get("/games/new/?system=hunt").text
    assert SENTENCE not in three
    assert "1 lopsided" in three
    assert "How fair" not in client.get("/games/new/?system=skirmish").text


@pytest.mark.parametrize("printed_map", [False, True])
def test_a_league_flags_a_lopsided_table_unless_it_plays_the_printed_map(
    client, api, ripley, printed_map
):
    def post(path, **body):
        return api(ripley).post(f"/api/v1/{path}", body).json()

    league = f"leagues/{post('leagues/', name='W', system='hunt', printed_map=printed_map)['id']}/"
    for faction in "marines", "aliens":
        post(f"{league}entrants/", name=faction, faction=faction)
    (match,) = post(f"{league}rounds/", publish=True)["matches"]

    for path in "rounds/1/", f"matches/{match['id']}/briefing/":
        assert (SENTENCE in client.get(f"/{league}{path}").text) != printed_map
    assert "1 lopsided" in client.get(f"/{league}settings/").text


def test_programs_get_the_counts(client):
    games = {each["id"]: each for each in client.get("/api/v1/systems/").json()["results"]}

    assert games["hunt"]["pair_records"] == {
        "mission-1": [
            {"bot": "tactical", "wins": {"marines": 1, "aliens": 19}, "draws": 0, "lopsided": True}
        ]
    }
