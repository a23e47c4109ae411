"""The notes that an entry can carry. Pass one as `note` to `Logbook.act` or `Logbook.restore`."""

from engine.core.phrases import Phrasebook

PHRASES = Phrasebook(
    "engine.core",
    {
        "bot-failed": "The bot failed to choose, so a legal move was made for it.",
        "bot-overran": "The bot ran out of time, so a legal move was made for it.",
        "undone": "{0} took the game back to entry {1}.",
        "forked": "Play goes on from entry {0}.",
        "rules-updated": "The rules were updated here, from version {0} to version {1}.",
    },
)

BOT_FAILED = PHRASES.say("bot-failed")
BOT_OVERRAN = PHRASES.say("bot-overran")


def undone(asker: str, to_seq: int) -> str:
    return PHRASES.say("undone", asker, to_seq)


def forked(at_seq: int) -> str:
    return PHRASES.say("forked", at_seq)


def rules_updated(old: int, new: int) -> str:
    """No entry stores this note. It follows from the versions of two entries in a row."""
    return PHRASES.say("rules-updated", old, new)
