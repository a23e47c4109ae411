"""What the games' routes accept."""

from typing import Any

from rest_framework import serializers

from campaigns.accounts.models import User
from campaigns.accounts.profiles import user_named
from campaigns.base.errors import Refused
from campaigns.games.api.clock_shapes import ClockTerms
from campaigns.games.models import Game
from campaigns.games.operations.chat import LONGEST_MESSAGE
from campaigns.games.operations.new_games import LONGEST_NAME, Controller
from campaigns.games.operations.voids import LONGEST_REASON
from campaigns.rosters.choices import chosen_force
from engine.core.datafiles import MOST_CHARACTERS
from engine.core.setup import GameRequest, SeatRequest

MOST_SEATS = 12
LONGEST_PAGE = 1000
MOST_FACES = 500


class _Body(serializers.Serializer[Any]):
    pass


def _seq(least: int = 0, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=least, max_value=2**31 - 1, **options)


def dice_field(**options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField(Game.Dice.choices, **options)


class SeatController(_Body):
    seat = serializers.CharField(max_length=40)
    player = serializers.CharField(required=False, allow_null=True, help_text="A username.")
    bot = serializers.CharField(required=False, allow_null=True, max_length=40)
    open = serializers.BooleanField(default=False, help_text="Filled later, through a link.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if sum(bool(attrs.get(name)) for name in ("player", "bot", "open")) != 1:
            raise Refused(f"The seat {attrs['seat']} needs one of player, bot and open.", "seats")
        return attrs


class NewSeat(SeatController):
    starter = serializers.CharField(required=False, help_text="A starter force's id.")
    roster = _seq(required=False, help_text="The id of one of the caller's rosters.")


class NewGame(_Body):
    system = serializers.CharField(max_length=40)
    scenario = serializers.CharField(max_length=60)
    seats = serializers.ListField(child=NewSeat(), max_length=MOST_SEATS)
    name = serializers.CharField(max_length=LONGEST_NAME, allow_blank=True, default="")
    options = serializers.DictField(default=dict, help_text="`systems/` lists them.")
    files = serializers.DictField(
        child=serializers.CharField(max_length=MOST_CHARACTERS, trim_whitespace=False),
        default=dict,
        help_text="The text of missions or decks that replace the built-in ones.",
    )
    rated = serializers.BooleanField(default=False)
    public = serializers.BooleanField(default=False)
    listed = serializers.BooleanField(default=False, help_text="Put it on the open list.")
    dice = dice_field(default="theseus", help_text="With `table`, people type real dice.")
    bot_dice = dice_field(default="table", help_text="At a real table, who rolls for the bots.")
    clock = ClockTerms(default=None, allow_null=True)


class Fork(_Body):
    at = _seq(1)
    seats = serializers.ListField(child=SeatController(), max_length=MOST_SEATS, required=False)


def controllers_in(seats: list[dict[str, Any]]) -> dict[str, Controller]:
    return {
        seat["seat"]: Controller(
            user_named(seat["player"], "seats") if seat.get("player") else None,
            seat.get("bot") or "",
        )
        for seat in seats
    }


def game_request_in(body: dict[str, Any], user: User) -> GameRequest:
    seats = tuple(
        SeatRequest(
            seat["seat"],
            chosen_force(
                user, body["system"], seat.get("starter"), seat.get("roster"), body["scenario"]
            ),
        )
        for seat in body["seats"]
    )
    return GameRequest(body["scenario"], seats, body["options"], body["files"])


class ForSeat(_Body):
    seat = serializers.CharField(
        required=False, allow_null=True, help_text="Which of the caller's seats, if several."
    )


class Move(ForSeat):
    seq = _seq(help_text="The seq last seen.")
    action = serializers.JSONField(help_text="One of the game's `actions` or `asides`.")


class Faces(ForSeat):
    seq = _seq(help_text="The seq last seen.")
    faces = serializers.ListField(
        child=serializers.IntegerField(),
        max_length=MOST_FACES,
        required=False,
        help_text="One for each die of the game's `roll`.",
    )
    for_me = serializers.BooleanField(default=False, help_text="Have Theseus roll, with no faces.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("faces" in attrs) == attrs["for_me"]:
            raise Refused("Give either the faces, or for_me to have Theseus roll.", "faces")
        return attrs


class BoardCorrection(ForSeat):
    seq = _seq(help_text="The seq last seen.")
    kind = serializers.CharField(max_length=40)
    target = serializers.CharField(max_length=200)
    to = serializers.CharField(max_length=200, allow_blank=True, default="")


class Contesting(ForSeat):
    seq = _seq(help_text="The seq last seen.")
    entry = _seq(1, help_text="The seq of the correction.")


class DoneOrder(ForSeat):
    entry = _seq(1)
    number = _seq()
    until = _seq(default=0, help_text="The orders of the entries up to this one are done too.")


class WhoRollsForBots(_Body):
    bot_dice = dice_field()


class UndoWish(ForSeat):
    seq = _seq(help_text="The seq last seen.")
    to = _seq(1, required=False, help_text="By default, just before the seat's last action.")


class UndoAnswer(ForSeat):
    agree = serializers.BooleanField()
    to = _seq(1, required=False, help_text="The request's `to`, to be sure that it is the same.")


class Handover(_Body):
    bot = serializers.CharField(
        max_length=40, allow_null=True, help_text="Null takes the caller's own seat back."
    )


class Voiding(_Body):
    reason = serializers.CharField(max_length=LONGEST_REASON)


class Sharing(_Body):
    public = serializers.BooleanField()


class Listing(_Body):
    listed = serializers.BooleanField()


class Hiding(_Body):
    hidden = serializers.BooleanField()


class RematchTerms(_Body):
    swap = serializers.BooleanField(default=False, help_text="Change sides, in a game of two.")


class OwnGamesQuery(_Body):
    hidden = serializers.BooleanField(default=False, help_text="Only the games that you hid.")
    challenged = serializers.BooleanField(
        default=False, help_text="Only the games that wait for you to accept or decline."
    )


class Joining(_Body):
    token = serializers.CharField(max_length=64)


class ChatLine(_Body):
    text = serializers.CharField(max_length=LONGEST_MESSAGE)


class GameUpload(_Body):
    file = serializers.FileField()


class ViewQuery(_Body):
    seat = serializers.CharField(
        required=False,
        help_text="One of the caller's seats or `spectator`; once over, any seat or `all`.",
    )


class PositionQuery(ViewQuery):
    at = _seq(required=False, help_text="The position just after this entry.")


class AfterQuery(_Body):
    after = _seq(default=0)


class LogQuery(ViewQuery, AfterQuery):
    limit = serializers.IntegerField(min_value=1, max_value=LONGEST_PAGE, default=500)
    views = serializers.BooleanField(default=False, help_text="Add the view after each entry.")
