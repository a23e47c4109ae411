"""Campaigns: one at a single table, and a war with its story and a tracked game."""

from io import BytesIO

from PIL import Image

from engine.systems import SYSTEMS


def short_campaign(organiser):
    body = {"name": "Aboard", "system": "hunt", "limit": 0}
    route = f"campaigns/{organiser.api('campaigns/', body)['id']}/"
    starters = {starter.faction: starter.id for starter in SYSTEMS["hunt"].starters}
    marines, aliens = (
        organiser.api(route + "forces/", {"name": name, "guest": name, "starter": starters[side]})
        for name, side in (("Apone", "marines"), ("Newt", "aliens"))
    )
    kills = {"by": marines["units"][0]["id"], "of": aliens["units"][1]["id"], "count": 10}
    report = {"forces": [marines["id"], aliens["id"]], "winners": [marines["id"]]}
    slip = organiser.api(route + "reports/", report | {"scenario": "mission-1"})
    correction = {"replaces": slip["id"], "reason": "The dead were left out."}
    for mission, more in (("mission-1", correction), ("mission-2", {})):
        body = report | more | {"scenario": mission, "casualties": [kills]}
        organiser.api(route + "reports/", body)
    parts = [f"forces/{force['id']}/" for force in (marines, aliens)]
    return [route + part for part in (*parts, "ledger/", "standings/")]


def for_the_ship(ripley, hicks):
    body = {"name": "The war", "system": "hunt", "format": "open", "limit": 250, "map": "theseus"}
    route = f"campaigns/{ripley.api('campaigns/', body)['id']}/"
    ripley.api(route + "organisers/", {"username": hicks.name})
    marines, aliens = (
        ripley.api(route + "forces/", {"guest": name, "faction": faction, "team": name})
        for name, faction in (("Apone", "marines"), ("Newt", "aliens"))
    )
    force = f"{route}forces/{marines['id']}/"
    ripley.api(route + "map/sectors/bridge/boon/", {"points": 2, "rule": "Go first."}, method="PUT")
    ripley.api(route + "counters/", {"name": "Salvage", "start": 1, "win": 2})
    ripley.api(force + "counters/", {"name": "Salvage", "value": 5})
    ripley.api(route + "titles/", {"title": "Warden", "entrant": marines["id"]})
    tracker, report = _tracked_game(ripley, route, marines, aliens)
    units = ripley.api(force + "refit/")["units"]
    ripley.api(
        force + "refit/", {"units": [units[0] | {"name": "Old hands"}, *units[1:]]}, method="PUT"
    )
    parts = ("map/", "counters/", "standings/", "ledger/")
    return [
        *(route + part for part in parts),
        *(force, force + "refit/", tracker, tracker + "marks/"),
        *_story(ripley, route, report, marines["id"]),
    ]


def _tracked_game(user, route, marines, aliens):
    body = {"scenario": "mission-1", "forces": [marines["id"], aliens["id"]]}
    begun = user.api(route + "trackers/", body)
    tracker = f"trackers/{begun['id']}/"
    own, other = (side["units"][0]["id"] for side in begun["sheet"]["sides"])
    marks = [
        {"type": "turn", "turn": 2, "step": 0},
        {"type": "acted", "of": own, "model": 1, "turn": 2},
        {"type": "undo", "key": "1"},
        {"type": "kill", "of": other, "model": 1, "by": own},
    ]
    for key, mark in enumerate(marks):
        user.api(tracker + "marks/", {"key": str(key), "mark": mark})
    return tracker, user.api(tracker + "finish/", {"winners": [marines["id"]]})["report"]


def _story(user, route, report, force):
    photo = BytesIO()
    Image.new("RGB", (40, 30), "teal").save(photo, "JPEG")
    battle, history = f"{route}reports/{report}/", f"{route}forces/{force}/story/"
    user.api(route + "story/", {"introduction": "It *begins*."}, method="PATCH")
    user.api(route + "briefings/1/", {"text": "Sweep the decks."}, method="PUT")
    user.api(route + "news/", {"title": "Contact", "text": "Deck C is lost.", "pinned": True})
    user.api(route + "awards/", {"entrant": force, "title": "Best painted"})
    user.api(history, {"history": "Out of Gateway."}, method="PATCH")
    user.api(battle + "write-ups/", {"text": "We held.", "entrant": force})
    user.upload(battle + "photos/", "table.jpg", photo.getvalue())
    parts = ("story/", "briefings/", "news/", "photos/")
    return [*(route + part for part in parts), history, battle + "write-ups/"]
