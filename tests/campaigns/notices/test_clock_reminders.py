"""The reminder that a player's time is running out."""

import pytest
from django.utils import timezone

from campaigns.games.models import Game
from campaigns.games.operations.deadlines import look_at_clocks
from campaigns.notices.models import Notice, Webhook
from campaigns.notices.tasks import send_reminders
from campaigns.notices.webhooks.posts import post_for


@pytest.fixture
def reminded(api, highcard, ripley, hicks):
    """A game in which Ripley's reminder has just come due. She also has a webhook."""
    Webhook.objects.create(user=ripley, url="https://discord.com/api/webhooks/1/unused")
    seats = [{"seat": "north", "player": "ripley"}, {"seat": "south", "player": "hicks"}]
    body = {"system": "highcard", "scenario": "deal", "seats": seats, "name": "Friday"}
    clock = {"move_seconds": 86_400, "then": "forfeit"}
    shown = api(ripley).post("/api/v1/games/", body | {"clock": clock}).json()
    Game.objects.update(remind_at=timezone.now())
    look_at_clocks()
    return shown


def test_it_is_mailed_and_posted_once(reminded, mailoutbox):
    look_at_clocks()
    send_reminders()

    (letter,) = mailoutbox
    assert letter.to == ["ripley@club.test"]
    assert letter.subject == "[Theseus] Your time is running out in Friday"
    assert "you forfeit the game." in letter.body
    posted = Notice.objects.exclude(webhook=None).get()
    assert "you forfeit the game." in post_for(posted.webhook, posted).lines[0]


def test_it_is_dropped_if_the_player_moves_first(api, reminded, ripley, mailoutbox):
    move = {"seq": 1, "action": reminded["actions"][0]["action"]}
    api(ripley).post(f"/api/v1/games/{reminded['id']}/actions/", move)
    send_reminders()
    assert mailoutbox == []
