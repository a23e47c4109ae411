"""schemathesis against the real server: no 500, and no reply that the schema does not describe."""

import os
import re

import pytest

from tests.fixtures.server import wait_for
from tests.services.games import RANDOM, bot_campaign, deal

pytestmark = pytest.mark.slow

EXAMPLES = int(os.environ.get("THESEUS_FUZZ_EXAMPLES", "6"))


def furnish(user):
    """Real things for the routes to act on, as values for their path parameters."""
    campaign = bot_campaign(user, 4, options={"turn_limit": 1})
    user.api(campaign + "rounds/", {"publish": True})
    wait_for(lambda: len(user.api(campaign + "reports/")["results"]) == 2, "the missions")
    body = {"name": "League", "system": "hunt", "format": "swiss", "table_size": 2}
    league = f"leagues/{user.api('leagues/', body)['id']}/"
    entrants = [user.api(league + "entrants/", {"name": name})["id"] for name in "ABCD"]
    match = user.api(league + "rounds/", {"publish": True})["matches"][0]
    report = user.api(league + f"matches/{match['id']}/result/", {"winners": match["entrants"][:1]})
    roster = user.api(
        "rosters/", {"system": "hunt", "faction": "marines", "name": "Squad", "limit": 300}
    )
    user.api(f"rosters/{roster['id']}/fill/", {})
    trial = {
        "roster": roster["id"],
        "scenarios": ["mission-1"],
        "factions": ["aliens"],
        "games_each": 1,
    }
    seats = [{"seat": "marines"}, {"seat": "aliens"}]
    tracker = {"system": "hunt", "scenario": "mission-1", "seats": seats}
    game = deal(user, {"player": user.name}, RANDOM, cards=50)
    shared = {"number": 1, "seat": "south", "system": "hunt", "kind": "csv", "sheet": "standings"}
    own = {
        "games": {"id": game.split("/")[1]},
        "rosters": {"id": roster["id"]},
        "trials": {"id": user.api("trials/", trial)["id"]},
        "trackers": {"id": user.api("trackers/", tracker)["id"]},
        "tokens": {"id": user.api("tokens/", {"name": "spare"})["id"]},
        "campaigns": {"id": campaign.split("/")[1], "entrant": 1, "match": 1, "report": 1},
        "leagues": {
            "id": league.split("/")[1],
            "entrant": entrants[0],
            "match": match["id"],
            "report": report["id"],
        },
    }
    return lambda path: shared | own.get(path.split("/")[3], {})


def test_every_reply_is_one_that_the_schema_describes(own_server):
    import schemathesis
    from hypothesis import HealthCheck, Phase, given, settings
    from hypothesis import strategies as st
    from schemathesis import GenerationMode
    from schemathesis.checks import not_a_server_error
    from schemathesis.specs.openapi import checks as openapi

    checks = [
        not_a_server_error,
        openapi.status_code_conformance,
        openapi.content_type_conformance,
        openapi.response_schema_conformance,
    ]
    server = own_server.start()
    user = server.add_user()
    real_values = furnish(user)
    schema = schemathesis.openapi.from_url(f"{server.url}/api/v1/schema/")
    operations = [result.ok() for result in schema.get_all_operations()]
    # Reads come first, and removals of whole things last, so that each finds what was made.
    ending = re.compile("/(void|concede|close|withdraw)/")

    def lateness(operation):
        removes, ends = operation.method == "delete", bool(ending.search(operation.path))
        return removes and operation.path.count("/") <= 5, ends, removes, operation.method != "get"

    operations.sort(key=lateness)
    failures, succeeded = {}, set()

    def fuzz(operation, mode):
        @settings(
            max_examples=EXAMPLES,
            deadline=None,
            derandomize=True,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode), st.integers(0, 4))
        def send(case, chance):
            if chance < 4:
                real = real_values(operation.path)
                case.path_parameters = {k: real.get(k, v) for k, v in case.path_parameters.items()}
            reply = case.call(headers={"Authorization": f"Token {user.token}"})
            if reply.status_code < 300:
                succeeded.add(operation.label)
            try:
                case.validate_response(reply, checks=checks)
            except BaseExceptionGroup as group:
                failures[operation.label] = (
                    f"{reply.status_code} {reply.text:.200} {group.exceptions[0]!s:.400}"
                )

        send()

    for operation in operations:
        # A stream has no end to wait for.
        if not operation.path.endswith(("/stream/", "/changes/")):
            fuzz(operation, GenerationMode.POSITIVE)
            if operation.body or operation.query:
                fuzz(operation, GenerationMode.NEGATIVE)

    assert not failures, "\n\n".join(f"{label}: {fault}" for label, fault in failures.items())
    assert len(succeeded) > len(operations) / 2
    assert "Traceback" not in server.output
