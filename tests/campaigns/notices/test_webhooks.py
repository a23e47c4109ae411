"""What is posted and when, against a stand-in on loopback."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaigns.games.models import Game
from campaigns.notices.models import Notice, Webhook
from campaigns.notices.tasks import find_reminders, send_posts
from campaigns.notices.webhooks.operations import TESTS
from campaigns.seasons.roles import Actor
from campaigns.seasons.state import load
from campaigns.story.operations.news import publish_news, remove_news
from tests.campaigns.seasons.club import HIVE, MARINES, Club
from tests.campaigns.seasons.test_war import Ship
from tests.fixtures.chat import SECRET, ChatServer


@pytest.fixture
def chat(settings):
    with ChatServer().running() as server:
        settings.WEBHOOK_HOSTS = {server.host}
        yield server


@pytest.fixture
def league(api, owner, chat):
    league = Club(api, owner, "leagues")
    league.ids = [league.post("entrants/", name=name)["id"] for name in ("Ash", "Kane")]
    league.hook = f"webhooks/{league.post('webhooks/', url=chat.url)['id']}/"
    return league


def let_time_pass():
    Webhook.objects.update(ready_at=timezone.now())
    Notice.objects.update(due_at=timezone.now())


def drain():
    find_reminders()
    for _ in range(30):
        let_time_pass()
        send_posts()
        if not Notice.objects.filter(status="waiting").exclude(webhook=None).exists():
            return


def test_pairings_results_and_their_undoing_are_posted_once_and_in_order(league, chat):
    league.post("rounds/")
    drain()
    assert chat.texts == [], "A draft is not posted."
    match = league.post("draft/publish/")["matches"][0]["id"]
    report = league.post(f"matches/{match}/result/", winners=league.ids[:1])["id"]
    drain()
    league.post(f"reports/{report}/reverse/", reason="A private reason")
    drain()
    drain()
    paired, result, undone = chat.texts
    assert paired.startswith("**Round 1 paired · Winter**")
    assert "Table 1: Ash v Kane" in paired or "Table 1: Kane v Ash" in paired
    assert paired.endswith(f"<https://club.example{league.page}rounds/1/>")
    assert "Ash beat Kane." in result
    assert "Taken back" in undone
    assert "private" not in undone


def test_a_wars_posts_name_the_sector_and_who_takes_it(api, owner, chat):
    ship = Ship(api, owner, table_size=2)
    marines = [ship.guest(faction) for faction in ("marines", "aliens") * 2][::2]
    ship.post("webhooks/", url=chat.url)
    match = ship.pair()["matches"][0]
    ship.post(f"matches/{match['id']}/result/", winners=[*{*marines} & {*match["entrants"]}])
    sector = next(s["name"] for s in ship.get("map/")["sectors"] if s["id"] == match["sector"])
    drain()
    assert f", for {sector} (Mission" in chat.texts[0]
    assert f"{sector} falls to {ship.season.rules.factions['marines']}." in chat.texts[1]


def test_a_round_that_was_taken_back_before_it_was_sent_is_not_posted(league, chat):
    league.pair()
    league.send("delete", "rounds/1/")
    drain()
    assert not any("Table 1" in text for text in chat.texts)


def test_a_large_round_is_split_and_names_everyone(league, chat):
    names = [f"Player {n:02} {'*' * 40}" for n in range(40)]
    league.post("guests/", names=names)
    league.pair()
    drain()
    assert len(chat.texts) > 1
    assert max(map(len, chat.texts)) <= 2000
    assert ["".join(chat.texts).count(name[:9]) for name in names] == [1] * 40


def test_a_deadline_is_warned_of_once_and_an_agreed_time_is_posted(league, chat):
    league.send("patch", league.hook, subjects=["deadlines"])
    match = league.pair()["matches"][0]["id"]
    league.send("patch", "rounds/1/", deadline=timezone.now() + timedelta(hours=23))
    league.send("put", f"matches/{match}/time/", when=timezone.now() + timedelta(hours=2))
    drain()
    drain()
    warning, changes = chat.texts
    assert "Still to be played:\nTable 1" in warning
    assert "Round 1: play by" in changes
    assert "is set for" in changes


def test_news_is_posted_as_plain_words_unless_it_was_removed(league, chat, owner):
    state, actor = load(league.season), Actor(owner)
    publish_news(state, actor, "Finals", "Bring **dice**, @everyone")
    remove_news(state, actor, publish_news(state, actor, "A mistake").pk)
    drain()
    assert [text.splitlines()[:2] for text in chat.texts] == [
        ["**Finals · Winter**", "Bring dice, @\u200beveryone"]
    ]


def test_a_member_is_told_once_of_a_move_that_waits(api, owner, ripley, hicks, chat):
    campaign = Club(api, owner, "campaigns", limit=250)
    campaign.join(ripley, HIVE), campaign.join(hicks, MARINES)
    game = Game.objects.get(pk=campaign.post("play/", by=ripley)["game"])
    mover = game.seats.get(name=game.waiting_on).player
    for member in ripley, hicks:
        api(member).post("/api/v1/me/webhooks/", {"url": f"{chat.url}/{member}"})
    drain()
    assert chat.texts == [], "Live play posts nothing."
    Game.objects.update(moved_at=timezone.now() - timedelta(seconds=61))
    drain()
    drain()
    assert [path.rpartition("/")[2] for path in chat.requests] == [mover.username]
    assert chat.texts[0].endswith(f"/games/{game.pk}/>")


@pytest.mark.parametrize(
    "reply",
    [
        (429, {"Retry-After": "90"}, b""),
        (429, {}, b'{"retry_after": 90.0}'),
        (204, {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "90.0"}, b""),
    ],
)
def test_nothing_is_sent_while_the_service_asks_for_a_pause(league, chat, reply):
    chat.replies = [reply]
    league.play_round()
    send_posts()
    Notice.objects.update(due_at=timezone.now())
    send_posts()
    assert len(chat.requests) == 1
    assert 80 < (Webhook.objects.get().ready_at - timezone.now()).total_seconds() <= 90
    drain()
    assert [text[:8] for text in chat.texts] == ["**Round ", "**Result"]


def test_a_failing_service_is_tried_less_and_less_often_and_then_given_up(league, chat):
    chat.replies = [(503, {}, b"")] * 20
    league.pair()
    waits = []
    for _ in range(10):
        let_time_pass()
        send_posts()
        waits.append(round((Notice.objects.get().due_at - timezone.now()).total_seconds() / 5) * 5)
    assert waits[:8] == [5, 20, 60, 300, 900, 3600, 14_400, 43_200]
    assert (len(chat.requests), Notice.objects.get().status) == (9, "failed")
    assert league.get(league.hook)["last_failure"]["reply_code"] == 503


@pytest.mark.parametrize("fault", ["redirected", "unconfirmed", "refused"])
def test_a_post_that_may_not_be_repeated_is_tried_once(league, chat, caplog, fault):
    moved = 307, {"Location": f"http://{chat.host}/elsewhere"}, b""
    chat.replies = [{"redirected": moved, "unconfirmed": chat.HANG_UP}.get(fault, (400, {}, b""))]
    league.pair()
    drain()
    assert chat.requests == [f"/api/webhooks/1/{SECRET}"]
    assert league.get(league.hook)["last_failure"]["fault"] == fault
    assert "not delivered" in caplog.text
    assert SECRET not in caplog.text


def test_a_deleted_webhook_is_left_alone_until_it_is_tested(league, chat):
    chat.replies = [(404, {}, b"")]
    league.play_round()
    drain()
    assert (len(chat.requests), league.get(league.hook)["stopped"]) == (1, True)
    league.post(league.hook + "test/")
    drain()
    assert [text[:8] for text in chat.texts] == ["**A test"]


def test_a_host_that_is_no_longer_listed_is_not_contacted(league, chat, settings):
    settings.WEBHOOK_HOSTS = set()
    league.pair()
    drain()
    assert (chat.requests, league.get(league.hook)["last_failure"]["fault"]) == ([], "unlisted")


def test_a_private_season_stops_posting_to_a_former_organisers_channel(league, chat, ripley):
    league.post("organisers/", username="ripley")
    league.send("delete", "organisers/owner/", ripley)
    league.organiser = ripley
    league.pair()
    drain()
    assert (chat.requests, league.get(league.hook)["last_failure"]["fault"]) == ([], "orphaned")
    league.post(league.hook + "test/")
    league.send("delete", "rounds/1/")
    drain()
    assert len(chat.texts) == 2


def test_a_damaged_season_silences_no_other(league, chat, api, owner):
    league.season.entries.create(seq=99, text="damaged")
    other = Club(api, owner, "leagues")
    other.post("guests/", names=["Ash", "Kane"])
    other.post("webhooks/", url=chat.url)
    other.pair()
    drain()
    assert len(chat.texts) == 1


def test_a_removed_webhook_takes_its_waiting_posts_with_it(league, chat):
    league.post(league.hook + "test/")
    assert league.send("delete", league.hook).status_code == 204
    drain()
    assert chat.requests == []


def test_the_address_is_never_shown_again(league, chat, client, owner):
    client.force_login(owner)
    client.post("/accounts/webhooks/", {"url": chat.url})
    paths = [league.page + "webhooks/", "/accounts/webhooks/"]
    for path in *paths, f"/api/v1{paths[0]}", "/api/v1/me/webhooks/":
        shown = client.get(path).text
        assert (chat.host in shown, SECRET[:-4] in shown) == (True, False)


def test_a_repeat_adds_nothing_and_the_limits_hold(league, chat, owner, spend):
    assert f"webhooks/{league.post('webhooks/', url=chat.url)['id']}/" == league.hook
    for number in range(4):
        league.post("webhooks/", url=f"{chat.url}{number}")
    assert "5 webhooks" in league.refusal("webhooks/", url=f"{chat.url}5")
    spend(owner, TESTS, 10)
    league.refusal(league.hook + "test/", 429)
