"""The notices in a game's chat, and the reasons for which Theseus itself voids a game.

The database stores a code and values, and the words are put together whenever a row is read. Rows
hold these codes, so none is renamed or removed. Text that a person typed is stored as it is, and
so is every row of release 0.1.0.
"""

from typing import Any

import msgspec
from django.db import models
from django.db.models.query_utils import DeferredAttribute

from engine.core.phrases import Phrase, Phrasebook, Said

PHRASES = Phrasebook(
    "campaigns.games",
    {
        "seat-taken": "{0} took the seat {1}.",
        "seat-to-bot": "The {0} bot now plays {1}.",
        "seat-to-bot-by": "The {0} bot now plays {1}, at the word of {2}.",
        "seat-taken-back": "{0} plays {1} again.",
        "seat-forfeited": "The seat {0} was forfeited, and so concedes.",
        "accepted": "{0} accepted the game.",
        "declined": "The game was declined by {0}.",
        "withdrawn": "The game was withdrawn by {0}.",
        "listed": "{0} put the game on the open list.",
        "unlisted": "{0} took the game off the open list.",
        "rematch": "{0} offers a rematch.",
        "out-of-time": "The seat {0} ran out of time.",
        "made-public": "{0} made the game public.",
        "made-private": "{0} made the game private.",
        "undo-asked": "{0} asks for an undo.",
        "undo-agreed": "{0} agreed to the undo.",
        "undo-refused": "{0} refused the undo.",
        "undo-withdrawn": "{0} withdrew the undo.",
        "contested": "{0} contests the correction at entry {1}.",
        "bot-dice-table": "{0} has the table roll the bots' dice from now on.",
        "bot-dice-theseus": "{0} leaves the bots' dice to Theseus from now on.",
        "void-asked": "{0} asks to void the game, which an opponent can agree to under Game: {1}",
        "void-agreed": "{0} agreed to void the game: {1}",
        "voided": "Theseus voided the game: {0}",
        "voided-by": "{0} voided the game: {1}",
        "too-many-entries": "It had no end in {0:,} entries.",
        "log-too-large": "It had no end in {0} MB of log.",
    },
)
notice = PHRASES.say
"""Word a notice. The result is a string that remembers its code."""


def phrase_of(text: str) -> dict[str, Any]:
    """The code and values behind `text`, as JSON. It is empty for text that someone typed."""
    return msgspec.to_builtins(text.phrase) if isinstance(text, Said) else {}


class _Words(DeferredAttribute):
    def __get__(self, instance: Any, cls: Any = None) -> Any:
        if instance is not None and (phrase := getattr(instance, f"{self.field.name}_phrase")):
            return msgspec.convert(phrase, Phrase).words()
        return super().__get__(instance, cls)

    def __set__(self, instance: Any, value: str) -> None:
        vars(instance)[self.field.name] = value


class _Worded(models.Field[str, str]):
    """A text field NAME, beside a JSON field NAME_phrase. Where that holds a phrase, this reads as
    the phrase's words, and its own column stays empty."""

    descriptor_class = _Words

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        if getattr(model_instance, f"{self.name}_phrase"):
            return ""
        return super().pre_save(model_instance, add)

    def deconstruct(self) -> Any:
        """Migrations see a plain field, since the column is one."""
        name, _, args, kwargs = super().deconstruct()
        return name, f"django.db.models.{self.get_internal_type()}", args, kwargs


class WordedCharField(_Worded, models.CharField[str, str]):
    pass


class WordedTextField(_Worded, models.TextField[str, str]):
    pass
