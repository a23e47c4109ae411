"""Leagues, with the absences and mistakes of a club's weeks."""

from datetime import UTC, datetime, timedelta

from tests.fixtures.server import wait_for


def swiss(organiser):
    body = {"name": "Winter", "system": "hunt", "format": "swiss", "table_size": 2}
    route = f"leagues/{organiser.api('leagues/', body)['id']}/"
    entrants = [organiser.api(route + "entrants/", {"name": name})["id"] for name in "ABCDE"]
    organiser.api(route + f"entrants/{entrants[0]}/away/", {"rounds": [2]})
    organiser.api(route + "rounds/", {"publish": True})
    organiser.api(route + "rounds/1/", method="DELETE")
    for _ in range(2):
        for match in organiser.api(route + "rounds/", {"publish": True})["matches"]:
            result = {"winners": match["entrants"][:1]}
            organiser.api(route + f"matches/{match['id']}/result/", result)
    late, missed = organiser.api(route + "rounds/", {"publish": True})["matches"]
    organiser.api(route + f"matches/{late['id']}/postpone/", {})
    forfeit = {"absent": missed["entrants"][:1], "winners": missed["entrants"][1:]}
    organiser.api(route + f"matches/{missed['id']}/result/", forfeit)
    return [route + part for part in ("rounds/", "standings/", "ledger/")]


def open_play(ripley, hicks, chat):
    body = {"name": "Any night", "system": "skirmish", "format": "open"}
    route = f"leagues/{ripley.api('leagues/', body)['id']}/"
    ripley.api(route + "webhooks/", {"url": chat.url})
    ripley.api(route + "passes/calendar/", {})
    ripley.upload(route + "import/", "players.csv", b"Player\nAda\nBen\n")
    ripley.upload(route + "import/", "results.csv", b"Player 1,Player 2,Winner\nAda,Ben,Ada\n")
    own, other = (
        ripley.api(route + "entrants/", {"player": u.name})["id"] for u in (ripley, hicks)
    )
    hicks.api(route + f"entrants/{other}/accept/", {})
    report = hicks.api(route + "reports/", {"entrants": [own, other], "winners": [other]})
    ripley.api(route + f"reports/{report['id']}/confirm/", {})
    when = (datetime.now(UTC) + timedelta(days=7)).isoformat()
    challenge = ripley.api(route + "challenges/", {"entrants": [own, other], "when": when})
    hicks.api(route + f"challenges/{challenge['id']}/accept/", {})
    wait_for(lambda: chat.accepted, "a post")
    return [route + "standings/", route + "ledger/", "ratings/skirmish/"]
