import pytest

from campaigns.games.models import Game
from tests.browser.table import SHOOTING_GALLERY


class Table:
    """A game of High Card, driven through the API."""

    def __init__(self, api, game_id):
        self._api, self.id = api, game_id

    @property
    def game(self):
        return Game.objects.get(pk=self.id)

    def get(self, user, route="", **query):
        return self._api(user).get(f"/api/v1/games/{self.id}/{route}", query)

    def post(self, user, route, body=None, **headers):
        return self._api(user).post(f"/api/v1/games/{self.id}/{route}", body, headers=headers)

    def see(self, user, **query):
        reply = self.get(user, **query)
        assert reply.status_code == 200, reply.json()
        return reply.json()

    def log(self, user, **query):
        return self.get(user, "log/", **query).json()["results"]

    def move(self, user):
        """The body that makes the user's first legal move."""
        shown = self.see(user)
        return {"seq": shown["seq"], "action": shown["actions"][0]["action"]}

    def play(self, *users):
        for user in users:
            reply = self.post(user, "actions/", self.move(user))
            assert reply.status_code == 201, reply.json()
        return reply.json()

    def answer(self, user, *kinds):
        """Make the user's first legal move of the first of these kinds that is on offer."""
        shown = self.see(user)
        actions = [offer["action"] for offer in shown["actions"]]
        action = next(a for kind in kinds for a in actions if a["type"] == kind)
        reply = self.post(user, "actions/", {"seq": shown["seq"], "action": action})
        assert reply.status_code == 201, reply.json()

    def play_until(self, user, kind):
        """Everyone does as little as they can, until `user` is offered a move of this kind."""
        while all(offer["action"]["type"] != kind for offer in self.see(user)["actions"]):
            game = self.game
            asked = game.seats.get(name=game.waiting_on).player
            self.answer(asked, "deploy-the-rest", "decline", "pass", "activate")

    def play_to_the_end(self):
        while (game := self.game).is_active:
            self.play(game.seats.get(name=game.waiting_on).player)


def seat(name, controller):
    """`controller` is an account, a bot's name, or None for an open seat."""
    if controller is None:
        return {"seat": name, "open": True}
    kind = "bot" if isinstance(controller, str) else "player"
    return {"seat": name, kind: str(controller)}


@pytest.fixture
def deal(api, highcard, ripley):
    """`deal(north, south)` has Ripley begin a game with those controllers."""

    def begin(*controllers, cards=3, by=ripley, **fields):
        seats = list(map(seat, ("north", "south", "north-2"), controllers))
        body = {"system": "highcard", "scenario": "deal", "seats": seats, **fields}
        reply = api(by).post("/api/v1/games/", {"options": {"hand_size": cards}, **body})
        assert reply.status_code == 201, reply.json()
        return Table(api, reply.json()["id"])

    return begin


@pytest.fixture
def shooting_gallery(api, ripley, hicks):
    """It begins a hunt in one corridor, with Ripley's Marines against Hicks's Aliens."""

    def begin(**fields):
        body = {"system": "hunt", "scenario": "custom", "files": {"mission": SHOOTING_GALLERY}}
        body |= {"seats": [seat("marines", ripley), seat("aliens", hicks)], **fields}
        reply = api(ripley).post("/api/v1/games/", {"options": {"cards": False}, **body})
        assert reply.status_code == 201, reply.json()
        return Table(api, reply.json()["id"])

    return begin


@pytest.fixture
def table(deal, ripley, hicks):
    return deal(ripley, hicks)


@pytest.fixture
def burke(make_user):
    """Someone with no part in the game."""
    return make_user("burke")


@pytest.fixture
def heard():
    """`heard(signal)` is the list of what that signal sends from now on."""
    connected = []

    def listen(signal):
        sent = []

        def receiver(**details):
            sent.append(details)

        signal.connect(receiver)
        connected.append((signal, receiver))
        return sent

    yield listen
    for signal, receiver in connected:
        signal.disconnect(receiver)
