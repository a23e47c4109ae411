"""A game's clock, as the routes accept it and reply with it."""

from typing import Any

from django.utils import timezone
from rest_framework import serializers as s

from campaigns.games.clocks import ENDINGS
from campaigns.games.queries.clocks import ShownClock


class ClockTerms(s.Serializer[Any]):
    move_seconds = s.IntegerField(help_text="The time for a move, from 10 seconds to 30 days.")
    then = s.ChoiceField(list(ENDINGS.items()), help_text="What happens when it runs out.")
    bank_seconds = s.IntegerField(
        default=0, help_text="With a bank, each move adds `move_seconds`, up to this much."
    )
    wait_for_all = s.BooleanField(
        default=False, help_text="Start only once all have accepted, as a rated game always does."
    )


class GameClock(s.Serializer[Any]):
    move_seconds = s.IntegerField(source="terms.move_seconds")
    then = s.ChoiceField(list(ENDINGS.items()), source="terms.then")
    bank_seconds = s.IntegerField(source="terms.bank_seconds")
    text = s.CharField(source="terms", help_text="The terms in words.")
    running = s.CharField(allow_null=True, help_text="The seat whose time is running.")
    deadline = s.DateTimeField(allow_null=True, help_text="When that seat's time runs out.")
    remind_at = s.DateTimeField(allow_null=True, help_text="When its player is reminded.")
    banks = s.DictField(child=s.FloatField(), help_text="Each seat's seconds, when last stopped.")
    now = s.SerializerMethodField(help_text="The server's time, in seconds since 1970.")

    def get_now(self, clock: ShownClock) -> float:
        return round(timezone.now().timestamp(), 3)
