"""What is pushed to each seat, without the server that carries it."""

import json
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.games.api.changes import Follower, tell_changes
from campaigns.games.operations import new_games
from campaigns.games.queries.news import MOST_STEPS
from campaigns.games.queries.rows import game_with_seats
from tests.fixtures.changes import after_change, patched


class Page:
    def __init__(self, user, seat):
        self.user, self.seat = user, seat
        self.follower = Follower(lambda: user, seat)
        self.game, self.heard = None, []


def push(table, *pages):
    """Tell the pages of the game, and give the change that each hears, or None if shut out."""
    events = tell_changes(game_with_seats(table.id), [page.follower for page in pages])
    changes = [event and json.loads(event.partition("data: ")[2]) for event in events]
    for page, event, change in zip(pages, events, changes, strict=True):
        page.heard.append(event)
        if change:
            page.game = after_change(page.game, json.loads(json.dumps(change)))
    return changes


@pytest.fixture
def pages(ripley, hicks):
    return Page(ripley, "north"), Page(hicks, "south"), Page(None, "spectator")


def test_the_changes_add_up_to_what_the_ordinary_routes_give(shooting_gallery, ripley, hicks):
    table, rng = shooting_gallery(public=True), Random(3)
    pages = Page(ripley, "marines"), Page(hicks, "aliens"), Page(None, "spectator")
    push(table, *pages)

    for moves in (1, 1, 3, 1, 4, 2, 1):
        before = [json.loads(json.dumps(page.game)) for page in pages]
        for _ in range(moves):
            user = table.game.seats.get(name=table.game.waiting_on).player
            shown = table.see(user)
            move = {"seq": shown["seq"], "action": rng.choice(shown["actions"])["action"]}
            assert table.post(user, "actions/", move).status_code == 201

        for page, had, change in zip(pages, before, push(table, *pages), strict=True):
            assert json.dumps(page.game) == json.dumps(table.see(page.user, seat=page.seat))
            log = table.log(page.user, seat=page.seat, after=had["seq"], views=True)
            views = [entry.pop("view") for entry in log]
            assert change["entries"] == log
            assert len(change["views"]) == moves - 1
            for patch, view in zip(change["views"], views, strict=False):
                had["view"] = patched(had["view"], patch)
                assert had["view"] == view


def test_what_never_changes_is_sent_once(shooting_gallery, ripley):
    table, page = shooting_gallery(), Page(ripley, "marines")
    push(table, page)
    table.play(table.game.seats.get(name=table.game.waiting_on).player)
    push(table, page)

    assert ["Wreck the Bridge" in event for event in page.heard] == [True, False]


def test_two_games_that_differ_only_in_secrets_push_the_same(
    deal, ripley, hicks, owner, monkeypatch
):
    """The two secrets used here deal south the same hand, and north different ones."""

    def all_that_is_pushed(secret):
        monkeypatch.setattr(new_games.secrets, "token_hex", lambda size: f"{secret:064x}")
        table = deal(ripley, hicks, cards=2, public=True)
        pages = Page(hicks, "south"), Page(owner, "spectator"), Page(None, "spectator")
        north = Page(ripley, "north")
        for step in (
            lambda: None,
            lambda: table.play(ripley),
            lambda: table.post(ripley, "undo/", {"seq": 2}),
            lambda: (table.post(hicks, "undo/answer/", {"agree": True}), table.play(ripley)),
        ):
            step()
            push(table, north, *pages)
        heard = [[json.loads(e.partition("data: ")[2]) for e in page.heard] for page in pages]
        for changes in heard:
            for name in ("id", "url", "commitment"):
                del changes[0]["game"][0][1][name]
            for change in changes:
                del change["chat"]
        return north.game["view"], heard

    (one_north, one), (other_north, other) = map(all_that_is_pushed, (12, 19))

    assert one_north != other_north
    assert one == other


def test_no_one_follows_a_seat_that_is_not_theirs(table, ripley, hicks, owner):
    for seat in ("north", "all"):
        assert table.get(hicks, "changes/", seat=seat).status_code == 403
        assert table.get(owner, "changes/", seat=seat).status_code == 403
    assert push(table, Page(hicks, "north"), Page(owner, "all")) == [None, None]


def test_a_spectators_stream_ends_when_the_game_is_made_private(api, deal, ripley, hicks, pages):
    table = deal(ripley, hicks, public=True)
    assert all(push(table, *pages))

    api(ripley).patch(f"/api/v1/games/{table.id}/", {"public": False})

    assert [change is None for change in push(table, *pages)] == [False, False, True]


def test_chat_and_a_request_to_undo_are_pushed(table, ripley, hicks, pages):
    south = pages[1]
    table.play(ripley)
    push(table, south)

    line = table.post(ripley, "chat/", {"text": "Sorry"}).json()
    (spoken,) = push(table, south)
    table.post(ripley, "undo/", {"seq": 2})
    push(table, south)

    assert (spoken["chat"], spoken["game"], spoken["entries"]) == (line["id"], [], [])
    assert south.game["undo"]["request"]["seat"] == "north"


def test_a_page_that_is_far_behind_gets_the_game_without_its_entries(deal, ripley, hicks, pages):
    table, north = deal(ripley, hicks, cards=MOST_STEPS), pages[0]
    push(table, north)
    while table.game.seq < MOST_STEPS + 2:
        table.play(table.game.seats.get(name=table.game.waiting_on).player)

    (change,) = push(table, north)

    assert (change["entries"], north.game) == ([], table.see(ripley))


def test_a_move_loads_its_position_once_and_can_spare_its_reply(table, ripley, hicks, pages):
    def snapshots_read(work):
        with CaptureQueriesContext(connection) as queries:
            result = work()
        return result, sum("FROM games_snapshot" in query["sql"] for query in queries)

    push(table, *pages[:2])
    move = table.move(ripley)
    assert snapshots_read(lambda: table.post(ripley, "actions/", move).status_code) == (201, 1)
    assert snapshots_read(lambda: len(push(table, *pages[:2]))) == (2, 1)

    spared = table.post(hicks, "actions/", table.move(hicks), Prefer="return=minimal")
    assert (spared.status_code, spared.content, table.game.seq) == (204, b"", 3)
